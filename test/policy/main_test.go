package policy_test

import (
	"bufio"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	acme      = "https://api.acme.test"
	items     = acme + "/items"
	realToken = "acme-real-0123456789abcdefghij"

	denied    = "aap_invalid_capability"
	asked     = "aap_approval_required"
	wrongHost = "aap_domain_not_allowed"

	connectors = `
connectors:
  acme:
    title: Acme
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    telemetry: ["POST /metrics"]
    permissions:
      items:read: {effect: read, title: Read items, routes: ["GET /items", "POST /search"]}
      items:write: {effect: write, title: Create items, arguments: [to], routes: ["POST /items", "POST /items/{id}"]}
      items:delete: {effect: destructive, title: Delete items, routes: ["DELETE /items/{id}"]}
      users:admin: {effect: admin, title: Manage users, routes: ["GET /users"]}
      keys:mint: {effect: mint, title: Make keys, routes: ["GET /key"]}
  plain: {bases: [https://plain.test], auth: {type: bearer, env: PLAIN_TOKEN}}
  safe: {bases: [https://safe.test], auth: {type: bearer, env: SAFE_TOKEN}, safe_methods: true}
`
	botWithAcme = "bot: {permission_policies: {acme: {}}}"
)

// world has acme connected, and one stand-in for every host that the tests call.
type world struct {
	*harness.World
	service *harness.Upstream
	hold    string
}

// newWorld refuses a call that asks at once, and holding keeps it waiting for as long as a test may need.
func newWorld(t *testing.T, agents ...string) *world { return open(t, "1ms", agents) }
func holding(t *testing.T, agents ...string) *world  { return open(t, "90s", agents) }

func open(t *testing.T, hold string, agents []string) *world {
	t.Parallel()
	w := &world{World: harness.New(t), hold: hold}
	w.service = w.Upstream(nil, "api.acme.test", "plain.test", "safe.test", "new.test", "docs.test", "a.wiki.test", "stranger.test", "slack.com")
	w.write(agents...)
	w.Connect("acme", realToken)
	return w
}

func (w *world) write(agents ...string) {
	w.Configure("approvals: {hold: " + w.hold + "}" + connectors + "agents:\n  " + strings.Join(agents, "\n  "))
}

// declare puts other agents in force.
func (w *world) declare(agents ...string) {
	w.T.Helper()
	w.write(agents...)
	if problem := w.Status().ConfigError; problem != "" {
		w.T.Fatal(problem)
	}
}

// refused ends the test unless the call gets a 403 with the code, and stays away from the service.
func (w *world) refused(a *harness.Agent, code, method, url, body string, headers ...string) broker.Refusal {
	w.T.Helper()
	before := len(w.service.Seen())
	refusal := a.Expect(403, method, url, body, headers...).Refusal()
	if refusal.Code != code {
		w.T.Fatalf("%s %s: got %+v, want %s", method, url, refusal, code)
	}
	w.service.Saw(before)
	return refusal
}

// verdict makes a call, and tells from the reply what the policy said.
func (w *world) verdict(a *harness.Agent, call string) string {
	w.T.Helper()
	method, url, _ := strings.Cut(call, " ")
	before := len(w.service.Seen())
	reply := a.Call(method, url, "")
	if reply.Status == 200 {
		w.service.Saw(before + 1)
		return "allow"
	}
	w.service.Saw(before)
	switch refusal := reply.Refusal(); {
	case reply.Status == 403 && refusal.Code == asked:
		return "ask"
	case reply.Status != 403 || refusal.Code != denied && refusal.Code != wrongHost:
		return reply.Body
	case refusal.GrantURL == "":
		return "never"
	default:
		return "deny"
	}
}

func (w *world) expect(a *harness.Agent, call, want string) {
	w.T.Helper()
	if got := w.verdict(a, call); got != want {
		w.T.Errorf("%s: got %s, want %s", call, got, want)
	}
}

// void ends the test unless the handle is refused by both doors.
func (w *world) void(a *harness.Agent) {
	w.T.Helper()
	before := len(w.service.Seen())
	if reply := a.Call("GET", items, ""); reply.Status != 401 && !strings.Contains(reply.Body, "Proxy Authentication Required") {
		w.T.Fatalf("the proxy answered %+v", reply)
	}
	direct := harness.NewAgent(w.T, a.Env)
	direct.Transport.Proxy = nil
	direct.Expect(401, "GET", w.Status().URL+"/proxy/acme/items", "", "Authorization: Bearer "+a.Env["PROCURA_TOKEN"])
	w.service.Saw(before)
}

// fails ends the test unless the command fails and says so with the words.
func (w *world) fails(words string, args ...string) {
	w.T.Helper()
	if result := w.Try(args...); result.Status == 0 || !strings.Contains(result.Stderr, words) {
		w.T.Fatalf("procura %v should fail with %q: %s", args, words, result)
	}
}

func (w *world) grants() []policy.Grant { return harness.List[policy.Grant](w.World, "grants") }

// launched is a `procura run` whose agent waits, while the test makes calls with its handle.
type launched struct {
	*harness.Agent
	cmd    *exec.Cmd
	stdin  io.Closer
	stderr strings.Builder
}

func (w *world) launch(flags ...string) *launched {
	w.T.Helper()
	l := &launched{cmd: w.Command(append(append([]string{"run"}, flags...), "--", "sh", "-c", `echo "$PROCURA_TOKEN $PROCURA_RUN $SSL_CERT_FILE $ACME_TOKEN"; read line; true`)...)}
	stdout, err := l.cmd.StdoutPipe()
	harness.Must(w.T, err)
	l.stdin, err = l.cmd.StdinPipe()
	harness.Must(w.T, err)
	l.cmd.Stderr = &l.stderr
	harness.Must(w.T, l.cmd.Start())
	w.T.Cleanup(func() { l.exit() })
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		w.T.Fatal(l.exit())
	}
	fields := strings.Split(strings.TrimSuffix(line, "\n"), " ")
	l.Agent = w.reach(map[string]string{"PROCURA_TOKEN": fields[0], "PROCURA_RUN": fields[1], "SSL_CERT_FILE": fields[2], "ACME_TOKEN": fields[3]})
	return l
}

// exit lets the agent end, and returns what Procura said.
func (l *launched) exit() string {
	_ = l.stdin.Close()
	_ = l.cmd.Wait()
	return l.stderr.String()
}

// reach points a run's variables at the broker's present address.
func (w *world) reach(env map[string]string) *harness.Agent {
	w.T.Helper()
	env["HTTPS_PROXY"] = "http://run:" + env["PROCURA_TOKEN"] + "@" + strings.TrimPrefix(w.Status().Proxy, "http://")
	return harness.NewAgent(w.T, env)
}

func inBackground(a *harness.Agent, method, url, body string, headers ...string) <-chan harness.Reply {
	done := make(chan harness.Reply, 1)
	go func() { done <- a.Call(method, url, body, headers...) }()
	return done
}

var contains = harness.Contains
