package server

import (
	"context"
	"net/http"

	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/token"
)

// openIdentity lets tokens in at the doors, and ties their runs to revocation both ways.
func (s *Server) openIdentity() {
	s.identity = &door.Identity{Broker: s.broker, Runs: s.runs, Tokens: s.tokens, Clients: s.clients, People: s.people, Node: s.node}
	s.tokens.OnRevoke(s.runs.EndRevoked)
	s.runs.EndTask = func(ctx context.Context, user, task string) error {
		of := token.Origin{Person: user}
		if client, ok := policy.ClientOf(user); ok {
			of = token.Origin{Client: client}
		}
		return s.tokens.EndTask(ctx, of, task, token.By{})
	}
	s.closers = append(s.closers, func() error {
		s.identity.Trust(nil)
		return nil
	})
}

// toIssuers reaches other issuers by the way out that is in force at each request.
type toIssuers struct{ *Server }

func (t toIssuers) RoundTrip(r *http.Request) (*http.Response, error) { return t.broker.Send(r) }
