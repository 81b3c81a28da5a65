package api

import (
	"context"
	"os"

	"github.com/procura-broker/procura/internal/secret"
)

// The operations of signing in, and of reaching a broker from elsewhere.
var (
	CreateLink = Operation[LinkQuery, SignInLink]{path: "signin/link", who: owners, forPeople: true, local: true, summary: "Make a link that signs one browser in"}
	GetRoots   = Operation[None, Roots]{path: "roots", who: anyone, forJobs: true, summary: "Give the certificates that a run trusts"}
)

// Links makes links that sign a browser in. Await returns when the link has been used.
type Links interface {
	NewLink(ctx context.Context, person, page string) (_ secret.Value, await func() error, _ error)
}

// LinkQuery asks for a link to a page of the dashboard.
type LinkQuery struct {
	Page string `json:"page"`
	// Wait keeps the reply open until the link has been used.
	Wait bool `json:"wait,omitempty"`
}

// SignInLink works once, within five minutes.
type SignInLink struct {
	URL Secret `json:"url"`
}

// Roots are certificates in PEM, the broker's own CA first.
type Roots struct {
	PEM string `json:"pem"`
}

func (s *Server) createLink(ctx context.Context, q LinkQuery, x exchange[SignInLink]) error {
	link, awaitUse, err := s.Links.NewLink(ctx, x.person.ID, q.Page)
	if err != nil {
		return err
	}
	if err := x.sendNow(SignInLink{Secret{link}}); err != nil || !q.Wait {
		return err
	}
	return awaitUse()
}

func (s *Server) roots(_ context.Context, _ None, x exchange[Roots]) error {
	bundle, err := os.ReadFile(s.Host.AgentFiles().Bundle)
	if err != nil {
		return err
	}
	return x.send(Roots{string(bundle)})
}
