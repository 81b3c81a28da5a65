package api

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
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

// removeAdded removes a server or provider with all credentials for it. These go first, once the removal has been
// checked: after an error it can be repeated for only as long as the name is listed.
func (s *Server) removeAdded(ctx context.Context, by, operation, name string, remove func(record func() error) error) error {
	var withdrawn []credential.Withdrawn
	defer func() { _ = s.revokeAtProviders(ctx, by, withdrawn) }() // a provider's failure is on record, and the tokens are gone from here
	s.connecting.Lock()
	defer s.connecting.Unlock()
	return remove(func() (err error) {
		if err = s.recordConnection(by, operation, name, nil); err == nil {
			withdrawn, err = s.Connections.Remove(ctx, s.connectionsTo(name)...)
		}
		return err
	})
}

// enforce puts a review in force, also one that has failed and may have been stored all the same.
func (s *Server) enforce(decided error) error { return cmp.Or(decided, s.MCP.Recompile()) }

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
