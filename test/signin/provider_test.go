package signin

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/test/harness"
)

func roleOf(w *harness.World, id string) people.Role {
	for _, p := range harness.List[people.Person](w, "user", "list", "--local") {
		if p.ID == id {
			return p.Role
		}
	}
	return ""
}

func TestGroupsGiveTheRoleAtEachSignIn(t *testing.T) {
	w, p := newTeam(t)
	const id = "first@acme.test"
	v, earlier := newVisitor(t, w), newVisitor(t, w)
	contains(t, p.signIn(v, 403, claims{"sub": "first", "email": id, "groups": []string{"guests"}}).Body, "no role here")
	if v.is(""); roleOf(w, id) != "" {
		t.Error("someone with no role was added")
	}

	contains(t, p.signIn(earlier, 200, staff("first", "security")).Header.Get("Set-Cookie"), "Max-Age=43200")
	if got := roleOf(w, id); got != people.Admin {
		t.Errorf("the role is %s", got)
	}
	ended := earlier.stream("GET", "/events", "")
	p.signIn(v, 200, claims{"sub": "first", "email": "renamed@acme.test", "groups": "compliance"})
	ended()
	if v.is(id); roleOf(w, id) != people.Auditor {
		t.Errorf("the role is %s", roleOf(w, id))
	}

	v.expect(200, "POST", "/signin/callback", p.authorize(v, "/", claims{"sub": "first"}, staff("first")).Encode())
	if got := roleOf(w, id); got != people.Member {
		t.Errorf("with groups from userinfo the role is %s", got)
	}

	p.signIn(v, 403, claims{"sub": "first"})
	earlier.is("")
}

func TestANameNeverBringsAnotherPersonsAccount(t *testing.T) {
	w, p := newTeam(t)
	v := newVisitor(t, w)
	local := w.Status().Owner
	for _, c := range []struct {
		account claims
		want    string
	}{
		{claims{"sub": "1", "email": "shared@acme.test"}, "shared@acme.test"},
		{claims{"sub": "2", "email": "Shared@acme.test"}, "shared@acme.test-2"},
		{claims{"sub": "3", "preferred_username": local}, local + "-2"},
		{claims{"sub": "4", "email": "lead@acme.test", "email_verified": false, "preferred_username": "lead@acme.test"}, "lead"},
		{claims{"sub": "idp|5", "email": "sh\u0430red@acme.test"}, "person"},
		{claims{"sub": "1"}, "shared@acme.test"},
	} {
		c.account["groups"] = "staff"
		p.signIn(v, 200, c.account)
		v.is(c.want)
	}
}

// A sign-in that one browser starts must not finish in another, nor twice.
func TestStateIsBoundToTheBrowserAndSpentOnce(t *testing.T) {
	w, p := newTeam(t)
	v, other := newVisitor(t, w), newVisitor(t, w)
	form, secondTab := p.authorize(v, "/runs?live=1", staff("first"), nil), p.authorize(v, "/", staff("first"), nil)
	other.expect(403, "POST", "/signin/callback", form.Encode())
	theirs := p.authorize(other, "/", staff("second"), nil)
	other.expect(403, "POST", "/signin/callback", form.Encode())
	other.expect(502, "POST", "/signin/callback", "state="+theirs.Get("state")+"&code="+form.Get("code"))
	other.is("")

	v.expect(200, "GET", "/signin/callback?"+form.Encode(), "")
	v.expect(403, "POST", "/signin/callback", form.Encode()+"A")
	contains(t, v.expect(403, "POST", "/signin/callback", form.Encode()+"&error=access_denied").Body, "did not sign you in")
	v.is("")
	contains(t, v.expect(200, "POST", "/signin/callback", form.Encode()).Body, `href="/runs?live=1"`)
	contains(t, v.expect(403, "POST", "/signin/callback", form.Encode()).Body, "cannot be finished")
	v.expect(200, "POST", "/signin/callback", secondTab.Encode())

	for _, next := range []string{"https://elsewhere.test/", "//elsewhere.test", `/\elsewhere.test`, "/\t/elsewhere.test", "javascript:alert(1)"} {
		contains(t, v.expect(200, "POST", "/signin/callback", p.authorize(v, next, staff("first"), nil).Encode()).Body, `href="/" data-key`)
	}
	if strings.Contains(read(t, w.State+"/broker.log"), clientSecret) {
		t.Error("the log has the client's secret, which the provider echoed")
	}
}

func TestOnlyATokenForThisSignInCounts(t *testing.T) {
	w, p := newTeam(t)
	v := newVisitor(t, w)
	for _, fault := range []claims{{"nonce": "another"}, {"nonce": ""}, {"aud": "another"}, {"aud": []string{"procura", "another"}}, {"azp": "another"}, {"iss": "https://other.test"}, {"exp": 1}, {"sub": ""}} {
		account := staff("first")
		maps.Copy(account, fault)
		p.signIn(v, 502, account)
	}
	v.expect(502, "POST", "/signin/callback", p.authorize(v, "/", claims{"sub": "first"}, staff("second")).Encode())
	p.ChangeKey()
	p.signIn(v, 502, staff("first"))
	v.is("")
}

func TestAProviderThatIsDownStopsOnlySignIns(t *testing.T) {
	w, p := newTeam(t)
	p.Down.Store(true)
	harness.Must(t, os.WriteFile(w.State+"/client.secret", []byte(clientSecret+"\n"), 0o600))
	w.Configure(strings.Replace(signInConfig, "client_secret: "+clientSecret, "client_secret_file: client.secret", 1))
	v := owner(t, w)
	contains(t, v.expect(502, "GET", "/signin/start", "").Body, "provider cannot be used")
	contains(t, read(t, w.State+"/broker.log"), issuer, "503")
	p.Down.Store(false)
	p.signIn(v, 200, staff("first"))

	w.Configure("")
	w.Procura("runs")
	contains(t, v.expect(401, "GET", "/signin/start", "").Body, "procura ui")
}

func TestDisablingEndsSessionsAndStreamsForGood(t *testing.T) {
	w, p := newTeam(t)
	const id = "leaver@acme.test"
	v, colleague, laptop := newVisitor(t, w), newVisitor(t, w), harness.New(t)
	p.signIn(v, 200, staff("leaver"))
	p.signIn(colleague, 200, staff("colleague"))
	logIn(v, laptop)
	pageEnded := v.stream("GET", "/events", "")
	logEnded := v.stream("POST", "/v1/audit", `{"follow":true}`, "Authorization: Bearer "+tokenOf(laptop))

	w.Procura("user", "disable", id)
	pageEnded()
	logEnded()
	contains(t, p.signIn(newVisitor(t, w), 403, staff("leaver")).Body, "disabled")
	w.Procura("user", "enable", id)
	v.is("")
	fails(t, laptop.Try("runs"), "has ended", "procura login")
	colleague.is("colleague@acme.test")
}
