package ci

import (
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

const (
	pinKind = "ci repository"
	pinLife = 10 * 365 * 24 * time.Hour
	// maxPins is far above the repositories that procura.yaml can name, and only those are pinned.
	maxPins = 1 << 20
)

// repositoryID returns the ID that a rule's repository must have. Where the rule names none, that is
// the ID of the first job that signed in, since a name that is given up can pass to a stranger.
func (g *Gate) repositoryID(ctx context.Context, r *rule, shown string, now time.Time) (string, error) {
	if r.RepositoryID != "" {
		return r.RepositoryID, nil
	}
	name := secret.Hash(r.Issuer + " " + r.Repository)
	if id, err := g.DB.Ticket(ctx, pinKind, name, now); !errors.Is(err, store.ErrNotFound) {
		return id, err
	}
	if _, err := g.DB.AddTicket(ctx, store.Ticket{Kind: pinKind, Name: name, Value: shown, Expires: now.Add(pinLife)}, maxPins, now); err != nil {
		return "", err
	}
	return g.DB.Ticket(ctx, pinKind, name, now)
}
