#include "go_asm.h"
#include "textflag.h"

#define RECTIFY(offset, units) VPMAXSW Y14, units, units; VMOVDQU units, offset(SP)
#define MIX(offset, sum) VPMADDWD offset(SI), Y8, Y9; VPADDD Y9, sum, sum

// NARROW divides two registers of sums by Scale, and leaves them as rectified units in the first.
#define NARROW(low, high) \
	VPSRAD    $9, low, low;    \
	VPSRAD    $9, high, high;  \
	VPACKSSDW high, low, low;  \
	VPERMQ    $0xD8, low, low; \
	VPMAXSW   Y14, low, low

#define WEIGH(offset, units) VPMADDWD offset(SI), units, Y9; VPADDD Y9, Y8, Y8

// OUTPUT leaves in AX the sum of all units, weighed by the output at SI.
#define OUTPUT \
	VPMADDWD     (SI), Y0, Y8; \
	WEIGH(32, Y1);             \
	WEIGH(64, Y2);             \
	WEIGH(96, Y3);             \
	WEIGH(128, Y4);            \
	WEIGH(160, Y6);            \
	VEXTRACTI128 $1, Y8, X9;   \
	VPADDD       X9, X8, X8;   \
	VPHADDD      X8, X8, X8;   \
	VPHADDD      X8, X8, X8;   \
	VMOVD        X8, AX

// func forwardAVX2(rows *[Rows]Row, head *Head, features []Feature) (win, rest int32)
TEXT ·forwardAVX2(SB), NOSPLIT, $128-48
	MOVQ  rows+0(FP), BX
	MOVQ  head+8(FP), DI
	MOVQ  features_base+16(FP), SI
	MOVQ  features_len+24(FP), CX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y14, Y14, Y14

feature:
	DECQ    CX
	JL      summed
	MOVWQZX (SI)(CX*2), AX
	SHLQ    $7, AX
	VPADDW  0(BX)(AX*1), Y0, Y0
	VPADDW  32(BX)(AX*1), Y1, Y1
	VPADDW  64(BX)(AX*1), Y2, Y2
	VPADDW  96(BX)(AX*1), Y3, Y3
	JMP     feature

summed:
	RECTIFY(0, Y0)
	RECTIFY(32, Y1)
	RECTIFY(64, Y2)
	RECTIFY(96, Y3)
	VMOVDQU Head_MixBias+0(DI), Y4
	VMOVDQU Head_MixBias+32(DI), Y5
	VMOVDQU Head_MixBias+64(DI), Y6
	VMOVDQU Head_MixBias+96(DI), Y7
	LEAQ    Head_Mix(DI), SI
	XORQ    CX, CX

pair:
	VPBROADCASTD (SP)(CX*4), Y8
	MIX(0, Y4)
	MIX(32, Y5)
	MIX(64, Y6)
	MIX(96, Y7)
	ADDQ         $128, SI
	INCQ         CX
	CMPQ         CX, $(const_Width/2)
	JL           pair

	NARROW(Y4, Y5)
	NARROW(Y6, Y7)
	LEAQ Head_Output(DI), SI
	OUTPUT
	MOVL AX, win+40(FP)
	ADDQ $192, SI
	OUTPUT
	MOVL AX, rest+44(FP)
	VZEROUPPER
	RET
