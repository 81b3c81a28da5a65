//go:build faults

package main

import (
	"errors"
	"os"
	"syscall"
)

var (
	// kernelClock is the address of the vDSO's clock_gettime, and shift that of the seconds to add.
	kernelClock uintptr
	shift       *byte
)

// hookClock puts shiftedClock between the Go runtime and the vDSO, if there is one.
func hookClock()

// shiftClock adds the int64 in a file to the wall clock, at each reading. The monotonic clock stays true, as in a real jump.
func shiftClock(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	mapped, err := syscall.Mmap(int(file.Fd()), 0, 8, syscall.PROT_READ, syscall.MAP_SHARED)
	if err != nil {
		return err
	}
	shift = &mapped[0]
	if hookClock(); kernelClock == 0 {
		return errors.New("this kernel has no vDSO")
	}
	return nil
}
