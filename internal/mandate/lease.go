package mandate

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
)

// lease ties a run to its mandate, and ends it unless the backend renews it.
type lease struct {
	store.MandateRun
	parties parties
	timer   *time.Timer
}

func (l *lease) disarm() {
	if l.timer != nil {
		l.timer.Stop()
	}
}

// coveringLocked returns the mandate under which a client may run an agent for a person now.
func (b *Book) coveringLocked(p parties, agent string) (store.Mandate, bool) {
	m := b.mandates[p]
	return m, slices.Contains(m.Agents, agent) && !hasExpired(m) && b.acts(p.person)
}

// declares reports whether the file lets a client start an agent.
func (b *Book) declares(client, agent string) bool {
	backend, known := b.Clients.Known(client)
	return known && slices.Contains(backend.MandateAgents, agent)
}

// replaceLease returns whether the run had one. The new one may be nil.
func (b *Book) replaceLease(run string, l *lease) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	last, leased := b.leases[run]
	if leased {
		last.disarm()
		delete(b.leases, run)
	}
	if l != nil {
		b.leases[run] = l
	}
	return leased
}

// FollowLease takes up the start, renewal or end of one run on another replica.
func (b *Book) FollowLease(ctx context.Context, id string) error {
	b.changing.Lock()
	defer b.changing.Unlock()
	return b.followLeaseLocked(ctx, id)
}

func (b *Book) followLeaseLocked(ctx context.Context, id string) error {
	stored, err := b.DB.MandateRun(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		b.replaceLease(id, nil)
		return nil
	}
	if err != nil {
		return err
	}
	l := &lease{MandateRun: stored}
	for _, m := range b.Where(func(m store.Mandate) bool { return m.ID == stored.Mandate }) {
		l.parties = partiesOf(m)
	}
	if r, live := b.Runs.Find(id); live {
		b.replaceLease(id, l)
		b.endIfDue(r)
	}
	return nil
}

func (b *Book) endIfDue(r *run.Run) {
	// A run whose context has ended belongs to a broker that is stopping.
	if reason := b.judge(r); reason != "" && r.Context().Err() == nil {
		b.Runs.EndQuietly(r, reason)
	}
}

// expire waits for a replica to catch up first, since the run may have been renewed on another.
func (b *Book) expire(r *run.Run) {
	if b.Runs.Node.Sync(r.Context()) == nil {
		b.endIfDue(r)
	} else if r.Context().Err() == nil {
		time.AfterFunc(time.Second, func() { b.expire(r) })
	}
}

func (b *Book) deadlineLocked(l *lease, r *run.Run) time.Time {
	ends := []time.Time{l.Expires, r.Expires, b.mandates[l.parties].Expires}
	return slices.MinFunc(slices.DeleteFunc(ends, time.Time.IsZero), time.Time.Compare)
}

// judge says why a backend's run must end, or with no reason sees that it is judged again at its deadline.
func (b *Book) judge(r *run.Run) (reason string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	l, leased := b.leases[r.ID]
	if !leased {
		return ""
	}
	l.disarm()
	left := time.Until(b.deadlineLocked(l, r))
	if m, covered := b.coveringLocked(l.parties, r.Agent); !covered || m.ID != l.Mandate || !b.declares(l.parties.client, r.Agent) && b.FilesAgree() {
		return "its mandate has ended"
	} else if left <= 0 {
		return "its time ran out"
	}
	l.timer = time.AfterFunc(left, func() { b.expire(r) })
	return ""
}

// Review ends the runs that no mandate covers any more. Call it when the declared clients have changed.
func (b *Book) Review() (err error) {
	for _, r := range b.leased(func(*lease) bool { return true }) {
		if reason := b.judge(r); reason != "" {
			err = errors.Join(err, b.Runs.End(r, reason))
		}
	}
	return err
}

func (b *Book) leased(test func(*lease) bool) (runs []*run.Run) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for id, l := range b.leases {
		if r, live := b.Runs.Find(id); live && test(l) {
			runs = append(runs, r)
		}
	}
	return runs
}

// LiveRuns counts the runs under each mandate, by its ID.
func (b *Book) LiveRuns() map[string]int {
	b.mu.Lock()
	defer b.mu.Unlock()
	counts := map[string]int{}
	for _, l := range b.leases {
		counts[l.Mandate]++
	}
	return counts
}

// Deadline returns when a run ends if nothing renews it. That is its own expiry, unless a backend started it.
func (b *Book) Deadline(r *run.Run) time.Time {
	b.mu.Lock()
	defer b.mu.Unlock()
	if l, leased := b.leases[r.ID]; leased {
		return b.deadlineLocked(l, r)
	}
	return r.Expires
}

// RunEnded forgets a run, if a backend started it.
func (b *Book) RunEnded(ctx context.Context, id string) error {
	if !b.replaceLease(id, nil) {
		return nil
	}
	return b.DB.DeleteMandateRun(ctx, id)
}
