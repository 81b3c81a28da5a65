package server

import (
	"context"
	"maps"
	"net/http"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/authserver"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/mandate"
	"github.com/procura-broker/procura/internal/run"
)

// openMandates comes before the configuration is applied, which may remove a backend.
func (s *Server) openMandates(ctx context.Context) error {
	s.mandates = &mandate.Book{DB: s.db, Log: s.log, Clients: s.clients, People: s.people, Runs: s.runs, FilesAgree: s.allAgree}
	s.clients.OnRemove(s.mandates.RevokeAllTo)
	s.people.OnDisable(s.mandates.RevokeAllOf)
	s.oauth.Backends = authserver.Backends{Mandates: s.mandates, Describe: s.describeForBackend, FromSandbox: func(r *http.Request) bool {
		_, inside := door.Inside(r.Context())
		return inside || s.isSandboxPort(r)
	}}
	return s.mandates.Reload(ctx)
}

func (s *Server) describeForBackend(started run.Started, address, files string) (variables map[string]string, ca string) {
	way := api.RunStarted{URL: s.status.URL, Proxy: s.status.Proxy, ProxyTLS: s.status.Listeners.TLS}
	if address != "" {
		way.Through(s.status.Listeners.At(address))
	}
	variables = agentenv.Variables(agentenv.Broker{
		ProxyAddress: way.Proxy, ProxyTLS: way.ProxyTLS, URL: way.URL, Handle: started.Handle, Run: started.ID, Files: s.AgentFiles().In(files),
	}, nil)
	maps.Copy(variables, started.Placeholders)
	return variables, string(s.ca.PEM())
}
