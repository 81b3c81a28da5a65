package upstream

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/net/http/httpproxy"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
)

// proxy is a corporate proxy.
type proxy struct {
	origin        origin.Origin
	authorization secret.Value
}

// parseProxy returns nil for an empty URL. Its errors quote nothing: in a bad URL any part may be the password.
func parseProxy(value secret.Value) (*proxy, error) {
	if value.IsZero() {
		return nil, nil
	}
	text := strings.TrimSpace(value.Reveal())
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	errMalformed := errors.New("its URL is not valid; write http://user:password@host:port, with the password percent-encoded")
	u, err := url.Parse(text)
	if err != nil || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return nil, errMalformed
	}
	if u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("its kind is not supported; use a proxy whose URL starts with http:// or https://")
	}
	p := &proxy{}
	if p.origin, err = origin.Parse(u.Host, u.Scheme == "https"); err != nil {
		return nil, errMalformed
	}
	if u.User != nil {
		password, _ := u.User.Password()
		p.authorization = secret.New("Basic " + base64.StdEncoding.EncodeToString([]byte(u.User.Username()+":"+password)))
	}
	return p, nil
}

// proxyRule returns nil for the https URLs that noProxy exempts. The real proxy's URL,
// with its password, is kept out of it.
func proxyRule(noProxy string) func(*url.URL) (*url.URL, error) {
	return (&httpproxy.Config{HTTPSProxy: "proxy.invalid", NoProxy: noProxy}).ProxyFunc()
}

func (c *Client) dialProxy(ctx context.Context, p *proxy) (*link, error) {
	conn, err := c.dial(ctx, p.origin.Address())
	if err == nil && p.origin.TLS {
		_, err = secure(ctx, conn, c.route(p.origin, nil).trust(), p.origin.Host, protocolH1)
	}
	if err != nil {
		return nil, p.failure(err)
	}
	return conn, nil
}

// connect asks the proxy at the other end of conn for a tunnel to o.
func (p *proxy) connect(ctx context.Context, conn *link, o origin.Origin) error {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	stop := context.AfterFunc(ctx, conn.abort)
	req := &http.Request{
		Method: http.MethodConnect,
		URL:    &url.URL{Opaque: o.Address()},
		Host:   o.Address(),
		Header: p.authorize(http.Header{"User-Agent": nil}),
	}
	replies := newReplyReader(conn.Conn)
	var resp *http.Response
	err := req.Write(conn)
	if err == nil {
		resp, err = replies.next(req)
	}
	switch {
	case !stop():
		return p.failure(cause(ctx.Err()))
	case err != nil:
		return p.failure(cause(err))
	case resp.StatusCode/100 != 2:
		return p.refusal(resp.StatusCode)
	}
	conn.Conn = replies.rest(conn.Conn)
	return nil
}

func (p *proxy) authorize(h http.Header) http.Header {
	if p.authorization.IsZero() {
		return h
	}
	return withField(h, "Proxy-Authorization", p.authorization.Reveal())
}

func (p *proxy) refusal(status int) error {
	if status == http.StatusProxyAuthRequired {
		return p.failure(errors.New("refused with status 407; check the user and password in the proxy's URL"))
	}
	return p.failure(fmt.Errorf("refused with status %d", status))
}

func (p *proxy) failure(err error) error {
	return fmt.Errorf("proxy %s: %w", p.origin.Address(), err)
}
