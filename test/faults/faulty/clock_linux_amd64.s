//go:build faults

#include "textflag.h"

TEXT ·hookClock(SB),NOSPLIT,$0-0
	MOVQ runtime·vdsoClockgettimeSym(SB), AX
	TESTQ AX, AX
	JEQ done
	MOVQ AX, ·kernelClock(SB)
	LEAQ shiftedClock<>(SB), AX
	MOVQ AX, runtime·vdsoClockgettimeSym(SB)
done:
	RET

// shiftedClock is called as C's clock_gettime: the clock in DI, the timespec in SI.
TEXT shiftedClock<>(SB),NOSPLIT|NOFRAME,$0-0
	PUSHQ DI
	PUSHQ SI
	PUSHQ SI // aligns the stack
	MOVQ ·kernelClock(SB), AX
	CALL AX
	POPQ SI
	POPQ SI
	POPQ DI
	TESTL DI, DI // CLOCK_REALTIME is 0
	JNE done
	MOVQ ·shift(SB), DX
	MOVQ (DX), DX
	ADDQ DX, (SI)
done:
	RET
