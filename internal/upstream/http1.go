package upstream

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/scope"
)

// http1Conn carries one call at a time, on the caller's goroutine unless the body is streamed.
type http1Conn struct {
	link      *link
	replies   *replyReader
	pool      *idlePool
	lane      lane
	proxy     *proxy // set if requests go to a proxy in absolute form
	idleSince time.Time
}

func newHTTP1Conn(conn *link, pool *idlePool, l lane, via *proxy) *http1Conn {
	return &http1Conn{link: conn, replies: newReplyReader(greedy{conn}), pool: pool, lane: l, proxy: via}
}

func (c *http1Conn) send(out *call) (*http.Response, error) {
	x := &exchange{conn: c, watch: scope.Notify(out.Context(), c.link)}
	resp, err := x.run(out)
	if err != nil {
		x.end(false)
		return nil, err
	}
	x.keepAlive = !resp.Close
	switch {
	case resp.StatusCode == http.StatusSwitchingProtocols:
		resp.Body = upgraded{bufferedConn{Conn: c.link, reader: c.replies.Reader}, x}
	case resp.Body == http.NoBody:
		x.end(true)
	default:
		x.reply = replyBody{source: resp.Body, call: out, exchange: x}
		if resp.Body = &x.reply; resp.ContentLength > 0 {
			x.reply.sized = c
		}
	}
	return resp, nil
}

// overran reports whether more than a line break has come with a body, which was then cut at a wrong length.
func (c *http1Conn) overran(length int) bool {
	if length >= c.replies.Size() { // a large read passes the buffer by, and leaves the rest in the TLS layer
		c.replies.quiet(c.link)
	}
	rest, _ := c.replies.Peek(c.replies.Buffered())
	return len(bytes.TrimSpace(rest)) > 0
}

var heads = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// exchange is one request and its reply on an http1Conn.
type exchange struct {
	conn      *http1Conn
	watch     scope.Watch
	reply     replyBody
	keepAlive bool
	writeErr  error // the connection's own, as opposed to the request body's

	sent, bodyFailed, ended atomic.Bool
}

func (x *exchange) run(out *call) (*http.Response, error) {
	head := heads.Get().(*bytes.Buffer)
	head.Write(append(out.appendHead(head.AvailableBuffer(), x.conn.proxy), out.whole...))
	if out.stream != nil {
		go x.write(head, out)
	} else {
		x.write(head, out)
	}
	if _, err := x.conn.replies.Peek(1); err != nil {
		if x.bodyFailed.Load() {
			return nil, errRequestBody
		}
		return nil, fmt.Errorf("%w: %w", errNoReply, cause(err))
	}
	resp, err := x.conn.replies.next(out.Request)
	switch {
	case err != nil:
		return nil, fmt.Errorf("bad reply: %w", cause(err))
	case resp.StatusCode == http.StatusProxyAuthRequired && x.conn.proxy != nil:
		return nil, x.conn.proxy.refusal(resp.StatusCode)
	case resp.StatusCode == http.StatusSwitchingProtocols && out.Header.Get("Upgrade") == "":
		return nil, errors.New("bad reply: it switches protocols unasked")
	}
	return resp, nil
}

// write sends the request. A failure of the connection is left for the reader to find,
// since the upstream may have answered before it hung up.
func (x *exchange) write(head *bytes.Buffer, out *call) {
	_, err := head.WriteTo(x)
	head.Reset()
	if heads.Put(head); err == nil && out.stream != nil {
		err = out.writeStream(x)
	}
	out.closeStream()
	switch {
	case err == nil:
		x.sent.Store(true)
	case x.writeErr == nil:
		x.bodyFailed.Store(true)
		x.conn.link.abort()
	}
}

func (x *exchange) Write(p []byte) (n int, err error) {
	n, x.writeErr = x.conn.link.Write(p)
	return n, x.writeErr
}

// end gives the connection back if both the request and the reply went through whole, and closes it otherwise.
func (x *exchange) end(replyRead bool) {
	if x.ended.Swap(true) {
		return
	}
	if x.watch.Stop() && replyRead && x.keepAlive && x.sent.Load() {
		x.conn.pool.put(x.conn)
		return
	}
	x.conn.link.abort()
}

// upgraded is the body of a 101 reply.
type upgraded struct {
	bufferedConn
	exchange *exchange
}

func (u upgraded) Close() error {
	u.exchange.end(false)
	return nil
}
