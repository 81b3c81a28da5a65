package signin

import (
	"net/url"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

const (
	issuer       = harness.ProviderIssuer
	clientSecret = harness.ProviderSecret
	roles        = "roles: {staff: member, security: admin, compliance: auditor}"
	signInConfig = "sign_in: {issuer: " + issuer + ", client_id: procura, client_secret: " + clientSecret + ", " + roles + "}\n"
)

type claims = harness.Account

type provider struct {
	*harness.Provider
	t *testing.T
}

func newProvider(t *testing.T, w *harness.World) *provider { return &provider{w.Provider(), t} }

// authorize starts a visitor's sign-in, and returns the form that the callback's page would post.
func (p *provider) authorize(v *visitor, next string, account, userInfo claims) url.Values {
	p.t.Helper()
	target, err := url.Parse(v.expect(303, "GET", "/signin/start?next="+url.QueryEscape(next), "").Header.Get("Location"))
	harness.Must(p.t, err)
	query := target.Query()
	if query.Get("redirect_uri") != v.url+"/signin/callback" || query.Get("code_challenge_method") != "S256" || query.Get("scope") != "openid profile email" {
		p.t.Fatalf("the browser is sent to %s", target)
	}
	return p.Authorize(query, account, userInfo)
}

func (p *provider) signIn(v *visitor, status int, account claims) harness.Reply {
	p.t.Helper()
	return v.expect(status, "POST", "/signin/callback", p.authorize(v, "/", account, claims{"sub": account["sub"]}).Encode())
}

func staff(subject string, groups ...string) claims {
	return claims{"sub": subject, "email": subject + "@acme.test", "groups": append(groups, "staff")}
}

func newTeam(t *testing.T) (*harness.World, *provider) {
	t.Parallel()
	w := harness.New(t)
	p := newProvider(t, w)
	w.Configure(signInConfig)
	return w, p
}
