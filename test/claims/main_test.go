package claims_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	posts     = "https://cms.test/posts"
	publish   = "https://cms.test/publish"
	realToken = "cms-real-0123456789abcdefghij"

	violation = "aap_constraint_violation"
	wrongHost = "aap_domain_not_allowed"
	asked     = "aap_approval_required"

	connectors = `
connectors:
  cms:
    bases: [https://cms.test]
    auth: {type: bearer, env: CMS_TOKEN}
    labels: {region: de, data_classification: internal, network_zone: office}
    transfer_hosts: [files.test]
    permissions:
      read: {effect: read, title: Read posts, routes: ["GET /posts", "POST /search", "GET /stream", "GET /big", "GET /file"]}
      publish: {effect: write, title: Publish, routes: ["POST /publish"]}
      remove: {effect: destructive, title: Remove, routes: ["DELETE /posts"]}
`
)

// world has cms connected, a client "worker" for the agent bot, and one stand-in for every host that the tests call.
type world struct {
	*harness.World
	service *harness.Upstream
	hold    string
	// oauth and extra are further keys, under oauth and at the top.
	oauth, extra string
	env          map[string]string
}

func newWorld(t *testing.T, agents ...string) *world {
	t.Parallel()
	return setUp(t, agents...)
}

func setUp(t testing.TB, agents ...string) *world {
	w := &world{World: harness.New(t), hold: "1ms"}
	w.service = w.Upstream(serve, "cms.test", "files.test", "example.org", "en.wikipedia.org", "third.test", "db.test")
	w.write(append(agents, "idle: {}")...)
	w.Connect("cms", realToken)
	w.env = w.Agent("idle").Env
	harness.Within(harness.Day)
	return w
}

func serve(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/stream":
		_, _ = w.Write([]byte("first! and more"))
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	case "/big":
		if r.URL.RawQuery == "chunked" {
			w.(http.Flusher).Flush()
		}
		_, _ = w.Write([]byte(strings.Repeat("x", 1500)))
	case "/file":
		http.Redirect(w, r, "https://files.test/signed?sig=1", http.StatusFound)
	case "/socket":
		conn, buffered, _ := http.NewResponseController(w).Hijack()
		defer conn.Close()
		_, _ = conn.Write([]byte("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n"))
		_, _ = buffered.WriteTo(conn)
	default:
		_, _ = w.Write([]byte(`{"ok":true}`))
	}
}

func (w *world) write(agents ...string) {
	w.Configure("approvals: {hold: " + w.hold + "}" + connectors + w.extra + "\nagents:\n  " + strings.Join(agents, "\n  ") +
		"\noauth:\n  " + w.oauth + "\n  clients:\n    worker: {agent: bot, grants: [client_credentials, token_exchange], " + w.ClientSecret() + "}")
}

func (w *world) declare(agents ...string) {
	w.T.Helper()
	w.write(agents...)
	if problem := w.Status().ConfigError; problem != "" {
		w.T.Fatal(problem)
	}
}

func (w *world) worker() *harness.OAuthClient { return w.OAuthClient("worker", harness.ClientSecret) }

// holding returns an agent that has a token or a handle as its proxy password.
func (w *world) holding(token string) *harness.Agent {
	w.T.Helper()
	env := maps.Clone(w.env)
	proxy, err := url.Parse("http://" + w.Status().Proxy)
	harness.Must(w.T, err)
	proxy.User = url.UserPassword("run", token)
	env["HTTPS_PROXY"], env["PROCURA_TOKEN"] = proxy.String(), token
	return harness.NewAgent(w.T, env)
}

// child starts a run inside another.
func (w *world) child(parent *harness.Agent, name string) (*harness.Agent, harness.Result) {
	w.T.Helper()
	cmd := w.Command("env", "--agent", name, "--format", "json")
	cmd.Env = append(cmd.Env, "PROCURA_TOKEN="+parent.Env["PROCURA_TOKEN"])
	var env map[string]string
	result := harness.Finish(cmd)
	if json.Unmarshal([]byte(result.Stdout), &env) != nil {
		return nil, result
	}
	return harness.NewAgent(w.T, env), result
}

// refused ends the test unless the call gets the status and the code, and stays away from the service.
func (w *world) refused(a *harness.Agent, status int, code, method, url, body string) broker.Refusal {
	w.T.Helper()
	before := len(w.service.Seen())
	refusal := a.Expect(status, method, url, body).Refusal()
	if refusal.Code != code {
		w.T.Fatalf("%s %s: got %+v, want %s", method, url, refusal, code)
	}
	w.service.Saw(before)
	return refusal
}

// direct calls /proxy/cms/posts with a token, and ends the test unless the reply has the status.
func (w *world) direct(client *harness.OAuthClient, token string, status int) harness.Reply {
	w.T.Helper()
	want := len(w.service.Seen())
	if status == 200 {
		want++
	}
	reply := client.Call("GET", "/proxy/cms/posts", token, "")
	if reply.Status != status {
		w.T.Fatalf("got %+v, want status %d", reply, status)
	}
	w.service.Saw(want)
	return reply
}

func (w *world) logged(refusal broker.Refusal) audit.Event {
	w.T.Helper()
	events := w.Audit()
	i := slices.IndexFunc(events, func(e audit.Event) bool { return e.CorrelationID == refusal.ErrorCorrelationID })
	if i < 0 {
		w.T.Fatalf("the log lacks %+v", refusal)
	}
	return events[i]
}

// details asks for a task, and for capabilities given as JSON.
func details(task, purpose, capabilities string) []string {
	return []string{"authorization_details", `[{"type":"aap","task":{"id":"` + task + `","purpose":"` + purpose + `"},"capabilities":[` + capabilities + `]}]`}
}

func inBackground(a *harness.Agent, method, url, body string) <-chan harness.Reply {
	done := make(chan harness.Reply, 1)
	go func() { done <- a.Call(method, url, body) }()
	return done
}

var contains = harness.Contains
