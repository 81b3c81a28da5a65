//go:build linux

package limits_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/signin"
	"github.com/procura-broker/procura/test/harness"
)

// signInLimits are those on how people, jobs and clients come by a credential. All are heavy.
func signInLimits() []limit {
	var job, client signer
	return []limit{
		// Those that the connector adds count too.
		{name: "scopes of a connection", most: 200, slack: 10, named: "limit of 200", send: func(w *world, n int) reply {
			_, err := api.PlanConnection.One(w.T.Context(), w.asOwner, oauthflow.Wish{Connector: "github", Scopes: strings.Fields(numbered("s%d", n, " "))})
			return asReply(err)
		}},
		{name: "links that sign in", most: 10_000, times: 2, named: "too many links", add: func(w *world, _ int) reply {
			_, err := api.CreateLink.One(w.T.Context(), w.asOwner, api.LinkQuery{Page: "/runs"})
			return asReply(err)
		}},
		{name: "login codes", most: 10_000, times: 2, named: "too many logins", add: func(w *world, _ int) reply {
			return w.visit("POST "+signin.DeviceCodePath, text(""), isForm)
		}},
		{name: "sign-ins of a CI rule", most: 600, times: 3, named: "limit of 600 sign-ins", prepare: func(w *world) {
			job = newSigner(w)
			job.issueForJobs()
		}, add: func(*world, int) reply { return job.signInJob() }},
		// The broker allows for a clock that is 30 seconds ahead.
		{name: "minutes of an assertion", most: 60, slack: 1, named: "within an hour", prepare: func(w *world) {
			client = newSigner(w)
			w.configure("approvals:", fmt.Sprintf("oauth: {clients: {signer: {agent: bot, grants: [client_credentials], jwks_file: %q}}}\napprovals:", w.file("keys.json", text(client.keys))))
		}, send: func(w *world, n int) reply {
			assertion := client.sign(time.Duration(n)*time.Minute, map[string]any{"iss": "signer", "sub": "signer"})
			return w.OAuthClient("signer", "").Ask("client_credentials", "client_assertion", assertion, "client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer").Reply
		}},
		{name: "skills of a scope", most: 4000, times: 2, named: "more than 4000 actions", prepare: withClient, send: func(w *world, n int) reply {
			skills := numbered("  s%d: {auth: oauth2, backend: {url: \"https://api.acme.test/items\"}}\n", n, "")
			w.Configure(strings.NewReplacer("skills:\n", "skills:\n"+skills, "acme: {},", "acme: {}, skill: {\"*\": allow},").Replace(w.settings))
			if fault := w.Status().ConfigError; fault != "" {
				return reply{Body: fault}
			}
			return w.client.Ask("client_credentials", "scope", "skill:invoke").Reply
		}},
		{name: "hours of a backend's lease", most: 24, served: http.StatusCreated, named: "to 24h", prepare: withBackend, send: func(w *world, n int) reply {
			return w.backend("/backend/runs", "person", "olga", "agent", "bot", "task", "Digest", "ttl", fmt.Sprint(n, "h"))
		}},
	}
}

func withBackend(w *world) {
	w.configure("approvals:", "oauth: {clients: {worker: {mandate_agents: [bot], "+w.ClientSecret()+"}}}\napprovals:")
	w.Procura("mandate", "give", "worker", "--agent", "bot")
}

func (w *world) backend(path string, parameters ...string) reply {
	return w.OAuthClient("worker", harness.ClientSecret).Post(path, parameters...).Reply
}

// signer makes JWTs for the broker. Its keys are a set in JSON.
type signer struct {
	w    *world
	key  jose.Signer
	keys string
}

func newSigner(w *world) signer {
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	harness.Must(w.T, err)
	key, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.ES256, Key: private}, nil)
	harness.Must(w.T, err)
	keys, err := json.Marshal(jose.JSONWebKeySet{Keys: []jose.JSONWebKey{{Key: private.Public(), Use: "sig"}}})
	harness.Must(w.T, err)
	return signer{w, key, string(keys)}
}

func (s signer) sign(life time.Duration, claims map[string]any) string {
	usual := jwt.Claims{ID: rand.Text(), Audience: jwt.Audience{"http://" + s.w.address}, Expiry: jwt.NewNumericDate(time.Now().Add(life))}
	token, err := jwt.Signed(s.key).Claims(usual).Claims(claims).Serialize()
	harness.Must(s.w.T, err)
	return token
}

const jobIssuer = "token.actions.githubusercontent.com"

// issueForJobs stands in for GitHub's issuer, and adds a rule that trusts it.
func (s signer) issueForJobs() {
	s.w.Upstream(func(rw http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/keys" {
			fmt.Fprint(rw, s.keys)
			return
		}
		fmt.Fprintf(rw, `{"issuer":"https://%s","jwks_uri":"https://%[1]s/keys"}`, jobIssuer)
	}, jobIssuer)
	s.w.configure("approvals:",
		"ci: {triage: {platform: github, repository: acme/api, repository_id: 42, workflow: triage.yml, ref: refs/heads/main, agent: bot, owner: mia}}\napprovals:")
}

func (s signer) signInJob() reply {
	token := s.sign(5*time.Minute, map[string]any{
		"iss": "https://" + jobIssuer, "sub": "repo:acme/api:ref:refs/heads/main", "repository": "acme/api", "repository_id": "42",
		"workflow_ref": "acme/api/.github/workflows/triage.yml@refs/heads/main", "ref": "refs/heads/main", "event_name": "schedule",
	})
	return s.w.visit("POST /v1/ci/signin", text(`{"token":"`+token+`"}`), isJSON)
}
