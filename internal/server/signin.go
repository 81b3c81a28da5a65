package server

import (
	"net"
	"net/http"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/network/tunnel"
	"github.com/procura-broker/procura/internal/signin"
	"github.com/procura-broker/procura/internal/web"
)

// forPeople is all that the HTTP listener serves beside the agents' doors.
func (s *Server) forPeople(management *api.Server) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/v1/", management.RemoteHandler(signin.Person))
	mux.Handle("/", web.Handler(web.Options{API: management.ClientFor, Gate: s.gate, Consenting: s.consenting()}))
	protected := s.besideCertificates(s.caughtUp(s.oauth.Beside(s.gate.Protect(s.unlessSignedIn(mux)))))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A sandbox may have seen a person's cookie, through a page that it serves on this host.
		if s.isSandboxPort(r) {
			http.Error(w, "This page is for people. Show a grant_url to your user; do not open it.", http.StatusForbidden)
			return
		}
		protected.ServeHTTP(w, r)
	})
}

func (s *Server) isSandboxPort(r *http.Request) bool {
	local := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	_, tunnelled := local.(tunnel.Address)
	return tunnelled || local.String() == s.status.Listeners.Sandbox
}

func providerOf(c *config.SignIn) *signin.Provider {
	if c == nil {
		return nil
	}
	return &signin.Provider{Issuer: c.Issuer, ClientID: c.ClientID, ClientSecret: c.ClientSecret, Scopes: c.Scopes, GroupsClaim: c.GroupsClaim, Roles: c.Roles}
}
