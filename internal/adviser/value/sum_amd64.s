#include "textflag.h"

#define ADD(offset, sum) MOVOU offset(BX)(AX*1), X4; PADDW X4, sum

// func sumRows(sum *Row, rows *[Rows]Row, features []Feature)
TEXT ·sumRows(SB), NOSPLIT, $0-40
	MOVQ sum+0(FP), DI
	MOVQ rows+8(FP), BX
	MOVQ features_base+16(FP), SI
	MOVQ features_len+24(FP), CX
	PXOR X0, X0
	PXOR X1, X1
	PXOR X2, X2
	PXOR X3, X3

next:
	DECQ    CX
	JL      done
	MOVWQZX (SI)(CX*2), AX
	SHLQ    $6, AX
	ADD(0, X0)
	ADD(16, X1)
	ADD(32, X2)
	ADD(48, X3)
	JMP     next

done:
	MOVOU X0, 0(DI)
	MOVOU X1, 16(DI)
	MOVOU X2, 32(DI)
	MOVOU X3, 48(DI)
	RET
