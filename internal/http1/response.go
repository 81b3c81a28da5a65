package http1

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/fields"
	"github.com/procura-broker/procura/internal/scope"
)

const (
	// heldBody is how much of a body is held back, so that a short one gets a length and a type. It is net/http's figure.
	heldBody = 2048
	// maxUnsent is how much is gathered for one write, unless the handler flushes.
	maxUnsent = 64 << 10
)

// errFinished is what a goroutine gets that outlives its handler. By then the connection may be another caller's.
var errFinished = errors.New("http1: the reply has ended")

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// response is an http.ResponseWriter that sends a reply in as few writes as its handler allows.
type response struct {
	conn   *conn
	ctx    scope.Context // the request's
	isHead bool

	status          int
	length, written int64 // length is -1 until it is known
	lacksType       bool
	lacksLength     bool
	trailers        []string // those that were declared
	headEnded       bool
	chunked         bool
	last            bool // on this connection

	held        []byte        // the body, until the head has ended
	out         *bytes.Buffer // nil while nothing waits to be sent
	err         error
	deadlineSet atomic.Bool
	finished    atomic.Bool
}

func newResponse(c *conn, r *http.Request) *response {
	return &response{conn: c, isHead: r.Method == http.MethodHead, last: r.Close, length: -1}
}

func (w *response) Header() http.Header {
	if w.finished.Load() {
		return http.Header{}
	}
	return w.conn.header
}

func (w *response) buffer() *bytes.Buffer {
	if w.out == nil {
		w.out = buffers.Get().(*bytes.Buffer)
	}
	return w.out
}

// WriteHeader writes the handler's fields at once, which spares a copy of them.
func (w *response) WriteHeader(status int) {
	if w.status != 0 {
		return
	}
	if status < 100 || status > 999 {
		panic(fmt.Sprintf("invalid WriteHeader code %d", status))
	}
	h, out := w.conn.header, w.buffer()
	writeStatusLine(out, status)
	if status < http.StatusOK && status != http.StatusSwitchingProtocols {
		out.Write(fields.Append(out.AvailableBuffer(), h, "Content-Length", "Transfer-Encoding"))
		out.WriteString("\r\n")
		_ = w.send()
		return
	}
	w.status = status
	w.settleFraming(h)
	out.Write(fields.Append(out.AvailableBuffer(), h)) // it leaves out the trailers, whose names are not valid
	if _, dated := h["Date"]; !dated {
		out.Write(append(time.Now().UTC().AppendFormat(append(out.AvailableBuffer(), "Date: "...), http.TimeFormat), "\r\n"...))
	}
	if !w.lacksType && !w.lacksLength {
		w.endHead()
	}
}

func writeStatusLine(out *bytes.Buffer, status int) {
	line := append(strconv.AppendInt(append(out.AvailableBuffer(), "HTTP/1.1 "...), int64(status), 10), ' ')
	if text := http.StatusText(status); text != "" {
		line = append(line, text...)
	} else {
		line = fmt.Appendf(line, "status code %d", status)
	}
	out.Write(append(line, "\r\n"...))
}

// settleFraming reads the fields that say where the reply and the connection end, and makes them true.
func (w *response) settleFraming(h http.Header) {
	delete(h, "Transfer-Encoding")
	if lengths := h["Content-Length"]; len(lengths) > 0 {
		if length, err := strconv.ParseUint(lengths[0], 10, 63); err == nil {
			w.length, h["Content-Length"] = int64(length), lengths[:1] // a client might believe another
		} else {
			delete(h, "Content-Length")
		}
	}
	if w.last = w.last || w.conn.server.closing.Load() || httpguts.HeaderValuesContainsToken(h["Connection"], "close"); w.last {
		h["Connection"] = []string{"close"}
	}
	if !w.mayHaveBody() {
		delete(h, "Content-Length")
		if w.status == http.StatusNotModified {
			delete(h, "Content-Type")
		}
		return
	}
	_, typed := h["Content-Type"]
	if w.lacksType = !typed && len(h["Content-Encoding"]) == 0; w.length >= 0 {
		return
	}
	for _, list := range h["Trailer"] {
		for name := range strings.SplitSeq(list, ",") {
			if name = http.CanonicalHeaderKey(strings.TrimSpace(name)); httpguts.ValidTrailerHeader(name) {
				w.trailers = append(w.trailers, name)
			}
		}
	}
	_, declined := h["Content-Length"]
	w.lacksLength = !declined && h["Trailer"] == nil && len(w.trailer()) == 0
}

func (w *response) mayHaveBody() bool {
	return w.status >= http.StatusOK && w.status != http.StatusNoContent && w.status != http.StatusNotModified
}

// endHead adds the fields that depend on the body, and then the body so far.
func (w *response) endHead() {
	out := w.buffer()
	if w.lacksType && len(w.held) > 0 {
		out.WriteString("Content-Type: " + http.DetectContentType(w.held) + "\r\n")
	}
	if w.chunked = w.length < 0 && w.mayHaveBody() && !w.isHead; w.chunked {
		out.WriteString("Transfer-Encoding: chunked\r\n")
	}
	out.WriteString("\r\n")
	w.headEnded = true
	w.addBody(w.held)
	w.held = nil
}

func (w *response) addBody(p []byte) {
	if len(p) == 0 || w.isHead {
		return
	}
	out := w.buffer()
	if w.chunked {
		out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(len(p)), 16), "\r\n"...))
		defer out.WriteString("\r\n")
	}
	out.Write(p)
}

func (w *response) Write(p []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	if len(p) > 0 && !w.mayHaveBody() {
		return 0, http.ErrBodyNotAllowed
	}
	if w.written += int64(len(p)); w.length >= 0 && w.written > w.length {
		return 0, http.ErrContentLength
	}
	n := 0
	if !w.headEnded {
		n = min(len(p), heldBody+1-len(w.held))
		if w.held = append(w.held, p[:n]...); len(w.held) > heldBody {
			w.endHead()
		}
	}
	for n < len(p) && w.err == nil {
		piece := p[n:min(len(p), n+maxUnsent)]
		if w.addBody(piece); w.buffer().Len() < maxUnsent || w.send() == nil {
			n += len(piece)
		}
	}
	return n, w.err
}

// send writes what has gathered, and gives its buffer back.
func (w *response) send() error {
	if w.out == nil {
		return w.err
	}
	if w.err == nil && w.out.Len() > 0 {
		if w.err = w.conn.write(w.out.Bytes()); w.err != nil {
			w.ctx.Cancel()
		}
	}
	w.out.Reset()
	buffers.Put(w.out)
	w.out = nil
	return w.err
}

// Flush implements http.Flusher.
func (w *response) Flush() { _ = w.FlushError() }

// FlushError serves http.ResponseController.
func (w *response) FlushError() error {
	if w.WriteHeader(http.StatusOK); !w.headEnded {
		w.endHead()
	}
	return w.send()
}

// SetReadDeadline has nothing to do, since the body has been read.
func (*response) SetReadDeadline(time.Time) error { return nil }

// EnableFullDuplex has nothing to do either.
func (*response) EnableFullDuplex() error { return nil }

// SetWriteDeadline holds until the end of the reply.
func (w *response) SetWriteDeadline(deadline time.Time) error {
	if w.finished.Load() {
		return errFinished
	}
	w.deadlineSet.Store(true)
	return w.conn.rw.SetWriteDeadline(deadline)
}

// finish ends the reply, and reports whether another may follow it.
func (w *response) finish() bool {
	if w.WriteHeader(http.StatusOK); !w.headEnded {
		if w.lacksLength && (!w.isHead || w.written > 0) {
			w.length = w.written
			fmt.Fprintf(w.buffer(), "Content-Length: %d\r\n", w.length)
		}
		w.endHead()
	}
	if w.chunked {
		out := w.buffer()
		out.WriteString("0\r\n")
		out.Write(fields.Append(out.AvailableBuffer(), w.trailer()))
		out.WriteString("\r\n")
	}
	whole := w.isHead || !w.mayHaveBody() || w.length < 0 || w.length == w.written
	sent := w.send() == nil
	w.err = errFinished
	w.finished.Store(true)
	if w.deadlineSet.Load() {
		_ = w.conn.rw.SetWriteDeadline(time.Time{})
	}
	clear(w.conn.header)
	return sent && whole && !w.last
}

func (w *response) trailer() (found http.Header) {
	for name, values := range w.conn.header {
		if name, marked := strings.CutPrefix(name, http.TrailerPrefix); marked || slices.Contains(w.trailers, name) {
			if found == nil {
				found = http.Header{}
			}
			found[name] = append(found[name], values...)
		}
	}
	return found
}
