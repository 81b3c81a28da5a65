package agentenv

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
)

const testHandle = "handle-7c1f"

// newCA returns a CA as PEM and its certificate for api.test and 127.0.0.1.
func newCA() ([]byte, tls.Certificate) {
	key := testenv.Get(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	start, end := time.Now().Add(-time.Hour), time.Now().Add(time.Hour)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "Test CA " + rand.Text()}, NotBefore: start, NotAfter: end,
		IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	}
	ca := testenv.Get(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	leaf := testenv.Get(x509.CreateCertificate(rand.Reader, &x509.Certificate{
		Subject: pkix.Name{CommonName: "api.test"}, NotBefore: start, NotAfter: end,
		DNSNames: []string{"api.test"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	}, testenv.Get(x509.ParseCertificate(ca)), key.Public(), key))
	return encodePEM([][]byte{ca}), tls.Certificate{Certificate: [][]byte{leaf}, PrivateKey: key}
}

// world is a CONNECT proxy that wants the handle and leads only to two local servers.
type world struct {
	broker        Broker
	home          string
	secure, plain *httptest.Server

	mu   sync.Mutex
	seen []string
}

func newWorld(t *testing.T) *world {
	t.Helper()
	caPEM, leaf := newCA()
	w := &world{home: t.TempDir(), plain: httptest.NewServer(http.HandlerFunc(serveAPI))}
	w.secure = httptest.NewUnstartedServer(http.HandlerFunc(serveAPI))
	w.secure.TLS = &tls.Config{Certificates: []tls.Certificate{leaf}}
	w.secure.StartTLS()
	proxy := httptest.NewServer(http.HandlerFunc(w.serveProxy))
	for _, server := range []*httptest.Server{w.plain, w.secure, proxy} {
		t.Cleanup(server.Close)
	}
	files := testenv.Get(WriteFiles(filepath.Join(t.TempDir(), `an "odd" folder's name`), caPEM, nil))
	w.broker = Broker{ProxyAddress: proxy.Listener.Addr().String(), Handle: secret.New(testHandle), Files: files}
	return w
}

func serveAPI(w http.ResponseWriter, r *http.Request) {
	switch {
	case strings.HasPrefix(r.URL.Path, "/private.git/"):
		w.Header().Set("WWW-Authenticate", `Basic realm="git"`)
		w.WriteHeader(http.StatusUnauthorized)
	case r.URL.Path == "/public.git/info/refs":
		fmt.Fprintf(w, "%040d\trefs/heads/main\n", 1)
	case r.URL.Path == "/socket":
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			_ = socket.Write(r.Context(), websocket.MessageText, []byte("hello"))
			_ = socket.Close(websocket.StatusNormalClosure, "")
		}
	case r.URL.Path == "/echo":
		_, _ = w.Write(testenv.Get(io.ReadAll(r.Body)))
	case r.URL.Path == "/abort":
		panic(http.ErrAbortHandler)
	case r.URL.Path == "/silent":
		<-r.Context().Done()
	default:
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"ok":true,"path":%q}`, r.URL.Path)
	}
}

func (w *world) serveProxy(reply http.ResponseWriter, r *http.Request) {
	note := func(what string) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.seen = append(w.seen, what)
	}
	if r.Header.Get("Proxy-Authorization") != "Basic "+base64.StdEncoding.EncodeToString([]byte("procura:"+testHandle)) {
		note("407")
		reply.Header().Set("Proxy-Authenticate", `Basic realm="proxy"`)
		reply.WriteHeader(http.StatusProxyAuthRequired)
		return
	}
	note(r.Method + " " + r.RequestURI)
	if r.Method != http.MethodConnect {
		serveAPI(reply, r)
		return
	}
	target := map[string]*httptest.Server{"api.test:443": w.secure, "other.test:443": w.secure, "api.test:80": w.plain}[r.Host]
	if target == nil {
		http.Error(reply, "not on the list", http.StatusForbidden)
		return
	}
	upstream := testenv.Get(net.Dial("tcp", target.Listener.Addr().String()))
	client, buffered, err := http.NewResponseController(reply).Hijack()
	if err != nil {
		panic(err)
	}
	defer client.Close()
	fmt.Fprint(client, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		defer upstream.Close()
		_, _ = io.Copy(upstream, buffered)
	}()
	_, _ = io.Copy(client, upstream)
}

// run starts a program as a launcher would, from the caller's variables, and returns its output.
func (w *world) run(t *testing.T, caller []string, program string, args ...string) (string, error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	environ := append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + w.home}, caller...)
	kept, _ := Withhold(environ, nil)

	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = Merge(kept, Variables(w.broker, lookup(environ))), &stdout, &stderr
	err := cmd.Run()
	if strings.Contains(stderr.String(), testHandle) {
		t.Errorf("the handle is on standard error: %s", &stderr)
	}
	if err != nil {
		err = fmt.Errorf("%w: %s", err, &stderr)
	}
	return strings.TrimSpace(stdout.String()), err
}

func (w *world) wantOutput(t *testing.T, want string, caller []string, program string, args ...string) {
	t.Helper()
	if got, err := w.run(t, caller, program, args...); err != nil || got != want {
		t.Errorf("output %q, want %q; error: %v", got, want, err)
	}
}

func (w *world) wantSeen(t *testing.T, want ...string) {
	t.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	if !slices.Equal(w.seen, want) {
		t.Errorf("the proxy saw %q, want %q", w.seen, want)
	}
}

func lookup(environ []string) func(string) string {
	vars := map[string]string{}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		vars[name] = value
	}
	return func(name string) string { return vars[name] }
}

func writeFile(t *testing.T, dir, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, content, 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}
