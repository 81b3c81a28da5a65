package api

import (
	"context"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
)

// nameIn picks a name for an MCP server or skill provider: the first label of its host that says whose it is.
func nameIn(host string, generic ...string) string {
	generic = append(generic, "api", "www", "localhost")
	for label := range strings.SplitSeq(host, ".") {
		if label >= "a" && !slices.Contains(generic, label) && !strings.Contains(label, ":") {
			return label
		}
	}
	return "local"
}

func (s *Server) connectionsTo(name string) []store.Connection {
	rows := s.Connections.Shared()
	for _, person := range s.People.All() {
		rows = append(rows, s.Connections.Of(person.ID)...)
	}
	return slices.DeleteFunc(rows, func(c store.Connection) bool { return c.Connector != name })
}

// disconnectEveryone deletes all credentials for a server or provider that has been removed.
func (s *Server) disconnectEveryone(ctx context.Context, by, name string) error {
	withdrawn, err := s.Connections.Remove(ctx, s.connectionsTo(name)...)
	_ = s.revokeAtProviders(ctx, by, withdrawn) // a provider's failure is on record, and the tokens are gone from here
	return err
}

// freeName makes acme of mcp.acme.test, or acme-mcp if that is taken. Labels that only say the kind are passed over.
func (s *Server) freeName(host string, kind ...string) string {
	name := nameIn(host, kind...)
	if _, taken := s.Runs.Policy().Catalogue.Get(name); taken || connector.IsReserved(name) {
		return name + "-" + kind[0]
	}
	return name
}

// inShortRun has a person's credential used on the one path, and on record.
func (s *Server) inShortRun(ctx context.Context, spec run.Spec, do func(*run.Run) error) error {
	started, err := s.Runs.Start(ctx, spec)
	if err != nil {
		return err
	}
	defer s.Runs.EndQuietly(started.Run, "the service has been asked")
	return do(started.Run)
}
