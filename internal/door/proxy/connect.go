package proxy

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/ca"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/socket"
)

const (
	handshakeTimeout = 30 * time.Second
	tlsHandshakeByte = 0x16
)

var errUnused = errors.New("the client closed the connection without a request")

// session is the connection behind one CONNECT, or one that a sandbox has made straight to its destination.
type session struct {
	*socket.Conn
	ahead socket.Ahead
	run   *run.Run
	to    origin.Origin
	http2 bool
	// confined is nil unless the connection comes from a sandbox.
	confined    door.Confined
	expectsHTTP bool
	used        atomic.Bool
	// unanswered is true from a request's first byte until it reaches the handler.
	unanswered atomic.Bool
	unwatch    func() bool
}

// newSession returns a session that does not outlive its run by more than it takes to refuse a last request.
func newSession(conn net.Conn, ahead []byte, caller *run.Run, to origin.Origin) *session {
	s := &session{Conn: socket.New(conn), ahead: ahead, run: caller, to: to, expectsHTTP: broker.ExpectsHTTP(caller, to)}
	s.confined, _ = conn.(door.Confined)
	s.unwatch = context.AfterFunc(caller.Context(), func() {
		time.AfterFunc(broker.Linger, func() { _ = conn.Close() })
	})
	_ = s.SetDeadline(time.Now().Add(handshakeTimeout))
	return s
}

func (s *session) Close() error {
	s.unwatch()
	return s.Conn.Close()
}

type sessionKey struct{}

func sessionOf(conn net.Conn) *session {
	if secured, ok := conn.(*tls.Conn); ok {
		conn = secured.NetConn()
	}
	return conn.(*session)
}

func (s *session) Read(p []byte) (int, error) { return s.ahead.ReadBefore(s.Conn, p) }

func (s *session) isAddressed(r *http.Request) bool {
	if r.Host == s.to.Host {
		return true
	}
	named, err := origin.Parse(r.Host, s.to.TLS)
	return err == nil && named == s.to
}

// connect accepts every CONNECT of a live run. A refused host is refused inside TLS,
// where clients show the reason; few show the reply to a CONNECT.
// Only a tunnel has no later place for a constraint's refusal.
func (d *Door) connect(w http.ResponseWriter, r *http.Request, caller *run.Run, to origin.Origin) {
	tunnel, _ := d.broker.Tunnel(caller, to)
	if tunnel != nil {
		if refusal := tunnel.Refusal(r.Context()); refusal != nil {
			d.broker.Refuse(w, r, caller, to, refusal)
			return
		}
	}
	conn, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	ahead, _ := buffered.Peek(buffered.Reader.Buffered())
	conn, further := door.Unwrap(conn)
	s := newSession(conn, slices.Concat(ahead, further), caller, to)
	// If this fails, so does the first read.
	_, _ = io.WriteString(s, "HTTP/1.1 200 Connection established\r\n\r\n")
	d.take(s, tunnel)
}

// ServeDirect takes a connection that a sandbox has made straight to a destination, as if it had sent a CONNECT.
func (d *Door) ServeDirect(conn door.Confined, to origin.Origin) {
	tunnel, _ := d.broker.Tunnel(conn.Run(), to)
	d.take(newSession(conn, nil, conn.Run(), to), tunnel)
}

// take carries a connection through its tunnel, or with none intercepts it.
func (d *Door) take(s *session, tunnel *broker.Tunnel) {
	var err error
	if tunnel != nil {
		err = carry(s, tunnel)
	} else {
		err = d.intercept(s)
	}
	if err == nil {
		return
	}
	d.dropped(s, err)
	if s.confined != nil {
		s.confined.Reset()
	}
	_ = s.Close()
}

// dropped records why a connection ends. One that was never used is a spare one, and no event,
// unless a sandbox has made it to where it may not go.
func (d *Door) dropped(s *session, cause error) {
	unused := errors.Is(cause, errUnused)
	switch {
	case s.confined != nil && (!unused || !s.expectsHTTP || !broker.Reaches(s.run, s.to.Host)):
		d.broker.Dropped(s.run, s.to, cause, s.confined.Absorb)
	case !unused:
		d.broker.Dropped(s.run, s.to, cause, nil)
	}
}

// intercept hands the connection to the inner server, as TLS or, if that is what the client speaks, as plain HTTP.
func (d *Door) intercept(s *session) error {
	if err := s.sniff(); err != nil {
		return err
	}
	var conn net.Conn = s
	if s.to.TLS = s.ahead[0] == tlsHandshakeByte; s.to.TLS {
		var err error
		if conn, err = d.secure(s); err != nil {
			return err
		}
	}
	_ = s.SetDeadline(time.Time{})
	go d.inner.ServeConn(conn) // on a fresh stack, since the handshake has made this one large
	return nil
}

// secure does the TLS handshake. Where neither that nor the destination promises HTTP, it looks at what comes inside.
func (d *Door) secure(s *session) (net.Conn, error) {
	secured := tls.Server(s, d.tls)
	if err := secured.Handshake(); errors.Is(err, broker.ErrNotHTTP) || errors.As(err, new(*fair.Exceeded)) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("the TLS handshake failed (a client must trust the CA in SSL_CERT_FILE): %w", err)
	}
	protocol := secured.ConnectionState().NegotiatedProtocol
	if s.http2 = protocol == "h2"; protocol != "" || s.expectsHTTP {
		return secured, nil
	}
	inside := &session{Conn: socket.New(secured), run: s.run, to: s.to, confined: s.confined, unwatch: s.unwatch}
	return inside, inside.sniff()
}

func interceptingTLS(authority *ca.Authority) *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS12,
		NextProtos: []string{"h2", "http/1.1"},
		// Unlike GetCertificate, this is called for resumed sessions too.
		GetConfigForClient: func(hello *tls.ClientHelloInfo) (*tls.Config, error) {
			if offered := hello.SupportedProtos; len(offered) > 0 && !slices.Contains(offered, "h2") && !slices.Contains(offered, "http/1.1") {
				return nil, fmt.Errorf("the client offers only %.100q: %w", offered[0], broker.ErrNotHTTP)
			}
			return nil, checkServerName(hello.ServerName, sessionOf(hello.Conn).to)
		},
		GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
			s := sessionOf(hello.Conn)
			if !authority.Has(s.to.Host) {
				if over := s.run.Share().Spend(fair.Certificates); over != nil {
					return nil, over
				}
			}
			return authority.Leaf(s.to.Host)
		},
	}
}

func checkServerName(name string, to origin.Origin) error {
	if named, err := origin.Parse(name, true); name != "" && (err != nil || named.Host != to.Host) {
		return fmt.Errorf("the TLS server name %.100q is not the host of the CONNECT or the address that was dialled", name)
	}
	return nil
}

// carry passes a connection through. On the HTTPS port it first checks the server name,
// since one address there often serves many strangers' hosts.
func carry(s *session, tunnel *broker.Tunnel) error {
	if s.to.Port == 443 {
		if err := checkHello(s); err != nil {
			return err
		}
	}
	_ = s.SetDeadline(time.Time{})
	if s.confined != nil {
		return tunnel.Carry(s.confined.Context(), s)
	}
	return tunnel.Carry(s.run.Context(), s)
}

// checkHello has crypto/tls parse the client's first message, and puts it back.
func checkHello(s *session) error {
	var seen bytes.Buffer
	verdict := errors.New("a tunnel to port 443 must carry TLS")
	_ = tls.Server(listenOnly{s, io.TeeReader(s, &seen)}, &tls.Config{
		GetConfigForClient: func(hello *tls.ClientHelloInfo) (*tls.Config, error) {
			verdict = checkServerName(hello.ServerName, s.to)
			return nil, io.EOF
		},
	}).Handshake()
	s.ahead = append(seen.Bytes(), s.ahead...)
	return verdict
}

// listenOnly is a connection that swallows what is written to it.
type listenOnly struct {
	net.Conn
	reader io.Reader
}

func (c listenOnly) Read(p []byte) (int, error)  { return c.reader.Read(p) }
func (c listenOnly) Write(p []byte) (int, error) { return len(p), nil }
