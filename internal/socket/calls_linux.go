//go:build !race && (amd64 || arm64)

package socket

import (
	"syscall"
	"unsafe"
)

// small is the most that is moved without the scheduler's knowledge. Work on more may be long, and must be open to preemption.
const small = 8 << 10

func receive(fd uintptr, p []byte) (int, error) { return call(syscall.SYS_RECVFROM, fd, p, 0) }

func send(fd uintptr, p []byte) (int, error) {
	return call(syscall.SYS_SENDTO, fd, p, syscall.MSG_NOSIGNAL)
}

// call cannot block, so it need not tell the scheduler. That would wake the runtime's monitor thread,
// which after each pause in the traffic costs more than the call.
func call(number, fd uintptr, p []byte, flags uintptr) (int, error) {
	var n uintptr
	var errno syscall.Errno
	if flags |= syscall.MSG_DONTWAIT; len(p) <= small {
		n, _, errno = syscall.RawSyscall6(number, fd, uintptr(unsafe.Pointer(&p[0])), uintptr(len(p)), flags, 0, 0)
	} else {
		n, _, errno = syscall.Syscall6(number, fd, uintptr(unsafe.Pointer(&p[0])), uintptr(len(p)), flags, 0, 0)
	}
	if errno != 0 {
		return 0, errno
	}
	return int(n), nil
}
