// Package proxy is the door for unmodified programs: an HTTPS proxy that intercepts TLS.
package proxy

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"net"
	"net/http"
	"strings"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/ca"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/http1"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/run"
)

// Door serves proxy requests, and the requests inside the connections that it intercepts.
type Door struct {
	broker   *broker.Broker
	identity *door.Identity
	tls      *tls.Config

	outer    *http.Server
	confined *door.Handoff // feeds outer
	inner    *http1.Server
}

// New returns a door that presents leaves from authority.
func New(b *broker.Broker, identity *door.Identity, authority *ca.Authority) *Door {
	d := &Door{broker: b, identity: identity, tls: interceptingTLS(authority), confined: door.NewHandoff()}
	d.outer = door.NewServer(http.HandlerFunc(d.serveProxy))
	d.outer.ConnState = door.Follow
	inner := door.NewServer(http.HandlerFunc(d.serveIntercepted))
	inner.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, sessionKey{}, sessionOf(conn))
	}
	inner.ConnState = d.noticeMalformed
	d.inner = http1.New(inner)
	return d
}

// Serve accepts connections until Close.
func (d *Door) Serve(listener net.Listener) error {
	go func() { _ = d.outer.Serve(door.HeadListener{Listener: d.confined}) }()
	return d.outer.Serve(door.HeadListener{Listener: listener})
}

// ServeConfined takes a connection to the proxy from inside a sandbox, or through a launcher's tunnel.
func (d *Door) ServeConfined(conn net.Conn) { d.confined.Give(conn) }

// Shutdown closes idle connections, and waits until the others have had their replies or ctx ends.
func (d *Door) Shutdown(ctx context.Context) error {
	return errors.Join(d.outer.Shutdown(ctx), d.inner.Shutdown(ctx))
}

// Close drops the listener and every connection.
func (d *Door) Close() error {
	return errors.Join(d.outer.Close(), d.inner.Close(), d.confined.Close())
}

func (d *Door) serveProxy(w http.ResponseWriter, r *http.Request) {
	to, err := destination(r)
	caller, ok := d.identify(w, r, to)
	switch {
	case !ok:
	case err != nil:
		d.broker.Refuse(w, r, caller, to, broker.BadRequest(err.Error()))
	case r.Method == http.MethodConnect:
		d.connect(w, r, caller, to)
	default:
		d.broker.Serve(w, r, caller, to)
	}
}

func destination(r *http.Request) (origin.Origin, error) {
	switch {
	case r.Method == http.MethodConnect:
		return origin.Parse(r.RequestURI, true)
	case r.URL.Scheme == "http" || r.URL.Scheme == "https":
		return origin.Parse(r.URL.Host, r.URL.Scheme == "https")
	default:
		return origin.Origin{}, errors.New("this port is a proxy: send CONNECT, or a request with a whole http or https URL")
	}
}

// identify knows a sandbox by its connection. Otherwise it takes a handle or a token from
// Proxy-Authorization, and challenges a client that sent none or a dead one.
func (d *Door) identify(w http.ResponseWriter, r *http.Request, to origin.Origin) (*run.Run, bool) {
	if conn, ok := door.Inside(r.Context()); ok {
		return conn.Run(), true
	}
	header := r.Header.Get("Proxy-Authorization")
	credential := readCredential(header)
	caller, refusal := d.identity.Check(r, credential, "", func(r *http.Request) string { return to.String() + cmp.Or(r.URL.EscapedPath(), "/") })
	if refusal == nil {
		return caller, true
	}
	h := w.Header()
	if scheme, _, _ := strings.Cut(header, " "); credential.DPoP || strings.EqualFold(scheme, "Bearer") {
		refusal.Challenge(h, "")
		h["Proxy-Authenticate"] = h.Values("WWW-Authenticate")
		h.Del("WWW-Authenticate")
	}
	h.Add("Proxy-Authenticate", `Basic realm="procura"`)
	if header == "" && r.Method == http.MethodConnect {
		// git and others always ask bare first; that is no event.
		w.WriteHeader(http.StatusProxyAuthRequired)
		return nil, false
	}
	if !door.IsToken(credential.Token) && refusal.Status == http.StatusUnauthorized {
		refusal = broker.Unidentified("The proxy password is not the handle of a live run. Start one with `procura run` or `procura env`.")
	}
	if refusal.Status == http.StatusUnauthorized {
		refusal.Status = http.StatusProxyAuthRequired
	}
	d.broker.Refuse(w, r, nil, to, refusal)
	return nil, false
}

// readCredential takes a password for a Bearer token, so one that is bound to a key is refused as a password.
func readCredential(header string) aap.Credential {
	scheme, value, _ := strings.Cut(header, " ")
	if dpop := strings.EqualFold(scheme, "DPoP"); dpop || strings.EqualFold(scheme, "Bearer") {
		return aap.Credential{Token: value, DPoP: dpop}
	}
	pair, _ := base64.StdEncoding.DecodeString(value)
	_, password, _ := strings.Cut(string(pair), ":")
	return aap.Credential{Token: password}
}

// serveIntercepted judges each request on its own: nothing is settled by the CONNECT before it.
func (d *Door) serveIntercepted(w http.ResponseWriter, r *http.Request) {
	s := r.Context().Value(sessionKey{}).(*session)
	s.unanswered.Store(false)
	s.used.Store(true)
	if !s.isAddressed(r) {
		refusal := broker.BadRequest("The request names another host than the one that this connection was opened to, " + s.to.Authority() + ".")
		refusal.Status = http.StatusMisdirectedRequest
		d.broker.Refuse(w, r, s.run, s.to, refusal)
		return
	}
	d.broker.Serve(w, r, s.run, s.to)
}

// noticeMalformed records the HTTP/1 requests that net/http turns away before any handler sees them, and connections with none.
func (d *Door) noticeMalformed(conn net.Conn, state http.ConnState) {
	s := sessionOf(conn)
	switch {
	case state == http.StateActive:
		s.unanswered.Store(!s.http2)
	case state == http.StateClosed && s.unanswered.Load():
		d.dropped(s, errors.New("the request was malformed, incomplete, or had a head over the limit of 64 KiB or 500 headers"))
	case state == http.StateClosed && !s.used.Load():
		d.dropped(s, errUnused)
	}
}
