package signin

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

const consentClient = `
agents: {bot: {hosts: [example.org]}}
oauth: {clients: {app: {agent: bot, public: true, grants: [authorization_code], redirect_uris: ["http://127.0.0.1/callback"]}}}
`

func authorization(redirect string) url.Values {
	return url.Values{
		"response_type": {"code"}, "client_id": {"app"}, "redirect_uri": {redirect}, "scope": {"web.read"},
		"code_challenge": {strings.Repeat("A", 43)}, "code_challenge_method": {"S256"},
	}
}

func TestChromiumComesFromAClientsSiteToATeamsConsentPage(t *testing.T) {
	t.Parallel()
	w, port := harness.New(t), harness.FreePort(t)
	issuer := startOIDCProvider(t, w, fmt.Sprintf("https://localhost:%d/signin/callback", port))
	address := configureTLS(w, port, fmt.Sprintf("sign_in: {issuer: %q, client_id: procura, client_secret: %s, scopes: [email, teams], groups_claim: teams, %s}", issuer, clientSecret, roles)+consentClient)
	w.Procura("runs")
	client := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, "<!doctype html><p>Has a code: %v", r.URL.Query().Has("code"))
		for _, method := range []string{"get", "post"} {
			fmt.Fprintf(w, `<form method="%s" action="%s/oauth/authorize"><button id="%[1]s">Go</button>`, method, address)
			for name, values := range authorization("http://" + r.Host + "/callback") {
				fmt.Fprintf(w, `<input name="%s" value="%s">`, name, values[0])
			}
			fmt.Fprint(w, "</form>")
		}
	}))
	defer client.Close()

	tab := chrome.Start(t, chromedp.IgnoreCertErrors)
	for i, method := range []string{"get", "get", "post"} {
		tab.Open(client.URL)
		if tab.Click("#" + method); i == 0 {
			passProvider(tab, "staff")
		}
		tab.Await("You are signed in as staff")
		tab.Click("[value=allow]:not([aria-disabled])")
		tab.Await("Has a code: true")
	}
}

func TestRolesBoundWhatAPersonConsentsToAndSees(t *testing.T) {
	w, p := newTeam(t)
	w.Configure(signInConfig + consentClient)
	member, other, auditor := newVisitor(t, w), newVisitor(t, w), newVisitor(t, w)
	open := func(v *visitor, query url.Values) (page string) {
		return strings.TrimPrefix(v.expect(303, "GET", "/oauth/authorize?"+query.Encode(), "").Header.Get("Location"), v.url)
	}
	query := authorization("http://127.0.0.1/callback")

	hinted := authorization("http://127.0.0.1/callback")
	hinted.Set("login_hint", "m@acme.test")
	hinted.Set("prompt", "login")
	start := member.expect(303, "GET", open(member, hinted), "").Header.Get("Location")
	contains(t, member.expect(303, "GET", start, "").Header.Get("Location"), issuer, "prompt=login", "login_hint=m%40acme.test")

	p.signIn(member, 200, staff("m"))
	p.signIn(other, 200, staff("o"))
	p.signIn(auditor, 200, claims{"sub": "a", "groups": "compliance"})
	const yes = "answer=allow&give=web.read+read+1"
	page := open(auditor, query)
	contains(t, auditor.expect(200, "GET", page, "").Body, "an auditor allows no client")
	auditor.expect(409, "POST", page, yes)

	registered := member.expect(201, "POST", "/oauth/register", `{"redirect_uris":["http://127.0.0.1/callback"],"token_endpoint_auth_method":"none"}`, "Content-Type: application/json").Body
	_, id, _ := strings.Cut(registered, `"client_id":"`)
	id, _, _ = strings.Cut(id, `"`)
	undeclared := authorization("http://127.0.0.1/callback")
	undeclared.Set("client_id", id)
	undeclared.Set("scope", "slack:read")
	contains(t, member.expect(200, "GET", open(member, undeclared), "").Body, "only a declared one use connectors")

	contains(t, member.expect(303, "POST", open(member, query), yes).Header.Get("Location"), "code=")
	given := harness.List[consent.Consent](w, "consents")[0]
	contains(t, auditor.expect(200, "GET", "/consents", "").Body, given.ID)
	other.expect(303, "POST", "/consents/"+given.ID+"/revoke", "")
	if strings.Contains(other.expect(200, "GET", "/consents", "").Body, given.ID) || len(harness.List[consent.Consent](w, "consents")) != 1 {
		t.Error("another member sees or has revoked the consent")
	}

	other.expect(303, "POST", open(other, query), yes)
	w.Procura("user", "disable", "m@acme.test")
	w.Procura("user", "role", "o@acme.test", "auditor")
	if left := harness.List[consent.Consent](w, "consents"); len(left) != 0 {
		t.Errorf("there is still %v", left)
	}
}
