package harness

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"
	"time"
)

// Seen is a request as a stand-in received it.
type Seen struct {
	Method, Host, URI, Proto string
	Header                   http.Header
	ContentLength            int64
	// Body is filled in for a known length of up to 1 MiB.
	Body string
}

// Upstream is a stand-in for a service. It speaks HTTP/1.1 and HTTP/2 over TLS.
type Upstream struct {
	*httptest.Server
	t    testing.TB
	mu   sync.Mutex
	seen []Seen
}

// Upstream starts a stand-in and maps hosts to it. A nil handler answers {"ok":true}.
func (w *World) Upstream(handler http.HandlerFunc, hosts ...string) *Upstream {
	w.T.Helper()
	u := &Upstream{t: w.T}
	u.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		u.note(r)
		if handler != nil {
			handler(rw, r)
			return
		}
		rw.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(rw, `{"ok":true}`)
	}))
	u.Config.ErrorLog = log.New(io.Discard, "", 0)
	u.EnableHTTP2, u.TLS = true, w.ServerTLS(hosts...)
	u.StartTLS()
	w.T.Cleanup(func() {
		u.CloseClientConnections()
		u.Close()
	})
	w.Map(u.Listener.Addr().String(), hosts...)
	return u
}

// Map has the broker reach hosts at an address, for servers that a test starts itself.
func (w *World) Map(address string, hosts ...string) {
	w.T.Helper()
	w.mu.Lock()
	for _, host := range hosts {
		w.upstreams[host] = address
	}
	w.mu.Unlock()
	w.writeConfig()
}

func (u *Upstream) note(r *http.Request) {
	seen := Seen{Method: r.Method, Host: r.Host, URI: r.RequestURI, Proto: r.Proto, Header: r.Header.Clone(), ContentLength: r.ContentLength}
	if r.ContentLength > 0 && r.ContentLength <= 1<<20 {
		body, _ := io.ReadAll(r.Body)
		seen.Body, r.Body = string(body), io.NopCloser(bytes.NewReader(body))
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.seen = append(u.seen, seen)
}

// Seen returns the requests so far.
func (u *Upstream) Seen() []Seen {
	u.mu.Lock()
	defer u.mu.Unlock()
	return slices.Clone(u.seen)
}

// Saw ends the test unless exactly n requests have arrived, and returns the last.
func (u *Upstream) Saw(n int) (last Seen) {
	u.t.Helper()
	seen := u.Seen()
	if len(seen) != n {
		u.t.Fatalf("the upstream saw %d requests, want %d: %+v", len(seen), n, seen)
	}
	if n > 0 {
		last = seen[n-1]
	}
	return last
}

// authority vouches for the stand-ins, as a company's private CA would.
type authority struct {
	file string
	root *x509.Certificate
	key  *ecdsa.PrivateKey
}

func newAuthority(t testing.TB, file string) *authority {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	Must(t, err)
	a := &authority{file: file, key: key}
	der := a.sign(t, &x509.Certificate{Subject: pkix.Name{CommonName: "Stand-in CA"}, IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign})
	a.root, err = x509.ParseCertificate(der)
	Must(t, err)
	Must(t, os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), 0o644))
	return a
}

func (a *authority) sign(t testing.TB, template *x509.Certificate) []byte {
	t.Helper()
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(72*time.Hour)
	parent := a.root
	if parent == nil {
		parent = template
	}
	der, err := x509.CreateCertificate(rand.Reader, template, parent, a.key.Public(), a.key)
	Must(t, err)
	return der
}

// CAFile is the PEM file of the CA behind the stand-ins.
func (w *World) CAFile() string { return w.authority.file }

// ServerTLS returns a server's configuration with a certificate for hosts from that CA.
func (w *World) ServerTLS(hosts ...string) *tls.Config {
	w.T.Helper()
	der := w.authority.sign(w.T, &x509.Certificate{
		Subject: pkix.Name{CommonName: "Stand-in"}, DNSNames: hosts,
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	})
	return &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: w.authority.key}}, NextProtos: []string{"h2", "http/1.1"}}
}
