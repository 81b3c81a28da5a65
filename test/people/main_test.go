package people_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// The people of every team. Local has the socket.
const (
	local   = "local-owner"
	owner   = "owner-2"
	admin   = "admin-1"
	member  = "member-1"
	other   = "member-2"
	auditor = "auditor-1"
)

var roles = map[string]people.Role{owner: people.Owner, admin: people.Admin, member: people.Member, other: people.Member, auditor: people.Auditor}

const (
	items  = "https://api.acme.test/items"
	orders = "https://api.acme.test/orders"

	configuration = "\napprovals: {hold: 1ms}" + harness.Acme + `
      items:delete: {effect: destructive, routes: ["DELETE /items"]}
      orders:write: {effect: write, billable: true, routes: ["POST /orders"]}
mcp_servers:
  wiki: {url: "https://new.test/wiki"}
  files: {command: [files-server]}
agents:
  bot: {permission_policies: {acme: {"orders:write": ask}}}
`
)

// team is a broker whose people have each logged in.
type team struct {
	*harness.World
	service *harness.Upstream
	url     string
}

func acmeToken(id string) string { return "acme-real-0123456789-of-" + id }

func newTeam(t *testing.T) *team {
	t.Parallel()
	w := &team{World: harness.New(t)}
	w.SeedPeople(local, roles)
	db, err := store.OpenSQLite(t.Context(), home.Dir(w.State).Database())
	harness.Must(t, err)
	harness.Must(t, errors.Join(db.AddSkillSource(t.Context(), "tongues", connector.SkillSource{URL: "https://new.test", Auth: "none"}), db.Close()))
	w.service = w.Upstream(nil, "api.acme.test", "new.test")
	w.Configure(configuration)
	w.restart()
	return w
}

func (w *team) restart() {
	w.Try("stop")
	w.Procura("runs")
	w.url = w.Status().URL
}

// caller is a program that speaks HTTP to the API, and holds every reply against the OpenAPI document.
type caller struct {
	t      testing.TB
	url    string
	client *http.Client
	header http.Header
}

func (w *team) as(id string) caller {
	if id != local {
		return w.bearing(harness.LoginToken(id))
	}
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) { return home.Dir(w.State).Dial(ctx) }
	return caller{w.T, "http://broker", &http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}, http.Header{}}
}

func (w *team) bearing(token string) caller {
	c := caller{w.T, w.url, &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}, http.Header{}}
	if token == "" {
		return c
	}
	return c.with("Authorization", "Bearer "+token)
}

func (c caller) with(name, value string) caller {
	c.header = c.header.Clone()
	c.header.Set(name, value)
	return c
}

func (c caller) open(method, operation, body string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.url+"/v1/"+operation, strings.NewReader(body))
	harness.Must(c.t, err)
	request.Header = c.header
	return c.client.Do(request)
}

func (c caller) post(operation, body string, arguments ...any) harness.Reply {
	c.t.Helper()
	reply := harness.Read(c.open(http.MethodPost, operation, fmt.Sprintf(body, arguments...)))
	checkAgainstDocument(c.t, operation, reply)
	return reply
}

func (c caller) expect(status int, operation, body string, arguments ...any) harness.Reply {
	c.t.Helper()
	reply := c.post(operation, body, arguments...)
	if reply.Status != status || status == http.StatusOK && !strings.HasSuffix(reply.Body, "{\"done\":true}\n") {
		c.t.Fatalf("%s %s: status %d, want %d: %s", operation, fmt.Sprintf(body, arguments...), reply.Status, status, reply.Body)
	}
	return reply
}

func list[T any](c caller, operation, body string, arguments ...any) (all []T) {
	c.t.Helper()
	for text := range strings.Lines(c.expect(http.StatusOK, operation, body, arguments...).Body) {
		var line struct{ Item *T }
		harness.Must(c.t, json.Unmarshal([]byte(text), &line))
		if line.Item != nil {
			all = append(all, *line.Item)
		}
	}
	return all
}

// command runs procura on the machine of a person who has logged in.
func (w *team) command(id, stdin string, args ...string) harness.Result {
	w.T.Helper()
	cmd := w.CommandAs(id, w.url, args...)
	cmd.Stdin = bytes.NewBufferString(stdin)
	return harness.Finish(cmd)
}

func (w *team) connect(id string) {
	w.T.Helper()
	w.as(id).expect(200, "connections/add", `{"connector":"acme","token":%q}`, acmeToken(id))
}

// agent connects acme for a person, and starts a run for them with `procura env`.
func (w *team) agent(id string) *harness.Agent {
	w.T.Helper()
	w.connect(id)
	return w.unconnectedAgent(id)
}

func (w *team) unconnectedAgent(id string, flags ...string) *harness.Agent {
	w.T.Helper()
	return w.AgentOf(w.command(id, "", harness.EnvArgs("bot", append([]string{"--task", "task of " + id}, flags...)...)...))
}

// ask makes a call that stays away from the service, and returns its request.
func (w *team) ask(a *harness.Agent, code, method, url, body string) string {
	w.T.Helper()
	before := len(w.service.Seen())
	refusal := a.Expect(403, method, url, body).Refusal()
	if refusal.Code != code || refusal.RequestID == "" {
		w.T.Fatalf("%s %s: got %+v, want %s", method, url, refusal, code)
	}
	w.service.Saw(before)
	return refusal.RequestID
}

const (
	action     = "aap_approval_required"
	permission = "aap_invalid_capability"
	byID       = `{"id":%q}`
	always     = `{"id":%q,"always":true}`
)

var contains = harness.Contains
