package sandbox_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const envWithSecret = "DB_PASSWORD=" + realMark + "\n"

// person runs a script unconfined, and returns its output.
func person(w *harness.World, script string) string {
	w.T.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir, cmd.Env = w.Work, w.Env
	result := harness.Finish(cmd)
	if result.Status != 0 {
		w.T.Fatalf("%s: %s", script, result)
	}
	return result.Stdout
}

// The person's git and editor replace covered files during a run. They are covered
// again, even if the agent has moved the folder of its home that leads to the project.
func testReplacedFiles(t *testing.T) {
	testenv.Program(t, "git")
	w := harness.New(t)
	w.Work = filepath.Join(w.Home, "src", "project")
	write(t, filepath.Join(w.Work, ".env"), envWithSecret)
	write(t, filepath.Join(w.Work, "api", ".env"), envWithSecret)
	person(w, "git init -q; git remote add origin https://x:"+realMark+"@example.test/r")

	a := converse(w, `cat .git/config .env >seen; mv ~/src ~/moved; turn
		until [ -L .git/config ] && ! [ -w .env ] && ! [ -w api/.env ]; do pause; done
		cat .git/config .env api/.env >>seen; echo '# planted' >>.git/config; git config branch.main.remote origin`)
	a.meanwhile("git config user.name Person; cp .env new; mv new .env; cp -R api new; rm -r api; mv new api; echo TOKEN=" + realMark + " >.env.local")
	a.ends("project/.env was saved as a new file", "api/.env was saved as a new file", "could read it: .env.local\n")

	if seen := person(w, "cat seen"); strings.Contains(seen, realMark) || strings.Count(seen, "url = https://example.test/r") != 2 {
		t.Errorf("the agent read:\n%s", seen)
	}
	const settings = "git config user.name; git config branch.main.remote; git config remote.origin.url; grep planted .git/config || true"
	if got, want := person(w, settings), "Person\norigin\nhttps://x:"+realMark+"@example.test/r\n"; got != want {
		t.Errorf("the real settings are %q, want %q", got, want)
	}
}

// Paths, arguments and variables are bytes, which need not be UTF-8.
func testOddBytes(t *testing.T) {
	const odd = "caf\xe9"
	w := harness.New(t)
	w.Env = append(w.Env, "DRINK="+odd)
	write(t, filepath.Join(w.Work, odd, ".envrc"), "true\n")
	fails(w, nil, "for f in caf*/.envrc; do echo evil >$f; done")
	if got := shell(w, "echo $DRINK "+odd); got != odd+" "+odd+"\n" {
		t.Errorf("got %q", got)
	}
}

// The mounts grow with the number of files to mask, and not with its square.
func testManyEnvFiles(t *testing.T) {
	const packages = 50
	w := harness.New(t)
	for i := range packages {
		write(t, filepath.Join(w.Work, "packages", fmt.Sprint(i), ".env"), envWithSecret)
	}
	if mounts := strings.Count(shell(w, "grep -e /packages -e /backstage/ /proc/self/mountinfo"), "\n"); mounts > 4*packages {
		t.Errorf("%d mounts for %d files", mounts, packages)
	}
}

// Programs that ask for the user's account find one, with the agent's home, though the host's file may have none.
func testAccount(t *testing.T) {
	w := harness.New(t)
	if got := shell(w, `whoami >/dev/null; grep "^[^:]*:[^:]*:$(id -u):" /etc/passwd | cut -d: -f6`); got != w.Home+"\n" {
		t.Errorf("user %d has the home %q", os.Geteuid(), got)
	}
}
