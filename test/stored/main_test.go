// Package stored tests that stored data lasts: through backups, rotations of keys and new schemas.
package stored

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/rotation"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) {
	if flag.Parse(); *binary == "" {
		harness.Main(m)
		return
	}
	harness.Binary = *binary
	m.Run()
}

const (
	acmeToken = "fake-token-for-acme-0123456789"
	items     = "https://api.acme.test/items"
	orders    = "https://api.acme.test/orders"
	// publicHost stays the issuer of tokens while the listener's port changes. Nothing is sent there.
	publicHost = "localhost:7410"

	acme = "\napprovals: {hold: 0s}" + harness.Acme + `
      orders:write: {effect: write, routes: ["POST /orders"]}
`
	bot = acme + "agents: {bot: {permission_policies: {acme: {}}}}\n"
)

type scene struct {
	*harness.World
	service *harness.Upstream
}

func newScene(t *testing.T) *scene {
	t.Parallel()
	s := &scene{World: harness.New(t)}
	s.service = s.Upstream(nil, "api.acme.test")
	s.use("")
	return s
}

// use configures a database, or with none SQLite, and further keys.
func (s *scene) use(database string, more ...string) {
	s.Configure(fmt.Sprintf("public_url: http://%s\ndatabase: %q\n%s%s", publicHost, database, bot, strings.Join(more, "\n")))
}

// newDatabase returns the URL of an empty one, which for SQLite is empty too.
func newDatabase(t testing.TB, kind string) string {
	if kind == "sqlite" {
		return ""
	}
	return storetest.PostgresURL(t)
}

func (s *scene) setKey(key string) { s.Env = append(s.Env, vault.KeyVariable+"="+key) }

// move stops the broker, and goes on with an empty state folder.
func (s *scene) move() {
	s.Try("stop")
	s.State = s.T.TempDir()
	s.Env = append(s.Env, "PROCURA_HOME="+s.State)
	s.T.Cleanup(func() { s.Try("stop") })
}

func (s *scene) write(path, content string) string {
	harness.Must(s.T, os.MkdirAll(filepath.Dir(path), 0o700))
	harness.Must(s.T, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (s *scene) read(path string) string {
	s.T.Helper()
	content, err := os.ReadFile(path)
	harness.Must(s.T, err)
	return string(content)
}

func (s *scene) inState(name string) string { return filepath.Join(s.State, name) }

// dial returns a way to call the broker's HTTP listener with a token or a handle.
func (s *scene) dial() func(status int, token, method, path string) harness.Reply {
	s.T.Helper()
	s.Procura("runs")
	address := s.Status().Listeners.HTTP
	return func(status int, token, method, path string) harness.Reply {
		s.T.Helper()
		r, err := http.NewRequestWithContext(s.T.Context(), method, "http://"+address+path, nil)
		harness.Must(s.T, err)
		r.Host, r.Close, r.Header = publicHost, true, http.Header{"Authorization": {"Bearer " + token}}
		before := len(s.service.Seen())
		reply := harness.Read(http.DefaultClient.Do(r))
		if reply.Status != status {
			s.T.Fatalf("%s %s: %d %s, want %d", method, path, reply.Status, reply.Body, status)
		}
		if status != http.StatusOK {
			s.service.Saw(before)
		}
		return reply
	}
}

// injects ends the test unless the service's last request had a token.
func (s *scene) injects(token string) {
	s.T.Helper()
	seen := s.service.Seen()
	if got := seen[len(seen)-1].Header.Get("Authorization"); got != "Bearer "+token {
		s.T.Fatalf("the service got %q, want %q", got, token)
	}
}

// works has a new run use the connection, and verifies the log.
func (s *scene) works() {
	s.T.Helper()
	s.Agent("bot").Expect(200, "GET", items, "")
	s.injects(acmeToken)
	s.Procura("audit", "verify")
}

func (s *scene) refused(want string, args ...string) {
	s.T.Helper()
	if result := s.Try(args...); result.Status == 0 || !strings.Contains(result.Stderr, want) {
		s.T.Fatalf("procura %s: want a refusal with %q, got %s", strings.Join(args, " "), want, result)
	}
}

func (s *scene) recorded(operations ...string) {
	s.T.Helper()
	log := s.Procura("audit", "--json").Stdout
	for _, operation := range operations {
		contains(s.T, log, `"operation":"`+operation+`"`)
	}
}

func keysOf(w *harness.World, kind string) (keys []rotation.Key) {
	w.T.Helper()
	for _, k := range harness.List[rotation.Key](w, "keys") {
		if k.Kind == kind {
			keys = append(keys, k)
		}
	}
	return keys
}

var contains = harness.Contains

// keepCalling makes calls, each on a new connection, until stop. None may fail.
func keepCalling(t testing.TB, a *harness.Agent) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	a.Transport.DisableKeepAlives = true
	var calling sync.WaitGroup
	calling.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
			if reply := a.Call("GET", items, ""); reply.Status != http.StatusOK && t.Context().Err() == nil {
				t.Errorf("a call failed: %d %s", reply.Status, reply.Body)
				return
			}
		}
	})
	stop = func() { cancel(); calling.Wait() }
	t.Cleanup(stop)
	return stop
}

func (s *scene) pipe(input string, args ...string) {
	s.T.Helper()
	contains(s.T, s.Pipe(input, args...).String(), "exit status 0")
}
