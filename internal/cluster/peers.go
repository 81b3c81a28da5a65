package cluster

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httputil"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

const (
	serviceHeader = "Procura-Service"
	callerHeader  = "Procura-Caller"
	pingService   = "ping"
)

// ErrGone means that the replica asked for is not listed, or not sealed.
var ErrGone = errors.New("that replica has stopped, or has not shown that it has the master key")

// peers is the way between replicas. Each makes a key when it starts, and is known by the public half in its row.
type peers struct {
	certificate tls.Certificate
	listener    net.Listener
	server      http.Server
	services    sync.Map // of http.Handler by name
	transports  sync.Map // of *http.Transport by replica
}

// Handle serves what other replicas send to a service of this one. A request keeps its Host, URL and RemoteAddr.
func (n *Node) Handle(service string, handler http.Handler) {
	if n != nil {
		n.peers.services.Store(service, handler)
	}
}

// Send makes a request of a replica's service. Its URL needs only a path.
func (n *Node) Send(replica, service string, r *http.Request) (*http.Response, error) {
	to, listed := n.peer(r.Context(), func(r store.Replica) bool { return r.ID == replica })
	if !listed {
		return nil, ErrGone
	}
	out := r.Clone(r.Context())
	out.URL.Scheme, out.URL.Host, out.RequestURI = "https", to.Address, ""
	out.Header.Set(serviceHeader, service)
	out.Header.Set(callerHeader, r.RemoteAddr)
	response, err := n.peers.transport(to).RoundTrip(out)
	if err != nil {
		return nil, fmt.Errorf("cannot reach the replica on %s at %s (see listen.replicas): %w", to.Host, to.Address, err)
	}
	return response, nil
}

// Forward has a replica's service answer a request, streaming both ways. With an error nothing has been written.
func (n *Node) Forward(w http.ResponseWriter, r *http.Request, replica, service string) (err error) {
	proxy := httputil.ReverseProxy{
		Rewrite:       func(p *httputil.ProxyRequest) { p.Out.URL.RawQuery = p.In.URL.RawQuery },
		Transport:     roundTripper(func(r *http.Request) (*http.Response, error) { return n.Send(replica, service, r) }),
		FlushInterval: -1,
		ErrorHandler:  func(_ http.ResponseWriter, _ *http.Request, failure error) { err = failure },
		ErrorLog:      slog.NewLogLogger(slog.DiscardHandler, slog.LevelDebug),
	}
	proxy.ServeHTTP(w, r)
	return err
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// listen returns the address and the key to tell the others.
func (n *Node) listen(towardsDatabase net.Addr) (address string, key []byte, err error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return "", nil, err
	}
	certificate, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, public, private)
	if err != nil {
		return "", nil, err
	}
	p := &n.peers
	if p.listener, err = new(net.ListenConfig).Listen(n.ctx, "tcp", n.Listen); err != nil {
		return "", nil, fmt.Errorf("%w; set listen.replicas to a free address of this machine", err)
	}
	p.certificate = tls.Certificate{Certificate: [][]byte{certificate}, PrivateKey: private}
	p.server.Handler, p.server.ReadHeaderTimeout, p.server.HTTP2 = http.HandlerFunc(n.answerPeer), proofLife, liveness()
	p.server.ErrorLog, p.server.TLSConfig = slog.NewLogLogger(slog.DiscardHandler, slog.LevelDebug), p.tls(n.isReplica)
	own := *p.listener.Addr().(*net.TCPAddr)
	if own.IP.IsUnspecified() {
		own.IP = outwardIP(towardsDatabase)
	}
	return own.String(), public, nil
}

// outwardIP guesses at which of its addresses the others reach this machine.
func outwardIP(towardsDatabase net.Addr) net.IP {
	if local, ok := towardsDatabase.(*net.TCPAddr); ok && !local.IP.IsLoopback() {
		return local.IP
	}
	addresses, _ := net.InterfaceAddrs()
	for _, address := range addresses {
		if own, ok := address.(*net.IPNet); ok && own.IP.IsGlobalUnicast() {
			return own.IP
		}
	}
	return net.IPv4(127, 0, 0, 1)
}

func (n *Node) servePeers() {
	if err := n.peers.server.ServeTLS(n.peers.listener, "", ""); n.ctx.Err() == nil {
		n.Logger.Error("cannot serve the other replicas", "error", err)
	}
}

func (n *Node) answerPeer(w http.ResponseWriter, r *http.Request) {
	handler, ok := n.peers.services.Load(r.Header.Get(serviceHeader))
	if !ok || !n.Current() {
		panic(http.ErrAbortHandler) // so that the sender gets an error, and no answer to pass on
	}
	r.RemoteAddr = r.Header.Get(callerHeader)
	r.Header.Del(serviceHeader)
	r.Header.Del(callerHeader)
	n.Serve(handler.(http.Handler), w, r)
}

// Serve has a handler answer a request, whose context ends when the node is not current.
func (n *Node) Serve(handler http.Handler, w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer n.AfterFunc(context.Background(), cancel)()
	handler.ServeHTTP(w, r.WithContext(ctx))
}

func (n *Node) isReplica(key []byte) bool {
	_, listed := n.peer(n.ctx, func(r store.Replica) bool { return bytes.Equal(r.Key, key) })
	return listed
}

// tls serves either end of a connection.
func (p *peers) tls(expected func(key []byte) bool) *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{p.certificate}, ClientAuth: tls.RequireAnyClientCert, SessionTicketsDisabled: true,
		InsecureSkipVerify: true, //nolint:gosec // the key is pinned below
		VerifyConnection: func(state tls.ConnectionState) error {
			if key, ok := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey); !ok || !expected(key) {
				return errors.New("the peer does not have the key of a replica")
			}
			return nil
		},
	}
}

func liveness() *http.HTTP2Config {
	return &http.HTTP2Config{SendPingTimeout: goneAfter / 2, PingTimeout: goneAfter / 2}
}

func (p *peers) transport(to store.Replica) *http.Transport {
	transport, ok := p.transports.Load(to.ID)
	if !ok {
		dialer := &net.Dialer{Timeout: proofLife / 2}
		transport, _ = p.transports.LoadOrStore(to.ID, &http.Transport{
			DialContext:     dialer.DialContext,
			TLSClientConfig: p.tls(func(key []byte) bool { return bytes.Equal(key, to.Key) }), TLSHandshakeTimeout: proofLife,
			ForceAttemptHTTP2: true, HTTP2: liveness(), DisableCompression: true, IdleConnTimeout: time.Minute,
		})
	}
	return transport.(*http.Transport)
}

func (p *peers) forget(replica string) {
	if transport, ok := p.transports.LoadAndDelete(replica); ok {
		transport.(*http.Transport).CloseIdleConnections()
	}
}

func (p *peers) close() {
	_ = p.server.Close()
	_ = p.listener.Close()
	for replica := range p.transports.Range {
		p.forget(replica.(string))
	}
}
