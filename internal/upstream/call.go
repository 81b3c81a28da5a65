package upstream

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/fields"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/scope"
)

// smallBody fits any socket's send buffer, so writing it cannot wait for the upstream.
const smallBody = 16 << 10

// call is a request as it goes out. It leaves the caller's Request as it is.
type call struct {
	*http.Request
	origin       origin.Origin
	method, host string

	length int64
	whole  []byte        // a small body
	stream io.ReadCloser // a body that must be sent while the reply is read
}

func newCall(o origin.Origin, r *http.Request) (*call, error) {
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	c := &call{Request: r, origin: o, method: cmp.Or(r.Method, http.MethodGet), host: r.Host, length: r.ContentLength}
	if c.host == "" {
		c.host = o.Authority()
	}
	if err := c.check(); err != nil {
		return nil, err
	}
	return c, c.frameBody()
}

func (c *call) target() url.URL {
	return url.URL{
		Scheme: c.origin.Scheme(), Host: c.origin.Host,
		Path: cmp.Or(c.URL.Path, "/"), RawPath: c.URL.RawPath, RawQuery: c.URL.RawQuery, ForceQuery: c.URL.ForceQuery,
	}
}

func (c *call) hasBody() bool { return c.stream != nil || len(c.whole) > 0 }

func (c *call) closeStream() {
	if c.stream != nil {
		_ = c.stream.Close()
	}
}

// standard returns the call as net/http takes it.
func (c *call) standard() *http.Request {
	r := *c.Request
	r.URL, r.Method, r.Host, r.ContentLength, r.Body = new(c.target()), c.method, c.host, c.length, c.stream
	r.Close, r.TransferEncoding = false, nil // these describe the agent's connection
	if len(c.whole) > 0 {
		r.Body = io.NopCloser(bytes.NewReader(c.whole))
	}
	if _, ok := r.Header["User-Agent"]; !ok {
		r.Header = withField(r.Header, "User-Agent") // present and empty turns off net/http's own
	}
	return &r
}

// check refuses what net/http would send altered, or so that it reads as something else.
func (c *call) check() error {
	switch {
	case !httpguts.ValidHeaderFieldName(c.method) || c.method == http.MethodConnect:
		return errors.New("the request's method cannot be sent")
	case !httpguts.ValidHostHeader(c.host):
		return errors.New("the request's Host is not valid")
	case c.URL.Path != "" && c.URL.Path[0] != '/':
		return errors.New("the request's path does not start with /")
	case strings.ContainsFunc(c.URL.RawQuery, func(r rune) bool { return r <= ' ' || r == 0x7f }):
		return errors.New("the request's query holds a space or control character; percent-encode it")
	case !fields.Valid(c.Header) || !fields.Valid(c.Trailer):
		return errors.New("a request header or trailer holds a character that HTTP forbids")
	case c.Trailer["Content-Length"] != nil || c.Trailer["Transfer-Encoding"] != nil || c.Trailer["Trailer"] != nil:
		return errors.New("a trailer has the name of a header that frames the body")
	}
	return nil
}

// withField returns a copy of h with one field set, since h belongs to the caller.
func withField(h http.Header, name string, values ...string) http.Header {
	clone := make(http.Header, len(h)+1)
	maps.Copy(clone, h)
	clone[name] = values
	return clone
}

// frameBody reads a small body into memory, so that it leaves in one write with the head.
func (c *call) frameBody() error {
	body := c.Body
	if body == nil || body == http.NoBody {
		if c.length > 0 {
			return errBodyLength
		}
		c.length = 0
		return nil
	}
	if c.length < 0 || c.length > smallBody || len(c.Trailer) > 0 {
		if c.stream = (streamedBody{body, body}); c.length == 0 {
			c.length = -1
		}
		return nil
	}
	defer scope.Notify(c.Context(), &bodyCloser{body}).Stop()
	data := make([]byte, c.length+1)
	n, err := io.ReadFull(body, data)
	switch {
	case err == nil && c.length == 0: // http.NewRequest's way to say that the length is unknown
		c.stream, c.length = streamedBody{io.MultiReader(bytes.NewReader(data), body), body}, -1
		return nil
	case err != nil && !isEOF(err):
		return errRequestBody
	case int64(n) != c.length:
		return errBodyLength
	}
	_ = body.Close()
	c.whole = data[:n]
	return nil
}

// bodyCloser interrupts the reading of a request's body.
type bodyCloser struct{ body io.Closer }

func (c *bodyCloser) Cancel() { go func() { _ = c.body.Close() }() }

// streamedBody marks its failures, so that they are not blamed on the upstream.
type streamedBody struct {
	source io.Reader
	io.Closer
}

func (b streamedBody) Read(p []byte) (int, error) {
	n, err := b.source.Read(p)
	if err != nil && err != io.EOF {
		err = errRequestBody
	}
	return n, err
}

func closeBody(r *http.Request) {
	if r.Body != nil {
		_ = r.Body.Close()
	}
}
