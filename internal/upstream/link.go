package upstream

import (
	"bufio"
	"errors"
	"io"
	"math"
	"net"
	"net/http"
	"os"

	"github.com/procura-broker/procura/internal/socket"
)

// fullRecord is about the most that TLS gives in one Read.
const fullRecord = 16000

// link is a socket and the layers stacked on it: a proxy's TLS, its tunnel, the origin's TLS.
// Polling from the top layer finds a close or a stray byte wherever it is buffered.
type link struct {
	net.Conn // the top layer
	socket   *socket.Conn
}

func newLink(conn net.Conn) *link {
	s := socket.New(conn)
	return &link{Conn: s, socket: s}
}

// abort closes the socket. Unlike Close it says no TLS goodbye, so it never waits.
func (l *link) abort() { _ = l.socket.Close() }

// Cancel is abort, for the end of a context.
func (l *link) Cancel() { l.abort() }

// CloseWrite tells the other side that nothing more will be sent.
func (l *link) CloseWrite() error { return socket.CloseWrite(l.Conn) }

// greedy is a link that follows a full record with those that have also arrived, so that a download is passed on in fewer writes.
type greedy struct{ *link }

func (g greedy) Read(p []byte) (int, error) {
	n, err := g.Conn.Read(p)
	for last := n; last >= fullRecord && len(p)-n >= fullRecord && err == nil; n += last {
		g.socket.Poll(true)
		last, err = g.Conn.Read(p[n:])
		g.socket.Poll(false)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return n + last, nil
		}
	}
	return n, err
}

// replyReader reads HTTP/1.1 replies, with a limit on their heads.
type replyReader struct {
	*bufio.Reader
	source io.LimitedReader
}

func newReplyReader(conn io.Reader) *replyReader {
	r := &replyReader{source: io.LimitedReader{R: conn, N: math.MaxInt64}}
	r.Reader = bufio.NewReader(&r.source)
	return r
}

// next returns the next reply that is not an interim one.
func (r *replyReader) next(req *http.Request) (*http.Response, error) {
	r.source.N = maxReplyHead - int64(r.Buffered())
	defer func() { r.source.N = math.MaxInt64 }()
	for {
		resp, err := http.ReadResponse(r.Reader, req)
		switch {
		case err != nil && r.source.N <= 0:
			return nil, errHeadTooLong
		case err != nil:
			return nil, err
		case resp.StatusCode < 100 || resp.ProtoMajor != 1:
			return nil, errProtocol
		case resp.StatusCode >= 200 || resp.StatusCode == http.StatusSwitchingProtocols:
			return resp, nil
		}
	}
}

// quiet reports whether conn, which r reads, is open and has nothing to read.
func (r *replyReader) quiet(conn *link) bool {
	conn.socket.Poll(true)
	_, err := r.Peek(1)
	conn.socket.Poll(false)
	return errors.Is(err, os.ErrDeadlineExceeded)
}

// rest returns conn, which r reads, with the bytes that r holds put back.
func (r *replyReader) rest(conn net.Conn) net.Conn {
	if r.Buffered() == 0 {
		return conn
	}
	return bufferedConn{Conn: conn, reader: r.Reader}
}

type bufferedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c bufferedConn) Read(p []byte) (int, error) { return c.reader.Read(p) }

func (c bufferedConn) CloseWrite() error { return socket.CloseWrite(c.Conn) }
