package socket

import (
	"io"
	"net"
	"os"
	"syscall"
)

// direct uses a connection's descriptor, which never blocks. Deadlines and Close work as usual.
type direct struct {
	conn    net.Conn
	raw     syscall.RawConn
	in, out transfer
	// These are kept, so that a call allocates nothing.
	tryRead, tryWrite func(fd uintptr) bool
}

// transfer is a read or a write that is under way.
type transfer struct {
	data    []byte
	done    int
	err     error
	polling bool
}

// descriptorOf returns nil if conn has none.
func descriptorOf(conn net.Conn) syscall.RawConn {
	if described, ok := conn.(syscall.Conn); ok {
		if raw, err := described.SyscallConn(); err == nil {
			return raw
		}
	}
	return nil
}

func newDirect(conn net.Conn) *direct {
	raw := descriptorOf(conn)
	if raw == nil {
		return nil
	}
	d := &direct{conn: conn, raw: raw}
	d.tryRead, d.tryWrite = d.in.read, d.out.write
	return d
}

func (t *transfer) read(fd uintptr) (over bool) {
	t.done, t.err = receive(fd, t.data)
	return t.err != syscall.EAGAIN || t.polling //nolint:errorlint // never wrapped
}

func (t *transfer) write(fd uintptr) (over bool) {
	for t.err = nil; t.done < len(t.data) && t.err == nil; {
		var n int
		n, t.err = send(fd, t.data[t.done:])
		t.done += n
	}
	return t.err != syscall.EAGAIN //nolint:errorlint // never wrapped
}

func (d *direct) read(p []byte, polling bool) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	d.in = transfer{data: p, polling: polling}
	err := d.raw.Read(d.tryRead)
	d.in.data = nil
	switch {
	case err == nil && d.in.err == syscall.EAGAIN: //nolint:errorlint // never wrapped
		return 0, os.ErrDeadlineExceeded
	case err != nil || d.in.err != nil:
		return 0, d.failure("read", err, d.in.err)
	case d.in.done == 0:
		return 0, io.EOF
	}
	return d.in.done, nil
}

func (d *direct) write(p []byte) (int, error) {
	d.out = transfer{data: p}
	err := d.raw.Write(d.tryWrite)
	if d.out.data = nil; err != nil || d.out.err != nil {
		return d.out.done, d.failure("write", err, d.out.err)
	}
	return d.out.done, nil
}

// failure is the error that package net would give.
func (d *direct) failure(op string, waiting, calling error) error {
	if failed, ok := waiting.(*net.OpError); ok { //nolint:errorlint // never wrapped
		failed.Op = op
		return failed
	} else if waiting != nil {
		return waiting
	}
	local := d.conn.LocalAddr()
	return &net.OpError{Op: op, Net: local.Network(), Source: local, Addr: d.conn.RemoteAddr(), Err: os.NewSyscallError(op, calling)}
}
