package clients_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const (
	corporatePassword = "p@ss/" + realMark
	corporateLogin    = "staff:p%40ss%2F" + realMark
	getUser           = `curl -sS --fail-with-body ` + userURL
	getPinned         = `curl -sS https://pinned.test/`
)

// corporateProxy demands a password, and leads every CONNECT to one upstream.
type corporateProxy struct {
	address string
	mu      sync.Mutex
	targets []string
}

func newCorporateProxy(t *testing.T, upstream *harness.Upstream) *corporateProxy {
	p := &corporateProxy{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Proxy-Authorization") != basic("staff", corporatePassword) {
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		p.mu.Lock()
		p.targets = append(p.targets, r.Method+" "+r.RequestURI)
		p.mu.Unlock()
		if err := join(w, upstream.Listener.Addr().String()); err != nil {
			t.Errorf("the corporate proxy: %v", err)
		}
	}))
	t.Cleanup(server.Close)
	p.address = server.Listener.Addr().String()
	return p
}

func join(w http.ResponseWriter, address string) error {
	server, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	client, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return err
	}
	fmt.Fprint(client, "HTTP/1.1 200 OK\r\n\r\n")
	for _, ends := range [][2]net.Conn{{client, server}, {server, client}} {
		go func() {
			_, _ = io.Copy(ends[0], ends[1])
			_ = ends[0].Close()
		}()
	}
	return nil
}

func (p *corporateProxy) seen() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.Join(slices.Compact(slices.Clone(p.targets)), ", ")
}

// behindEgress starts a session under a configuration of its own, as the harness gives every host an address and a CA.
// Both hosts are named in it, so that the broker looks neither up.
func behindEgress(t *testing.T, w *harness.World, upstream, egress string) *session {
	t.Helper()
	config := fmt.Sprintf(`listen: {http: "127.0.0.1:0", proxy: "127.0.0.1:0"}
upstreams: {api.github.com: {%s}, pinned.test: {%[1]s}}
egress: {%s}
agents: {bot: {tunnels: [pinned.test], permission_policies: {github: {}}}}
`, upstream, egress)
	harness.Must(t, os.WriteFile(filepath.Join(w.State, "procura.yaml"), []byte(config), 0o600))
	return startSession(w, installed(t, "curl"), "--agent", "bot")
}

// Intercepted calls are easily sent round the company's proxy, while tunnels use it.
func TestCorporateProxyCarriesInterceptedAndTunnelledCalls(t *testing.T) {
	t.Parallel()
	for _, source := range []string{"environment", "configuration"} {
		t.Run(source, func(t *testing.T) {
			w := newWorld(t, githubToken)
			upstream := w.Upstream(echoLogin, "api.github.com", "pinned.test")
			proxy := newCorporateProxy(t, upstream)
			url := "http://" + corporateLogin + "@" + proxy.address
			variable, egress := url, ""
			if source == "configuration" {
				variable, egress = "http://outranked@"+proxy.address, fmt.Sprintf("proxy: %q", url)
			}
			w.Env = append(w.Env, "HTTPS_PROXY="+variable)
			s := behindEgress(t, w, fmt.Sprintf("ca: %q", w.CAFile()), egress)

			testenv.Equal(t, "reply", s.must(getUser), echoed(s.placeholder(githubToken)))
			testenv.Equal(t, "credential", upstream.Saw(1).Header.Get("Authorization"), githubToken.bearer())
			testenv.Equal(t, "tunnelled reply", s.must(getPinned), `{"login":""}`)
			testenv.Equal(t, "the proxy's log", proxy.seen(), "CONNECT api.github.com:443, CONNECT pinned.test:443")
			wantHeader(t, upstream, "Proxy-Authorization", "")
			wantNoToken(t, "the audit log", fmt.Sprint(w.Audit()))
		})
	}
}

func TestWrongProxyPasswordIsNamedAndNotShown(t *testing.T) {
	w := newWorld(t, githubToken)
	upstream := w.Upstream(nil, "api.github.com")
	w.Env = append(w.Env, "HTTPS_PROXY=http://staff:"+realMark+"@"+newCorporateProxy(t, upstream).address)
	s := behindEgress(t, w, fmt.Sprintf("ca: %q", w.CAFile()), "")
	wantText(t, s.mustFail(getUser), "407", "check the user and password")
	upstream.Saw(0)
}

func TestPrivateCA(t *testing.T) {
	t.Parallel()
	for _, source := range []string{"SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "configuration", "nowhere"} {
		t.Run(source, func(t *testing.T) {
			w := newWorld(t, githubToken)
			upstream := w.Upstream(echoLogin, "api.github.com", "pinned.test")
			egress := ""
			switch source {
			case "configuration":
				egress = fmt.Sprintf("ca: %q", w.CAFile())
			case "SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS":
				w.Env = append(w.Env, source+"="+w.CAFile())
			}
			s := behindEgress(t, w, fmt.Sprintf("dial: %q", upstream.Listener.Addr()), egress)
			if source == "nowhere" {
				wantText(t, s.mustFail(getUser), "upstream_error", "certificate")
				wantText(t, s.mustFail(getPinned), "certificate")
				upstream.Saw(0)
				return
			}
			testenv.Equal(t, "reply", s.must(getUser), echoed(s.placeholder(githubToken)))
			testenv.Equal(t, "credential", upstream.Saw(1).Header.Get("Authorization"), githubToken.bearer())
			testenv.Equal(t, "tunnelled reply", s.must(getPinned), `{"login":""}`)
		})
	}
}
