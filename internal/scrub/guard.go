package scrub

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
)

// ErrFound ends a stream that carries a secret.
var ErrFound = errors.New("it carries a secret")

// Guard passes a stream on unchanged, and fails before the piece that would complete a secret.
// What it holds back never depends on the secrets: a sender who could see a right guess
// arrive late would learn one a byte at a time.
type Guard struct {
	source io.Reader
	scan   func(piece []byte) (name string)
	lag    int
	held   bytes.Buffer
	err    error
	found  atomic.Pointer[string]
}

// Guard watches a body. It stays lag bytes behind until the end, so that no part of a secret within that length goes out.
func (f *Finder) Guard(body io.Reader, lag int) *Guard {
	return &Guard{source: body, scan: new(newScanner(f)).scan, lag: lag}
}

// GuardFrames watches the messages in a WebSocket client's frames.
func (f *Finder) GuardFrames(frames io.Reader) *Guard {
	return &Guard{source: frames, scan: (&frameScanner{message: newScanner(f), control: newScanner(f)}).scan}
}

// Found names the secret that has ended the stream, if one has. Any goroutine may ask, and g may be nil.
func (g *Guard) Found() string {
	if g == nil || g.found.Load() == nil {
		return ""
	}
	return *g.found.Load()
}

// Format prints a fixed text for every verb.
func (*Guard) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, "[guard]") }

func (g *Guard) Read(p []byte) (int, error) {
	for g.err == nil && g.held.Len() <= g.lag && len(p) > 0 {
		var n int
		n, g.err = g.source.Read(p)
		if name := g.scan(p[:n]); name != "" {
			g.found.Store(new(name))
			g.err = ErrFound
		} else if g.lag == 0 {
			return n, g.err
		}
		g.held.Write(p[:n])
	}
	switch {
	case g.err == nil:
		return copy(p, g.held.Next(min(len(p), g.held.Len()-g.lag))), nil
	case errors.Is(g.err, io.EOF):
		return g.held.Read(p)
	}
	return 0, g.err
}

// frameScanner unmasks frames as they come, in pieces of any size.
type frameScanner struct {
	message, control scanner // apart, since a control frame may interrupt a message
	header           []byte  // of the next frame, so far
	into             *scanner
	left             uint64
	mask             [4]byte
	at               int // in the mask
	plain            []byte
}

func (s *frameScanner) scan(piece []byte) string {
	for len(piece) > 0 {
		if s.left == 0 {
			s.header, piece = append(s.header, piece[0]), piece[1:]
			s.readHeader()
			continue
		}
		n := min(s.left, uint64(len(piece)))
		s.plain, piece, s.left = append(s.plain[:0], piece[:n]...), piece[n:], s.left-n
		for i := range s.plain {
			s.plain[i] ^= s.mask[(s.at+i)&3]
		}
		s.at = (s.at + len(s.plain)) & 3
		if name := s.into.scan(s.plain); name != "" {
			return name
		}
	}
	return ""
}

// readHeader starts a frame, once its header is whole.
func (s *frameScanner) readHeader() {
	h := s.header
	if len(h) < 2 {
		return
	}
	length, maskAt := uint64(h[1]&^maskBit), 2
	switch length {
	case length16:
		maskAt += 2
	case length64:
		maskAt += 8
	}
	if len(h) < maskAt || h[1]&maskBit != 0 && len(h) < maskAt+len(s.mask) {
		return
	}
	if maskAt > 2 {
		var long [8]byte
		copy(long[len(long)+2-maskAt:], h[2:maskAt])
		length = binary.BigEndian.Uint64(long[:])
	}
	s.into, s.left, s.mask, s.at, s.header = &s.message, length, [4]byte{}, 0, h[:0]
	copy(s.mask[:], h[maskAt:])
	if h[0]&opcodeBits >= opClose {
		s.into = &s.control
	}
}
