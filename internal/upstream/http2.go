package upstream

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
)

const (
	maxShared    = 128
	streamWindow = 1 << 20 // what a reply that nobody reads can hold in memory
)

// http2Conn is used in place of an http.Transport, which sends a GET again on its own.
type http2Conn struct{ *http.ClientConn }

func (c *http2Conn) send(out *call) (*http.Response, error) {
	if out.Header.Get("Upgrade") != "" {
		c.Release()
		out.closeStream()
		return nil, errors.New("it speaks only HTTP/2, which has no Upgrade")
	}
	resp, err := c.RoundTrip(out.standard())
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoReply, cause(err))
	}
	body := resp.Body
	resp.Body = &replyBody{source: body, call: out, exchange: http2Stream{body}}
	return resp, nil
}

type http2Stream struct{ body io.Closer }

func (s http2Stream) end(whole bool) {
	if !whole { // Close waits for the request's body, which must not hold up the reply's end
		_ = s.body.Close()
	}
}

// retire closes c once its calls have ended.
func (c *http2Conn) retire() {
	closeIfIdle := func(conn *http.ClientConn) {
		if conn.InFlight() == 0 {
			_ = conn.Close()
		}
	}
	c.SetStateHook(closeIfIdle)
	closeIfIdle(c.ClientConn)
}

// sharedPool holds the newest HTTP/2 connection of each lane.
type sharedPool struct {
	mu     sync.Mutex
	lanes  map[lane]*http2Conn
	closed bool
}

// reserve returns a connection with room kept for one call, or nil.
func (p *sharedPool) reserve(l lane) *http2Conn {
	p.mu.Lock()
	defer p.mu.Unlock()
	if conn := p.lanes[l]; conn != nil && conn.Reserve() == nil {
		return conn
	}
	return nil
}

// start speaks HTTP/2 on conn, keeps room for one call and shares the rest.
func (p *sharedPool) start(ctx context.Context, l lane, conn *link) (sender, error) {
	transport := &http.Transport{
		DialTLSContext:         func(context.Context, string, string) (net.Conn, error) { return conn.Conn, nil },
		ForceAttemptHTTP2:      true,
		DisableCompression:     true,
		IdleConnTimeout:        idleTimeout,
		MaxResponseHeaderBytes: maxReplyHead,
		HTTP2:                  &http.HTTP2Config{MaxReceiveBufferPerStream: streamWindow},
	}
	started, err := transport.NewClientConn(ctx, "https", l.origin.Address())
	if err == nil {
		err = started.Reserve()
	}
	if err != nil {
		conn.abort()
		return nil, fmt.Errorf("cannot start HTTP/2: %w", cause(err))
	}
	shared := &http2Conn{started}
	if displaced := p.put(l, shared); displaced != nil {
		go displaced.retire()
	}
	return shared, nil
}

// put returns the connection that has to make way, if any.
func (p *sharedPool) put(l lane, conn *http2Conn) *http2Conn {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return conn
	}
	if p.lanes == nil {
		p.lanes = map[lane]*http2Conn{}
	}
	displaced := p.lanes[l]
	if displaced == nil && len(p.lanes) >= maxShared {
		for other, victim := range p.lanes { // any one will do
			delete(p.lanes, other)
			displaced = victim
			break
		}
	}
	p.lanes[l] = conn
	return displaced
}

func (p *sharedPool) close() {
	p.mu.Lock()
	lanes := p.lanes
	p.lanes, p.closed = nil, true
	p.mu.Unlock()
	for _, conn := range lanes {
		conn.retire()
	}
}
