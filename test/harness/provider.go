package harness

import (
	"bufio"
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
	"golang.org/x/oauth2"
)

// What sign_in must say of a Provider, beside the client ID procura.
const (
	ProviderIssuer = "https://login.test"
	ProviderSecret = "s3cret-of-the-client"
)

// Account is the claims about a person.
type Account = map[string]any

// Provider stands in for an OpenID Connect provider. It signs whatever a test tells it to, and takes a code any number of times.
type Provider struct {
	// Down has it answer 503.
	Down atomic.Bool

	t      testing.TB
	key    *ecdsa.PrivateKey
	grants sync.Map
}

type providerGrant struct {
	challenge, token string
	userInfo         Account
}

// Provider starts one, and maps its host.
func (w *World) Provider() *Provider {
	p := &Provider{t: w.T}
	p.ChangeKey()
	published := jose.JSONWebKeySet{Keys: []jose.JSONWebKey{{Key: p.key.Public(), Algorithm: "ES256"}}}
	w.Upstream(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		reply := json.NewEncoder(w).Encode
		switch {
		case p.Down.Load():
			w.WriteHeader(http.StatusServiceUnavailable)
		case r.URL.Path == "/.well-known/openid-configuration":
			const issuer = ProviderIssuer
			_ = reply(map[string]any{
				"issuer": issuer, "authorization_endpoint": issuer + "/authorize", "token_endpoint": issuer + "/token", "jwks_uri": issuer + "/keys",
				"userinfo_endpoint": issuer + "/userinfo", "id_token_signing_alg_values_supported": []string{"ES256"},
			})
		case r.URL.Path == "/keys":
			_ = reply(published)
		case r.URL.Path == "/userinfo":
			g, _ := p.grants.Load(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
			_ = reply(g.(providerGrant).userInfo)
		default:
			g, known := p.grants.Load(r.FormValue("code"))
			if _, password, _ := r.BasicAuth(); !known || password != ProviderSecret || oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) != g.(providerGrant).challenge {
				w.WriteHeader(http.StatusBadRequest)
				_ = reply(map[string]string{"error": "invalid_grant", "error_description": "you sent " + password})
				return
			}
			_ = reply(map[string]string{"access_token": r.FormValue("code"), "token_type": "Bearer", "id_token": g.(providerGrant).token})
		}
	}, strings.TrimPrefix(ProviderIssuer, "https://"))
	return p
}

// ChangeKey has it sign with a key that it has not published.
func (p *Provider) ChangeKey() {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	Must(p.t, err)
	p.key = key
}

// Authorize answers the query with which a browser was sent to it, and returns the form that the callback's page would post.
func (p *Provider) Authorize(query url.Values, account, userInfo Account) url.Values {
	p.t.Helper()
	all := Account{"iss": ProviderIssuer, "aud": "procura", "exp": time.Now().Add(time.Hour).Unix(), "nonce": query.Get("nonce")}
	maps.Copy(all, account)
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.ES256, Key: p.key}, nil)
	Must(p.t, err)
	token, err := jwt.Signed(signer).Claims(all).Serialize()
	Must(p.t, err)
	code := rand.Text()
	p.grants.Store(code, providerGrant{query.Get("code_challenge"), token, userInfo})
	return url.Values{"code": {code}, "state": {query.Get("state")}}
}

// SignIn takes a visitor through the provider and back.
func (p *Provider) SignIn(v *Visitor, account Account) Page {
	p.t.Helper()
	target, err := url.Parse(v.Get("/signin/start").Expect(p.t, http.StatusSeeOther).Header.Get("Location"))
	Must(p.t, err)
	return v.Post("/signin/callback", p.Authorize(target.Query(), account, account))
}

// StartLogin runs `procura login` until it shows its code, and returns that and a function that waits for the end.
func (w *World) StartLogin(args ...string) (code string, finish func() string) {
	t := w.T
	t.Helper()
	cmd := w.Command(append([]string{"login"}, args...)...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	pipe, err := cmd.StdoutPipe()
	Must(t, err)
	Must(t, cmd.Start())
	output := bufio.NewReader(pipe)
	line, _ := output.ReadString('\n')
	finish = func() string {
		rest, _ := io.ReadAll(output)
		if err := cmd.Wait(); err != nil {
			t.Fatalf("procura login: %v: %s", err, &stderr)
		}
		return string(rest)
	}
	if code = regexp.MustCompile(`\b[A-Z]{4}-[A-Z]{4}\b`).FindString(line); code == "" {
		t.Fatalf("no code in %q", line+finish())
	}
	return code, finish
}
