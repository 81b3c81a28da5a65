package workspace

import (
	"os"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/sandbox"
)

const withTokens = `repo work; cd work; git remote add origin https://x:hunter2@example.test/r; git remote add bare https://hunter2@example.test/b
	git remote add ssh ssh://git@example.test/r; git config http.https://example.test/.extraheader 'AUTHORIZATION: basic hunter2'
	git config url.https://x:hunter2@example.test/.insteadOf ex:; git config submodule.lib.url 'https://me@work:hunter2@example.test/lib'
	git config credential.helper '!echo password=hunter2'; git config github.token hunter2; git config http.proxy me:hunter2@proxy.test
	echo '# url = https://x:hunter2@example.test/old' >>.git/config; cp -R . ../copy; mkdir ../other`

func TestCopyOfAConfigHoldsNoCredential(t *testing.T) {
	m := newMachine(t, withTokens)
	file := m.path("work/.git/config")
	before := m.sh("cat work/.git/config")
	for _, c := range []struct{ dir, flag, agent string }{
		{"work", "read:other", "git remote set-url origin https://example.test/new; git remote remove bare; git config http.https://example.test/.extraheader x"},
		{"other", "read:work", "git config branch.main.remote origin"},
	} {
		w := m.open(c.dir, c.flag)
		seed := w.Rules.Seeds[file]
		if m.want("scratch", w.Rules.Scratch, "work/.git/config"); strings.Contains(string(seed), "hunter2") || sandbox.HasScratch != (len(w.Notes) == 0) {
			t.Errorf("the copy is:\n%s\nnotes: %q", seed, w.Notes)
		}
		m.must(os.WriteFile(m.path("copy/.git/config"), seed, 0o600))
		m.want("URLs", strings.Fields(m.sh("cd copy; for r in origin bare ssh; do git remote get-url $r; done")), "https://example.test/r https://example.test/b ssh://git@example.test/r")
		m.closeWith(w, c.agent)
		if after := m.sh("cat work/.git/config"); strings.Count(after, "hunter2") != strings.Count(before, "hunter2") || strings.Contains(after, "branch") {
			t.Errorf("from %s the real file became:\n%s", c.dir, after)
		}
	}
}

func TestCredentialThatStaysReadableIsPointedOut(t *testing.T) {
	m := newMachine(t, "repo work; cd work; git config include.path ../ci.inc; git config -f ci.inc remote.origin.url https://x:hunter2@example.test/r")
	m.wantNotes(m.open("work", "read:work/ci.inc").Notes, "ci.inc may hold a credential")
	m.sh("cd work; cat ci.inc >.git/config")
	m.wantNotes(m.open("work", "write:work/.git/config").Notes, ".git/config may hold a credential")
}

func TestEnvFilesThatGotTheirFirstSecretAreNamed(t *testing.T) {
	m := newMachine(t, "cd work; echo PORT=1 >.env; echo PASSWORD=hunter2 >.env.masked")
	w := m.open("work")
	m.sh("cd work; mkdir a; echo PORT=2 >.env.plain; for f in .env .env.masked a/.env; do echo TOKEN=hunter3 >>$f; done")
	m.wantNotes(w.Close(nil), "the agent could read it: .env, a/.env")
	m.wantNotes(m.open("work").Close(nil))
}
