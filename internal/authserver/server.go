// Package authserver is the broker's OAuth authorization server: the endpoints that clients call.
package authserver

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/token"
)

// The paths of the endpoints.
const (
	AuthorizePath   = oauthclient.AuthorizePath
	DevicePath      = "/oauth/device"
	TokenPath       = oauthclient.TokenPath
	RevokePath      = "/oauth/revoke"
	EndTaskPath     = "/oauth/end_task"
	IntrospectPath  = "/oauth/introspect"
	RegisterPath    = "/oauth/register"
	RevocationsPath = "/oauth/revocations"
	UserinfoPath    = "/oauth/userinfo"
	JWKSPath        = "/.well-known/jwks.json"
	MetadataPath    = "/.well-known/oauth-authorization-server"
	OpenIDPath      = "/.well-known/openid-configuration"
)

// Server answers OAuth requests. It is safe for concurrent use.
type Server struct {
	// Issuer is the broker's public URL.
	Issuer    string
	Resources *consent.Resources
	Consents  *consent.Book
	Clients   *oauthclient.Registry
	Backends  Backends
	Tokens    *token.Service
	People    *people.Directory
	Runs      *run.Registry
	Log       *audit.Log
	Logger    *slog.Logger
	Now       func() time.Time

	// By peer: failed authentications, refusals of any kind, and strangers' proofs. By client and subject: requests that store something.
	failures, refusals, proofs, writes allowance

	drafts drafts
}

// routes are the endpoints that take no cookie, by path. Any origin may call them.
func (s *Server) routes() map[string]http.Handler {
	return map[string]http.Handler{
		MetadataPath:    readOnly(s.serveMetadata),
		OpenIDPath:      readOnly(s.serveMetadata),
		JWKSPath:        readOnly(s.serveKeys),
		RevocationsPath: &s.Tokens.Revocations,
		TokenPath:       s.handle("token.issue", s.token),
		DevicePath:      s.handle("device.start", s.authorizeDevice),
		RevokePath:      s.handle("token.revoke", s.revoke),
		EndTaskPath:     s.handle("task.end", s.endTask),
		IntrospectPath:  s.handle("token.introspect", s.introspect),
		UserinfoPath:    http.HandlerFunc(s.userinfo),
		RegisterPath:    http.HandlerFunc(s.register),

		oauthclient.BackendPath + "/runs":       s.handleBackend("mandate.start", s.startRun),
		oauthclient.BackendPath + "/runs/renew": s.handleBackend("mandate.renew", s.renewRun),
		oauthclient.BackendPath + "/runs/end":   s.handleBackend("mandate.end", s.endRun),
		oauthclient.BackendPath + "/status":     s.handleBackend("mandate.status", s.backendStatus),
	}
}

// Beside returns a handler that serves the endpoints for programs, and leaves all else, such as the pages for people, to rest.
func (s *Server) Beside(rest http.Handler) http.Handler {
	routes := s.routes()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && r.URL.Path == AuthorizePath {
			s.authorizeByPost(w, r)
			return
		}
		endpoint, ok := routes[r.URL.EscapedPath()]
		if !ok {
			rest.ServeHTTP(w, r)
			return
		}
		if r.Header["Origin"] != nil {
			allowOrigins(w.Header())
		}
		if r.Method == http.MethodOptions {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		endpoint.ServeHTTP(w, r)
	})
}

func allowOrigins(h http.Header) {
	h.Set("Access-Control-Allow-Origin", "*")
	h.Set("Access-Control-Allow-Methods", "GET, POST")
	h.Set("Access-Control-Allow-Headers", "Authorization, Content-Type, DPoP, MCP-Protocol-Version")
	h.Set("Access-Control-Expose-Headers", "DPoP-Nonce, Retry-After, WWW-Authenticate")
	h.Set("Access-Control-Max-Age", "3600")
}
