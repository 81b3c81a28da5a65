package proxy

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/lazy"
)

const (
	sniffSize = 2048
	// silence is how long a client may say nothing before it is taken to wait for a server's greeting.
	silence = 2 * time.Second
)

var (
	requestLine      = lazy.Regexp(`^[\w-]+ \S+ HTTP/`)
	requestLineStart = lazy.Regexp(`^[\w-]+( |( \S+( (H|HT|HTT|HTTP)?)?))?$`)
)

// sniff reads ahead until it is clear that the client speaks TLS or HTTP.
// Where HTTP is to be expected the first byte is enough, and net/http answers what is malformed.
func (s *session) sniff() error {
	if !s.expectsHTTP {
		_ = s.SetReadDeadline(time.Now().Add(silence))
		defer func() { _ = s.SetReadDeadline(time.Now().Add(handshakeTimeout)) }()
	}
	for {
		switch {
		case len(s.ahead) == 0:
		case s.to.Port == 80, s.to.Port == 443, s.ahead[0] == tlsHandshakeByte, requestLine().Match(s.ahead):
			return nil
		case !requestLineStart().Match(s.ahead):
			return broker.ErrNotHTTP
		case len(s.ahead) >= sniffSize && bytes.ContainsRune(s.ahead, ' '):
			return nil // a long URL
		case len(s.ahead) >= sniffSize:
			return broker.ErrNotHTTP
		}
		more := make([]byte, sniffSize)
		n, err := s.Conn.Read(more)
		switch {
		case err == nil:
			s.ahead = append(s.ahead, more[:n]...)
		case len(s.ahead) > 0:
			return broker.ErrNotHTTP
		case errors.Is(err, os.ErrDeadlineExceeded):
			return fmt.Errorf("the client sent nothing: %w", broker.ErrNotHTTP)
		default:
			return errUnused
		}
	}
}
