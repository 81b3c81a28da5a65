package journeys_test

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/cgi"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const (
	ghLogin     = "gho_TheDevelopersOwnLogin0123456789abcdef"
	claudeLogin = "sk-ant-oat01-TheDevelopersSubscription0123456789"
	// nowhere is a corporate proxy that is not there, so that only the stand-ins can be reached.
	nowhere = "http://127.0.0.1:9"
)

// The agent's work, once the model has said what to do.
const openPullRequest = `
	curl -fsS https://api.anthropic.com/v1/messages -H "Authorization: Bearer $CLAUDE_CODE_OAUTH_TOKEN" --json '{"model":"m"}'
	echo mended >roof; git add roof; git commit -qm 'Mend the roof'
	git push -u origin HEAD
	gh pr create --fill
	env; cat ~/.claude/.credentials.json`

func TestFromACloneToABrokeredCallIsOneCommand(t *testing.T) {
	t.Parallel()
	harness.NeedSandbox(t)
	w := harness.New(t)
	demo := exec.CommandContext(t.Context(), "go", "run", "-ldflags=-w", "./cmd/procura", "demo")
	demo.Dir, demo.Env = testenv.Root(), append(os.Environ(), "PROCURA_HOME="+w.State, "HTTPS_PROXY="+nowhere)
	shows(t, harness.Finish(demo).String(), "exit status 0", "Now with your own tokens")
}

func TestFromAWorktreeToAPullRequestIsFourAnswers(t *testing.T) {
	t.Parallel()
	w, github := developersMachine(t)
	model := w.Upstream(nil, "api.anthropic.com")
	installAgent(w, openPullRequest)
	typed(w, `mkdir ~/.claude; echo '{"claudeAiOauth": {"accessToken": "`+claudeLogin+`", "refreshToken": "sk-ant-ort01-unused", "expiresAt": 4102444800000}}' >~/.claude/.credentials.json`)
	typed(w, `procura policy limit claude github repository=acme/app 'ref=agent/*'`)
	broker := w.Status().PID

	screen, answers := attend(w, `procura run -- claude`)
	shows(t, screen, "https://github.com/acme/app/pull/8", " 0 refused")
	hides(t, screen, ghLogin, claudeLogin)
	if want := []string{"Adopt them all?", "Open them to your agents?", "contents:write", "pull_requests:write"}; !slices.Equal(answers, want) {
		t.Errorf("the person answered %q, want %q", answers, want)
	}
	shows(t, model.Saw(1).Header.Get("Authorization"), claudeLogin)
	shows(t, typed(w, `git -C `+github.root+`/acme/app.git log -1 agent/roof; git status -sb`), "Mend the roof", "agent/roof...origin/agent/roof")
	if w.Status().PID != broker {
		t.Error("the broker was restarted")
	}

	installAgent(w, `gh pr view 8; gh pr status; gh issue list --label bug`)
	if screen, answers = attend(w, `procura run -- claude`); len(answers) > 0 {
		t.Errorf("the next day, the person answered %q", answers)
	}
	shows(t, screen, "Mend the roof", "The roof leaks", " 0 refused")
}

func TestAnAgentIsKeptToOneRepositoryAndItsOwnBranches(t *testing.T) {
	t.Parallel()
	w, github := developersMachine(t)
	installAgent(w, `! gh repo view acme/payroll; ! git clone git@github.com:acme/payroll; git commit -q --allow-empty -m Mine; ! git push origin HEAD:main`)
	typed(w, `procura connect github --login; procura policy limit claude github repository=acme/app 'ref=agent/*'`)
	shows(t, typed(w, `procura run -- claude`), "repository is not among those allowed", "ref is not among those allowed", " 3 refused")
	hides(t, fmt.Sprint(github.Seen()), "payroll", "refs/heads/main")
}

// installAgent puts a script in the place of Claude Code, and gives npm a stand-in for its registry.
func installAgent(w *harness.World, script string) {
	w.T.Helper()
	w.Upstream(nil, "npm.acme.test")
	bin := filepath.Join(w.Home, ".local", "bin")
	harness.Must(w.T, os.MkdirAll(bin, 0o755))
	harness.Must(w.T, os.WriteFile(filepath.Join(bin, "claude"), []byte("#!/bin/sh -e\n"+script+"\n"), 0o755))
	w.Env = append(w.Env, "npm_config_registry=https://npm.acme.test/", "PATH="+strings.Join([]string{bin, toolFolder(w, "gh"), toolFolder(w, "npm"), "/usr/bin:/bin"}, ":"))
}

func toolFolder(w *harness.World, name string) string {
	return filepath.Dir(testenv.Program(w.T, name))
}

var question = regexp.MustCompile(`(?:procura: ([^\n]+\?) \[[Yy]/[Nn]\] |with: procura approve (req_\w+)\r?\n)$`)

// attend runs commands on a terminal, and says yes to each question and held call. It returns the screen, and what was answered.
func attend(w *harness.World, script string) (screen string, answers []string) {
	w.T.Helper()
	cmd := shell(w, script)
	terminal, err := pty.Start(cmd)
	harness.Must(w.T, err)
	defer terminal.Close()
	for shown := bufio.NewReader(terminal); ; {
		b, err := shown.ReadByte()
		if err != nil {
			break
		}
		screen += string([]byte{b})
		switch asked := question.FindStringSubmatch(screen[max(0, len(screen)-100):]); {
		case asked == nil:
		case asked[1] != "":
			answers = append(answers, asked[1])
			fmt.Fprintln(terminal, "y")
		default:
			answers = append(answers, w.AwaitHeld().Permissions...)
			w.Procura("approve", asked[2])
		}
	}
	if err := cmd.Wait(); err != nil {
		w.T.Fatalf("%s: %v\n%s", script, err, screen)
	}
	return screen, answers
}

// forge stands in for GitHub, with the repositories acme/app and acme/payroll.
type forge struct {
	*harness.Upstream
	root string
	git  http.Handler
}

func (f *forge) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	switch login := r.Header.Get("Authorization"); {
	case r.Host == "github.com" && login == "Basic "+base64.StdEncoding.EncodeToString([]byte("x-access-token:"+ghLogin)):
		r.Body, r.ContentLength, r.TransferEncoding = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil // CGI takes no chunked body
		f.git.ServeHTTP(w, r)
	case login == "Bearer "+ghLogin:
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"data":`+graphQLData(string(body))+`}`)
	default:
		w.WriteHeader(http.StatusUnauthorized)
	}
}

func graphQLData(query string) string {
	const app = `{"id":"R_app","name":"app","owner":{"login":"acme"},"viewerPermission":"WRITE","hasIssuesEnabled":true,"defaultBranchRef":{"name":"main"}}`
	switch {
	case strings.Contains(query, "query Lookup"):
		return `{"node":{"nameWithOwner":"acme/app"}}`
	case strings.Contains(query, "query RepositoryInfo"):
		return `{"repository":` + app + `}`
	case strings.Contains(query, "query RepositoryNetwork"):
		return `{"viewer":{"login":"dev"},"repo_000":` + app + `}`
	case strings.Contains(query, "query PullRequestForBranch"):
		return `{"repository":{"pullRequests":{"nodes":[]},"defaultBranchRef":{"name":"main"}}}`
	case strings.Contains(query, "query PullRequestByNumber"):
		return `{"repository":{"pullRequest":{"id":"PR_8","number":8,"title":"Mend the roof","state":"OPEN"}}}`
	case strings.Contains(query, "query IssueSearch"):
		return `{"repository":{"hasIssuesEnabled":true},"search":{"issueCount":1,"nodes":[{"number":3,"title":"The roof leaks"}]}}`
	case strings.Contains(query, "createPullRequest"):
		return `{"createPullRequest":{"pullRequest":{"id":"PR_8","url":"https://github.com/acme/app/pull/8"}}}`
	}
	return `{}`
}

// developersMachine has a gh login and a clone of acme/app with an SSH remote. Its working folder is a worktree of that.
func developersMachine(t *testing.T) (*harness.World, *forge) {
	t.Helper()
	harness.NeedSandbox(t)
	testenv.Program(t, "gh")
	w, f := harness.New(t), &forge{root: t.TempDir()}
	f.git = &cgi.Handler{Path: testenv.Program(t, "git"), Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + f.root, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=dev"}}
	f.Upstream = w.Upstream(f.serve, "github.com", "api.github.com")
	w.Env = append(w.Env, "GH_NO_UPDATE_NOTIFIER=1", "GH_PAGER=cat", "HTTPS_PROXY="+nowhere)
	typed(w, `
		git config --global user.name Dev; git config --global user.email dev@acme.test; git config --global init.defaultBranch main
		git config --global core.sshCommand false
		mkdir -p ~/.config/gh ~/src; echo 'version: "1"' >~/.config/gh/config.yml
		echo 'github.com: {user: dev, git_protocol: ssh, oauth_token: `+ghLogin+`, users: {dev: {oauth_token: `+ghLogin+`}}}' >~/.config/gh/hosts.yml
		git init -q ~/src/app; cd ~/src/app; echo '{}' >package.json; git add .; git commit -qm Start
		git clone -q --bare . `+f.root+`/acme/app.git; git clone -q --bare . `+f.root+`/acme/payroll.git
		git remote add origin `+f.root+`/acme/app.git; git fetch -q; git remote set-url origin git@github.com:acme/app.git
		git worktree add -q -b agent/roof `+w.Work)
	return w, f
}
