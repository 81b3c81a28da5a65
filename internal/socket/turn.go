package socket

import (
	"os"
	"runtime"
	"syscall"
)

// Turn lets a goroutine go last. Unlike runtime.Gosched it also gives way to those for whom the network has something.
// It serves one goroutine.
type Turn struct {
	from, to *os.File
	raw      syscall.RawConn
}

// NewTurn returns a Turn, which must be closed.
func NewTurn() (*Turn, error) {
	from, to, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	raw, err := from.SyscallConn()
	return &Turn{from, to, raw}, err
}

// Wait sends itself a byte, of which it hears only when the scheduler next looks at the network.
func (t *Turn) Wait() {
	var token [1]byte
	sent := false
	_ = t.raw.Read(func(fd uintptr) bool {
		if !sent {
			sent = true
			_, err := t.to.Write(token[:])
			return err != nil
		}
		_, err := syscall.Read(int(fd), token[:])
		return err != syscall.EAGAIN //nolint:errorlint // never wrapped
	})
	runtime.Gosched()
}

// Close releases the pipe.
func (t *Turn) Close() {
	_ = t.from.Close()
	_ = t.to.Close()
}
