package connections_test

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// secretMark is in every code, token and client secret of a stand-in.
const (
	secretMark   = "s3cr3t"
	clientSecret = "client-" + secretMark
)

// dialect is how a provider behaves. Its URLs have no scheme.
type dialect struct {
	authorize, token, revoke string
	issuer                   string
	// params must be in an authorization request, and header in every other.
	params, header map[string]string
	// The zero values are those of the RFCs.
	scopeParam, askSeparator, replySeparator, replyPrefix string
	// auth is "basic", "body" or "" for a public client.
	auth, refreshAuth                                       string
	noPKCE, json, errorsIn200, formReplies                  bool
	underAuthedUser, scopeArray, keepsRefresh, neverExpires bool
	deadStatus                                              int
	deadError                                               string
}

var plain = dialect{authorize: "auth.acme.test/authorize", token: "auth.acme.test/token", revoke: "auth.acme.test/revoke"}

type object = map[string]any

// consent is one person's at the provider.
type consent struct {
	user, challenge, redirect, resource, refresh string
	scopes                                       []string
	revoked                                      bool
}

// provider stands in for an authorization server and its API. It fails the test on a request that its dialect would refuse.
type provider struct {
	dialect
	t  testing.TB
	mu sync.Mutex
	// The maps are by code and token.
	codes, access, refresh map[string]*consent
	counts                 map[string]int
	asked                  url.Values
	lifetime               int
	issued                 []string
	// intercept sees each request first, without the lock, and reports whether it has answered.
	intercept func(http.ResponseWriter, *http.Request) bool
}

func newProvider(w *harness.World, d dialect) *provider {
	p := &provider{dialect: d, t: w.T, codes: map[string]*consent{}, access: map[string]*consent{}, refresh: map[string]*consent{}, counts: map[string]int{}, lifetime: 3600}
	hosts := []string{"api.acme.test", "gmail.googleapis.com", "www.googleapis.com"}
	for _, address := range []string{d.token, cmp.Or(d.revoke, d.token)} {
		hosts = append(hosts, strings.Split(address, "/")[0])
	}
	w.Upstream(p.serve, hosts...)
	return p
}

func (p *provider) with(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

// interceptWith lets answer see each request first. It reports whether it has answered.
func (p *provider) interceptWith(answer func(http.ResponseWriter, *http.Request) bool) {
	p.with(func() { p.intercept = answer })
}

func (p *provider) count(what string) (n int) {
	p.with(func() { n = p.counts[what] })
	return n
}

func (p *provider) lastAsked(name string) (value string) {
	p.with(func() { value = p.asked.Get(name) })
	return value
}

// expire ends the access tokens, as time would.
func (p *provider) expire() { p.with(func() { clear(p.access) }) }

func (p *provider) require(ok bool, format string, args ...any) {
	if !ok {
		p.t.Errorf("the provider would refuse this: "+format, args...)
	}
}

func (p *provider) authorize(page, user string) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	u, _ := url.Parse(page)
	q := u.Query()
	p.require(u.Host+u.Path == p.dialect.authorize && q.Get("response_type") == "code" && q.Get("state") != "", "%s", page)
	p.require(q.Has("code_challenge") != p.noPKCE && (p.noPKCE || q.Get("code_challenge_method") == "S256"), "PKCE in %s", page)
	for name, value := range p.params {
		p.require(q.Get(name) == value, "%s in %s", name, page)
	}
	code := "code-" + secretMark + rand.Text()
	p.asked, p.codes[code] = q, &consent{
		user: user, challenge: q.Get("code_challenge"), redirect: q.Get("redirect_uri"), resource: q.Get("resource"),
		scopes: strings.Split(q.Get(cmp.Or(p.scopeParam, "scope")), cmp.Or(p.askSeparator, " ")),
	}
	answer := url.Values{"code": {code}, "state": {q.Get("state")}}
	if p.issuer != "" {
		answer.Set("iss", p.issuer)
	}
	return q.Get("redirect_uri") + "?" + answer.Encode()
}

func (p *provider) serve(w http.ResponseWriter, r *http.Request) {
	var intercept func(http.ResponseWriter, *http.Request) bool
	if p.with(func() { intercept = p.intercept }); intercept != nil && intercept(w, r) {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch r.Host + r.URL.Path {
	case p.token:
		p.serveToken(w, r)
	case p.revoke:
		p.serveRevoke(w, r)
	default:
		p.counts["call"]++
		c := p.access[strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")]
		if c == nil || c.revoked {
			http.Error(w, "bad token", http.StatusUnauthorized)
			return
		}
		p.require(r.Header.Get("Procura-Account") == "", "the broker's own header")
		if fmt.Fprint(w, c.user); strings.HasSuffix(r.URL.Path, "/echo") {
			fmt.Fprint(w, p.issued, strings.Repeat(" ", len(r.URL.RawQuery)<<12))
		}
	}
}

func (p *provider) form(r *http.Request) url.Values {
	for name, value := range p.header {
		p.require(r.Header.Get(name) == value, "no %s", name)
	}
	if !p.json && r.Method == http.MethodPost {
		_ = r.ParseForm()
		return r.PostForm
	}
	var fields map[string]string
	p.require(json.NewDecoder(r.Body).Decode(&fields) == nil && r.Header.Get("Content-Type") == "application/json", "a body that is not JSON")
	form := url.Values{}
	for name, value := range fields {
		form.Set(name, value)
	}
	return form
}

func (p *provider) checkClient(r *http.Request, form url.Values, method string) {
	id, password, inHeader := r.BasicAuth()
	switch method {
	case "basic":
		p.require(id != "" && password == clientSecret && !form.Has("client_secret"), "no client in the header")
	case "body":
		p.require(!inHeader && form.Has("client_id") && form.Get("client_secret") == clientSecret, "no client in the body")
	default:
		p.require(!inHeader && form.Has("client_id") && !form.Has("client_secret"), "no public client")
	}
}

func (p *provider) serveToken(w http.ResponseWriter, r *http.Request) {
	form := p.form(r)
	grant, auth := form.Get("grant_type"), p.auth
	p.counts[grant]++
	c := p.codes[form.Get("code")+form.Get("device_code")]
	delete(p.codes, form.Get("code"))
	if grant == "refresh_token" {
		c, auth = p.refresh[form.Get(grant)], cmp.Or(p.refreshAuth, auth)
		if c != nil && c.refresh != form.Get(grant) {
			c.revoked = true // a rotated token was used again
		}
	} else if digest := sha256.Sum256([]byte(form.Get("code_verifier"))); c != nil && c.redirect != "" {
		p.require(form.Get("redirect_uri") == c.redirect && (p.noPKCE || base64.RawURLEncoding.EncodeToString(digest[:]) == c.challenge), "the verifier or the redirect URI")
	}
	p.checkClient(r, form, auth)
	if c == nil || c.revoked {
		if !p.errorsIn200 {
			w.WriteHeader(cmp.Or(p.deadStatus, http.StatusBadRequest))
		}
		p.reply(w, object{"ok": false, "error": cmp.Or(p.deadError, "invalid_grant"), "error_description": "no good: " + form.Encode()})
		return
	}
	p.require(form.Get("resource") == c.resource, "the resource %q", form.Get("resource"))
	p.reply(w, p.issue(c, grant == "refresh_token"))
}

func (p *provider) issue(c *consent, again bool) object {
	token := "access-" + secretMark + rand.Text()
	p.access[token], p.issued = c, append(p.issued, token)
	var scopes []string
	for _, scope := range slices.DeleteFunc(slices.Clone(c.scopes), func(s string) bool { return s == "offline_access" }) {
		scopes = append(scopes, p.replyPrefix+scope)
	}
	tokens := object{"access_token": token, "token_type": "bearer", "scope": strings.Join(scopes, cmp.Or(p.replySeparator, " "))}
	if p.scopeArray {
		tokens["scope"] = scopes
	}
	if !p.neverExpires {
		tokens["expires_in"] = p.lifetime
	}
	if !again || !p.keepsRefresh {
		c.refresh = "refresh-" + secretMark + rand.Text()
		tokens["refresh_token"], p.refresh[c.refresh] = c.refresh, c
	}
	if p.underAuthedUser && !again {
		return object{"ok": true, "authed_user": tokens}
	}
	return tokens
}

func (p *provider) reply(w http.ResponseWriter, fields object) {
	if !p.formReplies {
		_ = json.NewEncoder(w).Encode(fields)
		return
	}
	form := url.Values{}
	for name, value := range fields {
		form.Set(name, fmt.Sprint(value))
	}
	w.Header().Set("Content-Type", "application/x-www-form-urlencoded; charset=utf-8")
	fmt.Fprint(w, form.Encode())
}

func (p *provider) serveRevoke(w http.ResponseWriter, r *http.Request) {
	token, isBearer := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	p.require(isBearer == p.underAuthedUser, "the way that the token is sent")
	if !isBearer {
		form, auth := p.form(r), p.auth
		if token = form.Get("token"); r.Method == http.MethodDelete {
			token, auth = form.Get("access_token"), "basic"
		}
		p.checkClient(r, form, auth)
	}
	if c := cmp.Or(p.access[token], p.refresh[token]); c == nil || c.revoked {
		w.WriteHeader(http.StatusBadRequest)
	} else {
		c.revoked = true
		p.counts["revoked"]++
	}
}
