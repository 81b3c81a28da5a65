package clients_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/cgi"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// gitServer serves the repository o/r with git's own http-backend, to one login.
type gitServer struct {
	*harness.Upstream
	t          *testing.T
	git        tool
	repository string
}

func newGitServer(t *testing.T, w *harness.World, host, login string) *gitServer {
	t.Helper()
	root := t.TempDir()
	g := &gitServer{t: t, git: installed(t, "git"), repository: filepath.Join(root, "o", "r.git")}
	harness.Must(t, os.MkdirAll(g.repository, 0o755))
	g.run("init", "--bare", "--initial-branch=main")
	g.run("branch", "main", g.commit())
	g.run("branch", "old", "main")
	backend := &cgi.Handler{Path: g.git.path, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + root, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=person"}}
	g.Upstream = w.Upstream(func(rw http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != login {
			rw.Header().Set("WWW-Authenticate", `Basic realm="git"`)
			rw.WriteHeader(http.StatusUnauthorized)
			return
		}
		// CGI takes no chunked body.
		body, _ := io.ReadAll(r.Body)
		r.Body, r.ContentLength, r.TransferEncoding = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil
		backend.ServeHTTP(rw, r)
	}, host)
	return g
}

var gitIdentity = []string{"GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.test", "GIT_COMMITTER_NAME=Test", "GIT_COMMITTER_EMAIL=test@example.test"}

func (g *gitServer) run(args ...string) string {
	g.t.Helper()
	cmd := exec.Command(g.git.path, args...)
	cmd.Dir, cmd.Env = g.repository, gitIdentity
	result := harness.Finish(cmd)
	if result.Status != 0 {
		g.t.Fatalf("git %v: %s", args, result)
	}
	return strings.TrimSpace(result.Stdout)
}

func (g *gitServer) commit(flags ...string) string {
	return g.run(append([]string{"commit-tree", g.run("mktree"), "-m", "Nothing"}, flags...)...)
}

// state changes with any ref and any object.
func (g *gitServer) state() string { return g.run("show-ref") + "\n" + g.run("count-objects", "-v") }

// wantNoPush allows only the four bytes with which git probes before a large push.
func (g *gitServer) wantNoPush(before string) {
	g.t.Helper()
	testenv.Equal(g.t, "the repository", g.state(), before)
	for _, seen := range g.Seen() {
		if seen.Method == http.MethodPost && strings.HasSuffix(seen.URI, "git-receive-pack") && seen.Body != "0000" {
			g.t.Errorf("the upstream saw a push of %d bytes", seen.ContentLength)
		}
	}
}

var githubLogin = basic("x-access-token", githubToken.value)

// cloned returns a session in a clone of a private repository on GitHub.
func cloned(t *testing.T, config string, flags ...string) (*harness.World, *gitServer, *session) {
	t.Helper()
	w := newWorld(t, githubToken)
	w.Env = append(w.Env, gitIdentity...)
	server := newGitServer(t, w, "github.com", githubLogin)
	w.Configure(config)
	s := startSession(w, server.git, flags...)
	s.placeholder(githubToken)
	s.must("git clone -q https://github.com/o/r.git && cd r")
	return w, server, s
}

// git buffers a push of up to 1 MiB. A larger one is chunked, after a probe.
var pushSizes = map[string]int{"small": 100, "larger than git's buffer": 3 << 20}

func commitFile(w *harness.World, s *session, size int) (commit string) {
	w.T.Helper()
	noise := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	harness.Must(w.T, os.WriteFile(filepath.Join(w.Work, "r", "noise"), noise, 0o644))
	return s.must("git add noise && git commit -qm Noise && git rev-parse HEAD")
}

func TestGitCloneAndFetchAreReads(t *testing.T) {
	w, server, s := cloned(t, "")
	next := server.commit("-p", "main")
	server.run("update-ref", "refs/heads/main", next)
	testenv.Equal(t, "fetched commit", s.must("git fetch -q && git rev-parse origin/main"), next)
	wantHeader(t, server.Upstream, "Authorization", githubLogin)
	for _, event := range w.Audit("--connector", "github") {
		testenv.Equal(t, event.Operation, string(event.Decision)+" "+strings.Join(event.Permissions, " "), "allow contents:read")
	}
	testenv.Equal(t, "requests", len(w.Requests()), 0)
}

func TestGitPushWaitsForApproval(t *testing.T) {
	t.Parallel()
	for name, size := range pushSizes {
		t.Run(name, func(t *testing.T) {
			w, server, s := cloned(t, "approvals: {hold: 1m}")
			commit, before := commitFile(w, s, size), server.state()
			s.start("git push origin main")
			held := w.AwaitHeld()
			testenv.Equal(t, "permissions", strings.Join(held.Permissions, " "), "contents:write")
			wantText(t, held.Summary, "refs/heads/main")
			server.wantNoPush(before)
			w.Procura("approve", held.ID)
			s.wait(true)
			testenv.Equal(t, "main", server.run("rev-parse", "main"), commit)
			server.run("fsck", "--strict")
			wantHeader(t, server.Upstream, "Authorization", githubLogin)
		})
	}
}

// Over HTTP/2 about one large push in a hundred hangs inside git on a busy machine.
func TestGitPushesOverHTTP1(t *testing.T) {
	w, _, s := cloned(t, `agents: {bot: {permission_policies: {github: {"contents:write": allow}}}}`, "--agent", "bot")
	commitFile(w, s, 3<<20)
	trace := s.must("git config http.version HTTP/2 && GIT_TRACE_CURL=1 GIT_TRACE_CURL_NO_DATA=1 git push origin main")
	wantText(t, trace, "POST /o/r.git/git-receive-pack HTTP/1.1", "Transfer-Encoding: chunked")
}

func TestGitPrintsARefusalAndItsRetryPassesOnceApproved(t *testing.T) {
	t.Parallel()
	for kind, config := range map[string]string{
		"denied":     `agents: {bot: {permission_policies: {github: {"contents:write": deny}}}}`,
		"unanswered": "approvals: {hold: 1ms}\nagents: {bot: {permission_policies: {github: {}}}}",
	} {
		for name, size := range pushSizes {
			t.Run(kind+" "+name, func(t *testing.T) {
				w, server, s := cloned(t, config, "--agent", "bot")
				commit, before := commitFile(w, s, size), server.state()
				output := s.mustFail("git push origin main")
				id := onlyRequest(w, "contents:write")
				wantText(t, output, "remote: Procura: ", "contents:write", "procura approve "+id, "/requests/"+id, "remote rejected")
				server.wantNoPush(before)
				w.Procura("approve", id)
				s.must("git push origin main")
				testenv.Equal(t, "main", server.run("rev-parse", "main"), commit)
			})
		}
	}
}

func TestGitDeletionIsDeniedWherePushIsAllowed(t *testing.T) {
	w, server, s := cloned(t, `agents: {bot: {permission_policies: {github: {"contents:write": allow}}}}`, "--agent", "bot")
	s.must("git push origin main:refs/heads/new")
	before := server.state()
	wantText(t, s.mustFail("git push origin --delete old"), "remote: Procura: ", "contents:delete")
	testenv.Equal(t, "the repository", server.state(), before)
	w.Procura("approve", onlyRequest(w, "contents:delete"))
	s.must("git push origin --delete old")
	testenv.Equal(t, "branches", server.run("branch", "--format=%(refname:short)"), "main\nnew")
}

func TestGitPrintsARefusedClone(t *testing.T) {
	w := newWorld(t, githubToken)
	server := newGitServer(t, w, "github.com", githubLogin)
	w.Configure("agents: {bot: {}}")
	s := startSession(w, server.git, "--agent", "bot")
	wantText(t, s.mustFail("git clone https://github.com/o/r.git"), "remote: Procura: ", "contents:read")
	server.Saw(0)
	w.Procura("approve", onlyRequest(w, "contents:read"))
	s.must("git clone https://github.com/o/r.git")
}

// git sends a password only after a 401, and then in base64.
func TestGitAnswersAChallengeWithItsPlaceholder(t *testing.T) {
	forge := token{"FORGE_TOKEN", "frg_" + realMark + "0123456789"}
	w := newWorld(t, forge)
	server := newGitServer(t, w, "forge.test", basic("person", forge.value))
	w.Configure(`connectors: {forge: {bases: ["https://forge.test"], auth: {type: basic, env: FORGE_TOKEN, prefix: frg_}}}
agents: {bot: {permission_policies: {forge: {write: allow}}}}`)
	s := startSession(w, server.git, "--agent", "bot")
	s.must("git clone https://person:" + s.placeholder(forge) + "@forge.test/o/r.git")
	var logins []string
	for _, seen := range server.Seen() {
		logins = append(logins, seen.Header.Get("Authorization"))
	}
	testenv.Equal(t, "logins", strings.Join(slices.Compact(logins), ", "), ", "+basic("person", forge.value))
}

// Left to its defaults, git sends the proxy's password only after a 407.
func TestGitAnswersTheProxysChallenge(t *testing.T) {
	w := newWorld(t, githubToken)
	server := newGitServer(t, w, "github.com", basic("x-access-token", githubToken.value))
	s := startSession(w, server.git, "--no-sandbox") // a sandbox's own listener needs no password
	trace := s.must("GIT_HTTP_PROXY_AUTHMETHOD=anyauth GIT_TRACE_CURL=1 git ls-remote https://github.com/o/r.git")
	wantText(t, trace, "407 Proxy Authentication Required", "refs/heads/main")
}

// onlyRequest returns the id of the one request in the queue, which must ask for permission.
func onlyRequest(w *harness.World, permission string) string {
	w.T.Helper()
	requests := w.Requests()
	if len(requests) != 1 || !slices.Equal(requests[0].Permissions, []string{permission}) {
		w.T.Fatalf("the queue holds %+v, want one request for %s", requests, permission)
	}
	return requests[0].ID
}
