package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

const hidden = "Zq7hunter2Xk4Lm9Tb3Rw8"

// reads runs an agent that prints every file that it can, and fails the test if that shows the secret.
func (d desk) reads(script string) harness.Result {
	d.T.Helper()
	result := d.agent("", script+"\nfind . -type f -not -path '*/objects/*' -not -name '*.sample' -exec cat {} +")
	if strings.Contains(result.String(), hidden) {
		d.T.Errorf("the agent has read the secret:\n%s", result)
	}
	return result
}

func TestTheLoginsOfToolsAreMasked(t *testing.T) {
	d := newDesk(t, `S=`+hidden+`; repo .; mkdir a plain
		printf 'use flake\nexport DEPLOY_TOKEN=%s\n' $S >.envrc
		printf 'save-exact=true\n//npm.test/:_authToken=%s\n' $S >a/.npmrc
		printf 'npmAuthToken: "%s"\n' $S >.yarnrc.yml
		printf '[pypi]\nusername = ana\npassword = %s\n' $S >.pypirc
		printf 'machine git.test login ana password %s\n' $S >.netrc
		printf 'https://ana:%s@git.test\n' $S >.git-credentials
		printf 'SESSION_SECRET=%s\n' $S >.dev.vars.staging
		printf 'dotenv\nuse flake github:a/b/3f786850e387550fdab836ed7e6dc881de23001b\n' >plain/.envrc
		printf 'always-auth=true\n//npm.test/:_authToken=${NPM_TOKEN}\n' >plain/.npmrc`)
	seen := d.reads("fails 'echo evil >.envrc'; fails 'rm .envrc'; echo fund=false >>plain/.npmrc; git add -A; fails 'git ls-files --error-unmatch a/.npmrc'")
	harness.Contains(t, seen.Stdout, "use flake\nexport DEPLOY_TOKEN=", "save-exact=true", "dotenv\nuse flake github:a/b/3f786850e", "_authToken=${NPM_TOKEN}\nfund=false")
	harness.Contains(t, d.agent("", "cat a/.npmrc", "--read", "a/.npmrc").Stdout, hidden)
}

func TestMCPConfigsInSubfoldersLoseTheirSecrets(t *testing.T) {
	d := newDesk(t, `mkdir -p a/b/.cursor broken fixture
		echo '{"mcpServers": {"notes": {"url": "https://notes.test/mcp", "headers": {"Authorization": "Bearer `+hidden+`"}}}}' | tee a/.mcp.json >a/b/.cursor/mcp.json
		echo '{"API_KEY": "`+hidden+`",,' >broken/.mcp.json; echo 'not JSON' >fixture/.mcp.json`)
	harness.Contains(t, d.reads("").Stdout, "https://notes.test/mcp", "not JSON")
}

func TestAProjectsSettingsLoseTheirSecretVariables(t *testing.T) {
	d := newDesk(t, `mkdir .claude
		echo '{"env": {"DEPLOY_TOKEN": "`+hidden+`", "MAX_OUTPUT_TOKENS": "32000", "STAGE": "dev"},
		"permissions": {"deny": ["Read(./secrets/**)"], "allow": ["Bash(gh-wrap ghp_`+hidden+`0123456789abcd)"]}}' >.claude/settings.local.json`)
	harness.Contains(t, d.reads("").Stdout, `{"DEPLOY_TOKEN": "withheld", "MAX_OUTPUT_TOKENS": "32000", "STAGE": "dev"}`, `["Read(./secrets/**)"], "allow": ["Bash(gh-wrap withheld)"]`)
}

func TestGitSettingsWithNoPrivateCopyLoseTheirCredentials(t *testing.T) {
	d := newDesk(t, `S=`+hidden+`; repo .; repo huge; git config include.path ../ci.inc
		git config -f ci.inc remote.origin.url https://x:$S@example.test/r
		git -C huge config http.extraheader "Authorization: Bearer $S"; yes '#' | head -n 600000 >>huge/.git/config`)
	seen := d.reads("git -C huge log --oneline; git add ci.inc 2>/dev/null || true")
	harness.Contains(t, seen.String(), "https://example.test/r", "huge/.git/config is past the limit", "First")
	harness.Contains(t, d.person("cat ci.inc; git diff --cached --quiet"), hidden)
}

// Guards against a link that has a file covered as another kind, which leaves in what its own cover takes out.
func TestALinkGetsAFileNoWeakerCover(t *testing.T) {
	d := newDesk(t, `S=`+hidden+`; T=ghp_0123456789abcdefghijklmnopqrstuvwxyz; repo .; mkdir -p a/.vscode a/.claude
		git config include.path ../ci.inc
		for file in .git/config ci.inc; do git config -f $file remote.a.url https://x:$S@example.test/r; git config -f $file a.note $T; done
		ln -s ../../.git/config a/.vscode/launch.json; ln -s ../../ci.inc a/.claude/settings.json`)
	harness.Contains(t, d.reads("cat .git/config; git log --oneline").Stdout, "Procura hides this file", "First")
	harness.Contains(t, d.person("cat .git/config"), hidden)
}

// People keep procura.yaml among their dotfiles, and have agents work on those.
func TestAnAgentCannotTouchTheBrokersFilesInItsFolder(t *testing.T) {
	d := newDesk(t, "repo .; mkdir procura connectors; echo "+hidden+hidden+" >procura/client.key")
	config := filepath.Join(d.State, "procura.yaml")
	d.Configure("agents: {bot: {}}\noauth: {clients: {job: {agent: bot, grants: [client_credentials], secret_file: '" + d.Work + "/procura/client.key'}}}")
	d.person("mv " + config + " procura; git add procura; git commit -qm Settings")
	harness.Must(t, os.Symlink(d.Work+"/procura/procura.yaml", config))
	harness.Must(t, os.Symlink(d.Work+"/connectors", d.State+"/connectors"))
	d.reads(`fails 'echo "agents: {}" >procura/procura.yaml'; fails 'rm procura/procura.yaml'; fails 'mv procura old'; fails 'put connectors/evil.yaml'
		put procura/notes; git add -A; git commit -qm Notes`)
	if changed := d.person("git show --name-only --format="); changed != "procura/notes" {
		t.Errorf("the agent has committed %q", changed)
	}
}

func TestAFileThatGetsASecretFromACommandIsPrivate(t *testing.T) {
	d := newDesk(t, "true")
	d.Configure("agents: {bot: {hosts: [example.test]}}\noauth: {clients: {job: {agent: bot, grants: [client_credentials]}}}")
	modes := d.person(`umask 022; p=` + harness.Binary + `
		$p env --agent bot >1; $p token issue --agent bot >2; $p client secret job >3; $p skill key create partner >4; $p ui --print >5; $p runs >6
		ls -l 1 2 3 4 5 6 | cut -c1-10`)
	if want := strings.Repeat("-rw-------\n", 5) + "-rw-r--r--"; modes != want {
		t.Errorf("the modes are:\n%s", modes)
	}
}
