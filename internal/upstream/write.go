package upstream

import (
	"bufio"
	"io"
	"maps"
	"net/http"
	"net/http/httputil"
	"slices"
	"strconv"
	"strings"

	"github.com/procura-broker/procura/internal/fields"
)

// chunked reports whether the body goes out in chunks, over HTTP/1.1.
func (c *call) chunked() bool { return c.stream != nil && (c.length < 0 || len(c.Trailer) > 0) }

// appendHead appends the request's head. The framing is the call's own, whatever the header says.
// Plain http goes to a proxy, if there is one, with its whole URL: many refuse CONNECT to any port but 443.
func (c *call) appendHead(b []byte, via *proxy) []byte {
	h, target := c.Header, c.target()
	if b = append(append(b, c.method...), ' '); via != nil {
		h, b = via.authorize(h), append(b, c.origin.String()...)
	}
	b = append(append(b, target.RequestURI()...), " HTTP/1.1\r\n"...)
	b = fields.AppendOne(b, "Host", c.host)
	if agents := h["User-Agent"]; len(agents) > 0 && agents[0] != "" {
		b = fields.AppendOne(b, "User-Agent", agents[0])
	}
	switch {
	case c.chunked():
		if b = fields.AppendOne(b, "Transfer-Encoding", "chunked"); len(c.Trailer) > 0 {
			b = fields.AppendOne(b, "Trailer", strings.Join(slices.Sorted(maps.Keys(c.Trailer)), ","))
		}
	case c.length > 0, h["Content-Length"] != nil, c.method == http.MethodPost, c.method == http.MethodPut, c.method == http.MethodPatch:
		b = append(strconv.AppendInt(append(b, "Content-Length: "...), c.length, 10), "\r\n"...)
	}
	return append(fields.Append(b, h, "Host", "User-Agent", "Content-Length", "Transfer-Encoding", "Trailer"), "\r\n"...)
}

// writeStream sends each piece of the body as it comes.
func (c *call) writeStream(w io.Writer) error {
	if !c.chunked() {
		if _, err := io.CopyN(w, c.stream, c.length); err != nil {
			return err
		}
		if _, err := io.ReadFull(c.stream, make([]byte, 1)); err != io.EOF {
			return errBodyLength
		}
		return nil
	}
	chunks := chunkWriter{bufio.NewWriter(w)}
	if _, err := io.Copy(chunks, c.stream); err != nil {
		return err
	}
	_, err := w.Write(append(fields.Append([]byte("0\r\n"), c.Trailer), "\r\n"...))
	return err
}

type chunkWriter struct{ out *bufio.Writer }

func (w chunkWriter) Write(p []byte) (int, error) {
	n, err := httputil.NewChunkedWriter(w.out).Write(p)
	if err != nil {
		return n, err
	}
	return n, w.out.Flush()
}
