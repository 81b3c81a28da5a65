package socket

import (
	"crypto/tls"
	"net"
	"syscall"
)

// Quiet reports whether conn is known to be open with nothing to read. It neither reads nor waits.
func Quiet(conn net.Conn) (quiet bool) {
	if secured, ok := conn.(*tls.Conn); ok {
		conn = secured.NetConn()
	}
	raw := descriptorOf(conn)
	if raw == nil {
		return false
	}
	_ = raw.Control(func(fd uintptr) {
		_, _, err := syscall.Recvfrom(int(fd), make([]byte, 1), syscall.MSG_PEEK|syscall.MSG_DONTWAIT)
		quiet = err == syscall.EAGAIN //nolint:errorlint // never wrapped
	})
	return quiet
}
