package asking_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	items  = "https://api.acme.test/items"
	asJSON = "Content-Type: application/json"
	asForm = "Content-Type: application/x-www-form-urlencoded"

	connectors = `
connectors:
  acme:
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    telemetry: ["POST /metrics"]
    permissions:
      items:read: {effect: read, title: Read items, routes: ["GET /items"]}
      items:write: {effect: write, title: Create items, trusted: true, arguments: [to], routes: ["POST /items"]}
      items:delete: {effect: destructive, title: Delete items, routes: ["DELETE /items"]}
`
	bot = "bot: {permission_policies: {acme: {}}}"
)

// world has acme connected, and one stand-in for every host that the tests call.
type world struct {
	*harness.World
	service *harness.Upstream
}

// newWorld refuses a call that asks at once, and holding keeps it waiting for longer than any test takes.
func newWorld(t *testing.T, agents ...string) *world { return open(t, "1ms", agents) }
func holding(t *testing.T, agents ...string) *world  { return open(t, "10m", agents) }

func open(t *testing.T, hold string, agents []string) *world {
	t.Parallel()
	w := &world{World: harness.New(t)}
	w.service = w.Upstream(nil, "api.acme.test", "docs.test", "new.test", "slack.com", "api.github.com", "api.anthropic.com", "api.openai.com")
	w.Configure("approvals: {hold: " + hold + "}" + connectors + "agents:\n  " + strings.Join(agents, "\n  "))
	w.Connect("acme", "acme-real-0123456789abcdefghij")
	return w
}

// refused ends the test unless the call gets a 403, and stays away from the service.
func (w *world) refused(a *harness.Agent, method, url, body string, headers ...string) broker.Refusal {
	w.T.Helper()
	before := len(w.service.Seen())
	refusal := a.Expect(403, method, url, body, headers...).Refusal()
	w.service.Saw(before)
	return refusal
}

func (w *world) detail(id string) api.RequestDetail {
	w.T.Helper()
	return harness.List[api.RequestDetail](w.World, "requests", id)[0]
}

// nowhere fails the test if the text is in the audit log, or readable in any file of the broker's.
func (w *world) nowhere(text string) {
	w.T.Helper()
	if strings.Contains(w.Procura("audit", "--json").Stdout, text) {
		w.T.Errorf("%q is in the audit log", text)
	}
	harness.Must(w.T, filepath.WalkDir(w.State, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			if content, _ := os.ReadFile(path); strings.Contains(string(content), text) {
				w.T.Errorf("%q is in %s", text, path)
			}
		}
		return err
	}))
}

// own calls one of the agent's own endpoints with its handle.
func (w *world) own(a *harness.Agent, method, path, body string) harness.Reply {
	return w.direct(a).Call(method, a.Env["PROCURA_URL"]+path, body, "Authorization: Bearer "+a.Env["PROCURA_TOKEN"])
}

func (w *world) direct(a *harness.Agent) *harness.Agent {
	direct := harness.NewAgent(w.T, a.Env)
	direct.Transport.Proxy = nil
	return direct
}

type status struct {
	RequestID     string `json:"request_id"`
	State, Reason string
}

func statusOf(t *testing.T, reply harness.Reply) (s status) {
	t.Helper()
	if reply.Status != 200 || json.Unmarshal([]byte(reply.Body), &s) != nil {
		t.Fatal(reply)
	}
	return s
}

var contains = harness.Contains
