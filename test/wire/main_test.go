// Package wire_test checks what passes between an agent, the real binary and an upstream.
package wire_test

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	// core is in every secret of these tests, and no escaping changes it.
	core = "R3alS3cretCore"
	// token is acme's secret. URL escapes and JSON escapes both change it.
	token = "ac/" + core + "+0123456789&abcdefghij=="

	api = "https://api.acme.test"
)

// config has room for more connectors, and for more of what the agent bot may do.
const config = `
approvals: {hold: 0s}
connectors:
  acme:
    bases: [https://api.acme.test, https://www.acme.test/acme]
    auth: {type: bearer, env: ACME_TOKEN}
    drop: {headers: [X-Acme-Session], params: [token]}
    transfer_hosts: [blobs.test]
    permissions:
      read:all:
        effect: read
        title: Read
        routes: ["GET /pub/{path...}", "GET /{name}", {route: "GET /files/{id}", download: true}]
      write:all:
        effect: write
        title: Write
        routes:
          - "POST /pub/{path...}"
          - {route: "PUT /files/{id}", upload: true}
          - {route: "POST /uploads", transfer: url}
          - {route: "POST /sessions", transfer: "header:X-Upload-Url"}
      chat: {effect: read, title: Chat, inspect: true, routes: ["POST /chat"]}
      chat:remote: {effect: admin, title: Reach out, json: [{at: "servers.*"}]}
      admin:all: {effect: admin, title: Administer, routes: ["GET /admin", "DELETE /pub/{path...}"]}
  %s
agents:
  bot:
    hosts: [web.test, "*.wild.test"]
    tunnels: [tunnel.test]
    permission_policies:
      web: {write: allow}
      acme: {write: allow}
      %s
`

// stage is a world in which one stand-in answers for every host, and acme is connected.
type stage struct {
	*harness.World
	upstream *harness.Upstream
	agent    *harness.Agent
	// placeholder stands for token.
	placeholder string
}

// newStage also checks, when the test is over, that no secret was written anywhere.
func newStage(t *testing.T, handler http.HandlerFunc) *stage {
	t.Helper()
	t.Parallel()
	s := &stage{World: harness.New(t)}
	s.upstream = s.Upstream(handler, "api.acme.test", "www.acme.test", "blobs.test", "web.test", "*.wild.test", "evilwild.test",
		"tunnel.test", "*.auth.test", "slack.com", "*.slack.com", "api.github.com", "github.com")
	s.extend("", "")
	s.Connect("acme", token)
	s.newRun()
	t.Cleanup(s.expectNoSecretOnDisk)
	return s
}

// extend adds lines under connectors and under the agent's permission_policies. They are in force after the next command.
func (s *stage) extend(connectors, policies string) {
	s.Configure(fmt.Sprintf(config, strings.ReplaceAll(connectors, "\n", "\n  "), strings.ReplaceAll(policies, "\n", "\n      ")))
}

// rewrite puts the configuration in force with one change.
func (s *stage) rewrite(old, replacement string) {
	s.T.Helper()
	s.Configure(strings.Replace(fmt.Sprintf(config, "", ""), old, replacement, 1))
	s.Procura("runs")
	testenv.Equal(s.T, "the configuration's error", s.Status().ConfigError, "")
}

func (s *stage) newRun() {
	s.agent = s.Agent("bot")
	s.placeholder = s.agent.Env["ACME_TOKEN"]
}

func (s *stage) revoke() { s.Procura("revoke", s.agent.Env["PROCURA_RUN"]) }

func (s *stage) expectNoSecretOnDisk() {
	expectNoSecret(s.T, "the audit log", s.Procura("audit", "--json").Stdout)
	expectNoSecret(s.T, "the queue", s.Procura("requests", "--json").Stdout)
	s.searchState()
	s.Procura("stop")
	s.searchState()
	log, err := os.ReadFile(filepath.Join(s.State, "broker.log"))
	harness.Must(s.T, err)
	if bytes.Contains(log, []byte("panic")) {
		s.T.Errorf("the broker panicked:\n%s", log)
	}
}

func (s *stage) searchState() {
	harness.Must(s.T, filepath.WalkDir(s.State, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			content, _ := os.ReadFile(path) // a temporary file may be gone by now
			expectNoSecret(s.T, path, string(content))
			if strings.Contains(strings.ToLower(string(content)), strings.ToLower(s.agent.Env["PROCURA_TOKEN"])) {
				s.T.Errorf("%s holds the run's handle", path)
			}
		}
		return err
	}))
}

func expectNoSecret(t testing.TB, where, text string) {
	t.Helper()
	forms := []string{core, hex.EncodeToString([]byte(core))}
	for shift := range 3 {
		forms = append(forms, base64.StdEncoding.EncodeToString([]byte(core[shift:shift+12])))
	}
	for _, form := range forms {
		if strings.Contains(text, form) {
			t.Errorf("%s holds a secret, as %s", where, form)
		}
	}
}

// way is one door and one version of HTTP. Its agent takes the upstream's own URLs.
type way struct {
	*harness.Agent
	name  string
	major int
}

func (s *stage) proxyWays() []way {
	return []way{s.way("proxy HTTP1", 1, false), s.way("proxy HTTP2", 2, false)}
}

// allWays adds the route door, which leads only to acme.
func (s *stage) allWays() []way {
	return append(s.proxyWays(), s.way("route HTTP1", 1, true), s.way("route HTTP2", 2, true))
}

func (s *stage) way(name string, major int, routed bool) way {
	agent := harness.NewAgent(s.T, s.agent.Env)
	protocols := new(http.Protocols)
	protocols.SetHTTP1(major == 1)
	protocols.SetHTTP2(major == 2)
	protocols.SetUnencryptedHTTP2(major == 2)
	agent.Transport.Protocols = protocols
	if routed {
		agent.Transport.Proxy = nil
		agent.Client.Transport = routeDoor{agent}
	}
	return way{agent, name, major}
}

type routeDoor struct{ agent *harness.Agent }

func (d routeDoor) RoundTrip(r *http.Request) (_ *http.Response, err error) {
	r = r.Clone(r.Context())
	if r.URL, err = url.Parse(d.agent.Env["PROCURA_URL"] + "/proxy/acme" + r.URL.RequestURI()); err != nil {
		return nil, err
	}
	r.Host = ""
	r.Header.Set("Authorization", "Bearer "+d.agent.Env["PROCURA_TOKEN"])
	return d.agent.Transport.RoundTrip(r)
}

func each(t *testing.T, ways []way, test func(*testing.T, way)) {
	for _, w := range ways {
		t.Run(w.name, func(t *testing.T) { test(t, w) })
	}
}

func request(t *testing.T, method, url string, body io.Reader, headers ...string) *http.Request {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, url, body)
	harness.Must(t, err)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Add(name, value)
	}
	return r
}

// open returns a reply whose body is still to be read.
func (w way) open(t *testing.T, r *http.Request) *http.Response {
	t.Helper()
	response, err := w.Client.Do(r)
	harness.Must(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	testenv.Equal(t, "the version of HTTP", response.ProtoMajor, w.major)
	return response
}

// expect makes a call that must end with a status.
func (w way) expect(t *testing.T, status int, method, url, body string, headers ...string) harness.Reply {
	t.Helper()
	reply := w.Call(method, url, body, headers...)
	if reply.Status != status {
		t.Errorf("%s %s: status %d, want %d: %.500s", method, url, reply.Status, status, reply.Body)
	}
	return reply
}

// raw sends text as it is to acme's host, and reads one reply.
func (s *stage) raw(text string) harness.Reply {
	s.T.Helper()
	conn := s.agent.Connect("api.acme.test:443", "api.acme.test")
	_, err := io.WriteString(conn, text)
	harness.Must(s.T, err)
	return harness.Read(http.ReadResponse(bufio.NewReader(conn), nil))
}

// last is the latest request that the stand-in saw.
func (s *stage) last() harness.Seen {
	s.T.Helper()
	return s.upstream.Saw(max(1, len(s.upstream.Seen())))
}

// awaitOutcomes waits until the broker is done with n allowed calls, and returns them.
func (s *stage) awaitOutcomes(n int) (done []audit.Event) {
	s.T.Helper()
	harness.Eventually(s.T, fmt.Sprint(n, " calls have ended"), func() bool {
		done = nil
		for _, event := range s.Audit() {
			if event.Kind != audit.Admin && event.Decision == audit.Allow && event.DurationMS > 0 {
				done = append(done, event)
			}
		}
		return len(done) >= n
	})
	return done
}

func flush(w http.ResponseWriter, text string) {
	_, _ = io.WriteString(w, text)
	_ = http.NewResponseController(w).Flush()
}

func expectNext(t *testing.T, r io.Reader, want string) {
	t.Helper()
	got := make([]byte, len(want))
	_, err := io.ReadFull(r, got)
	harness.Must(t, err)
	testenv.Equal(t, "the next bytes", string(got), want)
}

var contains = harness.Contains
