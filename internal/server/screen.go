package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"syscall"
	"time"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/fair"
)

const (
	plainCure        = "set tls: {cert, key} in procura.yaml, or list a reverse proxy under trusted_proxies and other peers that may speak plain HTTP under plain_http_from"
	tlsHandshakeByte = 0x16
	firstByteTimeout = time.Minute
)

// screened is a listener that takes TLS from anyone, if it has a certificate, and plain HTTP only from loopback and trusted peers.
type screened struct {
	net.Listener
	tls     *tls.Config
	trusted []config.Peers

	accepted chan accepted
	open     context.Context
	close    context.CancelFunc
}

type accepted struct {
	conn net.Conn
	err  error
}

func screen(listener net.Listener, secure *tls.Config, trusted []config.Peers) net.Listener {
	l := &screened{Listener: listener, tls: secure, trusted: trusted, accepted: make(chan accepted)}
	l.open, l.close = context.WithCancel(context.Background())
	go func() {
		for l.open.Err() == nil {
			if conn, err := listener.Accept(); err != nil {
				l.pass(accepted{err: err}) // whoever serves decides whether to wait and go on
			} else {
				go l.examine(conn.(*fair.Conn))
			}
		}
	}()
	return l
}

func (l *screened) Accept() (net.Conn, error) {
	select {
	case a := <-l.accepted:
		return a.conn, a.err
	case <-l.open.Done():
		return nil, net.ErrClosed
	}
}

func (l *screened) Close() error {
	l.close()
	return l.Listener.Close()
}

func (l *screened) pass(a accepted) {
	select {
	case l.accepted <- a:
	case <-l.open.Done():
		if a.conn != nil {
			_ = a.conn.Close()
		}
	}
}

func (l *screened) examine(conn *fair.Conn) {
	peer := conn.RemoteAddr().(*net.TCPAddr).AddrPort().Addr().Unmap().WithZone("")
	switch first, err := peek(conn); {
	case err != nil:
		_ = conn.Close()
	case first == tlsHandshakeByte && l.tls != nil:
		l.pass(accepted{conn: tls.Server(conn, l.tls)})
	case l.takesPlain(peer):
		l.pass(accepted{conn: conn})
	default:
		l.refuse(conn, peer)
	}
}

func (l *screened) takesPlain(peer netip.Addr) bool {
	return peer.IsLoopback() || slices.ContainsFunc(l.trusted, func(p config.Peers) bool { return p.Contains(peer) })
}

// peek waits for the first byte, and leaves it to be read.
func peek(conn *fair.Conn) (byte, error) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return 0, err
	}
	_ = conn.SetReadDeadline(time.Now().Add(firstByteTimeout))
	var first [1]byte
	var n int
	var failure error
	err = raw.Read(func(fd uintptr) bool {
		n, _, failure = syscall.Recvfrom(int(fd), first[:], syscall.MSG_PEEK)
		return !errors.Is(failure, syscall.EAGAIN)
	})
	if n <= 0 {
		return 0, errors.Join(io.EOF, err, failure)
	}
	return first[0], conn.SetReadDeadline(time.Time{})
}

func (l *screened) refuse(conn *fair.Conn, peer netip.Addr) {
	defer conn.Close()
	cure := plainCure
	if l.tls != nil {
		cure = "use https://"
	}
	body := fmt.Sprintf("Procura takes no plain HTTP from %s, which is neither loopback nor a declared peer; %s.\n", peer, cure)
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	// Few clients show the body of a reply to CONNECT, so the status line has the cause too.
	_, _ = fmt.Fprintf(conn, "HTTP/1.1 403 Plain HTTP Needs TLS Or plain_http_from\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: %d\r\nConnection: close\r\n\r\n%s", len(body), body)
	// Closing with the request unread would reset the connection, and the reply with it.
	_ = conn.CloseWrite()
	_, _ = io.Copy(io.Discard, conn)
}
