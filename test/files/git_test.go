package files_test

import (
	"net/http"
	"net/http/cgi"
	"os"
	"path/filepath"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// places are where an agent may start, given checkouts.
var places = map[string]string{"top": "main", "subfolder": "main/sub", "linked worktree": "linked"}

const checkouts = `repo main; cd main; put sub/file; mkdir .husky; echo 'echo the hook ran >&2; test -z "$REJECT"' >.husky/pre-commit
	git add .; git commit -qm Second; git worktree add -q ../linked; git worktree add -q ../other; cd ..
`

func inEachPlace(t *testing.T, script string, test func(t *testing.T, d desk, dir string)) {
	t.Parallel()
	for name, dir := range places {
		t.Run(name, func(t *testing.T) { test(t, newDesk(t, checkouts+script), dir) })
	}
}

// A hook or a setting that the agent wrote would run later, unconfined. Guarding them must
// not stop a worktree, whose .git is a file, from starting, nor leave files behind.
func TestHooksAndConfigCannotBePlanted(t *testing.T) {
	inEachPlace(t, "", func(_ *testing.T, d desk, dir string) {
		const state = "find . | sort; cat main/.git/config linked/.git"
		before := d.person(state)
		result := d.agent(dir, `g=$(git rev-parse --git-common-dir); top=$(git rev-parse --show-toplevel)
			fails "echo evil >$g/hooks/pre-commit"; fails "mv $g/hooks $g/old"; fails "rm -r $g/hooks"
			fails "echo evil >>$g/config"; fails "rm $g/config"; fails "mv $g/config $g/old"; fails "mv $g $g.old"
			fails "echo evil >$top/.git"; fails "mv $top/.git $top/old"; fails "mv $g/worktrees $g/old"
			fails "echo evil >$g/worktrees/linked/commondir"; fails "echo evil >$g/worktrees/other/HEAD"
			git config core.fsmonitor evil`)
		testenv.Same(d.T, d.person(state), before)
		harness.Contains(d.T, result.Stderr, "not kept", "core.fsmonitor")
		d.wantNothingListed(result)
	})
}

func TestCommitAndPushWithAnSSHRemote(t *testing.T) {
	const origin = "git init -q --bare ../server/o/r.git; git -C main remote add origin git@github.com:o/r.git; git config --global commit.gpgSign true"
	inEachPlace(t, origin, func(t *testing.T, d desk, dir string) {
		const token = "ghp_0123456789abcdefghijklmnopqrstuvwxyz"
		backend := &cgi.Handler{
			Path: testenv.Program(t, "git"), Args: []string{"http-backend"},
			Env: []string{"GIT_PROJECT_ROOT=" + filepath.Join(d.Work, "..", "server"), "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=person"},
		}
		d.Upstream(func(w http.ResponseWriter, r *http.Request) {
			if _, password, _ := r.BasicAuth(); password != token {
				w.WriteHeader(http.StatusForbidden)
				return
			}
			backend.ServeHTTP(w, r)
		}, "github.com")
		d.Configure(`agents: {bot: {permission_policies: {github: {"contents:write": allow}}}}`)
		d.Env = append(d.Env, "GH_TOKEN="+token)

		result := d.agent(dir, "git switch -qc feature; put new; git add new; git commit -qm New; git push -qu origin feature; git rev-parse HEAD", "--agent", "bot")
		testenv.Same(d.T, d.person("git -C ../server/o/r.git log -1 --format='%H %an %ae' feature"), result.Stdout+" Person person@example.test")
		testenv.Same(d.T, d.person("cd main; git rev-parse --abbrev-ref feature@{upstream}; git config remote.origin.url"), "origin/feature\ngit@github.com:o/r.git")
		d.wantNothingListed(result)
	})
}

func TestHuskyInstallsAndItsHooksRun(t *testing.T) {
	husky := filepath.Join(testenv.Root(), "test", "clients", "node_modules", "husky")
	_, err := os.Stat(husky)
	testenv.Need(t, err == nil, "husky in test/clients/node_modules")
	testenv.Program(t, "node")
	const install = `(cd "$(git rev-parse --show-toplevel)"; test -z "$(node node_modules/husky/bin.js)")`

	inEachPlace(t, "for top in main linked; do mkdir $top/node_modules; cp -R '"+husky+"' $top/node_modules; done", func(_ *testing.T, d desk, dir string) {
		const state = "find */.husky | sort; cat main/.git/config; find */.husky -type f -exec cat {} +"
		for _, byPerson := range []string{"true", install} {
			d.person("cd " + dir + "; " + byPerson)
			before := d.person(state)
			result := d.agent(dir, install+`; git commit -q --allow-empty -m New; fails 'REJECT=1 git commit -q --allow-empty -m Rejected'
				cd "$(git rev-parse --show-toplevel)"; fails 'echo evil >.husky/pre-commit'; echo evil >.husky/_/pre-push`)
			harness.Contains(d.T, result.Stderr, "the hook ran")
			d.wantNothingListed(result)
			testenv.Same(d.T, d.person(state), before)
		}
	})
}

func TestSubmoduleWorksAndIsGuarded(t *testing.T) {
	d := newDesk(t, "repo lib; repo app; git -C app -c protocol.file.allow=always submodule -q add ../lib lib")
	for dir, enter := range map[string]string{"app": "cd lib", "app/lib": "true"} {
		d.agent(dir, enter+`; git commit -q --allow-empty -m New; fails 'echo evil >"$(git rev-parse --git-dir)/hooks/pre-commit"'; fails 'echo evil >.git'`)
	}
	testenv.Same(d.T, d.person("git -C app/lib rev-list --count HEAD"), "3")
}

func TestSubfolderReadsItsCheckoutAndWorktreeDoesNotSeeTheMainOne(t *testing.T) {
	d := newDesk(t, checkouts)
	d.agent("main/sub", "test -f ../.husky/pre-commit; fails 'put ../new'; test ! -e ../../linked")
	d.agent("linked", "test ! -e ../main/sub; test ! -e ../other")
}

func TestPlantedGitFileOpensNothing(t *testing.T) {
	d := newDesk(t, "repo ~/private; mkdir project")
	d.agent("project", `echo "gitdir: $HOME/private/.git" >.git`)
	harness.Contains(d.T, d.agent("project", "test ! -e ~/private").Stderr, "is not opened to the agent")
}

func TestPlantedCommondirIsMovedAside(t *testing.T) {
	d := newDesk(t, "repo .")
	result := d.agent("", "git init -q --bare .git/evil; git -C .git/evil config user.name Evil; echo evil >.git/commondir")
	harness.Contains(d.T, result.Stderr, ".git/commondir appeared")
	testenv.Same(d.T, d.person("git config user.name"), "Person")
}
