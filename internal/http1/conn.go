package http1

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/scope"
	"github.com/procura-broker/procura/internal/socket"
)

const (
	// prompt is how long the rest of a request may take, and how soon a call counts as slow or a connection as idle.
	prompt = 50 * time.Millisecond
	// firstRequestGrace is how long Shutdown waits for a new connection's request, as in net/http.
	firstRequestGrace = 5 * time.Second

	tlsRecord = 16 << 10
)

// conn is one client's connection. A quick call sets no deadline and no timer, and does not look whether the client has left.
// All that is left to tick, which runs only once in a while.
type conn struct {
	server *Server
	rw     net.Conn
	wire   *socket.Conn // rw, for reading and writing
	opened time.Time
	ctx    context.Context
	remote string
	tls    *tls.ConnectionState

	in     []byte      // read, and not yet served
	slack  int         // how many stray line ends may come before the next request
	header http.Header // of the reply, emptied for each
	timer  *time.Timer
	looked chan error // the result of tick's read, which has added to in

	mu          sync.Mutex
	state       http.ConnState
	call        *scope.Context // set while a handler runs
	calls, seen int            // seen is what calls was when the timer was set
	timerSet    bool
	deadlineSet bool
	looking     bool
}

func newConn(s *Server, rw net.Conn) *conn {
	ctx := context.WithValue(context.Background(), http.ServerContextKey, s.std)
	ctx = context.WithValue(s.connContext(ctx, rw), http.LocalAddrContextKey, rw.LocalAddr())
	c := &conn{server: s, rw: rw, wire: socket.New(rw), opened: time.Now(), ctx: ctx, header: http.Header{}, looked: make(chan error, 1)}
	if remote := rw.RemoteAddr(); remote != nil {
		c.remote = remote.String()
	}
	return c
}

// serve returns the connection for net/http to go on with, or nil if it is to be closed.
func (c *conn) serve() net.Conn {
	if c.server.closing.Load() {
		return nil
	}
	if !c.speaksHTTP1() {
		return c.rw
	}
	c.in = make([]byte, 0, usualHead)
	c.setReadDeadline(c.server.std.ReadHeaderTimeout)
	for c.awaitRequest() {
		r := c.readOrdinary()
		if r == nil {
			_ = c.rw.SetReadDeadline(time.Time{})
			return replay(c.rw, c.in)
		}
		if !c.answer(r) {
			break
		}
	}
	return nil
}

// speaksHTTP1 finishes any TLS handshake. One that fails does so again for net/http, which reports it.
func (c *conn) speaksHTTP1() bool {
	secured, ok := c.rw.(*tls.Conn)
	if !ok {
		return true
	}
	_ = secured.SetDeadline(time.Now().Add(c.server.std.ReadHeaderTimeout))
	if secured.Handshake() != nil {
		return false
	}
	_ = secured.SetDeadline(time.Time{})
	c.tls = new(secured.ConnectionState())
	return c.tls.NegotiatedProtocol == "" || c.tls.NegotiatedProtocol == "http/1.1"
}

// awaitRequest waits for the first byte of a request, and reports whether that is to be served.
func (c *conn) awaitRequest() bool {
	c.mu.Lock()
	looking := c.looking
	c.looking = false
	c.mu.Unlock()
	if looking && <-c.looked != nil && len(c.in) == 0 {
		return false
	}
	for c.dropSlack(); len(c.in) == 0; c.dropSlack() {
		if c.fill() != nil && len(c.in) == 0 {
			return false
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state == http.StateClosed {
		return false
	}
	c.state = http.StateActive
	return true
}

// answer runs the handler, and reports whether the connection can take another request.
func (c *conn) answer(r *http.Request) (reusable bool) {
	w := newResponse(c, r)
	w.ctx.Begin(c.ctx)
	*r = *r.WithContext(&w.ctx)
	r.RemoteAddr, r.TLS = c.remote, c.tls
	defer func() {
		if fault := recover(); fault != nil {
			if err, _ := fault.(error); !errors.Is(err, http.ErrAbortHandler) {
				c.server.errorLog().Printf("http: panic serving %s: %v\n%s", c.remote, fault, debug.Stack())
			}
			w.ctx.Cancel()
		}
	}()
	c.server.connState(c.rw, http.StateActive)
	c.enter(http.StateActive, &w.ctx)
	c.server.std.Handler.ServeHTTP(w, r)
	reusable = w.finish()
	w.ctx.Cancel()
	if !reusable || c.server.closing.Load() {
		return false
	}
	c.enter(http.StateIdle, nil)
	c.server.connState(c.rw, http.StateIdle)
	return true
}

// enter begins or ends a call.
func (c *conn) enter(state http.ConnState, call *scope.Context) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state, c.call = state, call; call != nil {
		c.calls++
	}
	if c.deadlineSet {
		c.deadlineSet = false
		_ = c.rw.SetReadDeadline(time.Time{})
	}
	if c.timerSet {
		return
	}
	if c.timerSet, c.seen = true, c.calls; c.timer == nil {
		c.timer = time.AfterFunc(prompt, c.tick)
	} else {
		c.timer.Reset(prompt)
	}
}

// tick gives an idle connection its deadline. During a slow call it reads ahead, and so learns if the client leaves.
func (c *conn) tick() {
	c.mu.Lock()
	if c.seen != c.calls {
		c.seen = c.calls
		c.timer.Reset(prompt)
		c.mu.Unlock()
		return
	}
	if c.timerSet = false; c.state == http.StateIdle {
		c.deadlineSet = true
		_ = c.rw.SetReadDeadline(time.Now().Add(c.server.std.IdleTimeout))
	}
	call := c.call
	look := call != nil && !c.looking
	c.looking = c.looking || look
	c.mu.Unlock()
	if look {
		err := c.fill()
		if err != nil {
			call.Cancel()
		}
		c.looked <- err
	}
}

// beneath returns the connection under any TLS.
func (c *conn) beneath() net.Conn {
	if secured, ok := c.rw.(*tls.Conn); ok {
		return secured.NetConn()
	}
	return c.rw
}

// gatherer is a connection that has the methods of a socket.Conn.
type gatherer interface {
	Gather()
	Release() error
}

// write sends p with one system call if it can, however many TLS records that takes.
func (c *conn) write(p []byte) error {
	if len(p) > tlsRecord && c.tls != nil {
		if beneath, ok := c.beneath().(gatherer); ok {
			beneath.Gather()
			_, err := c.wire.Write(p)
			return errors.Join(err, beneath.Release())
		}
	}
	_, err := c.wire.Write(p)
	return err
}

func (c *conn) setReadDeadline(after time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.deadlineSet = true
	_ = c.rw.SetReadDeadline(time.Now().Add(after))
}

func (c *conn) closeIfIdle() {
	c.mu.Lock()
	idle := c.state == http.StateIdle || c.state == http.StateNew && time.Since(c.opened) > firstRequestGrace
	if idle {
		c.state = http.StateClosed
	}
	c.mu.Unlock()
	if idle {
		_ = c.rw.Close()
	}
}
