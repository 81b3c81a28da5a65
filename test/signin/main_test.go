// Package signin tests how people sign in to the real binary, and how a team reaches it.
package signin

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// visitor sends what a browser on the dashboard's own pages would, and follows no redirect.
type visitor struct {
	t      *testing.T
	url    string
	client *http.Client
	key    string
}

// newVisitor reaches the broker's listener whatever host a URL names.
func newVisitor(t *testing.T, w *harness.World) *visitor {
	w.Procura("runs", "--local")
	status := w.Status()
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{TLSClientConfig: trusting(w), ForceAttemptHTTP2: true, DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, status.Listeners.HTTP)
	}}
	t.Cleanup(transport.CloseIdleConnections)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &visitor{t: t, url: status.URL, client: &http.Client{Transport: transport, Jar: jar, CheckRedirect: stay}}
}

func trusting(w *harness.World) *tls.Config {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(read(w.T, w.CAFile())))
	return &tls.Config{RootCAs: roots}
}

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	harness.Must(t, err)
	return string(content)
}

// request takes headers as "Name: value". One with no value is left out.
func (v *visitor) request(method, path, body string, headers ...string) *http.Request {
	r, err := http.NewRequestWithContext(v.t.Context(), method, v.url+path, strings.NewReader(body))
	harness.Must(v.t, err)
	if method != http.MethodGet {
		headers = append([]string{"Content-Type: application/x-www-form-urlencoded", "Sec-Fetch-Site: same-origin", "Procura-Key: " + v.key}, headers...)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ":")
		switch value = strings.TrimSpace(value); {
		case name == "Host":
			r.Host = value
		case value == "":
			r.Header.Del(name)
		default:
			r.Header.Set(name, value)
		}
	}
	return r
}

var keyInPage = regexp.MustCompile(`data-key="(\w+)"`)

func (v *visitor) expect(status int, method, path, body string, headers ...string) harness.Reply {
	v.t.Helper()
	reply := harness.Read(v.client.Do(v.request(method, path, body, headers...)))
	if reply.Status != status {
		v.t.Fatalf("%s %s %q: status %d, want %d: %s", method, path, headers, reply.Status, status, reply.Body)
	}
	if match := keyInPage.FindStringSubmatch(reply.Body); match != nil {
		v.key = match[1]
	}
	return reply
}

func linkCode(w *harness.World, page ...string) string {
	_, code, _ := strings.Cut(strings.TrimSpace(w.Procura(append([]string{"ui", "--print", "--local"}, page...)...).Stdout), "#")
	return code
}

// owner is a visitor who has followed the link of `procura ui`.
func owner(t *testing.T, w *harness.World) *visitor {
	v := newVisitor(t, w)
	v.expect(200, "POST", "/signin/link", linkCode(w))
	return v
}

var actsAs = regexp.MustCompile(`will act as <strong><bdi dir="ltr">(.*?)</bdi>`)

// who is the ID of the person who is signed in, if any.
func (v *visitor) who(headers ...string) string {
	if match := actsAs.FindStringSubmatch(harness.Read(v.client.Do(v.request("GET", "/signin/device", "", headers...))).Body); match != nil {
		return match[1]
	}
	return ""
}

func (v *visitor) is(want string, headers ...string) {
	v.t.Helper()
	if got := v.who(headers...); got != want {
		v.t.Fatalf("signed in as %q, want %q", got, want)
	}
}

// cookie is the session's cookie as name=value.
func (v *visitor) cookie() string {
	u, _ := url.Parse(v.url)
	for _, c := range v.client.Jar.Cookies(u) {
		if !strings.Contains(c.Name, "browser") {
			return c.String()
		}
	}
	return ""
}

// stream opens a reply that does not end by itself, and returns a function that waits for its end.
func (v *visitor) stream(method, path, body string, headers ...string) (ended func()) {
	v.t.Helper()
	reply, err := v.client.Do(v.request(method, path, body, headers...)) //nolint:bodyclose // closed at its end
	harness.Must(v.t, err)
	if reply.StatusCode != http.StatusOK {
		v.t.Fatalf("%s: %s", path, reply.Status)
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer reply.Body.Close()
		_, _ = io.Copy(io.Discard, reply.Body)
	}()
	return func() {
		harness.Eventually(v.t, path+" ends", func() bool {
			select {
			case <-done:
				return true
			default:
				return false
			}
		})
	}
}

var contains = harness.Contains

func fails(t *testing.T, result harness.Result, wants ...string) {
	t.Helper()
	if result.Status == 0 {
		t.Fatalf("it succeeded: %s", result)
	}
	contains(t, result.Stderr, wants...)
}

// writePair writes a new certificate for hosts, with its key, and returns the certificate as DER.
func writePair(w *harness.World, name string, hosts ...string) []byte {
	pair := w.ServerTLS(hosts...).Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	harness.Must(w.T, err)
	harness.Must(w.T, os.WriteFile(w.State+"/"+name+".key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	harness.Must(w.T, os.WriteFile(w.State+"/"+name+".pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}), 0o600))
	return pair.Certificate[0]
}

// configureAt is World.Configure with a port that lasts over restarts.
func configureAt(w *harness.World, port int, yaml string) {
	w.Configure(yaml)
	path := w.State + "/procura.yaml"
	config := strings.Replace(read(w.T, path), "127.0.0.1:0", fmt.Sprint("127.0.0.1:", port), 1)
	harness.Must(w.T, os.WriteFile(path, []byte(config), 0o600))
}

// configureTLS makes the broker https://localhost:port.
func configureTLS(w *harness.World, port int, yaml string) string {
	writePair(w, "broker", "localhost")
	address := fmt.Sprint("https://localhost:", port)
	configureAt(w, port, fmt.Sprintf("public_url: %s\ntls: {cert: broker.pem, key: broker.key, ca: %q}\n%s", address, w.CAFile(), yaml))
	return address
}
