package browser

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	postMessage = "https://slack.com/api/chat.postMessage"
	asJSON      = "Content-Type: application/json"
)

const policyFile = `
approvals: {hold: 2m}
agents:
  newcomer: {}
  claude:
    hosts: [go.dev]
    permission_policies:
      anthropic: {}
      slack: {"chat:delete": never}
      github: {}
  reviewer:
    permission_policies:
      anthropic: {}
      github: {}
  nightly-triage:
    permission_policies:
      github: {}
`

// desk is a broker with stand-ins for its services, and a person's browser.
type desk struct {
	*harness.World
	*chrome.Tab
	service *harness.Upstream
	url     string
}

// newDesk returns a desk whose browser is not signed in. A nil handler answers {"ok":true}.
func newDesk(t testing.TB, handler http.HandlerFunc, options ...chromedp.ExecAllocatorOption) *desk {
	t.Helper()
	d := &desk{World: harness.New(t), Tab: chrome.Start(t, options...)}
	d.service = d.Upstream(handler, "slack.com", "api.github.com", "api.anthropic.com", "go.dev", "paste.example")
	d.Configure(policyFile)
	d.hire()
	d.Connect("slack", "xoxb-0000-stand-in-token")
	d.url = d.Status().URL
	return d
}

// hire names the owner, and adds two people as if they had signed in.
func (d *desk) hire() {
	ctx, now := d.T.Context(), time.Now()
	db, err := store.OpenSQLite(ctx, home.Dir(d.State).Database())
	harness.Must(d.T, err)
	_, err = db.Owner(ctx, "dev", now)
	harness.Must(d.T, errors.Join(err,
		db.PutPerson(ctx, store.Person{ID: "oncall@acme.test", Name: "On-call", Role: "member"}, now),
		db.PutPerson(ctx, store.Person{ID: "security@acme.test", Name: "Security", Role: "auditor"}, now),
		db.Close()))
}

func signedIn(t testing.TB, options ...chromedp.ExecAllocatorOption) *desk {
	t.Helper()
	d := newDesk(t, nil, options...)
	d.signIn("/")
	return d
}

func (d *desk) signIn(path string) {
	d.T.Helper()
	d.Open(strings.TrimSpace(d.Procura("ui", "--print", path).Stdout))
	d.Until(`document.readyState == "complete" && document.querySelector("nav")`)
}

// press clicks a button once it takes clicks.
func (d *desk) press(selector string) {
	d.T.Helper()
	d.Until(`document.readyState == "complete" && document.querySelector(` + strconv.Quote(selector+":not([aria-disabled])") + ")")
	d.Click(selector)
}

// post has an agent post a message, and returns where its reply will arrive.
func post(agent *harness.Agent, text string) <-chan harness.Reply {
	reply := make(chan harness.Reply, 1)
	go func() { reply <- agent.Call(http.MethodPost, postMessage, message(text), asJSON) }()
	return reply
}

func message(text string) string { return fmt.Sprintf(`{"channel":"C042","text":%+q}`, text) }

// explain has an agent give the reason for its request.
func (d *desk) explain(agent *harness.Agent, request, reason string) {
	d.T.Helper()
	call, err := http.NewRequest(http.MethodPost, d.url+"/agent/requests/"+request+"/reason", strings.NewReader(fmt.Sprintf(`{"reason":%+q}`, reason)))
	harness.Must(d.T, err)
	call.Header = http.Header{"Authorization": {"Bearer " + agent.Env["PROCURA_TOKEN"]}, "Content-Type": {"application/json"}}
	if reply := harness.Read(http.DefaultClient.Do(call)); reply.Status != http.StatusOK {
		d.T.Fatalf("the reason was refused: %+v", reply)
	}
}

// shell is a confined run whose agent is a shell.
type shell struct {
	t   testing.TB
	in  io.Writer
	out *bufio.Reader
}

// confined starts a run, as a sub-agent of parent if there is one.
func (d *desk) confined(agent, task string, parent *shell) *shell {
	d.T.Helper()
	testenv.Program(d.T, "curl")
	cmd := d.Command("run", "--agent", agent, "--task", task, "--", "sh")
	if parent != nil {
		cmd.Env = slices.Concat(cmd.Env, []string{"PROCURA_TOKEN=" + parent.run("echo $PROCURA_TOKEN")})
	}
	in, err := cmd.StdinPipe()
	harness.Must(d.T, err)
	out, err := cmd.StdoutPipe()
	harness.Must(d.T, err)
	harness.Must(d.T, cmd.Start())
	d.T.Cleanup(func() {
		_ = in.Close()
		_ = cmd.Wait()
	})
	return &shell{d.T, in, bufio.NewReader(out)}
}

// run returns the first line that a command prints.
func (s *shell) run(command string) string {
	s.t.Helper()
	fmt.Fprintln(s.in, command)
	line, err := s.out.ReadString('\n')
	harness.Must(s.t, err)
	return strings.TrimSpace(line)
}

func (s *shell) curl(arguments string) { s.run("curl -s " + arguments + " >/dev/null; echo done") }
