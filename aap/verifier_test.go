package aap_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/procura-broker/procura/aap"
)

func TestEachAlgorithmSignsAndVerifies(t *testing.T) {
	t.Parallel()
	for _, algorithm := range []string{aap.ES256, aap.RS256, aap.EdDSA} {
		as := newAuthServer(t, false)
		as.signer = newSigner(t, algorithm)
		must(t, as.keys.Replace(as.signer.Public()))
		raw := as.sign(t, as.claims(aap.Constraints{}))
		token, err := as.remote(t).Verify(t.Context(), raw, audience)
		must(t, err)
		must(t, read(token.Authority, aap.Request{}))
		header, _, err := aap.Inspect(raw)
		if want := fmt.Sprintf(`{"alg":%q,"typ":"at+jwt","kid":%q}`, algorithm, as.signer.KeyID()); err != nil || string(header) != want {
			t.Errorf("header %s, %v; want %s", header, err, want)
		}
		if printed := fmt.Sprintf("%+v %#v", token, aap.Credential{Token: raw}); printed != `token "root" credential` {
			t.Errorf("printed %s", printed)
		}
	}
}

func TestOnlyAnotherLibrarysExactSignatureVerifies(t *testing.T) {
	t.Parallel()
	for _, algorithm := range []string{aap.ES256, aap.RS256, aap.EdDSA} {
		as, key := newAuthServer(t, false), newKey(t, algorithm)
		must(t, as.keys.Replace(jose.JSONWebKey{Key: key.Public(), KeyID: "k"}))
		v, raw := as.local(t), forge(t, algorithm, key, map[jose.HeaderKey]any{"typ": "at+jwt", "kid": "k"}, encode(t, as.claims(aap.Constraints{})))
		must(t, verify(t, v, raw))
		signed := raw[:strings.LastIndexByte(raw, '.')+1]
		good, err := base64.RawURLEncoding.DecodeString(raw[len(signed):])
		must(t, err)
		zero := []byte{0}
		altered := [][]byte{nil, good[1:], make([]byte, len(good)), slices.Concat(zero, good), slices.Concat(good, zero), slices.Concat(good[:32], zero, good[32:])}
		for i := range good {
			altered = append(altered, slices.Concat(good[:i], []byte{good[i] ^ 1}, good[i+1:]))
		}
		for _, signature := range altered {
			wantRefusal(t, verify(t, v, signed+base64.RawURLEncoding.EncodeToString(signature)), aap.CodeInvalidToken, "signature")
		}
	}
}

func TestUnfitKeysAreRefused(t *testing.T) {
	t.Parallel()
	short, err := rsa.GenerateKey(rand.Reader, 1024)
	must(t, err)
	p384, err := ecdsa.GenerateKey(elliptic.P384(), rand.Reader)
	must(t, err)
	if _, err := aap.NewSigner(short); err == nil {
		t.Error("RSA of 1024 bits may sign")
	}
	good := newKey(t, aap.ES256)
	for i, key := range []jose.JSONWebKey{
		{Key: short.Public()}, {Key: p384.Public()}, {Key: []byte("shared")}, {Key: good},
		{Key: good.Public(), Use: "enc"}, {Key: good.Public(), Algorithm: aap.RS256},
	} {
		var keys aap.KeySet
		must(t, json.Unmarshal(encode(t, jose.JSONWebKeySet{Keys: []jose.JSONWebKey{key}}), &keys))
		if keys.Replace(key) == nil || string(encode(t, &keys)) != `{"keys":[]}` {
			t.Errorf("key %d is accepted", i)
		}
	}
}

func TestBadTokensAreRefused(t *testing.T) {
	t.Parallel()
	as, other, key := newAuthServer(t, false), newAuthServer(t, false), newKey(t, aap.ES256)
	must(t, as.keys.Replace(jose.JSONWebKey{Key: key.Public(), KeyID: "k"}))
	v := newVerifier(t, aap.Config{Issuers: []aap.Issuer{{URL: as.URL, Keys: as.keys}, {URL: other.URL, Keys: other.keys}}, Now: as.now})
	type header = map[jose.HeaderKey]any
	usual, body := header{"typ": "at+jwt", "kid": "k"}, encode(t, as.claims(aap.Constraints{}))
	with := func(name, value string) string {
		var p payload
		must(t, json.Unmarshal(body, &p))
		if p[name] = []byte(value); value == "" {
			delete(p, name)
		}
		return forge(t, aap.ES256, key, usual, encode(t, p))
	}
	good, b64 := forge(t, aap.ES256, key, usual, body), base64.RawURLEncoding.EncodeToString
	must(t, verify(t, v, good))
	stranger := newKey(t, aap.ES256)
	for name, c := range map[string]struct{ raw, cause string }{
		"empty":              {"", "three parts"},
		"line break":         {good + "\n", "one line"},
		"alg none":           {b64([]byte(`{"alg":"none","typ":"at+jwt","kid":"k"}`)) + "." + b64(body) + ".", "alg"},
		"HMAC":               {forge(t, "HS256", encode(t, as.keys), usual, body), "alg"},
		"key of other kind":  {forge(t, aap.EdDSA, newKey(t, aap.EdDSA), usual, body), "signature"},
		"key in the header":  {forge(t, aap.ES256, stranger, header{"typ": "at+jwt", "jwk": jose.JSONWebKey{Key: stranger.Public()}}, body), "signature"},
		"other issuer's key": {other.sign(t, as.claims(aap.Constraints{})), "signature"},
		"crit":               {forge(t, aap.ES256, key, header{"typ": "at+jwt", "kid": "k", "crit": []string{"b64"}}, body), "crit"},
		"ID token":           {forge(t, aap.ES256, key, header{"typ": "JWT", "kid": "k"}, body), "typ"},
		"proof":              {forge(t, aap.ES256, key, header{"typ": "dpop+jwt", "kid": "k"}, body), "typ"},
		"repeated claim":     {forge(t, aap.ES256, key, usual, append([]byte(`{"exp":1,`), body[1:]...)), "twice"},
		"no exp":             {with("exp", ""), "exp"},
		"no agent":           {with("agent", ""), "agent"},
		"wrong audience":     {with("aud", `"https://api.test/"`), "aud"},
		"unknown issuer":     {with("iss", `"https://else.test"`), "iss"},
		"unknown binding":    {with("cnf", `{"jkt":"a","kid":"b"}`), "cnf"},
		"empty binding":      {with("cnf", `{}`), "cnf"},
		"null binding":       {with("cnf", `null`), "cnf"},
		"too large":          {with("pad", `"`+strings.Repeat("x", aap.MaxTokenSize)+`"`), "16 KiB"},
	} {
		t.Run(name, func(t *testing.T) { wantRefusal(t, verify(t, v, c.raw), aap.CodeInvalidToken, c.cause) })
	}
}

func TestScopeOnlyTokensAreToldApart(t *testing.T) {
	t.Parallel()
	as := newAuthServer(t, false)
	v := newVerifier(t, aap.Config{Issuers: []aap.Issuer{{URL: as.URL, Keys: as.keys, AllowUntyped: true}}, Now: as.now})
	signed := func(typ, more string) string {
		raw, err := as.signer.SignPayload(typ, fmt.Appendf(nil, `{"iss":%q,"sub":"s","aud":%q,"jti":"j","iat":1,"exp":9999999999%s}`, as.URL, audience, more))
		must(t, err)
		return raw
	}
	for _, typ := range []string{"application/AT+JWT", "JWT", ""} {
		token, err := v.Verify(t.Context(), signed(typ, `,"scope":"a.read b.read"`), audience)
		if must(t, err); token.Authority != nil || !token.HasScope("b.read") || token.HasScope("b") {
			t.Errorf("typ %q gives %+v", typ, token.Claims)
		}
	}
	for _, claim := range []string{`"agent":null`, `"task":{}`, `"capabilities":[]`, `"oversight":{}`, `"context":{}`, `"aap_agent":{}`} {
		wantRefusal(t, verify(t, v, signed("at+jwt", `,"scope":"a.read",`+claim)), aap.CodeInvalidToken, "agent.id")
	}
	for _, idToken := range []string{"", `,"scope":"a.read","nonce":"n"`} {
		wantRefusal(t, verify(t, v, signed("JWT", idToken)), aap.CodeInvalidToken, "typ")
	}
}

func TestOnlyTheSignatureIsCached(t *testing.T) {
	as := newAuthServer(t, false)
	v, raw := as.local(t), as.sign(t, as.claims(aap.Constraints{}))
	if allocations := testing.AllocsPerRun(1000, func() { must(t, verify(t, v, raw)) }); allocations != 0 {
		t.Errorf("a token seen before costs %v allocations", allocations)
	}
	_, err := v.Verify(t.Context(), raw, "https://else.test")
	wantRefusal(t, err, aap.CodeInvalidToken, "aud")
	must(t, as.keys.Replace())
	wantRefusal(t, verify(t, v, raw), aap.CodeInvalidToken, "signature")
	must(t, as.keys.Replace(as.signer.Public()))
	must(t, verify(t, v, raw))
	as.revoke("root")
	wantRevoked(t, verify(t, v, raw))
	as.advance(4 * time.Hour)
	wantRefusal(t, verify(t, v, raw), aap.CodeInvalidToken, "exp")
}

func TestTokensThatAreNoLongerUsedLeaveTheCache(t *testing.T) {
	as := newAuthServer(t, false)
	v, old := as.local(t), as.sign(t, as.claims(aap.Constraints{}))
	first, err := v.Verify(t.Context(), old, aap.AnyAudience)
	must(t, err)
	as.advance(3 * time.Minute)
	next := as.claims(aap.Constraints{})
	next.ID = "next"
	must(t, verify(t, v, as.sign(t, next)))
	if again, err := v.Verify(t.Context(), old, aap.AnyAudience); err != nil || again == first {
		t.Errorf("the old token is still held, or is refused: %v", err)
	}
}

func TestRemoteKeysRotateBackOffAndExpire(t *testing.T) {
	t.Parallel()
	as := newAuthServer(t, false)
	v, claims := as.remote(t), as.claims(aap.Constraints{})
	claims.ExpiresAt = noon.Add(72 * time.Hour).Unix()
	old := as.sign(t, claims)
	must(t, verify(t, v, old))
	tryOften := func(raw string, wantFetches int32) (err error) {
		t.Helper()
		for range 5 {
			err = verify(t, v, raw)
		}
		if got := as.keyFetches.Load(); got != wantFetches {
			t.Fatalf("%d fetches; want %d", got, wantFetches)
		}
		return err
	}
	first := as.signer.Public()
	as.signer = newSigner(t, aap.EdDSA)
	rotated := as.sign(t, claims)
	wantRefusal(t, tryOften(rotated, 1), aap.CodeInvalidToken, "signature")

	as.keysDown.Store(true)
	for _, fetches := range []int32{2, 3, 3, 4, 4, 4, 4} { // after 1, 2 and 4 seconds
		as.advance(time.Second)
		wantRefusal(t, tryOften(rotated, fetches), aap.CodeInvalidToken, "signature")
		must(t, verify(t, v, old))
	}
	as.keysDown.Store(false)
	must(t, as.keys.Replace(first, as.signer.Public()))
	as.advance(time.Second)
	must(t, tryOften(rotated, 5))
	must(t, verify(t, v, old))

	must(t, as.keys.Replace(as.signer.Public()))
	as.advance(5 * time.Minute)
	eventually(t, "the withdrawn key was dropped", func() bool { return verify(t, v, old) != nil })
	as.keysDown.Store(true)
	as.advance(24 * time.Hour)
	wantRefusal(t, verify(t, v, rotated), aap.CodeUnavailable, "502")
}

func TestDiscovery(t *testing.T) {
	t.Parallel()
	as := newAuthServer(t, false)
	document := func(path, issuer, keys string) {
		as.mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprintf(w, `{"issuer":%q,"jwks_uri":%q}`, as.URL+issuer, keys)
		})
	}
	const wellKnown = "/.well-known/oauth-authorization-server"
	document(wellKnown+"/tenant", "/tenant", as.URL+"/keys")
	document("/openid/.well-known/openid-configuration", "/openid", as.URL+"/keys")
	document(wellKnown+"/mixed", "/tenant", as.URL+"/keys")
	document(wellKnown+"/moved", "/moved", as.URL+"/old")
	as.mux.Handle("/old", http.RedirectHandler("/keys", http.StatusFound))
	for path, fault := range map[string]string{"/tenant": "", "/openid": "", "/mixed": "another issuer", "/moved": "302", "/none": "404"} {
		claims := as.claims(aap.Constraints{})
		claims.Issuer += path
		err := verify(t, newVerifier(t, aap.Config{Issuers: []aap.Issuer{{URL: claims.Issuer}}, Now: as.now}), as.sign(t, claims))
		if fault == "" {
			must(t, err)
		} else {
			wantRefusal(t, err, aap.CodeUnavailable, fault)
		}
	}
	if _, err := aap.NewVerifier(aap.Config{Issuers: []aap.Issuer{{URL: "http://as.test"}}}); err == nil {
		t.Error("keys may be fetched in the clear")
	}
}

func TestIntrospection(t *testing.T) {
	t.Parallel()
	as := newAuthServer(t, false)
	claims := as.claims(aap.Constraints{})
	signed := as.sign(t, claims)
	var ended atomic.Bool
	as.mux.HandleFunc("POST /introspect", func(w http.ResponseWriter, r *http.Request) {
		_, password, _ := r.BasicAuth()
		kind := map[string]string{"reference": "Bearer", signed: "Bearer", "refresh": "refresh_token"}[r.PostFormValue("token")]
		_, _ = fmt.Fprintf(w, `{"active":%t,"token_type":%q,%s`, password == "secret" && kind != "" && !ended.Load(), kind, encode(t, claims)[1:])
	})
	issuer := aap.Issuer{URL: as.URL, Introspect: func(r *http.Request) { r.SetBasicAuth("service", "secret") }}
	v := newVerifier(t, aap.Config{Issuers: []aap.Issuer{issuer}, Now: as.now})
	token, err := v.Verify(t.Context(), "reference", audience)
	must(t, err)
	must(t, read(token.Authority, aap.Request{}))
	must(t, verify(t, v, signed))
	wantRefusal(t, verify(t, v, "unknown"), aap.CodeInvalidToken, "not active")
	wantRefusal(t, verify(t, v, "refresh"), aap.CodeInvalidToken, "token_type")
	ended.Store(true)
	as.advance(5 * time.Second)
	wantRefusal(t, verify(t, v, "reference"), aap.CodeInvalidToken, "not active")
	wantRefusal(t, verify(t, v, signed), aap.CodeInvalidToken, "not active")
}

func TestOnlyGoJoseIsImported(t *testing.T) {
	t.Parallel()
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".").Output()
	must(t, err)
	for path := range strings.FieldsSeq(string(out)) {
		if path != "github.com/procura-broker/procura/aap" && !strings.HasPrefix(path, "github.com/go-jose/go-jose/v4") {
			t.Errorf("aap imports %s", path)
		}
	}
}

func BenchmarkSign(b *testing.B) {
	s, claims := newSigner(b, aap.ES256), rootClaims(reading(aap.Constraints{MaxRequestsPerHour: 50, DomainsAllowed: []string{"a.test"}}))
	for b.Loop() {
		if _, err := s.Sign(&claims); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkVerifySeenToken(b *testing.B) {
	as := newAuthServer(b, false)
	as.revoke("another")
	v, raw, ctx := as.local(b), as.sign(b, as.claims(aap.Constraints{})), b.Context()
	for b.Loop() {
		if _, err := v.Verify(ctx, raw, audience); err != nil {
			b.Fatal(err)
		}
	}
}
