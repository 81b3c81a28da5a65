package signin

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

func logIn(v *visitor, laptop *harness.World, flags ...string) string {
	v.t.Helper()
	code, finish := laptop.StartLogin(append(flags, v.url)...)
	v.expect(200, "POST", "/signin/device", "code="+strings.ToLower(code))
	return finish()
}

func tokenOf(laptop *harness.World) string {
	return regexp.MustCompile(`procura_person_\w+`).FindString(read(laptop.T, laptop.State+"/login.json"))
}

func TestCommandsGoToTheTeamsBrokerBetweenLoginAndLogout(t *testing.T) {
	t.Parallel()
	const id, token = "first@acme.test", "ghp_0123456789abcdefghijklmnopqrstuvwxyz"
	w, laptop := harness.New(t), harness.New(t)
	p, github := newProvider(t, w), w.Upstream(nil, "api.github.com")
	address := configureTLS(w, harness.FreePort(t), signInConfig+"agents: {worker: {permission_policies: {github: {}}}}")
	v := newVisitor(t, w)
	p.signIn(v, 200, staff("first"))

	fails(t, laptop.Try("login", address), "--ca FILE")
	fails(t, laptop.Try("login", "http://procura.test"), "unencrypted")
	contains(t, logIn(v, laptop, "--ca", w.CAFile()), "Logged in to "+address+" as "+id)
	if info, _ := os.Stat(laptop.State + "/login.json"); info.Mode() != 0o600 {
		t.Errorf("the login's mode is %s", info.Mode())
	}

	contains(t, laptop.Procura("requests").Stderr, "using "+address+" as "+id)
	contains(t, laptop.Procura("ui", "/runs").Stdout, address+"/runs\n")
	laptop.Connect("github", token)
	laptop.Env = append(laptop.Env, "GH_TOKEN=ghp_thisoneistostayonthelaptop0123456789")
	agent := laptop.Agent("worker")
	contains(t, agent.Env["SSL_CERT_FILE"], laptop.State)
	agent.Expect(200, "GET", "https://api.github.com/user", "", "Authorization: Bearer "+agent.Env["GH_TOKEN"])
	contains(t, github.Saw(1).Header.Get("Authorization"), token)
	if events := laptop.Audit("--agent", "worker", "--connector", "github"); len(events) != 1 || events[0].User != id {
		t.Errorf("the log has %+v", events)
	}
	contains(t, laptop.Procura("stop").Stdout, "No broker is running")

	contains(t, laptop.Procura("run", "--no-sandbox", "--", "sh", "-c", `echo "$PROCURA_URL"`).Stdout, "http://127.0.0.1:")
	if local, team := harness.List[api.RunInfo](laptop, "runs", "--local"), harness.List[api.RunInfo](laptop, "runs"); len(local) != 0 || len(team) != 1 {
		t.Errorf("%d runs here and %d at the team's broker", len(local), len(team))
	}
	if inside := laptop.Procura("run", "--no-sandbox", "--", harness.Binary, "runs"); strings.Contains(inside.Stderr, address) {
		t.Errorf("an agent has used the person's login: %s", inside)
	}

	bearer := "Authorization: Bearer " + tokenOf(laptop)
	cookieName, _, _ := strings.Cut(v.cookie(), "=")
	newVisitor(t, w).is("", bearer, "Cookie: "+cookieName+"="+tokenOf(laptop))
	v.expect(200, "POST", "/v1/status", "{}", bearer)
	v.expect(403, "POST", "/v1/signin/link", `{"page":"/"}`, bearer)
	contains(t, laptop.Procura("logout").Stdout, "Logged out of "+address)
	v.expect(401, "POST", "/v1/status", "{}", bearer)
	if result := laptop.Procura("runs"); strings.Contains(result.Stderr, address) {
		t.Error(result)
	}
}

func TestOnlyTheTerminalThatAskedGetsOneToken(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	v, terminal := owner(t, w), newVisitor(t, w)
	start := func() (reply struct {
		Device string `json:"device_code"`
		User   string `json:"user_code"`
	}) {
		harness.Must(t, json.Unmarshal([]byte(terminal.expect(200, "POST", "/signin/device/code", "").Body), &reply))
		return reply
	}
	poll := func(status int, code, want string) {
		t.Helper()
		contains(t, terminal.expect(status, "POST", "/signin/device/token", "device_code="+code).Body, want)
	}
	codes := start()
	terminal.expect(401, "POST", "/signin/device", "code="+codes.User)
	v.expect(200, "GET", "/signin/device?code="+codes.User, "")
	contains(t, v.expect(400, "POST", "/signin/device", "code=AAAA-AAAA").Body, "No terminal is waiting")
	poll(400, codes.Device, "authorization_pending")

	v.expect(200, "POST", "/signin/device", "code="+codes.User)
	v.expect(400, "POST", "/signin/device", "code="+codes.User)
	poll(400, strings.ReplaceAll(codes.User, "-", ""), "expired_token")
	poll(200, codes.Device, "procura_person_")
	poll(400, codes.Device, "expired_token")

	codes = start()
	v.expect(200, "POST", "/signin/device", "code="+codes.User)
	v.expect(200, "POST", "/signout", "")
	poll(400, codes.Device, "expired_token")
}

func TestALogoutThatFailsCanBeRepeated(t *testing.T) {
	t.Parallel()
	w, laptop := harness.New(t), harness.New(t)
	configureTLS(w, harness.FreePort(t), "")
	v := owner(t, w)
	logIn(v, laptop, "--ca", w.CAFile())
	token := tokenOf(laptop)
	w.Procura("stop")
	fails(t, laptop.Try("logout"), "still logged in")

	v = newVisitor(t, w)
	v.expect(200, "POST", "/v1/status", "{}", "Authorization: Bearer "+token)
	laptop.Procura("logout")
	v.expect(401, "POST", "/v1/status", "{}", "Authorization: Bearer "+token)

	logIn(owner(t, w), laptop, "--ca", w.CAFile())
	w.Procura("stop")
	contains(t, laptop.Procura("logout", "--force").Stderr, "stays valid")
	contains(t, laptop.Procura("logout").Stdout, "not logged in")
}
