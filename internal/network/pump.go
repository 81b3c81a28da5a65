package network

import (
	"context"
	"errors"
	"io"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/audit"
)

const (
	errorPause    = 10 * time.Millisecond
	drainPatience = 5 * time.Second
	// maxDrained is more than a kernel queues. It ends the draining of a socket that is still being flooded.
	maxDrained = 10_000
)

// source is a socket on which things queue up: connections, lookups or packets.
type source interface {
	syscall.Conn
	io.Closer
	SetDeadline(time.Time) error
}

// pump calls take for each thing that arrives until ctx ends, and then for those still queued.
// What the kernel drops from a full queue is logged as a count of the given kind. The channel closes after s does.
func (e *Edge) pump(ctx context.Context, s source, kind audit.Kind, take func() error) <-chan struct{} {
	done, interrupted := make(chan struct{}), make(chan struct{})
	context.AfterFunc(ctx, func() {
		_ = s.SetDeadline(time.Now())
		close(interrupted)
	})
	unwatch := e.drops.watch(s, kind)
	e.pumps.Go(func() {
		defer close(done)
		defer s.Close()
		defer unwatch()
		for ctx.Err() == nil {
			if take() != nil && ctx.Err() == nil {
				time.Sleep(errorPause) // the broker may be out of descriptors
			}
		}
		<-interrupted
		_ = s.SetDeadline(time.Now().Add(drainPatience))
		for i := 0; i < maxDrained && isReadable(s); i++ {
			_ = take()
		}
	})
	return done
}

func isReadable(s syscall.Conn) (readable bool) {
	_ = control(s, func(fd int) (err error) {
		polled := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}
		for err = unix.EINTR; errors.Is(err, unix.EINTR); {
			_, err = unix.Poll(polled, 0)
		}
		readable = polled[0].Revents&unix.POLLIN != 0
		return err
	})
	return readable
}

// control calls use with the descriptor of s.
func control(s syscall.Conn, use func(fd int) error) error {
	raw, err := s.SyscallConn()
	if err != nil {
		return err
	}
	if failure := raw.Control(func(fd uintptr) { err = use(int(fd)) }); failure != nil {
		return failure
	}
	return err
}
