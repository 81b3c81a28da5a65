package http1

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/fields"
)

// The sizes of an ordinary request.
const (
	usualHead = 1 << 10
	maxHead   = 16 << 10
	maxBody   = 64 << 10
)

var endOfHead = []byte("\r\n\r\n")

// fill reads once.
func (c *conn) fill() error {
	if len(c.in) == cap(c.in) {
		c.in = slices.Grow(c.in, len(c.in))
	}
	n, err := c.wire.Read(c.in[len(c.in):cap(c.in)])
	c.in = c.in[:len(c.in)+n]
	return err
}

func (c *conn) discard(n int) { c.in = c.in[:copy(c.in, c.in[n:])] }

// dropSlack forgives the line end that old clients send after the body of a POST.
func (c *conn) dropSlack() {
	for ; c.slack > 0 && len(c.in) > 0 && (c.in[0] == '\r' || c.in[0] == '\n'); c.slack-- {
		c.discard(1)
	}
}

// readOrdinary returns the next request with its body in memory. Or it returns nil, and leaves all that it has read in c.in.
func (c *conn) readOrdinary() *http.Request {
	end := bytes.Index(c.in, endOfHead)
	if end < 0 {
		c.setReadDeadline(prompt)
	}
	for ; end < 0; end = bytes.Index(c.in, endOfHead) {
		if len(c.in) >= maxHead || c.fill() != nil {
			return nil
		}
	}
	end += len(endOfHead)
	r := parseHead(c.in[:end])
	if r == nil || !isOrdinary(r) {
		return nil
	}
	if r.ContentLength > 0 {
		body := make([]byte, r.ContentLength)
		have := copy(body, c.in[end:])
		if end += have; have < len(body) {
			c.setReadDeadline(prompt)
			if n, err := io.ReadFull(c.wire, body[have:]); err != nil {
				c.in = append(c.in, body[have:have+n]...)
				return nil
			}
		}
		r.Body = &wholeBody{body}
	}
	c.discard(end)
	if c.slack = 0; r.Method == http.MethodPost {
		c.slack = len(endOfHead)
	}
	return r
}

type parser struct {
	head     bytes.Reader
	buffered *bufio.Reader
}

var parsers = sync.Pool{New: func() any { return &parser{buffered: bufio.NewReader(nil)} }}

// parseHead returns nil unless net/http takes exactly these bytes for the head of a request.
func parseHead(head []byte) *http.Request {
	if len(head) > usualHead && bytes.Count(head, []byte("\n")) > door.MaxHeadLines {
		return nil
	}
	p := parsers.Get().(*parser)
	defer parsers.Put(p)
	p.head.Reset(head)
	p.buffered.Reset(&p.head)
	r, err := http.ReadRequest(p.buffered)
	if err != nil || p.buffered.Buffered()+p.head.Len() > 0 {
		return nil
	}
	r.Body = http.NoBody
	return r
}

// isOrdinary has the checks that net/http's server adds to its parser's. With a path for a target, Host is from the header.
func isOrdinary(r *http.Request) bool {
	if r.Proto != "HTTP/1.1" || r.Method == http.MethodConnect || !strings.HasPrefix(r.RequestURI, "/") ||
		r.Host == "" || !httpguts.ValidHostHeader(r.Host) || r.ContentLength < 0 || r.ContentLength > maxBody {
		return false
	}
	return r.Header["Expect"] == nil && r.Header["Upgrade"] == nil && fields.Valid(r.Header)
}

// wholeBody reports its end with its last bytes, as net/http's does.
type wholeBody struct{ rest []byte }

func (b *wholeBody) Read(p []byte) (int, error) {
	n := copy(p, b.rest)
	if b.rest = b.rest[n:]; len(b.rest) == 0 {
		return n, io.EOF
	}
	return n, nil
}

func (*wholeBody) Close() error { return nil }
