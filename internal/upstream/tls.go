package upstream

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/origin"
)

const (
	protocolH1 = "http/1.1"
	protocolH2 = "h2"

	rememberedOrigins = 512
)

// systemTrust trusts the system's roots, which are slow to read, and the given files.
func systemTrust(files []string) (func() *tls.Config, error) {
	var extra [][]byte
	for _, file := range files {
		pem, _, err := readCA(file)
		if err != nil {
			return nil, err
		}
		extra = append(extra, pem)
	}
	return sync.OnceValue(func() *tls.Config {
		roots, err := x509.SystemCertPool()
		if err != nil {
			roots = x509.NewCertPool()
		}
		for _, pem := range extra {
			roots.AppendCertsFromPEM(pem)
		}
		return trusting(roots)
	}), nil
}

// privateTrust trusts one file alone.
func privateTrust(file string) (func() *tls.Config, error) {
	_, roots, err := readCA(file)
	if err != nil {
		return nil, err
	}
	config := trusting(roots)
	return func() *tls.Config { return config }, nil
}

func readCA(file string) ([]byte, *x509.CertPool, error) {
	pem, err := os.ReadFile(file)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read a CA file: %w; give the path of a readable PEM file", err)
	}
	pem, roots := charset.Decode(pem), x509.NewCertPool()
	if !roots.AppendCertsFromPEM(pem) {
		return nil, nil, fmt.Errorf("the CA file %s holds no PEM certificate; convert DER with `openssl x509 -inform der`", file)
	}
	return pem, roots, nil
}

func trusting(roots *x509.CertPool) *tls.Config {
	return &tls.Config{
		RootCAs:            roots,
		MinVersion:         tls.VersionTLS12,
		ClientSessionCache: tls.NewLRUClientSessionCache(rememberedOrigins),
	}
}

// secure runs a handshake over conn, closing it on failure, and returns the protocol agreed.
func secure(ctx context.Context, conn *link, trust *tls.Config, host string, offer ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	config := trust.Clone()
	config.ServerName, config.NextProtos = host, offer
	session := tls.Client(conn.Conn, config)
	if err := session.HandshakeContext(ctx); err != nil {
		conn.abort()
		return "", fmt.Errorf("TLS handshake failed: %w", cause(err))
	}
	conn.Conn = session
	return session.ConnectionState().NegotiatedProtocol, nil
}

// negotiate opens TLS to the lane's origin. The server picks the protocol, so the way to get
// HTTP/1.1 is to offer nothing else. A server that only speaks HTTP/2 then sends an alert or,
// like a server that knows no ALPN, agrees to nothing; both are asked again with both protocols.
func (c *Client) negotiate(ctx context.Context, l lane) (*link, string, error) {
	path := c.route(l.origin, c.proxy).pinned(l.pin)
	if !l.wantsH2 && !c.alwaysBoth.has(l.origin) {
		conn, protocol, err := c.offer(ctx, path, protocolH1)
		switch {
		case err == nil && protocol == "":
			_ = conn.Close()
		case !refusesProtocol(err):
			return conn, protocol, err
		}
		c.alwaysBoth.add(l.origin)
	}
	return c.offer(ctx, path, protocolH2, protocolH1)
}

func (c *Client) offer(ctx context.Context, path route, protocols ...string) (*link, string, error) {
	conn, err := c.tunnel(ctx, path)
	if err != nil {
		return nil, "", err
	}
	protocol, err := secure(ctx, conn, path.trust(), path.origin.Host, protocols...)
	return conn, protocol, err
}

func refusesProtocol(err error) bool {
	const noApplicationProtocol tls.AlertError = 120
	// crypto/tls gives a received alert a private type, with the same text as the public one.
	alert := remoteAlert(err)
	return alert != nil && errors.Unwrap(alert).Error() == noApplicationProtocol.Error()
}

// originSet is a set that forgets everything when it is full.
type originSet struct {
	mu      sync.Mutex
	members map[origin.Origin]bool
}

func (s *originSet) has(o origin.Origin) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.members[o]
}

func (s *originSet) add(o origin.Origin) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.members == nil || len(s.members) >= rememberedOrigins {
		s.members = map[origin.Origin]bool{}
	}
	s.members[o] = true
}
