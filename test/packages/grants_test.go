package packages_test

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const (
	question = "Open them to your agents? [Y/n] "
	goList   = "https://go.test/example.test/greet/@v/list"
	goZip    = "https://go.test/example.test/greet/@v/v1.0.0.zip"
	signed   = "https://storage.test/greet.zip?signature=s"
)

// inTerminal runs a program on a terminal, types the answer if the question comes, and returns the screen.
func (d desk) inTerminal(answer string, program ...string) string {
	d.T.Helper()
	cmd := d.Command(append([]string{"run", "--"}, program...)...)
	terminal, err := pty.Start(cmd)
	harness.Must(d.T, err)
	defer terminal.Close()
	var screen strings.Builder
	for b := make([]byte, 1); ; {
		if _, err := terminal.Read(b); err != nil {
			break
		}
		if screen.Write(b); strings.HasSuffix(screen.String(), question) {
			fmt.Fprint(terminal, answer)
		}
	}
	if err := cmd.Wait(); err != nil {
		d.T.Fatalf("%v:\n%s", err, &screen)
	}
	return screen.String()
}

// watchGo puts a go on PATH that only tells of having run, and returns how to ask whether it has.
func (d desk) watchGo(folder string) (ran func() bool) {
	d.write(folder, "go", "#!/bin/sh\n: >'"+d.Home+"/ran'\n")
	d.Env = append(d.Env, "PATH="+folder+":"+os.Getenv("PATH"))
	return func() bool {
		_, err := os.Stat(d.Home + "/ran")
		return err == nil
	}
}

func TestYesOpensTheSourcesForThatRunAndIsNotAskedAgain(t *testing.T) {
	for _, program := range []string{"npm", "pip3", "cargo", "curl"} {
		testenv.Program(t, program)
	}
	d := newDesk(t)
	screen := d.inTerminal("\n", "curl", "-s", goList)
	asked, after, _ := strings.Cut(screen, question)
	harness.Contains(d.T, asked, "npm    npm.test", "npm    scoped.test", "go     go.test", "go     sum.test", "pip    python.test", "cargo  cargo.test")
	harness.Contains(d.T, after, "python-files.test", "v1.0.0")
	testenv.Same(d.T, d.openHosts(), "cargo-files.test cargo.test go.test npm-files.test npm.test python-files.test python.test scoped.test sum.test")
	d.wantNoRefusal()
	testenv.Same(d.T, fmt.Sprint(strings.Count(d.Procura("audit", "--json").Stdout, `"grant.add"`)), "9")

	d.Procura("stop")
	ran := d.watchGo(d.Home + "/bin")
	if screen := d.inTerminal("n\n", "sh", "-c", "curl -s "+goList); strings.Contains(screen, question) || ran() || !strings.Contains(screen, "v1.0.0") {
		t.Errorf("a tool was asked: %t; the screen:\n%s", ran(), screen)
	}
}

func TestNoIsRememberedAndNoAnswerIsNot(t *testing.T) {
	d := newDesk(t)
	harness.Contains(d.T, d.inTerminal("\x04", "true"), question)
	harness.Contains(d.T, d.inTerminal("n\n", "true"), question, "procura packages --open")
	if screen := d.inTerminal("y\n", "true"); strings.Contains(screen, question) {
		t.Errorf("asked again:\n%s", screen)
	}
	testenv.Same(d.T, d.openHosts(), "")
	d.registry.Saw(0)
}

func TestNoToolIsAskedWithoutATerminal(t *testing.T) {
	d := newDesk(t)
	ran := d.watchGo(d.Home + "/bin")
	d.agent("true")
	testenv.Same(d.T, fmt.Sprint(ran(), len(d.grants())), "false 0")
}

func TestAProgramInTheProjectIsNeverAsked(t *testing.T) {
	d := newDesk(t)
	ran := d.watchGo(d.Work + "/bin")
	harness.Contains(d.T, d.inTerminal("n\n", "true"), "go.test")
	harness.Contains(d.T, d.Procura("packages").Stdout, "go.test", "closed")
	testenv.Same(d.T, fmt.Sprint(ran()), "false")
}

func TestTheGrantsAreForReadsAndYieldToTheFile(t *testing.T) {
	d := openDesk(t)
	d.Configure(`agents:
  any: {}
  offline: {permission_policies: {web: {"*": never}}}
  stated: {hosts: [go.test], permission_policies: {web: {read: deny}}}`)
	before := len(d.registry.Seen())
	agent := d.Agent("any")
	agent.Expect(http.StatusOK, "GET", goList, "")
	agent.Expect(http.StatusForbidden, "PUT", goList, "x")
	for _, host := range []string{"stranger.test", "go.test:8443", "storage.test"} {
		agent.Expect(http.StatusForbidden, "GET", "https://"+host+"/", "")
	}
	d.Agent("offline").Expect(http.StatusForbidden, "GET", goList, "")
	d.Agent("stated").Expect(http.StatusForbidden, "GET", goList, "")
	for _, flag := range []string{"--open", "--close"} {
		cmd := d.Command("packages", flag)
		cmd.Env = append(cmd.Env, "PROCURA_TOKEN="+agent.Env["PROCURA_TOKEN"])
		harness.Contains(d.T, harness.Finish(cmd).Stderr, "this command is for a person")
	}
	d.Procura("packages", "--close")
	agent.Expect(http.StatusForbidden, "GET", goList, "")
	testenv.Same(d.T, d.openHosts(), "")
	d.registry.Saw(before + 1)
	testenv.Same(d.T, d.agent("echo $GOPROXY $PIP_CONFIG_FILE $npm_config_globalconfig"), "")
}

func TestARedirectIsOpenExactlyAsGivenAndOnlyIfTheSourceChoseIt(t *testing.T) {
	d := openDesk(t)
	d.Configure("agents: {any: {hosts: [other.test]}}")
	d.Upstream(http.RedirectHandler(signed, http.StatusFound).ServeHTTP, "other.test")
	agent := d.Agent("any")
	agent.Expect(http.StatusFound, "GET", "https://other.test/", "")
	agent.Expect(http.StatusForbidden, "GET", signed, "")

	agent.Expect(http.StatusFound, "GET", goZip, "")
	agent.Expect(http.StatusOK, "GET", signed, "")
	agent.Expect(http.StatusForbidden, "GET", signed+"&more", "")
	agent.Expect(http.StatusForbidden, "PUT", signed, "x")
	d.Agent("any").Expect(http.StatusForbidden, "GET", signed, "")

	for _, call := range [][]string{{"?to=stranger.test"}, {"/STRANGER.test"}, {"/%73tranger.test"}, {"", "X-Forwarded-Host: stranger.test"}} {
		reply := agent.Expect(http.StatusFound, "GET", "https://go.test/away"+call[0], "", call[1:]...)
		testenv.Same(d.T, reply.Header.Get("Location"), "https://stranger.test/")
		agent.Expect(http.StatusForbidden, "GET", "https://stranger.test/", "")
	}

	for _, g := range d.grants() {
		if g.Target == "go.test" {
			d.Procura("grants", "revoke", g.ID)
		}
	}
	agent.Expect(http.StatusForbidden, "GET", signed, "")
	testenv.Same(d.T, fmt.Sprint(d.calls("storage.test"), d.calls("stranger.test")), "1 0")
}

func TestOpeningAgainFollowsTheToolsAndNamesEachCure(t *testing.T) {
	d := openDesk(t)
	d.Upstream(serve(nil), "login.test")
	github := d.Upstream(nil, "github.com")
	// This spelling of a stand-in's own address is not public, and `upstreams` does not name it.
	private := strings.Replace(github.URL, "127.0.0.1", "0.0.0.0", 1)
	d.Env = append(d.Env, "GOPROXY=https://login.test|"+private+",https://github.com", "GOSUMDB=off")
	harness.Contains(d.T, d.Procura("packages").Stdout, "no tool now")
	harness.Contains(d.T, d.Procura("packages", "--open").Stderr, "procura connect NAME --host login.test", "under `upstreams`", "github.com belongs to a connector")
	if open := d.openHosts(); !strings.Contains(open, "login.test") || strings.Contains(" "+open, " go.test") || strings.Contains(open, "github") {
		t.Errorf("open: %s", open)
	}
	github.Saw(0)
	testenv.Same(d.T, fmt.Sprint(len(d.Requests())), "0")
}
