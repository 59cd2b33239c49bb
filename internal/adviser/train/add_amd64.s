#include "textflag.h"

#define ADD(offset) MOVUPS offset(SI), X1; MOVUPS offset(DI), X2; MULPS X0, X1; ADDPS X1, X2; MOVUPS X2, offset(DI)

// func addScaled(sum, term *row, factor float32)
TEXT ·addScaled(SB), NOSPLIT, $0-20
	MOVQ   sum+0(FP), DI
	MOVQ   term+8(FP), SI
	MOVSS  factor+16(FP), X0
	SHUFPS $0, X0, X0
	ADD(0)
	ADD(16)
	ADD(32)
	ADD(48)
	ADD(64)
	ADD(80)
	ADD(96)
	ADD(112)
	RET
