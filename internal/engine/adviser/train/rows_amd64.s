#include "textflag.h"

// A row is held in Y0 to Y7. EACH does something with each of them and its part of the row at DI.
#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)

#define CLEAR(offset, part) VXORPS part, part, part
#define LOAD(offset, part) VMOVUPS offset(DI), part
#define STORE(offset, part) VMOVUPS part, offset(DI)
#define ADD(offset, part) VADDPS offset(DI), part, part
#define MULTIPLY(offset, part) VMULPS offset(DI), part, part
#define ADD_SCALED(offset, part) VMOVUPS offset(DI), Y9; VFMADD231PS Y8, part, Y9; VMOVUPS Y9, offset(DI)

// func addScaledAVX2(sum, term *row, factor float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-20
	MOVQ         term+8(FP), DI
	EACH(LOAD)
	MOVQ         sum+0(FP), DI
	VBROADCASTSS factor+16(FP), Y8
	EACH(ADD_SCALED)
	VZEROUPPER
	RET

// func dotAVX2(a, b *row) (sum float32)
TEXT ·dotAVX2(SB), NOSPLIT, $0-20
	MOVQ         a+0(FP), DI
	EACH(LOAD)
	MOVQ         b+8(FP), DI
	EACH(MULTIPLY)
	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y5, Y4, Y4
	VADDPS       Y7, Y6, Y6
	VADDPS       Y2, Y0, Y0
	VADDPS       Y6, Y4, Y4
	VADDPS       Y4, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, sum+16(FP)
	VZEROUPPER
	RET

// func gatherAVX2(sum *row, rows *table, features []value.Feature)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-40
	MOVQ rows+8(FP), BX
	MOVQ features_base+16(FP), SI
	MOVQ features_len+24(FP), CX
	EACH(CLEAR)

next:
	DECQ    CX
	JL      done
	MOVWQZX (SI)(CX*2), DI
	SHLQ    $8, DI
	ADDQ    BX, DI
	EACH(ADD)
	JMP     next

done:
	MOVQ sum+0(FP), DI
	EACH(STORE)
	VZEROUPPER
	RET

// func scatterAVX2(step *row, rows *table, features []value.Feature, rates *[value.Rows]float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-48
	MOVQ step+0(FP), DI
	EACH(LOAD)
	MOVQ rows+8(FP), BX
	MOVQ features_base+16(FP), SI
	MOVQ features_len+24(FP), CX
	MOVQ rates+40(FP), DX

next:
	DECQ         CX
	JL           done
	MOVWQZX      (SI)(CX*2), DI
	VBROADCASTSS (DX)(DI*4), Y8
	SHLQ         $8, DI
	ADDQ         BX, DI
	EACH(ADD_SCALED)
	JMP          next

done:
	VZEROUPPER
	RET
