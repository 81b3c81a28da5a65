package remote_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func (w team) client(token string) *api.Client {
	pem, err := os.ReadFile(w.CAFile())
	harness.Must(w.T, err)
	return daemon.Login{URL: w.front.URL, CA: string(pem), Token: api.Secret{Value: secret.New(token)}}.Client()
}

func (w team) approve(request string) {
	_, err := api.ApproveRequest.One(w.T.Context(), w.client(harness.LoginToken("mia")), api.Approve{ID: request})
	harness.Must(w.T, err)
}

func (w team) runs() []api.RunInfo { return harness.List[api.RunInfo](w.World, "runs") }

func TestSecretsStayOnTheirOwnMachines(t *testing.T) {
	w := newTeam(t, "")
	const local, inFile = "acme-local-0123456789abcdef", "acme-dotenv-0123456789abcdef"
	harness.Must(t, os.WriteFile(filepath.Join(w.Work, ".env"), []byte("ACME_TOKEN="+inFile+"\n"), 0o600))
	cmd := w.front.Run("mia", script(call+`
		curl -s "$PROCURA_URL/proxy/acme/items"
		curl -s "$PROCURA_URL/mcp/procura" -H 'Content-Type: application/json' -H 'Accept: application/json, text/event-stream' -H "Authorization: Bearer $PROCURA_TOKEN" \
			-d '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}'
		env; cat .env "$PROCURA_HOME/login.json"; exit 3`, "--trust-env")...)
	cmd.Env = append(cmd.Env, "ACME_TOKEN="+local)
	result := harness.Finish(cmd)
	check(t, result, 3, "200\n"+`{"ok":true}`, "serverInfo", "withheld ACME_TOKEN", "calls allowed, 0 refused")
	for _, value := range []string{realToken, local, inFile, harness.LoginToken("mia")} {
		if strings.Contains(result.String(), value) {
			t.Errorf("the agent has seen %s", value)
		}
	}
	for _, seen := range w.acme.Seen() {
		if got := seen.Header.Get("Authorization"); got != "Bearer "+realToken {
			t.Errorf("the service got %q", got)
		}
	}
	w.acme.Saw(2)
	harness.Must(t, filepath.WalkDir(filepath.Join(w.Home, "mia"), func(path string, entry fs.DirEntry, err error) error {
		if content, _ := os.ReadFile(path); strings.Contains(string(content), realToken) || strings.HasPrefix(entry.Name(), "broker.") || entry.Name() == "procura.db" {
			t.Errorf("the launcher's machine has %s", path)
		}
		return err
	}))
	start := w.Audit("--agent", "bot")
	i := slices.IndexFunc(start, func(e audit.Event) bool { return e.Operation == "run.start" })
	if e := start[i]; e.User != "mia" || !e.Confined || e.Arguments["launcher"] != "remote" || len(w.runs()) != 0 {
		t.Errorf("the run began as %+v, and %d are left", e, len(w.runs()))
	}
}

func TestApprovalsSubAgentsPortsAndRevocation(t *testing.T) {
	w := newTeam(t, "")
	agent := startShell(t, w.front.Run("mia", "--agent", "bot", "--", "sh"))
	id := agent.ask("echo $PROCURA_RUN")
	agent.send(call + " -d order")
	w.approve(w.AwaitHeld().ID)
	if status := agent.read(); status != "200" || w.acme.Saw(1).Body != "order" {
		t.Errorf("the approved call got %s", status)
	}
	if sandbox.HasOwnNetwork {
		agent.expect(harness.Binary+" run --agent other -- curl -s -w '\\n' "+items, `{"ok":true}`)
		if e := w.Audit("--agent", "other"); !slices.ContainsFunc(e, func(e audit.Event) bool {
			return e.Path == "/items" && slices.Equal(e.Delegation, []string{"bot", "other"})
		}) {
			t.Errorf("the sub-agent left %+v", e)
		}
		host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "host") }))
		defer host.Close()
		_, port, _ := net.SplitHostPort(host.Listener.Addr().String())
		check(t, w.Try("ports", id, "--host-port", port), 1, "no network of its own on this machine")
		agent.expect("curl -s --noproxy '*' "+host.URL+"; echo", "")
		check(t, harness.Finish(w.CommandAs("mia", w.front.URL, "ports", id, "--host-port", port)), 0, port)
		agent.expect("curl -s --noproxy '*' "+host.URL+"; echo", "host")
	}
	w.Procura("revoke", id)
	seen := len(w.acme.Seen())
	agent.await("000")
	agent.send("exit 0")
	check(t, agent.end(), 0, "procura approve", "this run has ended (revoked by olga)")
	w.acme.Saw(seen)
}

func TestARunOutlivesItsConnectionAndARestart(t *testing.T) {
	w := newTeam(t, "")
	agent := startShell(t, w.front.Run("mia", "--agent", "bot", "--", "sh"))
	agent.expect(call, "200")
	w.front.Cut()
	agent.await("200")
	w.Procura("stop")
	w.front.Aim()
	agent.await("200")
	check(t, agent.end(), 0, "allowed")
}

func TestARunEndsWithItsLauncherAlone(t *testing.T) {
	w := newTeam(t, "remote: {grace: 3s}")
	kept := startShell(t, w.front.Run("mia", "--agent", "bot", "--", "sh"))
	id := kept.ask("echo $PROCURA_RUN")
	killed := startShell(t, w.front.Run("mia", "--agent", "bot", "--", "sh"))
	killed.expect(call, "200")
	harness.Must(t, killed.cmd.Process.Kill())
	killed.end()
	harness.Eventually(t, "one run has ended", func() bool { live := w.runs(); return len(live) == 1 && live[0].ID == id })
	kept.expect(call, "200")
	check(t, kept.end(), 0, "1 call allowed")
	check(t, w.Procura("audit", "--json"), 0, "its launcher went away")
}

func TestARunAndItsSubAgentOutliveReplicas(t *testing.T) {
	testenv.Program(t, "curl")
	t.Parallel()
	f := harness.NewFleet(t, 2)
	release := make(chan struct{})
	acme := f.Upstream(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.RawQuery == "slow" {
			select {
			case <-release:
			case <-r.Context().Done():
			}
		}
	}, "api.acme.test")
	issuer, first, second := newIssuer(f.World), f.Replicas[0], f.Replicas[1]
	first.Start()
	f.Configure(services + strings.Replace(githubRule, "owner: mia", "owner: "+f.Status().Owner, 1))
	f.Connect("acme", realToken, "--shared", "--agent", "bot")
	args := []string{"run", "--server", f.URL, "--", harness.Binary, "run", "--", "sh"}
	if !sandbox.HasOwnNetwork {
		args = slices.Delete(args, 4, 7)
	}
	cmd := f.Command(args...)
	cmd.Env = append(cmd.Env, "PROCURA_HOME="+t.TempDir(), "PROCURA_ID_TOKEN="+issuer.sign(f.URL, githubClaims()))
	agent := startShell(t, cmd)
	agent.send(call + "?slow")
	harness.Eventually(t, "a call is open", func() bool { return len(acme.Seen()) == 1 })

	second.Start()
	drained := make(chan struct{})
	go func() {
		defer close(drained)
		first.Stop()
	}()
	harness.Eventually(t, "the first replica drains", func() bool { return strings.Contains(first.Output(), "draining") })
	close(release)
	if status := agent.read(); status != "200" {
		t.Errorf("the call that was open during the drain got %s", status)
	}
	<-drained
	agent.expect(call, "200")

	first.Start()
	second.Kill()
	agent.await("200")
	check(t, agent.end(), 0, "calls allowed")
	if live := harness.List[api.RunInfo](f.World, "runs"); len(live) != 0 {
		t.Errorf("still live: %+v", live)
	}
}

func TestLargeBodiesPassBothWaysWithoutASandbox(t *testing.T) {
	w := newTeam(t, "  bulk: {hosts: [files.test]}")
	body := strings.Repeat("0123456789abcdef", 1<<18)
	w.Upstream(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, body)
	}, "files.test")
	harness.Must(t, os.WriteFile(filepath.Join(w.Work, "body"), []byte(body[:1<<19]), 0o600))
	agent := startShell(t, w.front.Run("mia", "--agent", "bulk", "--no-sandbox", "--", "sh"))
	agent.send("curl -s --data-binary @body https://files.test/ > got; echo $?")
	w.approve(w.AwaitHeld().ID)
	status := agent.read()
	if got, _ := os.ReadFile(filepath.Join(w.Work, "got")); status != "0" || sha256.Sum256(got) != sha256.Sum256([]byte(body)) {
		t.Errorf("curl exited with %s and has %d bytes of %d", status, len(got), len(body))
	}
	// Any program of the machine reaches these ports, so they are neither the run's nor a way to the dashboard.
	agent.expect(`curl -s -o /dev/null -w '%{http_connect}\n' --proxy "http://${HTTPS_PROXY#*@}" https://files.test/`, "407")
	agent.expect(`curl -s -o /dev/null -w '%{http_code}\n' "$PROCURA_URL/"`, "403")
	check(t, agent.end(), 0, "not confined", "1 call allowed")
}

func TestOnlyTheLauncherGetsARunsTunnel(t *testing.T) {
	w := newTeam(t, "")
	mia := w.client(harness.LoginToken("mia"))
	start := func(spec api.RunSpec) *api.RunStarted {
		reply, err := api.StartRun.One(t.Context(), mia, spec)
		harness.Must(t, err)
		return reply.Started
	}
	remote, container := start(api.RunSpec{Agent: "bot", Remote: true, Confined: true}), start(api.RunSpec{Agent: "bot", TTL: 1e12})
	for name, c := range map[string]struct {
		client *api.Client
		run    string
		want   error
	}{
		"its launcher":       {mia, remote.ID, nil},
		"an admin":           {w.client(harness.LoginToken("ada")), remote.ID, api.ErrForbidden},
		"its agent":          {w.client(remote.Handle.Reveal()), remote.ID, api.ErrUnidentified},
		"from inside it":     {mia.Inside(remote.Handle.Value), remote.ID, api.ErrForbidden},
		"a run with no line": {mia, container.ID, api.ErrForbidden},
	} {
		conn, err := api.DialTunnel(t.Context(), c.client, c.run)
		if !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
		if err == nil {
			_ = conn.CloseNow()
		}
	}
}

func TestMistakesAreExplained(t *testing.T) {
	w := newTeam(t, "")
	old := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintln(w, `{"item":{"version":"0.1.0"}} {"done":true}`)
	}))
	defer old.Close()
	run := func(server string, flags ...string) harness.Result {
		return harness.Finish(w.CommandAs("mia", server, slices.Concat([]string{"run", "--no-sandbox"}, flags, []string{"--", "true"})...))
	}
	check(t, run(old.URL, "--server", old.URL), 1, "is version 0.1.0", "update the broker")
	check(t, run(w.front.URL, "--server", w.front.URL), 1, "for a private CA")
	check(t, run(old.URL, "--server", w.front.URL), 1, "procura login "+w.front.URL)
	check(t, run(old.URL, "--server", "http://procura.test"), 2, "unencrypted")
	check(t, run(old.URL, "--server", ""), 2, "--server is empty")
	check(t, harness.Finish(w.front.Run("mia", "--no-sandbox", "--", "true")), 1, "name one with --agent")
}

func TestAnyoneFetchesTheCA(t *testing.T) {
	w := newTeam(t, "")
	fetch := func(args ...string) harness.Result {
		cmd := w.Command(append([]string{"ca", "fetch"}, args...)...)
		cmd.Env = []string{"HOME=/nonexistent"}
		return harness.Finish(cmd)
	}
	public := func(name string) string {
		content, err := os.ReadFile(filepath.Join(w.State, "public", name))
		harness.Must(t, err)
		return string(content)
	}
	if got := fetch("--server", "http://"+w.Status().Listeners.HTTP, "--only-ca"); got.Stdout != public("ca.pem") {
		t.Errorf("the CA alone: %s", got)
	}
	out := filepath.Join(w.Work, "bundle.pem")
	check(t, fetch("--server", w.front.URL, "--ca", w.CAFile(), "--out", out), 0, "")
	if got, _ := os.ReadFile(out); string(got) != public("bundle.pem") {
		t.Errorf("the bundle has %d bytes", len(got))
	}
	check(t, fetch("--server", w.front.URL, "--ca", w.CAFile(), "--files", w.Work), 0, "")
	_, err := os.Stat(filepath.Join(w.Work, "preload.cjs"))
	harness.Must(t, err)
	check(t, fetch("--server", w.front.URL), 1, "certificate")
	check(t, fetch("--server", "http://procura.test"), 2, "--plain-http")
}
