package oauth

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/token"
	"github.com/procura-broker/procura/test/harness"
)

const research = `[{"type":"aap","task":{"id":"t-1","purpose":"research","topic":"owls","data_sensitivity":"public"},"capabilities":[
	{"action":"search.web","constraints":{"domains_allowed":["example.org","elsewhere.test"],"max_requests_per_hour":50}},
	{"action":"acme.users.admin"}]}]`

func TestAServiceGetsWhatThePolicyAllowsOfItsRequest(t *testing.T) {
	s := newScene(t)
	got := s.worker.Grant(credentials, "authorization_details", research)
	c := harness.ClaimsOf(t, got.Access)
	testenv.Equal(t, "the reply", fmt.Sprint(got.Type, got.ExpiresIn, got.Refresh, got.ID, got.Header.Get("Cache-Control")), "Bearer1800no-store")
	testenv.Equal(t, "the parties", fmt.Sprint(c.Issuer, c.Audience, c.Subject, " ", c.Agent.ID, " ", c.Task.CreatedBy), fmt.Sprint(s.worker.URL, []string{s.worker.URL}, "worker researcher service:worker"))
	testenv.Equal(t, "the task", c.Task.ID+" "+c.Task.Purpose+" "+c.Task.Topic+" "+c.Task.DataSensitivity, "t-1 research owls public")
	testenv.Equal(t, "the agent", strings.Join([]string{c.Agent.Type, c.Agent.Operator, c.Agent.Model.ID, c.Agent.Runtime.Environment}, " "), "llm-autonomous org:blog large-1 kubernetes")
	testenv.Equal(t, "the rest", fmt.Sprint(c.Delegation.MaxDepth, c.Delegation.Chain, c.Context.Environment, len(c.Audit.TraceID)), "2 [researcher]production32")
	for _, granted := range [][]aap.Capability{c.Capabilities, got.Details[0].Capabilities} {
		if len(granted) != 1 || !slices.Equal(granted[0].Constraints.DomainsAllowed, []string{"example.org"}) || granted[0].Constraints.MaxRequestsPerHour != 50 {
			t.Errorf("granted %+v", granted)
		}
	}
	testenv.Equal(t, "scope", got.Scope, c.Capabilities[0].Action)

	reference := harness.ClaimsOf(t, s.worker.Credentials("task_id", "t-2", "task_purpose", "publish", "capabilities", "cms.read, cms.publish,cms.erase", "audience", cms))
	testenv.Equal(t, "by the reference's parameters", fmt.Sprint(reference.Audience, reference.Task.ID, " ", reference.Scope, reference.Oversight.RequiresHumanApprovalFor),
		"[https://cms.test]t-2 cms.read cms.publish[cms.publish]")
	testenv.Equal(t, "a bundle", s.worker.Grant(credentials, "scope", "acme:read").Scope, "acme.items.read acme.notes.read")
	testenv.Equal(t, "the default task", harness.ClaimsOf(t, s.worker.Credentials()).Task.ID, harness.ClaimsOf(t, s.worker.Credentials("scope", read)).Task.ID)

	events := slices.DeleteFunc(s.Audit(), func(e audit.Event) bool { return e.Kind != audit.Token })
	first := events[0]
	testenv.Equal(t, "the record", fmt.Sprint(len(events), first.Operation, first.Decision, first.User, first.Task, first.Permissions, first.Arguments["jti"], first.Arguments["client"]),
		fmt.Sprint(5, "token.issue", audit.Allow, "service:worker", "research", []string{got.Scope}, c.ID, "worker"))
	if log := s.Procura("audit", "--json").Stdout; strings.Contains(log, got.Access[strings.LastIndexByte(got.Access, '.'):]) || strings.Contains(log, harness.ClientSecret) {
		t.Error("the log holds a secret")
	}
}

func TestLifetimeFollowsTheRiskiestAction(t *testing.T) {
	s := newScene(t)
	bound := s.worker.WithDPoP()
	for scope, minutes := range map[string]int64{read: 60, read + " " + write: 30, read + " " + remove: 10} {
		testenv.Equal(t, scope+", bound", bound.Grant(credentials, "scope", scope).ExpiresIn, minutes*60)
		testenv.Equal(t, scope, s.worker.Grant(credentials, "scope", scope).ExpiresIn, minutes*30)
	}
	testenv.Equal(t, "under oversight", bound.Grant(credentials, "resource", cms).ExpiresIn, 15*60)
	testenv.Equal(t, "less", s.worker.Grant(credentials, "scope", read, "expires_in", "90").ExpiresIn, 90)
	testenv.Equal(t, "more", s.worker.Grant(credentials, "scope", read, "expires_in", "9000").ExpiresIn, 1800)
	s.Configure(settings + "  tokens: {lifetime: 45m}")
	s.Procura("runs")
	testenv.Equal(t, "as set", s.worker.Grant(credentials, "scope", remove).ExpiresIn, 45*60)
}

func TestTokensValidateAgainstTheProfilesSchemas(t *testing.T) {
	folder := testenv.Shared(t, "aap/schemas")
	s := newScene(t)
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	files, _ := filepath.Glob(folder + "/*.json")
	for _, file := range files {
		text, err := os.ReadFile(file)
		harness.Must(t, err)
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		harness.Must(t, err)
		harness.Must(t, compiler.AddResource("https://aap-protocol.org/schemas/"+filepath.Base(file), document))
	}
	schema, err := compiler.Compile("https://aap-protocol.org/schemas/aap-token.schema.json")
	harness.Must(t, err)
	root := s.worker.Credentials()
	for name, jwt := range map[string]string{
		"everything": root, "with limits": s.worker.Credentials("authorization_details", research), "bound": s.worker.WithDPoP().Credentials("resource", cms),
		"by command": s.Token("--agent", "researcher"), "by consent": s.authorize(s.app, "scope", "openid "+read).Access, "sign-in only": s.authorize(s.app, "scope", "openid").Access,
		"a grandchild": s.helper.Exchange(s.worker.Exchange(root)), "of a run": s.helper.Exchange(s.Agent("researcher").Env["PROCURA_TOKEN"]),
	} {
		_, payload, err := aap.Inspect(jwt)
		harness.Must(t, err)
		claims, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload))
		harness.Must(t, err)
		delete(claims.(map[string]any), "act") // the draft wants it in a child, and its schema lacks it
		if err := schema.Validate(claims); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestClaimsTooLargeForAJWTBecomeAHandle(t *testing.T) {
	s := newScene(t)
	capabilities := make([]aap.Capability, 150)
	for i := range capabilities {
		capabilities[i] = aap.Capability{Action: read, Constraints: aap.Constraints{MaxRequestsPerHour: 1000 + i}}
	}
	text, _ := json.Marshal(capabilities)
	handle := s.Token("--agent", "researcher", "--capabilities", string(text))
	if !strings.HasPrefix(handle, token.HandlePrefix) {
		t.Fatalf("got %d bytes", len(handle))
	}
	s.reaches(true, s.app, handle)
	testenv.Equal(t, "beyond its claims", s.app.Call("POST", items, handle, "").Status, http.StatusForbidden)
	testenv.Equal(t, "its claims", strings.Count(s.Pipe(handle, "token", "inspect").Stdout, "max_requests_per_hour"), len(capabilities))
	testenv.Equal(t, "revoking", s.Pipe(handle, "token", "revoke").Status, 0)
	s.reaches(false, s.app, handle)
}

func TestRotationBreaksNoLiveToken(t *testing.T) {
	s := newScene(t)
	tokens := map[string]string{"first": s.worker.Credentials("resource", cms)}
	s.Procura("token", "rotate")
	tokens["rotated"] = s.worker.Credentials("resource", cms)
	for _, algorithm := range []string{aap.RS256, aap.EdDSA} {
		s.Configure(settings + "  tokens: {algorithm: " + algorithm + "}")
		s.Procura("runs")
		tokens[algorithm] = s.worker.Credentials("resource", cms)
		if header, _, _ := aap.Inspect(tokens[algorithm]); !strings.Contains(string(header), algorithm) {
			t.Errorf("signed as %s", header)
		}
	}
	var states []string
	for _, key := range harness.List[token.Key](s.World, "token", "keys") {
		states = append(states, key.Algorithm, key.State)
	}
	testenv.Equal(t, "the keys", strings.Join(states, " "), "ES256 retired ES256 retired RS256 retired EdDSA signing")
	if keys := get(s.worker.URL + "/.well-known/jwks.json").Body; strings.Count(keys, `"kid"`) != 4 || strings.Contains(keys, `"d"`) {
		t.Errorf("published %s", keys)
	}
	outside, err := aap.NewVerifier(aap.Config{Issuers: []aap.Issuer{{URL: s.worker.URL}}})
	harness.Must(t, err)
	defer outside.Close()
	for name, jwt := range tokens {
		if _, err := outside.Verify(t.Context(), jwt, cms); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	s.live(true, tokens)

	s.worker.Revoke(tokens["first"])
	harness.Eventually(t, "the feed tells another service", func() bool {
		_, err := outside.Verify(t.Context(), tokens["first"], cms)
		return err != nil && strings.Contains(err.Error(), "revoked")
	})
}

func TestMetadataNamesWhatIsServed(t *testing.T) {
	s := newScene(t)
	reply := get(s.app.URL + "/.well-known/oauth-authorization-server")
	testenv.Equal(t, "for OpenID Connect", get(s.app.URL+"/.well-known/openid-configuration").Body, reply.Body)
	var metadata map[string]any
	harness.Must(t, json.Unmarshal([]byte(reply.Body), &metadata))
	testenv.Equal[any](t, "issuer", metadata["issuer"], s.app.URL)
	testenv.Equal(t, "flows", fmt.Sprint(metadata["response_types_supported"], metadata["code_challenge_methods_supported"], strings.Contains(reply.Body, "password")), "[code] [S256] false")
	for name, address := range metadata {
		if !strings.HasSuffix(name, "_endpoint") && name != "jwks_uri" || name == "authorization_endpoint" {
			continue
		}
		preflight, _ := http.NewRequestWithContext(t.Context(), http.MethodOptions, address.(string), nil)
		preflight.Header.Set("Origin", "https://inspector.test")
		got := harness.Read(http.DefaultClient.Do(preflight))
		testenv.Equal(t, name, fmt.Sprint(got.Status, got.Header.Get("Access-Control-Allow-Origin"), got.Header.Get("Access-Control-Allow-Credentials")), "204*")
	}
}

func TestBadSettingsAreRefusedWithTheirLine(t *testing.T) {
	s := newScene(t)
	for change, want := range map[[2]string]string{
		{"  clients:", "  tokens: {algorithm: HS256}\n  clients:"}: "write ES256, RS256 or EdDSA",
		{"  clients:", "  tokens: {lifetime: 3h}\n  clients:"}:     "write 1s to 2h",
		{"url: https://cms.test", "url: cms.test"}:                 "write the service's URL",
		{"{effect: destructive}", "{title: Erase}"}:                "give it an effect",
		{"cms.erase:", "cms.*:"}:                                   "is not an action",
	} {
		s.Configure(strings.Replace(settings, change[0], change[1], 1))
		if got := s.Procura("runs").Stderr; !strings.Contains(got, want) || !strings.Contains(got, "procura.yaml:") {
			t.Errorf("%s: %s", change[1], got)
		}
	}
}
