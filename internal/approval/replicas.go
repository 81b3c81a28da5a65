package approval

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/store"
)

const retryPause = 200 * time.Millisecond

// news has the IDs of the requests that have changed in the database, and have yet to be read again.
type news struct {
	mu    sync.Mutex
	ids   map[string]bool
	woken chan struct{}
}

func (n *news) add(ids ...string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, id := range ids {
		n.ids[id] = true
	}
	select {
	case n.woken <- struct{}{}:
	default:
	}
}

func (n *news) take() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	defer clear(n.ids)
	return slices.Collect(maps.Keys(n.ids))
}

// Follow brings what other replicas do to this one's calls and subscribers, until ctx ends.
// It works beside the change feed, which must never wait for the queue.
func (q *Queue) Follow(ctx context.Context) {
	n := &news{ids: map[string]bool{}, woken: make(chan struct{}, 1)}
	changed := func(_ context.Context, id string) error { //nolint:unparam // the type is a follower's
		n.add(id)
		return nil
	}
	q.Node.Follow("requests", changed)
	q.Node.Follow("request_holds", changed)
	q.Node.OnGone(func(ctx context.Context, _ string) error { return changed(ctx, cluster.Everything) })
	go func() {
		for {
			select {
			case <-n.woken:
			case <-ctx.Done():
				return
			}
			if ids := n.take(); q.catchUp(ctx, ids) != nil {
				time.Sleep(retryPause)
				n.add(ids...)
			}
		}
	}()
}

func (q *Queue) catchUp(ctx context.Context, ids []string) error {
	// An answer's grants must be in force here before its call is judged again.
	err := q.Node.Sync(ctx)
	if err == nil && slices.Contains(ids, cluster.Everything) {
		var open []string
		open, err = q.open(ctx)
		ids = append(open, ids...)
	}
	for i := 0; i < len(ids) && err == nil; i++ {
		q.mu.Lock()
		err = q.rereadLocked(ctx, ids[i])
		q.mu.Unlock()
	}
	return err
}

// open lists the requests that are pending, or on which something waits here. It removes any hold that a failure has left behind.
func (q *Queue) open(ctx context.Context) ([]string, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	ids := slices.Collect(maps.Keys(q.holds))
	pending, pendingErr := q.DB.PendingRequests(ctx, time.Now())
	for _, r := range pending {
		ids = append(ids, r.ID)
	}
	noted, err := q.DB.Holds(ctx, store.Hold{Replica: q.Node.ID()})
	for _, hold := range noted {
		if !q.heldHereLocked(hold.Request) {
			err = errors.Join(err, q.DB.DeleteHold(ctx, hold))
		}
	}
	return ids, errors.Join(pendingErr, err)
}

func (q *Queue) rereadLocked(ctx context.Context, id string) error {
	switch r, err := q.DB.Request(ctx, id); {
	case errors.Is(err, store.ErrNotFound):
	case err != nil:
		return err
	case r.State == store.Pending:
		q.publishLocked(Heard, r)
	default:
		q.announceLocked(r)
	}
	return nil
}

// shareHold tells the other replicas that a call waits here.
func (q *Queue) shareHold(ctx context.Context, id string) error {
	if q.Node == nil {
		return nil
	}
	return q.DB.AddHold(ctx, store.Hold{Request: id, Replica: q.Node.ID()})
}

// unshareHoldLocked undoes shareHold, and then looks for an answer that was given elsewhere while the hold still showed.
func (q *Queue) unshareHoldLocked(ctx context.Context, id string) {
	if q.Node != nil && q.DB.DeleteHold(ctx, store.Hold{Request: id, Replica: q.Node.ID()}) == nil {
		_ = q.rereadLocked(ctx, id) // the answer keeps for a retry
	}
}

func (q *Queue) heldHereLocked(id string) bool { return q.holds[id] != nil && q.holds[id].waiting > 0 }

// entriesLocked also knows of the calls that wait on other replicas.
func (q *Queue) entriesLocked(ctx context.Context, requests ...store.Request) (entries []Entry, err error) {
	var holds []store.Hold
	if q.Node != nil && len(requests) == 1 {
		holds, err = q.DB.Holds(ctx, store.Hold{Request: requests[0].ID})
	} else if q.Node != nil {
		holds, err = q.DB.Holds(ctx, store.Hold{})
	}
	elsewhere := map[string]bool{}
	for _, h := range holds {
		if h.Replica != q.Node.ID() && q.Node.Alive(h.Replica) {
			elsewhere[h.Request] = true
		}
	}
	entries = make([]Entry, len(requests))
	for i, r := range requests {
		entries[i] = q.entryLocked(r)
		entries[i].Held = entries[i].Held || elsewhere[r.ID]
	}
	return entries, err
}
