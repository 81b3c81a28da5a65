package mcp_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const query = `"arguments":{"query":"tea"}`

// The fault: discovery names another resource than the one that checks the token, or any of the issuer's tokens will do.
func TestDiscoveryNamesTheExactResourceAndOnlyItsTokensPass(t *testing.T) {
	w := reviewed(t, stateless)
	w.Configure(declared + "  other: {url: \"https://mcp.acme.test/other\"}\n" + agents)
	issuer, url := w.Status().URL, w.url()
	metadataURL := issuer + "/.well-known/oauth-protected-resource/mcp/notes"
	challenge := status(t, post(t, url, "", initialize), http.StatusUnauthorized).Header.Get("WWW-Authenticate")
	contains(t, challenge, "Bearer", `resource_metadata="`+metadataURL+`"`)
	lacks(t, challenge, "invalid_token")

	var metadata oauthex.ProtectedResourceMetadata
	harness.Must(t, json.Unmarshal([]byte(status(t, send(t, http.MethodGet, metadataURL, "", ""), http.StatusOK).Body), &metadata))
	testenv.Equal(t, "metadata", fmt.Sprint(metadata.Resource, metadata.AuthorizationServers, metadata.ScopesSupported), fmt.Sprint(url, []string{issuer}, []string{"notes:read", "notes:write", "notes:destructive"}))

	token := w.Token("--agent", "bot", "--resource", "/mcp/notes")
	for _, wrong := range []string{w.Token("--agent", "bot"), token + "x"} {
		contains(t, status(t, callRaw(t, url, wrong, "search", query), http.StatusUnauthorized).Header.Get("WWW-Authenticate"), `error="invalid_token"`, metadataURL)
	}
	status(t, post(t, issuer+"/mcp/other", token, initialize), http.StatusUnauthorized)
	status(t, callRaw(t, url+"?access_token="+token, "", "search", query), http.StatusBadRequest)
	status(t, callRaw(t, url, token, "search", query, "Origin: https://pages.test"), http.StatusForbidden)
	status(t, callRaw(t, url, token, "search", query, "Origin: null"), http.StatusForbidden)
	w.sawNoCall()
	status(t, callRaw(t, url, token, "search", query, "Origin: "+issuer), http.StatusOK, "found tea")
	lacks(t, fmt.Sprint(w.upstream.Seen()), token)
}

func TestANarrowTokenListsLittleAndIsToldWhichScopeItLacks(t *testing.T) {
	w := reviewed(t, stateless)
	token := w.Token("--agent", "bot", "--resource", "/mcp/notes", "--scope", "mcp.notes.whoami")
	testenv.Equal(t, "tools", w.client(token, stateful).tools(), "whoami")
	challenge := status(t, callRaw(t, w.url(), token, "search", query), http.StatusForbidden).Header.Get("WWW-Authenticate")
	contains(t, challenge, `error="insufficient_scope"`, `scope="mcp.notes.search"`, "resource_metadata=")
	w.sawNoCall()
}

func TestATokensLimitsHoldForTools(t *testing.T) {
	w := reviewed(t, stateless)
	c := w.client(w.Token("--agent", "bot", "--resource", "/mcp/notes", "--capabilities",
		`[{"action":"mcp.notes.search","constraints":{"max_requests_per_day":1}},{"action":"mcp.notes.count","constraints":{"max_response_size":500}}]`), stateful)
	harness.Within(harness.Day)
	c.expect("search", `{"query":"one"}`, "found one")
	c.refused("search", `{"query":"two"}`, "aap_constraint_violation")
	testenv.Equal(t, "second searches", w.sent(`"two"`), 0)
	c.expect("count", `{"n":1}`, "counted 1")
	c.refused("count", `{"n":1,"padding":"`+strings.Repeat("x", 500)+`"}`, "aap_constraint_violation")
}

func TestAClientThatKnowsOnlyTheURLGetsConsentAndStepsUp(t *testing.T) {
	w := reviewed(t, stateful)
	owner, consents := w.Owner(), 0
	handler, err := auth.NewAuthorizationCodeHandler(&auth.AuthorizationCodeHandlerConfig{
		DynamicClientRegistrationConfig: &auth.DynamicClientRegistrationConfig{
			Metadata: &oauthex.ClientRegistrationMetadata{ClientName: "Editor", RedirectURIs: []string{"http://127.0.0.1:9/callback"}, TokenEndpointAuthMethod: "none"},
		},
		AuthorizationCodeFetcher: func(_ context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
			var untick []string
			if consents++; consents == 1 {
				untick = []string{"mcp.notes.search"}
			}
			back := owner.Authorize(args.URL, untick...).Query()
			return &auth.AuthorizationResult{Code: back.Get("code"), State: back.Get("state"), Iss: back.Get("iss")}, nil
		},
	})
	harness.Must(t, err)
	c := connect(t, &mcp.StreamableClientTransport{Endpoint: w.url(), OAuthHandler: handler}, stateless)
	contains(t, c.tools(), "whoami")
	lacks(t, c.tools(), "search", "purge")
	c.expect("search", `{"query":"tea"}`, "found tea")
	testenv.Equal(t, "consents", consents, 2)
}
