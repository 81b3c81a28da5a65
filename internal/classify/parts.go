package classify

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"github.com/procura-broker/procura/internal/lazy"
)

const maxPartHead = 16 << 10

var (
	errFraming = ambiguous("Servers could split this multipart body in different ways: " +
		"it needs one boundary, only on lines of its own, one kind of line end and a closing boundary.")
	errPartHead = tooLarge("The headers of a part are past the limit of %d KiB.", maxPartHead>>10)

	boundaryParameter = lazy.Regexp(`(?i)boundary\s*[=*]`)
	boundaryText      = lazy.Regexp(`^[\w'()+./:=?-]{1,200}$`)
)

type pieceKind uint8

const (
	content pieceKind = iota // with the line end before the next boundary; also the preamble and the epilogue
	opening                  // a boundary and the headers after it
	closing                  // the last boundary
)

// partScanner cuts a multipart body into pieces that add up to it byte for byte, which mime/multipart cannot do.
// It accepts only what every parser splits alike.
type partScanner struct {
	*bufio.Scanner
	kind pieceKind // of the latest piece

	delimiter []byte
	newline   []byte  // as the first boundary has it
	last      [2]byte // the end of the previous piece
	closed    bool
}

func newPartScanner(body io.Reader, media mediaType) (*partScanner, error) {
	boundary := media.params["boundary"]
	if !boundaryText().MatchString(boundary) || len(boundaryParameter().FindAllString(media.text, 2)) != 1 || strings.ContainsAny(media.text, `*\`) {
		return nil, errFraming
	}
	s := &partScanner{Scanner: bufio.NewScanner(body), delimiter: []byte("--" + boundary), last: [2]byte{'\r', '\n'}}
	s.Buffer(make([]byte, 2*maxPartHead), 2*maxPartHead)
	s.Split(s.split)
	return s, nil
}

// head is the headers of an opening piece, with the empty line after them.
func (s *partScanner) head() []byte { return s.Bytes()[len(s.delimiter)+len(s.newline):] }

func (s *partScanner) split(data []byte, atEOF bool) (int, []byte, error) {
	n, err := s.measure(data, atEOF)
	switch {
	case err != nil:
		return 0, nil, err
	case n > 0:
		for _, b := range data[max(n-2, 0):n] {
			s.last = [2]byte{s.last[1], b}
		}
		return n, data[:n], nil
	case atEOF && (len(data) > 0 || !s.closed):
		return 0, nil, errFraming
	}
	return 0, nil, nil
}

// measure returns the length of the next piece, or 0 if that takes more data.
func (s *partScanner) measure(data []byte, atEOF bool) (int, error) {
	s.kind = content
	switch at := bytes.Index(data, s.delimiter); {
	case at > 0:
		return at, nil
	case at < 0 && atEOF:
		return len(data), nil
	case at < 0:
		return len(data) - len(s.delimiter), nil
	}
	rest := data[len(s.delimiter):]
	if len(rest) < 2 {
		return 0, nil
	}
	if s.newline == nil {
		if s.newline = []byte("\r\n"); rest[0] == '\n' {
			s.newline = []byte("\n")
		}
	}
	switch {
	case s.closed || !bytes.HasSuffix(s.last[:], s.newline):
		return 0, errFraming
	case bytes.HasPrefix(rest, []byte("--")):
		s.kind, s.closed = closing, true
		return len(s.delimiter) + 2, nil
	case !bytes.HasPrefix(rest, s.newline):
		return 0, errFraming
	}
	s.kind = opening
	return s.measureOpening(rest)
}

func (s *partScanner) measureOpening(rest []byte) (int, error) {
	end := bytes.Index(rest[:min(len(rest), maxPartHead)], bytes.Repeat(s.newline, 2))
	switch {
	case end < 0 && len(rest) >= maxPartHead:
		return 0, errPartHead
	case end < 0:
		return 0, nil
	case bytes.Contains(rest[:end], s.delimiter), bytes.ContainsAny(bytes.ReplaceAll(rest[:end], s.newline, nil), "\r\n\x00"):
		return 0, errFraming
	}
	return len(s.delimiter) + end + 2*len(s.newline), nil
}
