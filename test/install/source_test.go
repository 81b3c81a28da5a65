//go:build linux

package install_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const demoEnd = "Now with your own tokens"

// cloneAndInstall commits the checkout's files to a repository of the test's own, so that an ignored file is missed.
// The clone is then mounted in the checkout's place, where Go finds it in its build cache.
const cloneAndInstall = `
git init --quiet --bare origin.git
commit() { git --git-dir=origin.git --work-tree="$checkout" -c user.name=Test -c user.email=test@acme.test -c core.compression=0 "$@"; }
checkout=$1; commit add --all; commit commit --quiet --message All

git clone --quiet "file://$PWD/origin.git" procura
unshare --map-root-user --mount sh -ec 'mount --bind procura "$1"; cd "$1"; go install ./cmd/procura' sh "$checkout"
rm -rf procura origin.git
`

func TestInstalledFromAGitURL(t *testing.T) {
	t.Parallel()
	harness.NeedSandbox(t)
	testenv.Program(t, "git")
	testenv.Program(t, "curl")
	w, bin := harness.New(t), t.TempDir()
	install := exec.Command("sh", "-ec", cloneAndInstall, "sh", testenv.Root())
	install.Dir, install.Env = t.TempDir(), append(os.Environ(), "GOBIN="+bin, "GIT_CONFIG_GLOBAL=/dev/null")
	expect(t, harness.Finish(install))

	github := w.Upstream(nil, "api.github.com")
	w.Configure("agents: {worker: {permission_policies: {github: {}}}}")
	use := exec.Command("unshare", "--map-root-user", "--mount", "sh", "-ec", `mount -t tmpfs none "$1"; trap '"$2" stop' EXIT; "$2" demo
		"$2" run --agent worker -- sh -c 'echo "$GH_TOKEN"; curl -fsS -H "Authorization: Bearer $GH_TOKEN" https://api.github.com/user'`,
		"sh", testenv.Root(), filepath.Join(bin, "procura"))
	use.Dir, use.Env = w.Work, w.Env
	use.Env = append(use.Env, "GH_TOKEN="+token)
	output := expect(t, harness.Finish(use), demoEnd, `{"ok":true}`)
	if got := github.Saw(1).Header.Get("Authorization"); got != "Bearer "+token || strings.Contains(output, token) {
		t.Errorf("the service got %q, and the agent printed %s", got, output)
	}
}

func TestServeTakesItsConfigurationFromElsewhere(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	own, other := filepath.Join(w.State, "procura.yaml"), filepath.Join(w.Work, "other.yaml")
	refused := func(file, want string) {
		t.Helper()
		if result := w.Try("serve", "--config", file); result.Status != 1 || !strings.Contains(result.Stderr, want) {
			t.Errorf("want %q in: %s", want, result)
		}
	}
	refused("other.yaml", "no such file")
	refused(w.Work, "is a folder")
	harness.Must(t, os.WriteFile(other, []byte("hsots: []\n"), 0o600))
	refused("other.yaml", own+" exists too; move it away")
	harness.Must(t, os.Remove(own))
	refused("other.yaml", `:1: unknown key "hsots"`)
	if target, err := os.Readlink(own); target != other {
		t.Errorf("procura.yaml leads to %q: %v", target, err)
	}
}
