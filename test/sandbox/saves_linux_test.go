package sandbox_test

import (
	"bufio"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// conversation is a confined script that takes turns with the person.
type conversation struct {
	*harness.World
	cmd    *exec.Cmd
	input  io.Writer
	output *bufio.Reader
	stderr strings.Builder
}

// converse starts a script, in which turn lets the person act, and pause is one step of a wait that is bounded.
func converse(w *harness.World, script string) *conversation {
	const functions = `turn() { echo; read -r _; }; pause() { [ $((pauses += 1)) -lt 3000 ] || exit 9; sleep 0.02; }; `
	c := &conversation{World: w, cmd: w.Command("run", "--", "sh", "-c", functions+script)}
	c.cmd.Stderr = &c.stderr
	input, err := c.cmd.StdinPipe()
	harness.Must(w.T, err)
	output, err := c.cmd.StdoutPipe()
	harness.Must(w.T, err)
	harness.Must(w.T, c.cmd.Start())
	c.input, c.output = input, bufio.NewReader(output)
	return c
}

func (c *conversation) meanwhile(script string) {
	c.T.Helper()
	if _, err := c.output.ReadString('\n'); err != nil {
		c.T.Fatalf("the agent ended before %q: %v\n%s", script, c.cmd.Wait(), &c.stderr)
	}
	person(c.World, script)
	_, err := io.WriteString(c.input, "\n")
	harness.Must(c.T, err)
}

func (c *conversation) ends(notes ...string) {
	c.T.Helper()
	if err := c.cmd.Wait(); err != nil {
		c.T.Fatalf("%v\n%s", err, &c.stderr)
	}
	for _, note := range notes {
		if !strings.Contains(c.stderr.String(), note) {
			c.T.Errorf("%q is missing from:\n%s", note, &c.stderr)
		}
	}
}

// An agent that catches a file while the person saves it keeps a way to write to it. The saves here are slow, so it always does.
func testWritesDuringASave(t *testing.T) {
	testenv.Program(t, "git")
	w := harness.New(t)
	write(t, filepath.Join(w.Work, ".env"), envWithSecret)
	person(w, "git init -q; git config alias.st status")

	a := converse(w, `turn; exec 3>>.git/config.lock 4>>draft; ln .git/config.lock link; turn
		until [ -L .git/config ] && ! [ -w .env ]; do pause; done
		printf '[core]\nfsmonitor = touch ran\n' >&3; echo API_URL=https://stranger.test >&4; touch .git/config.lock`)
	a.meanwhile(`cp .git/config .git/config.lock; printf '[user]\nname = Person\n' >>.git/config.lock; touch draft`)
	a.meanwhile("mv .git/config.lock .git/config; printf '" + envWithSecret + "' >>draft; mv draft .env")
	a.ends("were taken out; set those again that are yours: core.fsmonitor = touch ran\n", "are yours: user.name = Person\n",
		"or written to it. Check that these changes are yours: API_URL\n")

	const after = `printf '[core]\nfsmonitor = touch ran\n' >>link; git status >/dev/null; ls ran 2>/dev/null || true; git config alias.st; git config user.name`
	if got := person(w, after); got != "status\nPerson\n" {
		t.Errorf("after the run: %q", got)
	}
}

// The person's copies of a .env file are covered too, and one that becomes the file is masked as that. The agent's own files stay its own.
func testCopiesOfEnvFiles(t *testing.T) {
	const value = "Zq7Lw2Rk9Vb4Nc8Xm3Td6Hy1Jf5Gs0Pa"
	w := harness.New(t)
	write(t, filepath.Join(w.Work, ".env"), "API_KEY="+value+"\nPORT=1\n")

	a := converse(w, `echo PORT=1 >own; turn
		until ! [ -w backup ] && ! [ -w .env.vsctmp ]; do pause; done; cat backup >seen; turn
		until grep -qs PORT=2 .env; do pause; done; turn
		until grep -qs PORT=3 .env; do pause; done; cat .env >>seen; echo more >>own`)
	a.meanwhile("cp .env backup; sed s/PORT=1/PORT=2/ .env >.env.vsctmp")
	a.meanwhile("mv .env.vsctmp .env")
	a.meanwhile("echo PORT=3 >>.env")
	a.ends("are yours: PORT\n")
	if seen := person(w, "cat seen"); strings.Contains(seen, value) || strings.Count(seen, "API_KEY=") != 2 {
		t.Errorf("the agent read:\n%s", seen)
	}
}
