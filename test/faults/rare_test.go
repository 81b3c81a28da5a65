package faults_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

const (
	acmeOAuth = `
    oauth: {authorize_url: "https://login.acme.test/authorize", token_url: "https://login.acme.test/token"}`

	rareSettings = `
    kept: {agent: bot, grants: [client_credentials]}
    signer: {agent: bot, grants: [client_credentials], jwks_file: %q}
sign_in: {issuer: %q, client_id: procura, client_secret: %q, roles: {staff: member}}
ci:
  triage: {platform: github, repository: acme/api, repository_id: 42, workflow: triage.yml, ref: refs/heads/main, agent: bot, owner: mia@acme.test}
skills:
  signed: {access: restricted, auth: custom, description: Takes a signature, inputs: [{name: mark, type: string, description: Any text}], backend: {url: "https://backend.acme.test/"}}
  lookup: {access: public, auth: none, effect: read, description: Only reads, inputs: [{name: mark, type: string, description: Any text}], backend: {url: "https://backend.acme.test/"}}`

	jobIssuer = "token.actions.githubusercontent.com"
)

// stage is a rig with all that the rare stories need.
type stage struct {
	*rig
	provider        *harness.Provider
	backend, tokens *harness.Upstream
	stranger, owner *harness.Visitor
	signer          jose.Signer
	// latest is what a story made when it was last played, and takes back when it is played again.
	latest map[string]string
}

// rareChapters are played only at full size.
func rareChapters() []chapter {
	on := func(stories func(*stage) []story) func(*rig) []story {
		return func(r *rig) []story { return stories(newStage(r)) }
	}
	return []chapter{
		{"services", on((*stage).serviceStories)}, {"consents", on((*stage).consentStories)},
		{"people", on((*stage).peopleStories)}, {"upkeep", on((*stage).upkeepStories)},
		{"agents", on((*stage).agentStories)}, {"asking", on((*stage).askingStories)}, {"background", on((*stage).backgroundStories)},
		{"first start", firstStartStories}, {"restore", restoreStories},
	}
}

func tell(name string, play func() error) story {
	return story{name, func(*rig) error { return play() }}
}

func newStage(r *rig) *stage {
	s := &stage{rig: r, provider: r.Provider(), backend: r.Upstream(nil, "backend.acme.test"), latest: map[string]string{}}
	s.tokens = r.Upstream(serveTokens, "login.acme.test")
	r.Upstream(serveSkills, "skills.far.test")
	r.LookupServer("mcp.acme.test")

	key, err := aap.GenerateKey(aap.ES256)
	harness.Must(r.t, err)
	s.signer, err = jose.NewSigner(jose.SigningKey{Algorithm: jose.ES256, Key: key}, nil)
	harness.Must(r.t, err)
	keySet, err := json.Marshal(jose.JSONWebKeySet{Keys: []jose.JSONWebKey{{Key: key.Public(), Algorithm: "ES256", Use: "sig"}}})
	keyFile := filepath.Join(r.State, "keys.json")
	harness.Must(r.t, cmp.Or(err, os.WriteFile(keyFile, keySet, 0o600)))
	r.Upstream(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/keys" {
			_, _ = w.Write(keySet)
			return
		}
		fmt.Fprintf(w, `{"issuer":"https://%s","jwks_uri":"https://%[1]s/keys"}`, jobIssuer)
	}, jobIssuer)

	r.moreOfAcme, r.moreClientsAndKeys = acmeOAuth, fmt.Sprintf(rareSettings, keyFile, harness.ProviderIssuer, harness.ProviderSecret)
	s.owner = r.start().Owner()
	s.stranger, s.worker = s.owner.Another(), r.OAuthClient("worker", harness.ClientSecret)
	return s
}

// sign makes a JWT for the broker.
func (s *stage) sign(claims harness.Account) string {
	claims["aud"], claims["jti"], claims["iat"], claims["exp"] = s.URL, s.name("jti"), time.Now().Unix(), time.Now().Add(4*time.Minute).Unix()
	token, err := jwt.Signed(s.signer).Claims(claims).Serialize()
	harness.Must(s.t, err)
	return token
}

// answer is an error unless a reply has one of the statuses.
func answer(reply harness.Reply, statuses ...int) error {
	if slices.Contains(statuses, reply.Status) {
		return nil
	}
	return fmt.Errorf("status %d: %s", reply.Status, harness.Page{Reply: reply}.Text())
}

// holds notes a change that one of an operation's items shows.
func holds[In, Out any](r *rig, subject string, op api.Operation[In, Out], in In, shows func(Out) bool) {
	r.acknowledge(fact{promise: changes, subject: subject, fails: func(n replica) (bool, error) {
		items, err := op.All(r.t.Context(), n.API(), in)
		return !slices.ContainsFunc(items, shows), err
	}})
}

// once uses something until there is an answer, and again at each check. It may work one time in all.
func (r *rig) once(subject string, use func() (worked bool, err error)) {
	uses := 0
	r.acknowledge(fact{promise: singleUse, subject: subject, fails: func(replica) (bool, error) {
		worked, err := use()
		if worked {
			uses++
		}
		return worked && uses > 1, err
	}})
}
