package files_test

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestSettingsAreProtectedAtAnyDepth(t *testing.T) {
	const files = ".claude/settings.json .mcp.json .vscode/tasks.json a/b/.codex/config.toml a/b/.envrc a/mise.toml lefthook.yml shared/envrc"
	d := newDesk(t, "put "+files+" node_modules/p/.vscode/x; ln -s shared/envrc .envrc")
	result := d.agent("", `for f in `+files+` .envrc; do test $f = .mcp.json || test "$(cat $f)" = content; fails "echo evil >$f"; fails "rm $f"; fails "mv $f old"; done
		fails 'put .claude/new'; fails 'mv .claude old'; fails 'mv a old'; rm -r node_modules; put a/b/file; mv a/b/file .`)
	d.wantNothingListed(result)
}

func TestLastLinesListWhatAppeared(t *testing.T) {
	d := newDesk(t, "repo .")
	d.wantNothingListed(d.agent("", "git clone -q . copy; git init -q fresh"))
	result := d.agent("", "put deep/er/.vscode/tasks.json .envrc; git init -q new; put new/.git/hooks/post-merge; git -C new config core.pager evil; git init -q --bare docs")
	harness.Contains(d.T, result.Stderr, listHeading, "deep/er/.vscode/tasks.json", ".envrc", "new/.git/hooks/post-merge", "new/.git/config sets core.pager", "docs is a bare repository")
	d.wantNothingListed(d.agent("", "fails 'echo evil >.envrc'; fails 'put new/.git/hooks/pre-push'"))
}

// pause starts an agent, and returns once it has run the first script. finish lets it run the second.
func (d desk) pause(first, second string) (launcher *os.Process, finish func() error) {
	d.T.Helper()
	cmd := d.command("", first+"; echo ready; read -r line; "+second)
	input, err := cmd.StdinPipe()
	harness.Must(d.T, err)
	output, err := cmd.StdoutPipe()
	harness.Must(d.T, err)
	harness.Must(d.T, cmd.Start())
	_, err = bufio.NewReader(output).ReadString('\n')
	harness.Must(d.T, err)
	return cmd.Process, func() error {
		_, _ = io.WriteString(input, "\n")
		return cmd.Wait()
	}
}

func TestNextRunListsForAKilledOne(t *testing.T) {
	d := newDesk(t, "")
	launcher, finish := d.pause("put .mcp.json", "true")
	harness.Must(t, launcher.Kill())
	_ = finish()
	harness.Contains(d.T, d.agent("", "true").Stderr, "an earlier run", ".mcp.json")
}

func TestConcurrentRunsKeepTheirProtectionAndTheirSettings(t *testing.T) {
	d := newDesk(t, "repo .; git remote add origin https://example.test/r")
	_, finish := d.pause("git config branch.a.remote origin", "fails 'echo evil >>.git/config'")
	d.agent("", "git config branch.b.remote origin")
	harness.Must(t, finish())
	testenv.Same(d.T, d.person("git config branch.a.remote; git config branch.b.remote"), "origin\norigin")
}

func TestHomeIsRefusedAsTheWorkingFolder(t *testing.T) {
	d := newDesk(t, "")
	result := harness.Finish(d.command("../home", "put ran"))
	if result.Status == 0 {
		t.Error(result)
	}
	harness.Contains(d.T, result.Stderr, "your home folder", "change to a project's folder")
	d.person("test ! -e ~/ran")
}

func TestFlagsWiden(t *testing.T) {
	d := newDesk(t, "repo .; put .vscode/tasks.json ~/docs/file ~/out/.envrc ~/private; echo API_TOKEN=abcdef0123456789abcdef >.env")
	d.agent("", "test ! -e ~/docs; fails 'put .vscode/new'; fails 'grep abcdef0123456789abcdef .env'")
	result := d.agent("", `test -f ~/docs/file; fails 'put ~/docs/new'; put ~/out/new; fails 'put ~/out/.envrc'; test ! -e ~/private
		put .vscode/new; grep -q abcdef0123456789abcdef .env; fails 'put .env'; git config user.name Agent`,
		"--read", d.Home+"/docs", "--write", d.Home+"/out", "--write", ".vscode", "--read", ".env", "--write", ".git/config")
	harness.Contains(d.T, result.Stderr, ".vscode/new")
	testenv.Same(d.T, d.person("cat ~/out/new; git config user.name"), "content\nAgent")
}

// Sharing a folder above the state folder must not share the keys.
func TestStateFolderStaysHiddenInASharedFolder(t *testing.T) {
	d := newDesk(t, "mkdir -p ~/shared/a; mv $PROCURA_HOME ~/shared/a/state")
	d.State = d.Home + "/shared/a/state"
	d.Env = append(d.Env, "PROCURA_HOME="+d.State)
	d.agent("", "cd ~/shared; put new; fails 'cat a/state/procura.yaml'; fails 'put a/state/new'; fails 'mv a/state a/old'; fails 'mv a b'", "--write", d.Home+"/shared")
}

func TestToolsInTheHomeFolderShowWithoutWhatLiesBesideThem(t *testing.T) {
	d := newDesk(t, `cd; put .cargo/bin/x .cargo/credentials.toml .local/share/keyrings/login app/secret; mkdir .local/bin
		printf '#!/bin/sh\necho hello\n' >app/tool; chmod +x app/tool; ln -s ~/app/tool .local/bin/tool`)
	d.Env = append(d.Env, "PATH="+d.Home+"/.local/bin:"+d.Home+"/.cargo/bin:"+os.Getenv("PATH"))
	testenv.Same(d.T, d.agent("", `cd; tool; test -f .cargo/bin/x; fails 'put .local/bin/new'; fails 'echo evil >app/tool'
		for f in .cargo/credentials.toml .local/share/keyrings app/secret; do test ! -e $f; done; put .cargo/registry/x .local/share/x go/x .cache/x`).Stdout, "hello")
}

func TestInstalledToolchainsWork(t *testing.T) {
	for program, script := range map[string]string{
		"python3": `python3 -m venv --without-pip env; env/bin/python -c 'import ssl; print("Hello, world!")'`,
		"cargo":   "cargo new -q --vcs none hello; cd hello; cargo run -q --offline",
		"go":      `echo 'package main; func main() { println("Hello, world!") }' >main.go; go run main.go 2>&1`,
	} {
		t.Run(program, func(t *testing.T) {
			d := newDesk(t, "")
			testenv.Program(t, program)
			// The world has a home of its own, while the toolchains stay in the real one.
			for variable, folder := range map[string]string{"PYENV_ROOT": "/.pyenv", "RUSTUP_HOME": "/.rustup"} {
				d.Env = append(d.Env, variable+"="+cmp.Or(os.Getenv(variable), os.Getenv("HOME")+folder))
			}
			testenv.Same(d.T, d.agent("", script).Stdout, "Hello, world!")
		})
	}
}
