// Package oauth tests the authorization server's endpoints and `procura token`, through the real binary.
package oauth

import (
	"net/http"
	"net/url"
	"testing"

	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	credentials = oauthclient.GrantCredentials
	byCode      = oauthclient.GrantCode
	refresh     = oauthclient.GrantRefresh
	exchange    = oauthclient.GrantExchange

	read, write, remove = "acme.items.read", "acme.items.write", "acme.items.delete"

	items    = "/proxy/acme/items"
	cms      = "https://cms.test"
	verifier = "a-verifier-of-at-least-forty-three-characters.~_"
	callback = "http://127.0.0.1:49152/callback"
)

const settings = `
connectors:
  acme:
    title: Acme
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      items:read: {effect: read, title: Read items, routes: ["GET /items"]}
      notes:read: {effect: read, title: Read notes, routes: ["GET /notes"]}
      items:write: {effect: write, title: Create items, routes: ["POST /items"]}
      items:delete: {effect: destructive, title: Delete items, routes: ["DELETE /items"]}
      users:admin: {effect: admin, title: Manage users, routes: ["GET /users"]}
agents:
  researcher:
    hosts: [example.org, trusted.test]
    operator: "org:blog"
    model: large-1
    runtime: kubernetes
    max_depth: 2
    outside_actions: [cms.read, cms.publish]
    oversight: {requires_human_approval_for: [cms.publish]}
    context: {environment: production}
    permission_policies:
      acme: {"items:write": allow, "items:delete": allow, "users:admin": never}
  summarizer:
    permission_policies:
      acme: {"items:write": never}
oauth:
  resources:
    cms:
      url: https://cms.test
      actions:
        cms.read: {effect: read, title: Read pages}
        cms.publish: {effect: write, title: Publish a page}
        cms.erase: {effect: destructive}
  clients:
    worker: {agent: researcher, secret_file: client.secret, grants: [client_credentials, token_exchange]}
    helper: {agent: summarizer, secret_file: client.secret, grants: [client_credentials, token_exchange]}
    site: {agent: summarizer, secret_file: client.secret, grants: [client_credentials], audiences: ["https://cms.test"]}
    app: {agent: researcher, public: true, grants: [authorization_code, refresh_token, device_code], redirect_uris: ["http://127.0.0.1/callback"]}
    portal: {agent: researcher, secret_file: client.secret, grants: [authorization_code, refresh_token], redirect_uris: ["http://127.0.0.1/callback"]}
`

type scene struct {
	*harness.World
	t                                 *testing.T
	acme                              *harness.Upstream
	worker, helper, site, app, portal *harness.OAuthClient
	owner                             *harness.Visitor
}

func newScene(t *testing.T) *scene {
	t.Parallel()
	s := &scene{World: harness.New(t), t: t}
	s.acme = s.Upstream(nil, "api.acme.test")
	s.ClientSecret()
	s.Configure(settings)
	s.Connect("acme", "acme-0123456789-secret")
	s.findBroker()
	return s
}

// findBroker points the clients at the broker that runs now.
func (s *scene) findBroker() {
	s.worker = s.OAuthClient("worker", harness.ClientSecret)
	named := func(id, secret string) *harness.OAuthClient {
		c := *s.worker
		c.ID, c.Secret = id, secret
		return &c
	}
	s.helper, s.site, s.portal, s.app = named("helper", harness.ClientSecret), named("site", harness.ClientSecret), named("portal", harness.ClientSecret), named("app", "")
}

// code has the owner allow a client's request, and returns the parameters that redeem it.
func (s *scene) code(client *harness.OAuthClient, parameters ...string) []string {
	s.t.Helper()
	if s.owner == nil {
		s.owner = s.Owner()
	}
	query := url.Values{
		"response_type": {"code"}, "client_id": {client.ID}, "redirect_uri": {callback},
		"code_challenge": {oauth2.S256ChallengeFromVerifier(verifier)}, "code_challenge_method": {"S256"},
	}
	for i := 0; i < len(parameters); i += 2 {
		query.Set(parameters[i], parameters[i+1])
	}
	back := s.owner.Authorize("/oauth/authorize?" + query.Encode())
	if back.Query().Get("code") == "" {
		s.t.Fatalf("no code in %s", back)
	}
	return []string{"code", back.Query().Get("code"), "code_verifier", verifier, "redirect_uri", callback}
}

func (s *scene) authorize(client *harness.OAuthClient, parameters ...string) harness.Tokens {
	s.t.Helper()
	return client.Grant(byCode, s.code(client, parameters...)...)
}

// refused checks an error, and that no token came with it.
func (s *scene) refused(what string, got harness.Tokens, status int, code string) {
	s.t.Helper()
	if got.Status != status || got.Error != code || got.Description == "" || got.Access+got.Refresh+got.ID != "" {
		s.t.Errorf("%s: want %d %s, got %d %s", what, status, code, got.Status, got.Body)
	}
}

// live checks what the broker says of tokens.
func (s *scene) live(want bool, tokens map[string]string) {
	s.t.Helper()
	for name, token := range tokens {
		if got := s.Pipe(token, "token", "inspect"); (got.Status == 0) != want {
			s.t.Errorf("%s: want live = %t, got %s", name, want, got)
		}
	}
}

// reaches checks whether a person's token gets a call to the upstream.
func (s *scene) reaches(want bool, client *harness.OAuthClient, token string) {
	s.t.Helper()
	status, calls := http.StatusUnauthorized, len(s.acme.Seen())
	if want {
		status, calls = http.StatusOK, calls+1
	}
	if got := client.Call("GET", items, token, ""); got.Status != status {
		s.t.Errorf("want status %d, got %d %s", status, got.Status, got.Body)
	}
	s.acme.Saw(calls)
}

func get(address string) harness.Reply { return harness.Read(http.Get(address)) }
