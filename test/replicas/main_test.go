// Package replicas_test drives three brokers that share one PostgreSQL database.
package replicas_test

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	secret = "acme_Hx52PdQw83NfTs61JkLb"
	items  = "https://api.acme.test/items"
	stream = "https://api.acme.test/stream"
	signed = "https://files.acme.test/file?signature=s1"

	configuration = `
approvals: {hold: 0s}
connectors:
  acme:
    bases: [https://api.acme.test]
    transfer_hosts: [files.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      items:read: {effect: read, routes: ["GET /items", "GET /stream", "GET /download"]}
      items:write: {effect: write, routes: ["POST /items"]}
agents:
  bot: {tunnels: [tunnel.test], permission_policies: {acme: {items:write: deny}}}
  wary: {after_untrusted_read: ask, permission_policies: {acme: {items:write: allow}}}
skills:
  echo: {access: restricted, auth: api_key, description: Echo, backend: {url: https://echo.test/}}
oauth:
  clients:
    worker: {agent: bot, grants: [client_credentials, token_exchange], mandate_agents: [bot]}
`
)

type fleet struct {
	*harness.Fleet
	a, b, c *harness.Replica
	acme    *harness.Upstream
}

func newFleet(t testing.TB) fleet {
	t.Helper()
	f := fleet{Fleet: harness.NewFleet(t, 3)}
	f.a, f.b, f.c = f.Replicas[0], f.Replicas[1], f.Replicas[2]
	f.acme = f.Upstream(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/stream":
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		case "/download":
			http.Redirect(w, r, signed, http.StatusFound)
		default:
			_, _ = w.Write([]byte("{}"))
		}
	}, "api.acme.test", "files.acme.test", "tunnel.test", "echo.test", "added.test")
	f.Configure(configuration)
	f.Start()
	f.b.Connect("acme", secret)
	return f
}

// everywhere expects a status from each replica's next call.
func (f fleet) everywhere(a *harness.Agent, status int, method, url string) {
	f.T.Helper()
	for _, r := range f.Replicas {
		r.Pin(a).Expect(status, method, url, "")
	}
}

// refusedEverywhere waits for each replica to have caught up, and expects that it refuses and sends nothing.
func (f fleet) refusedEverywhere(a *harness.Agent, method, url string) {
	f.T.Helper()
	f.catchUp()
	before := len(f.acme.Seen())
	f.everywhere(a, http.StatusForbidden, method, url)
	f.acme.Saw(before)
}

// catchUp returns when every replica knows what any has acknowledged, as it does before any page.
func (f fleet) catchUp() {
	for _, r := range f.Replicas {
		call(r.URL()+"/.well-known/oauth-authorization-server", "GET", "")
	}
}

func call(url, method, body string, headers ...string) harness.Reply {
	r, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return harness.Reply{Body: err.Error()}
	}
	r.Header.Set("Content-Type", "application/json")
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	return harness.Read(http.DefaultClient.Do(r))
}

func withToken(r *harness.Replica, token string) int {
	return call(r.URL()+"/proxy/acme/items", "GET", "", "Authorization: Bearer "+token).Status
}

var contains = harness.Contains

func idOf(a *harness.Agent) string { return a.Env["PROCURA_RUN"] }

func findRun(r *harness.Replica, id string) (api.RunInfo, bool) {
	runs := harness.List[api.RunInfo](r.World, "runs")
	if i := slices.IndexFunc(runs, func(run api.RunInfo) bool { return run.ID == id }); i >= 0 {
		return runs[i], true
	}
	return api.RunInfo{}, false
}

// changes counts the log's events of one operation, of one run if it is named.
func (f fleet) changes(operation, run string) (count int) {
	for _, e := range f.Audit() {
		if e.Operation == operation && (run == "" || e.Run == run) {
			count++
		}
	}
	return count
}

// launch starts `procura run` on a replica. Its command lasts until finish, which returns how the launcher ended.
func launch(r *harness.Replica, flags ...string) (_ *harness.Agent, finish func() harness.Result) {
	r.T.Helper()
	file := filepath.Join(r.T.TempDir(), "env")
	script := `printf '{"HTTPS_PROXY":"%s","SSL_CERT_FILE":"%s","PROCURA_RUN":"%s"}' "$HTTPS_PROXY" "$SSL_CERT_FILE" "$PROCURA_RUN" >"$0"; read _; true`
	cmd := r.Command(append(append([]string{"run", "--no-sandbox", "--agent", "bot"}, flags...), "--", "sh", "-c", script, file)...)
	input, hold, err := os.Pipe()
	harness.Must(r.T, err)
	cmd.Stdin = input
	ended := make(chan harness.Result, 1)
	go func() { ended <- harness.Finish(cmd) }()
	r.T.Cleanup(func() { _, _ = input.Close(), hold.Close() })
	var env map[string]string
	harness.Eventually(r.T, "the run has started", func() bool {
		text, _ := os.ReadFile(file)
		return json.Unmarshal(text, &env) == nil
	})
	return harness.NewAgent(r.T, env), func() harness.Result {
		_ = hold.Close()
		return <-ended
	}
}

// openStream returns a channel that is closed when the stream is.
func openStream(t testing.TB, a *harness.Agent, url string) <-chan struct{} {
	t.Helper()
	response, err := a.Client.Get(url) //nolint:bodyclose // Read closes it
	harness.Must(t, err)
	testenv.Equal(t, "the stream's status", response.StatusCode, http.StatusOK)
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		harness.Read(response, nil)
	}()
	return closed
}

func isClosed(c <-chan struct{}) func() bool {
	return func() bool {
		select {
		case <-c:
			return true
		default:
			return false
		}
	}
}
