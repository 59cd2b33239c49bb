#include "textflag.h"

// func sumRowsNEON(sum *Row, rows *[Rows]Row, features []Feature)
TEXT ·sumRowsNEON(SB), NOSPLIT, $0-40
	MOVD sum+0(FP), R0
	MOVD rows+8(FP), R1
	MOVD features_base+16(FP), R2
	MOVD features_len+24(FP), R3
	ADD  $64, R0, R5
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1 (R5), [V4.H8, V5.H8, V6.H8, V7.H8]
	CBZ  R3, done

feature:
	MOVHU.P 2(R2), R4
	ADD     R4<<7, R1, R4
	VLD1.P  64(R4), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1    (R4), [V20.H8, V21.H8, V22.H8, V23.H8]
	VADD    V16.H8, V0.H8, V0.H8
	VADD    V17.H8, V1.H8, V1.H8
	VADD    V18.H8, V2.H8, V2.H8
	VADD    V19.H8, V3.H8, V3.H8
	VADD    V20.H8, V4.H8, V4.H8
	VADD    V21.H8, V5.H8, V5.H8
	VADD    V22.H8, V6.H8, V6.H8
	VADD    V23.H8, V7.H8, V7.H8
	SUB     $1, R3
	CBNZ    R3, feature

done:
	VST1 [V0.H8, V1.H8, V2.H8, V3.H8], (R0)
	VST1 [V4.H8, V5.H8, V6.H8, V7.H8], (R5)
	RET
