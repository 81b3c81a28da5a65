// Package upstream is how the broker reaches the outside: over verified TLS, through the
// corporate proxy if there is one, and never to an internal address that nobody named.
package upstream

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
)

const (
	dialTimeout      = 20 * time.Second
	handshakeTimeout = 20 * time.Second
	idleTimeout      = 55 * time.Second // many servers and load balancers hang up after 60
	maxReplyHead     = 256 << 10        // with the interim replies before it
)

// Host says where a host is reached and who vouches for it. Naming a host lifts the address guard for it.
type Host struct {
	Dial string // "host" or "host:port" to connect to instead, with no proxy
	CA   string // PEM file of the only authorities trusted for this host
}

// Resolver looks up names. *net.Resolver is one.
type Resolver interface {
	LookupNetIP(ctx context.Context, network, host string) ([]netip.Addr, error)
}

// Dialer opens connections. *net.Dialer is one.
type Dialer interface {
	DialContext(ctx context.Context, network, address string) (net.Conn, error)
}

// Options configures a Client. The zero value reaches public hosts directly.
type Options struct {
	// Hosts is `upstreams` in the configuration. A pattern without a port covers
	// every port, and the most specific pattern wins.
	Hosts map[origin.Pattern]Host
	// Proxy is the corporate proxy's URL for TLS and tunnels, PlainProxy for plain http.
	Proxy, PlainProxy secret.Value
	// NoProxy lists the hosts that are reached directly, as NO_PROXY does.
	NoProxy string
	// CAFiles are PEM files trusted beside the system's roots.
	CAFiles  []string
	Resolver Resolver
	Dialer   Dialer
}

// Client sends calls and opens tunnels. It is safe for concurrent use.
type Client struct {
	hosts             []namedHost
	proxy, plainProxy *proxy
	proxyFor          func(*url.URL) (*url.URL, error)
	trust             func() *tls.Config
	resolver          Resolver
	dialer            Dialer

	http1      idlePool
	http2      sharedPool
	alwaysBoth originSet // origins that did not agree to HTTP/1.1 when offered nothing else
}

// New checks opts and reads its CA files. The system's roots are read on first use.
func New(opts Options) (*Client, error) {
	c := &Client{
		proxyFor: proxyRule(opts.NoProxy),
		resolver: cmp.Or[Resolver](opts.Resolver, net.DefaultResolver),
		dialer:   cmp.Or[Dialer](opts.Dialer, &net.Dialer{}),
	}
	var err error
	if c.trust, err = systemTrust(opts.CAFiles); err != nil {
		return nil, err
	}
	if c.hosts, err = compileHosts(opts.Hosts); err != nil {
		return nil, err
	}
	if c.proxy, err = parseProxy(opts.Proxy); err != nil {
		return nil, fmt.Errorf("the proxy for https: %w", err)
	}
	if c.plainProxy, err = parseProxy(opts.PlainProxy); err != nil {
		return nil, fmt.Errorf("the proxy for plain http: %w", err)
	}
	return c, nil
}

// Close closes idle connections. Calls in flight go on, and their connections close when they end.
func (c *Client) Close() {
	c.http1.close()
	c.http2.close()
}

// Do sends r to o as it is, and returns the final reply, whose Body the caller must close.
// After a 101 the Body is an io.ReadWriteCloser. Only a replayable request without a body
// is ever sent twice. No error, from Do or from the Body, quotes the request or the upstream.
//
// Do closes r.Body. A small body is read before anything is sent, and the end of r.Context()
// interrupts that by closing it; any other may still be read after Do has returned.
func (c *Client) Do(o origin.Origin, r *http.Request, replayable bool) (*http.Response, error) {
	resp, err := c.do(o, r, replayable)
	if err != nil {
		return nil, failure(r.Context(), o, err)
	}
	resp.Request = r
	return resp, nil
}

// lane names the connections that can stand in for each other.
type lane struct {
	origin  origin.Origin
	wantsH2 bool
	pin     netip.AddrPort
}

// A sender is a connection that is ready for one request.
type sender interface {
	send(*call) (*http.Response, error)
}

func (c *Client) do(o origin.Origin, r *http.Request, replayable bool) (*http.Response, error) {
	out, err := newCall(o, r)
	if err != nil {
		closeBody(r)
		return nil, err
	}
	l := lane{origin: o, wantsH2: o.TLS && r.ProtoMajor == 2, pin: pinOf(r.Context())}
	if conn := c.pooled(l); conn != nil {
		resp, err := conn.send(out)
		if !errors.Is(err, errNoReply) || !replayable || out.hasBody() || r.Context().Err() != nil {
			return resp, err
		}
	}
	conn, err := c.open(r.Context(), l)
	if err != nil {
		out.closeStream()
		return nil, err
	}
	return conn.send(out)
}

func (c *Client) pooled(l lane) sender {
	if conn := c.http1.take(l); conn != nil {
		return conn
	}
	if conn := c.http2.reserve(l); conn != nil {
		return conn
	}
	return nil
}

func (c *Client) open(ctx context.Context, l lane) (sender, error) {
	if !l.origin.TLS {
		path := c.route(l.origin, c.plainProxy).pinned(l.pin)
		conn, err := c.firstHop(ctx, path)
		if err != nil {
			return nil, err
		}
		return newHTTP1Conn(conn, &c.http1, l, path.proxy), nil
	}
	conn, protocol, err := c.negotiate(ctx, l)
	if err != nil {
		return nil, err
	}
	if protocol == protocolH2 {
		return c.http2.start(ctx, l, conn)
	}
	return newHTTP1Conn(conn, &c.http1, l, nil), nil
}

// Dial opens a tunnel to o, under the same guard and through the same proxy as a call over TLS.
// The connection has a CloseWrite method, and outlives ctx.
func (c *Client) Dial(ctx context.Context, o origin.Origin) (net.Conn, error) {
	conn, err := c.tunnel(ctx, c.route(o, c.proxy).pinned(pinOf(ctx)))
	if err != nil {
		return nil, failure(ctx, o, err)
	}
	return conn, nil
}
