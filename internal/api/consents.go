package api

import (
	"context"

	"github.com/procura-broker/procura/internal/consent"
)

// The operations on consents.
var (
	ListConsents  = Operation[None, consent.Consent]{path: "consents", who: anyone, summary: "List what people have let OAuth clients do"}
	RevokeConsent = Operation[ConsentRevocation, None]{path: "consents/revoke", who: actors, forPeople: true, summary: "Take back a consent or some of its actions, and end its tokens"}
)

// ConsentRevocation names the actions to take back. With none, the whole consent ends.
type ConsentRevocation struct {
	ID      string   `json:"id"`
	Actions []string `json:"actions,omitempty"`
}

func (s *Server) listConsents(ctx context.Context, _ None, x exchange[consent.Consent]) error {
	return x.results(s.Consents.Of(ctx, only(x.person)))
}

func (s *Server) revokeConsent(ctx context.Context, in ConsentRevocation, x exchange[None]) error {
	return s.Consents.Revoke(context.WithoutCancel(ctx), x.person, in.ID, in.Actions)
}
