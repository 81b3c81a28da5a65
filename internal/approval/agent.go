package approval

import (
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// Errors for an agent.
var (
	// ErrUnknown is the same for a request that never was, has expired or is another run's.
	ErrUnknown  = errors.New("this run has no such request, or it has expired")
	ErrAnswered = errors.New("the request has been answered already")
	ErrClaimed  = errors.New("another run has asked the same, and its reason stays")
)

// ownLocked returns a request that a run has filed, or into which one of the run's was merged.
func (q *Queue) ownLocked(ctx context.Context, id, run string) (store.Request, error) {
	r, err := q.DB.Request(ctx, id)
	own := false
	if err == nil && time.Now().Before(r.Expires) {
		own, err = q.DB.Asked(ctx, r, run)
	}
	if errors.Is(err, store.ErrNotFound) || err == nil && !own {
		return store.Request{}, ErrUnknown
	}
	return r, err
}

// AddClaim gives a pending request the agent's reason, in place of an earlier one.
func (q *Queue) AddClaim(ctx context.Context, id, run, claim string) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	r, err := q.ownLocked(ctx, id, run)
	if err != nil {
		return err
	}
	if r.State != store.Pending {
		return ErrAnswered
	}
	_, earlier, err := q.DB.RequestWords(ctx, id)
	if err != nil {
		return err
	}
	if earlier != nil && r.Run != run {
		return ErrClaimed
	}
	if err := q.DB.SetClaim(ctx, id, q.Vault.Seal(r.User, sealedName(r, "claim"), secret.New(claim))); err != nil {
		return err
	}
	q.publishLocked(Updated, r)
	return nil
}

// Await returns a request once it has been answered, or as it stands when ctx ends.
func (q *Queue) Await(ctx context.Context, id, run string) (store.Request, error) {
	for {
		q.mu.Lock()
		r, err := q.ownLocked(context.WithoutCancel(ctx), id, run)
		if err != nil || r.State != store.Pending || ctx.Err() != nil {
			q.mu.Unlock()
			return r, err
		}
		h := q.holdLocked(id)
		h.watching++
		q.mu.Unlock()
		select {
		case <-h.answered:
		case <-ctx.Done():
		}
		q.mu.Lock()
		h.watching--
		q.tidyLocked(id, h)
		q.mu.Unlock()
	}
}
