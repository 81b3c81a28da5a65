package authserver

import (
	"net/http"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/oauthclient"
)

// metadata describes the server, for RFC 8414 and for OpenID Connect Discovery alike.
type metadata struct {
	Issuer        string `json:"issuer"`
	Authorization string `json:"authorization_endpoint"`
	Device        string `json:"device_authorization_endpoint"`
	Token         string `json:"token_endpoint"`
	Revocation    string `json:"revocation_endpoint"`
	Feed          string `json:"revocation_list_endpoint"`
	EndTask       string `json:"end_task_endpoint"`
	Introspection string `json:"introspection_endpoint"`
	Userinfo      string `json:"userinfo_endpoint"`
	Registration  string `json:"registration_endpoint,omitempty"`
	JWKS          string `json:"jwks_uri"`

	Grants           []string `json:"grant_types_supported"`
	Responses        []string `json:"response_types_supported"`
	ResponseModes    []string `json:"response_modes_supported"`
	ChallengeMethods []string `json:"code_challenge_methods_supported"`
	Prompts          []string `json:"prompt_values_supported"`
	Scopes           []string `json:"scopes_supported"`
	Details          []string `json:"authorization_details_types_supported"`
	Subjects         []string `json:"subject_types_supported"`
	Claims           []string `json:"claims_supported"`
	Languages        []string `json:"ui_locales_supported"`

	TokenAuth               []string `json:"token_endpoint_auth_methods_supported"`
	TokenAuthAlgorithms     []string `json:"token_endpoint_auth_signing_alg_values_supported"`
	RevocationAuth          []string `json:"revocation_endpoint_auth_methods_supported"`
	RevocationAlgorithms    []string `json:"revocation_endpoint_auth_signing_alg_values_supported"`
	IntrospectionAuth       []string `json:"introspection_endpoint_auth_methods_supported"`
	IntrospectionAlgorithms []string `json:"introspection_endpoint_auth_signing_alg_values_supported"`
	IDTokenAlgorithms       []string `json:"id_token_signing_alg_values_supported"`
	ProofAlgorithms         []string `json:"dpop_signing_alg_values_supported"`

	SendsIssuer    bool `json:"authorization_response_iss_parameter_supported"`
	ReadsDocuments bool `json:"client_id_metadata_document_supported"`
	RequestURI     bool `json:"request_uri_parameter_supported"`
}

func (s *Server) serveMetadata(w http.ResponseWriter, _ *http.Request) {
	methods, assertions := oauthclient.Methods(), oauthclient.Algorithms()
	m := metadata{
		Issuer: s.Issuer, Authorization: s.Issuer + AuthorizePath, Device: s.Issuer + DevicePath, Token: s.Issuer + TokenPath,
		Revocation: s.Issuer + RevokePath, Feed: s.Issuer + RevocationsPath, EndTask: s.Issuer + EndTaskPath,
		Introspection: s.Issuer + IntrospectPath, Userinfo: s.Issuer + UserinfoPath, JWKS: s.Issuer + JWKSPath,

		Grants:    oauthclient.Grants(),
		Responses: []string{"code"}, ResponseModes: []string{"query"}, ChallengeMethods: []string{"S256"},
		Prompts: []string{"none", "login", "consent"}, Scopes: consent.OpenIDScopes, Details: []string{consent.DetailsType},
		Subjects: []string{"public"}, Claims: []string{"iss", "sub", "auth_time", "name", "preferred_username", "email"}, Languages: []string{"en", "es"},

		TokenAuth: methods, TokenAuthAlgorithms: assertions, RevocationAuth: methods, RevocationAlgorithms: assertions,
		IntrospectionAlgorithms: assertions, IDTokenAlgorithms: []string{s.Tokens.Algorithm()}, ProofAlgorithms: []string{aap.ES256, aap.RS256, aap.EdDSA},

		SendsIssuer: true, ReadsDocuments: s.Clients.ReadsDocuments(),
	}
	for _, method := range methods {
		if method != "none" {
			m.IntrospectionAuth = append(m.IntrospectionAuth, method)
		}
	}
	if s.Clients.Registers() {
		m.Registration = s.Issuer + RegisterPath
	}
	writeJSON(w, http.StatusOK, m)
}

func (s *Server) serveKeys(w http.ResponseWriter, r *http.Request) {
	keys, err := s.Tokens.JWKS(r.Context())
	if err != nil {
		s.fail(&call{w: w, r: r}, "token.keys", err)
		return
	}
	writeJSON(w, http.StatusOK, keys)
}

func readOnly(serve http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "use GET", http.StatusMethodNotAllowed)
			return
		}
		serve(w, r)
	})
}
