package mandate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
)

const (
	// MaxTTL is the longest that a run lives with no renewal.
	MaxTTL = 24 * time.Hour
	// maxLife is the longest that it lives with them.
	maxLife = 7 * 24 * time.Hour
	maxRuns = 200
)

// What a backend is refused.
var (
	// ErrNoMandate is the same for a person who has given none, is disabled, or does not exist.
	ErrNoMandate = errors.New("this backend has no mandate from that person for that agent")
	// ErrNoRun is the same for a run that has ended and for one that another started.
	ErrNoRun       = errors.New("this backend has no live run with that ID")
	ErrTooManyRuns = fmt.Errorf("this backend has reached the limit of %d live runs for that person; end one first", maxRuns)
)

// Start begins a run for the spec's person under their mandate. It lives for the spec's TTL, unless it is renewed.
func (b *Book) Start(ctx context.Context, client string, spec run.Spec) (run.Started, error) {
	// Held throughout, so that a revocation finds either the run or no start.
	b.changing.Lock()
	defer b.changing.Unlock()
	l := &lease{parties: parties{client, spec.User}}
	b.mu.Lock()
	m, covered := b.coveringLocked(l.parties, spec.Agent)
	b.mu.Unlock()
	if !covered || !b.declares(client, spec.Agent) {
		return run.Started{}, errors.Join(ErrNoMandate, b.recordRefusal(client, spec))
	}
	if b.LiveRuns()[m.ID] >= maxRuns {
		return run.Started{}, ErrTooManyRuns
	}
	l.Mandate, l.Expires, spec.TTL = m.ID, time.Now().Add(spec.TTL), maxLife
	spec.Create = func(ctx context.Context, r store.Run) error {
		l.Run = r.ID
		return b.DB.CreateMandateRun(ctx, r, l.MandateRun, maxRuns)
	}
	started, err := b.Runs.Start(ctx, spec)
	if errors.Is(err, store.ErrMandateFull) {
		return run.Started{}, ErrTooManyRuns
	} else if err != nil {
		return run.Started{}, err
	}
	if err = b.recordLease(started.Run, l, "mandate.start"); err == nil {
		err = b.hold(ctx, started.Run, l)
	}
	if err != nil {
		return run.Started{}, errors.Join(err, b.Runs.End(started.Run, "its backend could not be given it"))
	}
	return started, nil
}

func (b *Book) recordLease(r *run.Run, l *lease, operation string) error {
	event := audit.Change(r.Actor, operation)
	event.Arguments = map[string]string{"mandate": l.Mandate, "client": l.parties.client, "until": l.Expires.UTC().Format(time.RFC3339)}
	return b.Log.Record(event, audit.Committed)
}

// hold puts a stored lease in force, in place of the run's last.
func (b *Book) hold(ctx context.Context, r *run.Run, l *lease) error {
	b.replaceLease(r.ID, l)
	if reason := b.judge(r); reason != "" {
		return errors.Join(ErrNoRun, b.Runs.End(r, reason))
	}
	if _, live := b.Runs.Find(r.ID); !live {
		return errors.Join(ErrNoRun, b.RunEnded(context.WithoutCancel(ctx), r.ID))
	}
	return nil
}

// recordRefusal leaves the actor empty, since the person is only the backend's claim.
func (b *Book) recordRefusal(client string, spec run.Spec) error {
	event := audit.Change(audit.Actor{}, "mandate.start")
	event.Decision, event.Reason = audit.Deny, ErrNoMandate.Error()
	event.Arguments = map[string]string{"client": client, "person": fmt.Sprintf("%.256s", spec.User), "agent": fmt.Sprintf("%.128s", spec.Agent)}
	return b.Log.Record(event, audit.Committed)
}

func (b *Book) runOf(client, id string) (*run.Run, *lease, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	l, leased := b.leases[id]
	r, live := b.Runs.Find(id)
	if !leased || !live || l.parties.client != client {
		return nil, nil, ErrNoRun
	}
	return r, l, nil
}

// Renew has a backend's run live for ttl from now. Its handle stays the same.
func (b *Book) Renew(ctx context.Context, client, id string, ttl time.Duration) (*run.Run, error) {
	b.changing.Lock()
	defer b.changing.Unlock()
	r, last, err := b.runOf(client, id)
	if err != nil {
		return nil, err
	}
	next := &lease{MandateRun: store.MandateRun{Run: id, Mandate: last.Mandate, Expires: time.Now().Add(ttl)}, parties: last.parties}
	if err := b.recordLease(r, next, "mandate.renew"); err != nil {
		return nil, err
	}
	ctx = context.WithoutCancel(ctx)
	if err := b.DB.RenewMandateRun(ctx, next.MandateRun); err != nil {
		_ = b.followLeaseLocked(ctx, id) // it may have been stored all the same
		return nil, err
	}
	return r, b.hold(ctx, r, next)
}

// End ends a backend's run.
func (b *Book) End(client, id string) error {
	r, _, err := b.runOf(client, id)
	if err != nil {
		return err
	}
	return b.Runs.End(r, "its backend "+client+" ended it")
}

// RunsOf lists a backend's live runs, oldest first.
func (b *Book) RunsOf(client string) []*run.Run {
	runs := b.leased(func(l *lease) bool { return l.parties.client == client })
	slices.SortFunc(runs, func(x, y *run.Run) int { return cmp.Or(x.Started.Compare(y.Started), strings.Compare(x.ID, y.ID)) })
	return runs
}
