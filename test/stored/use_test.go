package stored

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/skills"
	"github.com/procura-broker/procura/test/harness"
)

const (
	forEver  = "36500d"
	callback = "http://127.0.0.1:49152/callback"

	// beforeAdding is all that needs nothing in the database.
	beforeAdding = acme + `      items:delete: {effect: destructive, routes: ["DELETE /items"]}
  books:
    bases: [https://api.books.test]
    auth: {type: bearer, env: BOOKS_TOKEN}
    oauth: {authorize_url: "https://login.acme.test/authorize", token_url: "https://login.acme.test/token"}
    permissions: {shelf:read: {effect: read, scopes: [read], routes: ["GET /shelf"]}}
sign_in: {issuer: "https://login.acme.test", client_id: procura, client_secret: fake-client-secret, roles: {staff: member}}
notifications: {desktop: false, webhook: {url: "https://hooks.acme.test/", secret: whsec_YS1wbGFpbmx5LWZha2Uta2V5LWZvci1maXh0dXJlcyE=}}
skills:
  keyed: {access: restricted, auth: api_key, description: Takes a key, backend: {url: "https://api.own.test/"}}
  signed: {access: restricted, auth: custom, description: Takes a signature, backend: {url: "https://api.own.test/"}}
`
	fixtureSettings = beforeAdding + `agents:
  bot:
    constraints: {max_requests_per_day: 1000}
    permission_policies: {acme: {}, books: {}, notes: {"*": allow}, far: {"*": allow}, own: {"*": allow}}
  wary: {after_untrusted_read: ask, permission_policies: {acme: {}}}
oauth:
  clients:
    app: {agent: bot, public: true, grants: [authorization_code, refresh_token, device_code], redirect_uris: ["http://127.0.0.1/callback"]}
    worker: {agent: bot, grants: [client_credentials, token_exchange], mandate_agents: [bot]}
    signer: {agent: bot, grants: [client_credentials], jwks_file: keys.json}
`
)

// user does with a broker what puts rows in every table.
type user struct {
	*services
	facts
	schema int
	ctx    context.Context
	api    *api.Client
}

func (u *user) useEverything(database string) {
	u.ctx, u.api = u.T.Context(), api.NewClient(home.Dir(u.State), secret.Value{})
	u.Configure(database + beforeAdding)
	u.connect()
	if u.schema >= 18 {
		time.Sleep(2 * time.Second)
		u.Procura("audit", "prune", "--before", "1s")
	}
	u.Configure(database + fixtureSettings)
	u.Procura("runs")
	status := u.Status()
	if u.Issuer, u.CA = status.URL, u.read(u.inState("public/ca.pem")); status.ConfigError != "" {
		u.T.Fatal(status.ConfigError)
	}
	u.signIn()
	u.runAgents()
	u.issueTokens()
	u.consent()
	u.publish()
	u.Procura("usage") // which brings the sums up to date
	u.Events, u.Made = strings.Split(strings.TrimSpace(u.Procura("audit", "--json").Stdout), "\n"), time.Now()
}

func call[In, Out any](u *user, op api.Operation[In, Out], in In) Out {
	u.T.Helper()
	out, err := op.One(u.ctx, u.api, in)
	harness.Must(u.T, err)
	return out
}

func queryOf(address string) url.Values {
	parsed, _ := url.Parse(address)
	return parsed.Query()
}

func (u *user) connect() {
	u.Connect("acme", acmeToken)
	u.Connect("own", ownToken, "--host", "api.own.test")
	u.pipe(notesToken, "mcp", "add", "notes", "https://mcp.acme.test/mcp", "--auth", "bearer", "--token-stdin", "--approve", "--trust-hints")
	u.pipe(skillToken, "skill", "add", "https://skills.far.test", "--name", "far", "--token-stdin", "--approve")
	call(u, api.KeepAnswer, api.Answer{Key: "a question", Yes: true})
	call(u, api.RegisterApp, api.App{Connector: "books", ClientID: "procura", ClientSecret: api.Secret{Value: secret.New("fake-app-secret")}})
	begin := api.BeginConnect{Wish: oauthflow.Wish{Connector: "books"}}
	state := queryOf(call(u, api.BeginConnection, begin).URL).Get("state")
	call(u, api.FinishConnection, api.ProviderAnswer{Query: api.Secret{Value: secret.New("code=owner&state=" + url.QueryEscape(state))}})
	call(u, api.BeginConnection, begin)
}

func (u *user) signIn() {
	for _, person := range []string{"auditor", "leaver"} {
		browser := u.Stranger()
		asked := queryOf(browser.Get("/signin/start").Header.Get("Location"))
		browser.Post("/signin/callback", url.Values{"code": {person + " " + asked.Get("nonce")}, "state": {asked.Get("state")}}).Expect(u.T, http.StatusOK)
	}
	u.Procura("user", "role", "auditor@acme.test", "auditor")
	u.Procura("user", "disable", "leaver@acme.test")
}

func (u *user) runAgents() {
	a, revoked := u.Agent("bot", "--ttl", forEver), u.Agent("bot", "--ttl", forEver)
	u.Handle, u.RevokedHandle = a.Env["PROCURA_TOKEN"], revoked.Env["PROCURA_TOKEN"]
	u.Child(a, "bot").Expect(200, "GET", items, "")
	a.Expect(202, "POST", "https://skills.far.test/run", invocation("me", "echo"), "Content-Type: application/json")
	u.Procura("approve", "--always", a.Expect(403, "POST", items, "").Refusal().RequestID)
	u.Procura("approve", "--always", a.Expect(403, "DELETE", items, "").Refusal().RequestID)
	a.Expect(200, "DELETE", items, "")
	u.Procura("grants", "revoke", last(harness.List[policy.Grant](u.World, "grants")).ID)
	for _, asker := range []*harness.Agent{a, revoked} {
		asker.Expect(403, "GET", "https://unlisted.test/", "")
	}
	a.Expect(403, "POST", orders, "this one waits")
	u.Procura("revoke", revoked.Env["PROCURA_RUN"])
	harness.Eventually(u.T, "the webhook hears of a request", func() bool {
		return slices.ContainsFunc(u.service.Seen(), func(s harness.Seen) bool { return strings.Contains(s.Body, "request") })
	})
}

func (u *user) issueTokens() {
	u.ClientSecret = strings.TrimSpace(u.Procura("client", "secret", "worker").Stdout)
	worker := u.OAuthClient("worker", u.ClientSecret)
	u.Token, u.RevokedToken = worker.Credentials(), worker.Credentials()
	worker.Revoke(u.RevokedToken)
	u.pipe(u.Handle, "token", "exchange", "--to", "bot")
	u.Procura("mandate", "give", "worker", "--agent", "bot")
	expect(u.scene, 201, worker.Post("/backend/runs", "person", "owner", "agent", "bot", "task", "Read the items").Reply)
	assertion := u.sign(map[string]any{"iss": "signer", "sub": "signer", "aud": u.Issuer, "jti": "once"})
	u.OAuthClient("signer", "").Credentials("client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer", "client_assertion", assertion)

	expect(u.scene, 200, worker.Call("GET", itemsPath, u.World.Token("--agent", "wary"), ""))
	for _, run := range harness.List[api.RunInfo](u.World, "runs") {
		if run.Agent == "wary" {
			u.Procura("revoke", run.ID)
		}
	}
}

func (u *user) consent() {
	owner, app, verifier := u.Owner(), u.OAuthClient("app", ""), oauth2.GenerateVerifier()
	authorize := func() string {
		wish := url.Values{
			"client_id": {"app"}, "response_type": {"code"}, "redirect_uri": {callback}, "scope": {"acme:read"},
			"code_challenge": {oauth2.S256ChallengeFromVerifier(verifier)}, "code_challenge_method": {"S256"},
		}
		code := owner.Authorize("/oauth/authorize?" + wish.Encode()).Query().Get("code")
		return app.Grant("authorization_code", "code", code, "redirect_uri", callback, "code_verifier", verifier).Refresh
	}
	u.Refresh, u.RevokedRefresh = authorize(), authorize()
	app.Revoke(u.RevokedRefresh)
	owner.Post("/device", url.Values{"user_code": {"BCDF-GHJK"}})
}

func (u *user) publish() {
	type issued struct{ ID, Secret string }
	key := func(name string, flags ...string) issued {
		return harness.List[issued](u.World, append([]string{"skill", "key", "create", name}, flags...)...)[0]
	}
	u.SkillKey, u.RevokedKey = key("partner").Secret, key("former").Secret
	u.Procura("skill", "key", "revoke", "former")
	signing := key("signing", "--hmac")
	body := invocation(signing.ID, "signed")
	r, err := http.NewRequestWithContext(u.ctx, http.MethodPost, u.Issuer+"/skills/signed/invoke", strings.NewReader(body))
	harness.Must(u.T, err)
	r.Header = http.Header{"Content-Type": {"application/json"}, "Prefer": {"wait=30"}}
	skills.SignRequest(r, []byte(body), signing.ID, []byte(signing.Secret), time.Now())
	expect(u.scene, 200, harness.Read(http.DefaultClient.Do(r)))
}
