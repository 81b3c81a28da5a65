package door

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"slices"
	"sync/atomic"

	"github.com/procura-broker/procura/internal/socket"
)

const (
	maxHead = 64 << 10
	// MaxHeadLines has the request's line, 500 headers and the empty line. A short header takes twenty times its size once it is parsed.
	MaxHeadLines = 502

	// bareRefusal is net/http's whole reply to a head that is too long. It has no length, and so ends with the connection.
	bareRefusal = "HTTP/1.1 431 Request Header Fields Too Large\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n" +
		"431 Request Header Fields Too Large"
	explanation = "\nThe request's URL and headers are past Procura's limit of 64 KiB or 500 headers. Nothing was sent. Shorten them, or move the data to the body.\n"
)

// HeadConn is a connection for a net/http server whose ConnState calls Follow. That server bounds only the bytes
// of a head, and refuses without asking any handler. HeadConn bounds the lines too, and adds the cause to the refusal.
type HeadConn struct {
	net.Conn
	Ahead socket.Ahead

	lines int // of the head that is being read
	// pastHead is set from the end of a head to that of its reply, and for good once the connection speaks HTTP/2.
	pastHead                    atomic.Bool
	wrote, speaksHTTP1, refused atomic.Bool
}

// Follow tells a HeadConn where a head begins and ends.
func Follow(conn net.Conn, state http.ConnState) {
	if c, ok := conn.(interface{ follow(http.ConnState) }); ok {
		c.follow(state)
	}
}

func (c *HeadConn) follow(state http.ConnState) {
	switch {
	case state == http.StateActive:
		c.pastHead.Store(true)
	case state == http.StateIdle && c.speaksHTTP1.Load():
		c.lines = 0
		c.pastHead.Store(false)
	}
}

// Read stops at a head's last line. If the server then wants more of that head, it gets a line without end, which it refuses.
func (c *HeadConn) Read(p []byte) (int, error) {
	if c.pastHead.Load() {
		return c.Ahead.ReadBefore(c.Conn, p)
	}
	if c.lines == MaxHeadLines {
		return copy(p, bytes.Repeat([]byte("a"), len(p))), nil
	}
	n, err := c.Ahead.ReadBefore(c.Conn, p)
	for rest, found := p[:n], true; found; {
		if _, rest, found = bytes.Cut(rest, []byte("\n")); found {
			c.lines++
		}
		if c.lines == MaxHeadLines {
			c.Ahead = slices.Concat(rest, c.Ahead)
			return n - len(rest), nil // an error comes again
		}
	}
	return n, err
}

func (c *HeadConn) Write(p []byte) (int, error) {
	if !c.wrote.Swap(true) {
		c.speaksHTTP1.Store(bytes.HasPrefix(p, []byte("HTTP/1.")))
	}
	c.refused.Store(string(p) == bareRefusal)
	return c.Conn.Write(p)
}

// CloseWrite lets net/http end a reply cleanly while the client still sends.
// The cause is added only here, so that no body, whatever it says, can shift the replies that follow it.
func (c *HeadConn) CloseWrite() error {
	if c.refused.Swap(false) {
		_, _ = io.WriteString(c.Conn, explanation) // the client may have gone
	}
	return socket.CloseWrite(c.Conn)
}

// HeadListener makes a HeadConn of each connection.
type HeadListener struct{ net.Listener }

// Accept implements net.Listener.
func (l HeadListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &HeadConn{Conn: conn}, nil
}

// Unwrap returns the connection below a HeadConn, with what has been read from it and not passed on. Any other stays as it is.
func Unwrap(conn net.Conn) (_ net.Conn, ahead []byte) {
	if wrapped, ok := conn.(*HeadConn); ok {
		return wrapped.Conn, wrapped.Ahead
	}
	return conn, nil
}
