// Package http1 serves ordinary HTTP/1.1 requests on one goroutine for each connection, at a fraction of net/http's cost.
//
// A request is ordinary if it is well formed, names a path, asks for no change of protocol, and arrives
// promptly and whole with a small body. At the first that is not, the connection goes to net/http with its bytes put
// back. So this package refuses nothing, and never reads a body while a handler runs.
package http1

import (
	"context"
	"errors"
	"log"
	"maps"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/sleep"
)

// Server stands in front of an http.Server, and behaves as that does.
type Server struct {
	std         *http.Server
	connContext func(context.Context, net.Conn) context.Context
	connState   func(net.Conn, http.ConnState)
	unusual     *door.Handoff
	start       sync.Once
	closing     atomic.Bool

	mu    sync.Mutex
	conns map[*conn]bool
}

// New takes over a server that has a Handler, a ReadHeaderTimeout and an IdleTimeout, and no other timeout.
// Its ConnContext may be called twice for a connection.
func New(std *http.Server) *Server {
	s := &Server{std: std, connContext: std.ConnContext, connState: std.ConnState, unusual: door.NewHandoff(), conns: map[*conn]bool{}}
	if s.connContext == nil {
		s.connContext = func(ctx context.Context, _ net.Conn) context.Context { return ctx }
	}
	if s.connState == nil {
		s.connState = func(net.Conn, http.ConnState) {}
	}
	std.ConnContext = func(ctx context.Context, c net.Conn) context.Context { return s.connContext(ctx, original(c)) }
	std.ConnState = func(c net.Conn, state http.ConnState) {
		if door.Follow(c, state); state != http.StateNew {
			s.connState(original(c), state)
		}
	}
	return s
}

// Serve accepts connections until Shutdown or Close.
func (s *Server) Serve(l net.Listener) error { return s.std.Serve(keeping{l, s}) }

// keeping is a listener that passes on only its errors, for net/http to wait out or return.
type keeping struct {
	net.Listener
	server *Server
}

func (l keeping) Accept() (net.Conn, error) {
	for {
		c, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		go l.server.ServeConn(c)
	}
}

// ServeConn serves a connection until it ends or has gone to net/http.
func (s *Server) ServeConn(rw net.Conn) {
	s.connState(rw, http.StateNew)
	c := newConn(s, rw)
	s.mu.Lock()
	s.conns[c] = true
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.conns, c)
	}()
	if rest := c.serve(); rest != nil {
		s.start.Do(func() { go func() { _ = s.std.Serve(s.unusual) }() })
		s.unusual.Give(rest)
		return
	}
	_ = rw.Close()
	s.connState(rw, http.StateClosed)
}

// Shutdown closes the listeners and idle connections, and waits until the others have had their replies or ctx ends.
func (s *Server) Shutdown(ctx context.Context) error {
	s.closing.Store(true)
	closed := make(chan error, 1)
	go func() { closed <- s.std.Shutdown(ctx) }()
	for open := s.open(); len(open) > 0; open = s.open() {
		for _, c := range open {
			c.closeIfIdle()
		}
		if !sleep.For(ctx, 10*time.Millisecond) {
			return ctx.Err()
		}
	}
	return <-closed
}

// Close drops the listeners and every connection that is not hijacked.
func (s *Server) Close() error {
	s.closing.Store(true)
	err := errors.Join(s.std.Close(), s.unusual.Close())
	for _, c := range s.open() {
		_ = c.beneath().Close() // a TLS goodbye could wait
	}
	return err
}

func (s *Server) open() []*conn {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.conns))
}

func (s *Server) errorLog() *log.Logger {
	if s.std.ErrorLog != nil {
		return s.std.ErrorLog
	}
	return log.Default()
}
