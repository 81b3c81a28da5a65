// Package files_test checks, through the real binary, what a confined agent can see and change of the person's files.
package files_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const shellHelpers = `set -e
repo() { git init -q "$1"; git -C "$1" commit -q --allow-empty -m First; }
put() { for file; do mkdir -p "$(dirname "$file")"; echo content >"$file"; done; }
fails() { if (eval "$1") 2>/dev/null; then echo "this worked: $1" >&2; exit 1; fi; }
`

// desk is a world in which the person and the agent both run shell scripts, starting in Work.
type desk struct{ *harness.World }

func newDesk(t *testing.T, script string) desk {
	t.Helper()
	t.Parallel()
	testenv.Program(t, "git")
	d := desk{harness.New(t)}
	d.person(`git config --global user.name Person; git config --global user.email person@example.test; git config --global init.defaultBranch main`)
	d.person(script)
	return d
}

func (d desk) succeed(cmd *exec.Cmd) harness.Result {
	d.T.Helper()
	result := harness.Finish(cmd)
	if result.Status != 0 {
		d.T.Fatalf("%s\n%s", strings.TrimPrefix(cmd.Args[len(cmd.Args)-1], shellHelpers), result)
	}
	result.Stdout = strings.TrimSpace(result.Stdout)
	return result
}

func (d desk) person(script string) string {
	d.T.Helper()
	cmd := exec.Command("sh", "-c", shellHelpers+script)
	cmd.Dir, cmd.Env = d.Work, d.Env
	return d.succeed(cmd).Stdout
}

func (d desk) command(dir, script string, flags ...string) *exec.Cmd {
	cmd := d.Command(slices.Concat([]string{"run"}, flags, []string{"--", "sh", "-c", shellHelpers + script})...)
	cmd.Dir += "/" + dir
	return cmd
}

// agent runs a script confined, in a folder that is relative to Work.
func (d desk) agent(dir, script string, flags ...string) harness.Result {
	d.T.Helper()
	return d.succeed(d.command(dir, script, flags...))
}

const listHeading = "can run by themselves"

func (d desk) wantNothingListed(result harness.Result) {
	d.T.Helper()
	if strings.Contains(result.Stderr, listHeading) {
		d.T.Errorf("something is listed:\n%s", result.Stderr)
	}
}
