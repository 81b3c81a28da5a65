// Package lease ends each remote run whose launcher has been on no replica's line for a while.
package lease

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/store"
)

// Deserted is the reason that such a run ends with.
const Deserted = "its launcher went away"

// rounds is how many times in a row a run must be found without a new beat. Counting them, rather than
// reading a clock, holds through clock jumps and gives a launcher its whole grace after an outage.
const rounds = 5

// Keeper renews the leases of the launchers at this replica, and watches those of all. It is safe for concurrent use.
type Keeper struct {
	DB     *store.Store
	Runs   *run.Registry
	Logger *slog.Logger
	// Grace is how long a launcher may be away.
	Grace func() time.Duration

	mu   sync.Mutex
	held map[string]*hold
}

type hold struct{ cancel context.CancelFunc }

// Hold keeps a run alive until release is called. A later hold of the run at this replica ends the context of this one.
func (k *Keeper) Hold(ctx context.Context, id string) (_ context.Context, release func()) {
	h := &hold{}
	ctx, h.cancel = context.WithCancel(ctx)
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.held == nil {
		k.held = map[string]*hold{}
	}
	if earlier := k.held[id]; earlier != nil {
		earlier.cancel()
	}
	k.held[id] = h
	return ctx, func() {
		h.cancel()
		k.mu.Lock()
		defer k.mu.Unlock()
		if k.held[id] == h {
			delete(k.held, id)
		}
	}
}

// silence is a run's last beat, and for how many rounds it has been the last.
type silence struct {
	beat   int64
	rounds int
}

// Run keeps the leases until ctx ends.
func (k *Keeper) Run(ctx context.Context) {
	var silences map[string]silence
	for sleep.For(ctx, k.Grace()/rounds) {
		silences = k.round(ctx, silences)
	}
}

func (k *Keeper) round(ctx context.Context, before map[string]silence) map[string]silence {
	remote := slices.DeleteFunc(k.Runs.Live(), func(r *run.Run) bool { return !r.Remote })
	if len(remote) == 0 {
		return nil
	}
	k.mu.Lock()
	held := slices.Sorted(maps.Keys(k.held)) // in one order, or two replicas could deadlock
	k.mu.Unlock()
	beats, err := k.DB.RenewLeases(ctx, held)
	if err != nil {
		k.Logger.Error("cannot renew the leases of remote runs", "error", err)
		return nil
	}
	now := map[string]silence{}
	for _, r := range remote {
		s := silence{beat: beats[r.ID]}
		if last, seen := before[r.ID]; seen && last.beat == s.beat {
			s.rounds = last.rounds + 1
		}
		if now[r.ID] = s; s.rounds >= rounds {
			k.Runs.EndQuietly(r, Deserted)
		}
	}
	return now
}
