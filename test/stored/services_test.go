package stored

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/test/harness"
)

// The secrets of a fixture.
const (
	ownToken   = "fake-token-for-a-stored-connector"
	notesToken = "fake-key-for-the-mcp-server"
	skillToken = "fake-key-for-the-remote-skill"
	oauthToken = "fake-token-from-a-consent"

	identityProvider = "https://login.acme.test"
	descriptor       = `{"protocol":{"version":"1.0.0"},"id":"echo","name":"Echo","version":"1.0.0","capability_type":"api","description":"Repeats a text",
"provider":{"name":"Far"},"access":"restricted","auth":{"type":"api_key","header":"X-Key"},"output":{"content_type":"application/json"},"inputs":[],
"endpoint":{"url":"https://skills.far.test/run","method":"POST","status_url":"https://skills.far.test/status/{execution_id}"}}`
)

// services stand in for all that a fixture's broker knows.
type services struct {
	*scene
	notes, skills *harness.Upstream
	// sign makes a JWT under the key in keySet.
	sign   func(claims map[string]any) string
	keySet string
}

func withServices(s *scene) *services {
	v := &services{scene: s, notes: s.LookupServer("mcp.acme.test")}
	s.service = s.Upstream(nil, "api.acme.test", "api.own.test", "api.books.test", "hooks.acme.test")
	v.skills = s.Upstream(serveSkill, "skills.far.test")

	key, err := aap.GenerateKey(aap.ES256)
	harness.Must(s.T, err)
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.ES256, Key: key}, nil)
	harness.Must(s.T, err)
	set, _ := json.Marshal(jose.JSONWebKeySet{Keys: []jose.JSONWebKey{{Key: key.Public(), Algorithm: "ES256"}}})
	v.keySet, v.sign = string(set), func(claims map[string]any) string {
		claims["iat"], claims["exp"] = time.Now().Unix(), time.Now().Add(4*time.Minute).Unix()
		payload, _ := json.Marshal(claims)
		signed, _ := signer.Sign(payload)
		jwt, _ := signed.CompactSerialize()
		return jwt
	}
	s.Upstream(v.serveProvider, "login.acme.test")
	s.setKey(fixtureKey())
	return v
}

func serveSkill(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/.well-known/skill-sharing":
		fmt.Fprint(w, `{"protocol":{"version":"1.0.0"},"provider":{"name":"Far"},"skills":[{"id":"echo","name":"Echo","capability_type":"api",
"description":"Repeats a text","descriptor_url":"https://skills.far.test/echo.json","access":"restricted","version":"1.0.0"}]}`)
	case "/echo.json":
		fmt.Fprint(w, descriptor)
	case "/status/slow":
		fmt.Fprint(w, `{"execution_id":"slow","status":"completed","output":"at last"}`)
	default:
		w.WriteHeader(http.StatusAccepted)
		fmt.Fprint(w, `{"execution_id":"slow","status":"accepted"}`)
	}
}

// serveProvider takes as a code the name of a person and a nonce.
func (v *services) serveProvider(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	switch r.URL.Path {
	case "/keys":
		_, _ = io.WriteString(w, v.keySet)
	case "/token":
		person, nonce, _ := strings.Cut(r.FormValue("code"), " ")
		id := v.sign(map[string]any{"iss": identityProvider, "aud": "procura", "sub": person, "nonce": nonce, "email": person + "@acme.test", "groups": []string{"staff"}})
		fmt.Fprintf(w, `{"access_token":%q,"refresh_token":"fake-refresh-token","token_type":"Bearer","id_token":%q}`, oauthToken, id)
	default:
		fmt.Fprintf(w, `{"issuer":%q,"authorization_endpoint":"%[1]s/authorize","token_endpoint":"%[1]s/token","jwks_uri":"%[1]s/keys",
"id_token_signing_alg_values_supported":["ES256"]}`, identityProvider)
	}
}

// post calls the broker at its own address, with a JSON body.
func (v *services) post(path, body string, headers ...string) harness.Reply {
	r, err := http.NewRequestWithContext(v.T.Context(), http.MethodPost, v.Status().URL+path, strings.NewReader(body))
	harness.Must(v.T, err)
	for _, header := range append(headers, "Content-Type: application/json", "Accept: application/json, text/event-stream") {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	return harness.Read(http.DefaultClient.Do(r))
}

func invocation(caller, skill string) string {
	return fmt.Sprintf(`{"caller":{"id":%q,"type":"service"},"skill_id":%q,"inputs":{}}`, caller, skill)
}

func expect(s *scene, status int, reply harness.Reply) {
	s.T.Helper()
	if reply.Status != status {
		s.T.Fatalf("status %d, want %d: %s", reply.Status, status, reply.Body)
	}
}
