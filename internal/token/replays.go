package token

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/group"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

const (
	// proofSlack is how long a spent proof is kept past its time, and so how far a replica's clock may lag.
	proofSlack   = 2 * time.Minute
	proofTimeout = 10 * time.Second
)

func (s *Service) newProofs() *aap.Proofs {
	if s.DB.Shared() {
		return &aap.Proofs{NonceKey: []byte(s.Vault.Derive("dpop nonce", secret.Value{}).Reveal()), Replays: &replays{db: s.DB}, Now: s.Now}
	}
	// Only this process remembers which proofs it has seen, so only its own nonces may count.
	return &aap.Proofs{NonceKey: []byte(rand.Text() + rand.Text()), Now: s.Now}
}

// replays is the aap.ReplayGuard that replicas share.
type replays struct {
	db       *store.Store
	spending group.Committer[*proof]

	// checked is when the database's clock last read then. Only a commit touches them.
	checked, then time.Time
}

type proof struct {
	id    string
	until time.Time
	first bool
}

var errLagging = errors.New("this replica's clock is minutes behind the database's")

// Use implements aap.ReplayGuard.
func (r *replays) Use(_ context.Context, id string, until time.Time) (bool, error) {
	p := &proof{id: id, until: until}
	if err := r.spending.Do(p, r.spend); err != nil {
		return false, err
	}
	return p.first, nil
}

func (r *replays) spend(proofs []*proof) error {
	ctx, cancel := context.WithTimeout(context.Background(), proofTimeout)
	defer cancel()
	now, err := r.sweep(ctx)
	if err != nil {
		return err
	}
	until, earliest := map[string]time.Time{}, map[string]*proof{}
	for _, p := range proofs {
		if now.Sub(p.until) > proofSlack/2 {
			return errLagging // its first use may have been forgotten
		}
		if earliest[p.id] == nil {
			until[p.id], earliest[p.id] = p.until, p
		}
	}
	fresh, err := r.db.SpendProofs(ctx, until)
	for _, id := range fresh {
		earliest[id].first = true
	}
	return err
}

// sweep clears away old proofs now and then, and returns the database's time.
func (r *replays) sweep(ctx context.Context) (time.Time, error) {
	if since := time.Since(r.checked); since < proofSlack/4 {
		return r.then.Add(since), nil
	}
	now, err := r.db.Clock(ctx, time.Now())
	if err == nil {
		err = r.db.DeleteExpiredProofs(ctx, now.Add(-proofSlack))
	}
	if err == nil {
		r.checked, r.then = time.Now(), now
	}
	return now, err
}
