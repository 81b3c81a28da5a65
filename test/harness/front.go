package harness

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os/exec"
	"slices"
	"sync"
)

// Front is an ordinary HTTPS load balancer before a world's broker.
type Front struct {
	// URL is for public_url.
	URL string

	world  *World
	mu     sync.Mutex
	target string
	open   []net.Conn
}

// Front starts a balancer, which reaches the broker once Aim is called.
func (w *World) Front() *Front {
	f, quiet := &Front{world: w}, log.New(io.Discard, "", 0)
	server := httptest.NewUnstartedServer(&httputil.ReverseProxy{
		Rewrite:   PassOn,
		Transport: &http.Transport{DisableKeepAlives: true, DialContext: f.dial}, ErrorLog: quiet,
	})
	server.EnableHTTP2, server.TLS, server.Config.ErrorLog = true, w.ServerTLS("localhost"), quiet
	server.TLS.NextProtos = []string{"h2", "http/1.1"}
	server.StartTLS()
	w.T.Cleanup(server.Close)
	f.URL = fmt.Sprint("https://localhost:", server.Listener.Addr().(*net.TCPAddr).Port)
	return f
}

// PassOn is a balancer's Rewrite. It reads a small body first: net/http closes that when the
// reply begins, and a transport that has yet to see its end would then break the reply off.
func PassOn(r *httputil.ProxyRequest) {
	r.Out.URL.Scheme, r.Out.URL.Host = "http", r.In.Host
	if r.In.ContentLength > 0 && r.In.ContentLength <= 64<<10 {
		body, _ := io.ReadAll(r.In.Body) // one that is cut short fails when it is sent
		r.Out.Body = io.NopCloser(bytes.NewReader(body))
	}
}

func (f *Front) dial(context.Context, string, string) (net.Conn, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	conn, err := net.Dial("tcp", f.target)
	if err == nil {
		f.open = append(f.open, conn)
	}
	return conn, err
}

// Aim starts the broker if need be, and sends requests there.
func (f *Front) Aim() {
	f.world.Procura("runs")
	target := f.world.Status().Listeners.HTTP
	f.mu.Lock()
	defer f.mu.Unlock()
	f.target = target
}

// Cut breaks every connection, as a balancer does when it reloads.
func (f *Front) Cut() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, conn := range f.open {
		_ = conn.Close()
	}
	f.open = nil
}

// Run prepares `procura run --server` on the machine of a seeded person.
func (f *Front) Run(person string, args ...string) *exec.Cmd {
	return f.world.CommandAs(person, f.URL, slices.Concat([]string{"run", "--server", f.URL, "--ca", f.world.CAFile()}, args)...)
}
