// Package operations_test runs the real binary through crashes, full disks, bad settings and its own life cycle.
package operations_test

import (
	"bytes"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	token = "acme_realrealrealrealreal"
	items = "https://api.acme.test/items/"

	// acmeConfig lets bot read and write, and idle do nothing.
	acmeConfig = `connectors:
  acme:
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      items:read: {effect: read, routes: ["GET /items/{id}"]}
      items:write: {effect: write, routes: ["POST /items/{id}"]}
agents:
  idle: {}
  bot:
    permission_policies:
      acme: {items:write: allow}
`
)

// world has the service acme, and no broker yet.
type world struct {
	*harness.World
	acme *harness.Upstream
}

func newWorld(t *testing.T) world {
	t.Helper()
	t.Parallel()
	w := world{World: harness.New(t)}
	w.acme = w.Upstream(nil, "api.acme.test")
	w.Configure(acmeConfig)
	return w
}

// bot stores acme's token, and starts a run.
func (w world) bot() *harness.Agent {
	w.T.Helper()
	w.Connect("acme", token)
	return w.Agent("bot")
}

// storedTokenWorks fails unless a new run gets a call through with the token that bot stored.
func (w world) storedTokenWorks() {
	w.T.Helper()
	w.Agent("bot").Expect(http.StatusOK, "GET", items+"afterwards", "")
	seen := w.acme.Seen()
	if got := seen[len(seen)-1].Header.Get("Authorization"); got != "Bearer "+token {
		w.T.Errorf("the upstream got %q", got)
	}
	w.Procura("audit", "verify")
}

// allSeenIsRecorded fails unless each request that reached acme is in the log as allowed, and the log is whole.
func (w world) allSeenIsRecorded() {
	w.T.Helper()
	seen, recorded := w.acme.Seen(), map[string]bool{}
	for _, e := range w.Audit("--kind", "http", "--decision", "allow") {
		recorded[e.Method+e.Path] = true
	}
	for _, request := range seen {
		if !recorded[request.Method+request.URI] {
			w.T.Fatalf("%s %s reached the upstream, and is not in the log", request.Method, request.URI)
		}
	}
	w.Procura("audit", "verify")
}

// set gives commands a variable, or with an empty value takes it away.
func (w world) set(name, value string) {
	w.Env = slices.DeleteFunc(w.Env, func(entry string) bool { return strings.HasPrefix(entry, name+"=") })
	if value != "" {
		w.Env = append(w.Env, name+"="+value)
	}
}

func (w world) file(name string) string { return filepath.Join(w.State, name) }

func (w world) read(path string) string {
	w.T.Helper()
	content, err := os.ReadFile(path)
	harness.Must(w.T, err)
	return string(content)
}

func (w world) write(path, text string) {
	w.T.Helper()
	harness.Must(w.T, os.WriteFile(path, []byte(text), 0o700))
}

func (w world) awaitBroker() {
	w.T.Helper()
	harness.Eventually(w.T, "the broker answers", func() bool { return w.Try("status").Status == 0 })
}

func (w world) killBroker() {
	w.T.Helper()
	harness.Must(w.T, syscall.Kill(w.Status().PID, syscall.SIGKILL))
	harness.Eventually(w.T, "the broker is gone", func() bool { return w.Try("status").Status == 3 })
}

var contains = harness.Contains

var lacks = harness.Lacks

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, os.ErrNotExist)
}

// output collects what a command prints, and can be read while it runs.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

func (o *output) await(t *testing.T, text string) {
	t.Helper()
	defer func() {
		if t.Failed() {
			t.Logf("the output so far:\n%s", o)
		}
	}()
	harness.Eventually(t, "the output has "+text, func() bool { return strings.Contains(o.String(), text) })
}
