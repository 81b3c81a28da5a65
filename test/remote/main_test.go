package remote_test

import (
	"bufio"
	"bytes"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	realToken = "acme-real-0123456789abcdef"
	items     = "https://api.acme.test/items"
	// call prints the status of a GET.
	call     = `curl -s -o /dev/null -w '%{http_code}\n' -H "Authorization: Bearer $ACME_TOKEN" ` + items
	services = "\napprovals: {hold: 30s}" + harness.Acme + `
agents:
  bot: {permission_policies: {acme: {}}}
  other: {permission_policies: {acme: {}}}
`
)

// team is a broker behind a balancer. Its owner is olga, ada is an admin and mia a member.
type team struct {
	*harness.World
	front *harness.Front
	acme  *harness.Upstream
}

func newTeam(t *testing.T, yaml string) team {
	t.Helper()
	testenv.Program(t, "curl")
	t.Parallel()
	w := team{World: harness.New(t)}
	w.SeedPeople("olga", map[string]people.Role{"ada": people.Admin, "mia": people.Member})
	w.front, w.acme = w.Front(), w.Upstream(nil, "api.acme.test")
	w.configure(yaml)
	w.front.Aim()
	w.Connect("acme", realToken, "--shared", "--agent", "bot,other")
	return w
}

func (w team) configure(yaml string) { w.Configure("public_url: " + w.front.URL + services + yaml) }

func script(text string, flags ...string) []string {
	return append(append([]string{"--agent", "bot"}, flags...), "--", "sh", "-c", text)
}

// shell is an agent that runs the lines that it is given.
type shell struct {
	t      *testing.T
	cmd    *exec.Cmd
	in     io.WriteCloser
	out    *bufio.Reader
	stderr bytes.Buffer
}

func startShell(t *testing.T, cmd *exec.Cmd) *shell {
	t.Helper()
	s := &shell{t: t, cmd: cmd}
	in, err := cmd.StdinPipe()
	harness.Must(t, err)
	out, err := cmd.StdoutPipe()
	harness.Must(t, err)
	s.in, s.out, cmd.Stderr = in, bufio.NewReader(out), &s.stderr
	harness.Must(t, cmd.Start())
	return s
}

func (s *shell) send(line string) { _, _ = io.WriteString(s.in, line+"\n") }

func (s *shell) read() string {
	s.t.Helper()
	answer, err := s.out.ReadString('\n')
	if err != nil {
		s.t.Fatal("the agent is gone: ", s.end())
	}
	return strings.TrimSpace(answer)
}

func (s *shell) ask(line string) string {
	s.t.Helper()
	s.send(line)
	return s.read()
}

func (s *shell) expect(line, want string) {
	s.t.Helper()
	if got := s.ask(line); got != want {
		s.t.Fatalf("%s printed %q, want %q; %s", line, got, want, s.end())
	}
}

// await repeats the call, which may meet a tunnel in the moment in which it breaks.
func (s *shell) await(want string) {
	s.t.Helper()
	harness.Eventually(s.t, "a call gets "+want, func() bool { return s.ask(call) == want })
}

func (s *shell) end() harness.Result {
	_ = s.in.Close()
	_ = s.cmd.Wait()
	return harness.Result{Stderr: s.stderr.String(), Status: s.cmd.ProcessState.ExitCode()}
}

func check(t *testing.T, result harness.Result, status int, said ...string) {
	t.Helper()
	for _, words := range said {
		if result.Status != status || !strings.Contains(result.Stdout+result.Stderr, words) {
			t.Errorf("want status %d and %q, got %s", status, words, result)
		}
	}
}
