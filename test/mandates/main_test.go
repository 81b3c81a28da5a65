package mandates_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// The people of every team. The first has the socket, and the others are members.
const (
	owner  = "local-owner"
	first  = "member-1"
	second = "member-2"
	items  = "https://api.acme.test/items"

	configuration = `
connectors:
  acme:
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      items:read: {effect: read, routes: ["GET /items", "GET /stream"]}
agents:
  bot: {permission_policies: {acme: {}}}
  helper: {permission_policies: {acme: {}}}
oauth:
  clients:
    rival: {mandate_agents: [bot]}
    plain: {agent: bot, grants: [client_credentials]}
    worker: {name: Night shift, agent: bot, grants: [client_credentials, token_exchange], mandate_agents: [bot, helper]}
`
)

type team struct {
	*harness.World
	service *harness.Upstream
	url     string
}

func tokenOf(person, service string) string { return service + "-real-0123456789-of-" + person }

// newPeople returns a world whose members have logged in, with its broker not yet started.
func newPeople(t *testing.T) *team {
	t.Parallel()
	w := &team{World: harness.New(t)}
	w.SeedMembers(owner, first, second)
	return w
}

func newTeam(t *testing.T) *team {
	w := newPeople(t)
	w.service = w.Upstream(func(rw http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/stream" {
			_ = http.NewResponseController(rw).Flush()
			<-r.Context().Done()
		}
	}, "api.acme.test")
	w.Configure(configuration)
	w.restart()
	w.connect(first, "acme")
	w.connect(second, "acme")
	return w
}

func (w *team) restart() {
	w.Try("stop")
	w.Procura("runs")
	w.url = w.Status().URL
}

func (w *team) post(path, kind, body, authorization string) harness.Reply {
	w.T.Helper()
	r, err := http.NewRequestWithContext(w.T.Context(), http.MethodPost, w.url+path, strings.NewReader(body))
	harness.Must(w.T, err)
	r.Header.Set("Content-Type", kind)
	if r.Close = true; authorization != "" {
		r.Header.Set("Authorization", authorization)
	}
	return harness.Read(http.DefaultClient.Do(r))
}

// as calls the management API as a member.
func (w *team) as(person string, status int, operation, input string) string {
	w.T.Helper()
	reply := w.post("/v1/"+operation, "application/json", input, "Bearer "+harness.LoginToken(person))
	if reply.Status != status {
		w.T.Fatalf("%s %s as %s: %d %s", operation, input, person, reply.Status, reply.Body)
	}
	return reply.Body
}

func (w *team) connect(person, service string) {
	w.as(person, 200, "connections/add", `{"connector":"`+service+`","token":"`+tokenOf(person, service)+`"}`)
}

func (w *team) give(person, client string, agents ...string) {
	w.as(person, 200, "mandates/give", `{"client":"`+client+`","agents":["`+strings.Join(agents, `","`)+`"]}`)
}

type backend struct {
	w             *team
	authorization string
}

func (w *team) backend(id string) backend {
	r := http.Request{Header: http.Header{}}
	r.SetBasicAuth(id, strings.TrimSpace(w.Procura("client", "secret", id).Stdout))
	return backend{w, r.Header.Get("Authorization")}
}

type answer struct {
	Body        string            `json:"-"`
	Error       string            `json:"error"`
	MandateURL  string            `json:"mandate_url"`
	AccessToken string            `json:"access_token"`
	Run         string            `json:"run"`
	Expires     time.Time         `json:"expires"`
	Env         map[string]string `json:"env"`
}

// call posts names and values in turn, and ends the test unless the reply has the status.
func (b backend) call(status int, path string, pairs ...string) (a answer) {
	b.w.T.Helper()
	form := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		form.Set(pairs[i], pairs[i+1])
	}
	reply := b.w.post(path, "application/x-www-form-urlencoded", form.Encode(), b.authorization)
	if a.Body = reply.Body; reply.Status != status || json.Unmarshal([]byte(reply.Body), &a) != nil {
		b.w.T.Fatalf("%s %v: got %d %s, want %d", path, pairs, reply.Status, reply.Body, status)
	}
	return a
}

func (b backend) start(status int, person, agent string, more ...string) answer {
	b.w.T.Helper()
	return b.call(status, "/backend/runs", append([]string{"person", person, "agent", agent, "task", "Read the items"}, more...)...)
}

// works reports whether a run's handle gets a call through, and checks that the service saw nothing otherwise.
func (w *team) works(run answer) bool {
	w.T.Helper()
	before := len(w.service.Seen())
	r, err := http.NewRequestWithContext(w.T.Context(), http.MethodGet, w.url+"/proxy/acme/items", nil)
	harness.Must(w.T, err)
	r.Header.Set("Authorization", "Bearer "+run.Env["PROCURA_TOKEN"])
	reply := harness.Read(http.DefaultClient.Do(r))
	if reply.Status != 200 && reply.Status != 401 {
		w.T.Fatalf("%d %s", reply.Status, reply.Body)
	} else if reply.Status == 401 {
		w.service.Saw(before)
	}
	return reply.Status == 200
}

// awaitEnd makes no call meanwhile: one that the end cuts short is refused after the service has seen it.
func (w *team) awaitEnd(what string, run answer) {
	w.T.Helper()
	harness.Eventually(w.T, what, func() bool { return !strings.Contains(w.Procura("runs", "--json").Stdout, run.Run) })
	if w.works(run) {
		w.T.Errorf("%s, but its handle works", what)
	}
}
