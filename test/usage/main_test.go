package usage_test

import (
	"crypto/sha256"
	"database/sql"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	acme  = "https://api.acme.test"
	read  = "GET " + acme + "/items"
	write = "POST " + acme + "/items"
	drop  = "DELETE " + acme + "/items/1"
	think = "POST " + acme + "/think"
	users = "GET " + acme + "/users"

	connectors = `approvals: {hold: 1ms}
connectors:
  acme:
    title: Acme
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      items:read: {effect: read, title: Read items, routes: ["GET /items", "GET /items/{id}"]}
      items:write: {effect: write, title: Create items, arguments: [to], routes: ["POST /items"]}
      items:delete: {effect: destructive, title: Delete items, routes: ["DELETE /items/{id}"]}
      users:read: {effect: read, title: Read users, routes: ["GET /users"]}
      think: {effect: read, title: Think, billable: true, routes: ["POST /think"]}
`
	twoAgents = `agents:
  bot: {hosts: ["*.wiki.test"], permission_policies: {acme: {}}}
  aide: {permission_policies: {acme: {}}}`
)

// world has acme connected, and one stand-in for every host that the tests call.
type world struct {
	*harness.World
	service *harness.Upstream
	owner   *api.Client
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	w := &world{World: harness.New(t)}
	w.service = w.Upstream(nil, "api.acme.test", "a.wiki.test", "b.wiki.test", "stranger.test")
	w.owner = api.NewClient(w.home(), secret.Value{})
	w.declare(twoAgents)
	w.Connect("acme", "acme-real-0123456789abcdefghij")
	return w
}

func (w *world) declare(agents string) {
	w.T.Helper()
	w.Configure(connectors + agents)
	w.Procura("agents")
	if problem := w.Status().ConfigError; problem != "" {
		w.T.Fatal(problem)
	}
}

// expect makes calls, and tells from each reply what the policy said.
func (w *world) expect(a *harness.Agent, want string, calls ...string) {
	w.T.Helper()
	for _, call := range calls {
		method, url, _ := strings.Cut(call, " ")
		before := len(w.service.Seen())
		reply, got := a.Call(method, url, ""), "deny"
		switch {
		case reply.Status == 200:
			got, before = "allow", before+1
		case reply.Status != 403:
			got = reply.Body
		case reply.Refusal().Code == "aap_approval_required":
			got = "ask"
		}
		if w.service.Saw(before); got != want {
			w.T.Fatalf("%s: got %s, want %s", call, got, want)
		}
	}
}

func (w *world) fails(words string, args ...string) {
	w.T.Helper()
	if result := w.Try(args...); result.Status == 0 || !strings.Contains(result.Stderr, words) {
		w.T.Fatalf("procura %v should fail with %q: %s", args, words, result)
	}
}

func (w *world) home() home.Dir { return home.Dir(w.State) }

func runOf(a *harness.Agent) string { return a.Env["PROCURA_RUN"] }

func (w *world) kill() {
	harness.Must(w.T, syscall.Kill(w.Status().PID, syscall.SIGKILL))
	harness.Eventually(w.T, "the broker to be gone", func() bool {
		_, err := api.GetStatus.One(w.T.Context(), w.owner, api.None{})
		return err != nil
	})
}

// age makes all that the broker has counted so many days older.
func (w *world) age(days int) {
	w.Procura("agents")
	w.Procura("stop")
	db, err := sql.Open("sqlite", w.home().Database()+"?_busy_timeout=30000")
	harness.Must(w.T, err)
	defer db.Close()
	for _, statement := range []string{`UPDATE usage_last SET earliest = earliest - $1, latest = latest - $1`, `UPDATE held_permissions SET since = since - $1`} {
		_, err := db.ExecContext(w.T.Context(), statement, days*24*3600)
		harness.Must(w.T, err)
	}
	w.Procura("agents")
}

// signIn gives people the sessions that `procura login` would, each named after their role.
func (w *world) signIn(roles ...people.Role) (clients []*api.Client) {
	w.Procura("stop")
	ctx := w.T.Context()
	db, err := store.OpenSQLite(ctx, w.home().Database())
	harness.Must(w.T, err)
	for _, role := range roles {
		hash := sha256.Sum256([]byte("token of " + role))
		harness.Must(w.T, db.PutPerson(ctx, store.Person{ID: string(role), Role: string(role)}, time.Now()))
		harness.Must(w.T, db.CreateSession(ctx, store.Session{Hash: hash[:], KeyHash: hash[:], Kind: "terminal", Person: string(role), Expires: time.Now().Add(time.Hour)}))
	}
	harness.Must(w.T, db.Close())
	w.Procura("agents")
	for _, role := range roles {
		clients = append(clients, api.NewRemoteClient(w.Status().URL, &http.Transport{}, secret.New("token of "+string(role)), secret.Value{}))
	}
	return clients
}

// agentOf starts a run for the person of a client.
func (w *world) agentOf(c *api.Client, name string) *harness.Agent {
	started := one(w, c, api.StartRun, api.RunSpec{Agent: name, TTL: time.Hour}).Started
	return harness.NewAgent(w.T, map[string]string{
		"PROCURA_RUN": started.ID, "PROCURA_TOKEN": started.Handle.Reveal(), "SSL_CERT_FILE": started.Files.Bundle, "ACME_TOKEN": started.Placeholders["ACME_TOKEN"],
		"HTTPS_PROXY": "http://run:" + started.Handle.Reveal() + "@" + strings.TrimPrefix(w.Status().Proxy, "http://"),
	})
}

func all[In, Out any](w *world, c *api.Client, op api.Operation[In, Out], in In) []Out {
	w.T.Helper()
	items, err := op.All(w.T.Context(), c, in)
	harness.Must(w.T, err)
	return items
}

func one[In, Out any](w *world, c *api.Client, op api.Operation[In, Out], in In) Out {
	w.T.Helper()
	return all(w, c, op, in)[0]
}

func each[T, U any](items []T, pick func(T) U) (picked []U) {
	for _, item := range items {
		picked = append(picked, pick(item))
	}
	return picked
}

var contains = harness.Contains
