package oauth

import (
	"crypto"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestBadRequestsGetTheStandardsErrors(t *testing.T) {
	s := newScene(t)
	cases := []struct {
		code       string
		parameters []string
	}{
		{"invalid_request", []string{""}},
		{"unsupported_grant_type", []string{"password", "username", "owner", "password", "secret"}},
		{"unsupported_grant_type", []string{"implicit"}},
		{"unauthorized_client", []string{byCode, "code", "x"}},
		{"invalid_request", []string{credentials, "scope", read, "scope", write}},
		{"invalid_request", []string{credentials, "expires_in", "-1"}},
		{"invalid_request", []string{credentials, "max_depth", "11"}},
		{"invalid_request", []string{credentials, "capabilities", "[{"}},
		{"invalid_request", []string{credentials, "task_id", "t", "authorization_details", research}},
		{"invalid_scope", []string{credentials, "scope", "acme.*"}},
		{"invalid_scope", []string{credentials, "scope", "acme.users.admin"}},
		{"invalid_scope", []string{credentials, "scope", read, "resource", cms}},
		{"invalid_target", []string{credentials, "resource", "https://elsewhere.test"}},
		{"invalid_target", []string{credentials, "resource", cms, "resource", s.worker.URL}},
		{"invalid_target", []string{credentials, "resource", cms, "audience", s.worker.URL}},
		{"invalid_authorization_details", []string{credentials, "authorization_details", `[{"type":"payment"}]`}},
		{"invalid_authorization_details", []string{credentials, "authorization_details", `[{"type":"aap","amount":1}]`}},
		{"invalid_authorization_details", []string{credentials, "task_id", strings.Repeat("t", 129)}},
		{"invalid_authorization_details", []string{credentials, "authorization_details", `[{"type":"aap","task":{"expires_at":1000}}]`}},
	}
	for _, c := range cases {
		s.refused(fmt.Sprint(c.parameters), s.worker.Ask(c.parameters[0], c.parameters[1:]...), 400, c.code)
	}
	s.refused("a public client as a service", s.app.Ask(credentials), 400, "unauthorized_client")
	s.refused("beyond the client's audiences", s.site.Ask(credentials, "scope", read), 400, "invalid_target")
	s.refused("in the query", s.worker.Post("/oauth/token?grant_type=client_credentials"), 400, "invalid_request")
	s.refused("too large", s.worker.Ask(credentials, "scope", strings.Repeat("a", 256<<10)), 413, "invalid_request")
	testenv.Equal(t, "GET", get(s.worker.URL+"/oauth/token").Status, 405)

	events := slices.DeleteFunc(s.Audit(), func(e audit.Event) bool { return e.Kind != audit.Token })
	testenv.Equal(t, "refusals on record", len(events), len(cases)+5)
	testenv.Equal(t, "issues on record", slices.ContainsFunc(events, func(e audit.Event) bool { return e.Decision != audit.Deny }), false)
}

func TestFailedAuthenticationIsLimitedAndLocksNobodyOut(t *testing.T) {
	s := newScene(t)
	guesser := *s.worker
	guesser.Secret = "wrong"
	got := guesser.Ask(credentials)
	s.refused("a wrong secret", got, 401, "invalid_client")
	testenv.Equal(t, "the challenge", got.Header.Get("WWW-Authenticate"), `Basic realm="procura"`)
	tries := 1
	for ; got.Status == 401 && tries < 70; tries++ {
		got = guesser.Ask(credentials)
	}
	s.refused("one too many", got, 429, "temporarily_unavailable")
	if tries < 31 || got.Header.Get("Retry-After") == "" {
		t.Errorf("after %d tries: %v", tries, got.Header)
	}
	s.worker.Credentials()
}

// sign makes a JWT with go-jose.
func sign(t *testing.T, algorithm jose.SignatureAlgorithm, key any, header map[jose.HeaderKey]any, payload []byte) string {
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: algorithm, Key: key}, &jose.SignerOptions{ExtraHeaders: header})
	harness.Must(t, err)
	signed, err := signer.Sign(payload)
	harness.Must(t, err)
	jwt, err := signed.CompactSerialize()
	harness.Must(t, err)
	return jwt
}

func newKey(t *testing.T, algorithm string) crypto.Signer {
	key, err := aap.GenerateKey(algorithm)
	harness.Must(t, err)
	return key
}

func TestOnlyWhatTheBrokerSignedIsAToken(t *testing.T) {
	s := newScene(t)
	signIn := s.authorize(s.portal, "scope", "openid "+read)
	text, payload, err := aap.Inspect(signIn.Access)
	harness.Must(t, err)
	var genuine struct{ Kid string }
	harness.Must(t, json.Unmarshal(text, &genuine))
	header, encode := map[jose.HeaderKey]any{"typ": "at+jwt", "kid": genuine.Kid}, base64.RawURLEncoding.EncodeToString
	parts := strings.Split(signIn.Access, ".")
	for name, jwt := range map[string]string{
		"alg none":                encode(fmt.Appendf(nil, `{"alg":"none","typ":"at+jwt","kid":%q}`, genuine.Kid)) + "." + parts[1] + ".",
		"the public keys as HMAC": sign(t, jose.HS256, []byte(get(s.app.URL+"/.well-known/jwks.json").Body), header, payload),
		"a key of the wrong kind": sign(t, jose.EdDSA, newKey(t, aap.EdDSA), header, payload),
		"another key":             sign(t, jose.ES256, newKey(t, aap.ES256), header, payload),
		"exp taken out":           parts[0] + "." + encode([]byte(strings.Replace(string(payload), `"exp"`, `"was"`, 1))) + "." + parts[2],
		"an ID token":             signIn.ID,
		"a refresh token":         signIn.Refresh,
	} {
		s.refused(name, s.worker.Ask(exchange, harness.Subject(jwt)...), 400, "invalid_request")
		for _, path := range []string{items, "/oauth/userinfo"} {
			if got := s.app.Call("GET", path, jwt, ""); got.Status != 401 || got.Refusal().Code != "invalid_token" || got.Header.Get("WWW-Authenticate") == "" {
				t.Errorf("%s at %s: %+v", name, path, got)
			}
		}
	}
	s.reaches(false, s.app, s.Token("--agent", "researcher", "--resource", cms))
	testenv.Equal(t, "in the query", get(s.app.URL+"/oauth/userinfo?access_token="+signIn.Access).Status, 400)
	s.acme.Saw(0)
	s.reaches(true, s.app, signIn.Access)
}

func TestAProofNeedsANonceAndWorksOnce(t *testing.T) {
	s := newScene(t)
	key, endpoint := newKey(t, aap.ES256), s.worker.URL+"/oauth/token"
	proof := func(changes map[string]any) string {
		claims := map[string]any{"jti": audit.NewCorrelationID(), "htm": "POST", "htu": endpoint, "iat": time.Now().Unix()}
		maps.Copy(claims, changes)
		payload, _ := json.Marshal(claims)
		return sign(t, jose.ES256, key, map[jose.HeaderKey]any{"typ": "dpop+jwt", "jwk": jose.JSONWebKey{Key: key.Public()}}, payload)
	}
	ask := func(proof string) harness.Tokens {
		request, _ := http.NewRequestWithContext(t.Context(), "POST", endpoint, strings.NewReader("grant_type=client_credentials"))
		request.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Dpop": {proof}}
		request.SetBasicAuth("worker", harness.ClientSecret)
		got := harness.Tokens{Reply: harness.Read(http.DefaultClient.Do(request))}
		harness.Must(t, json.Unmarshal([]byte(got.Body), &got))
		return got
	}
	first := ask(proof(nil))
	s.refused("no nonce", first, 400, "use_dpop_nonce")
	nonce := first.Header.Get("DPoP-Nonce")
	good := proof(map[string]any{"nonce": nonce})
	got := ask(good)
	thumbprint, _ := aap.Thumbprint(key.Public())
	testenv.Equal(t, "the binding", got.Type+" "+harness.ClaimsOf(t, got.Access).Confirmation.KeyThumbprint, "DPoP "+thumbprint)
	s.refused("replayed", ask(good), 400, "invalid_dpop_proof")
	s.refused("another URL", ask(proof(map[string]any{"nonce": nonce, "htu": endpoint + "s"})), 400, "invalid_dpop_proof")
	s.refused("another method", ask(proof(map[string]any{"nonce": nonce, "htm": "GET"})), 400, "invalid_dpop_proof")
	s.refused("old", ask(proof(map[string]any{"nonce": nonce, "iat": time.Now().Unix() - 120})), 400, "invalid_dpop_proof")
	s.refused("a made-up nonce", ask(proof(map[string]any{"nonce": "mine"})), 400, "use_dpop_nonce")
}
