package notify

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/store"
)

const (
	firstRetry   = time.Second
	longestRetry = 15 * time.Minute
	// rest lies between two looks at the queue, however fast it changes.
	rest = 100 * time.Millisecond
	// standby lies between two looks at whether this replica has come to lead.
	standby = time.Second
)

// ledger is what a channel needs of the database.
type ledger interface {
	EachUnannounced(ctx context.Context, channel string, now time.Time, visit func(store.Request)) error
	MarkAnnounced(ctx context.Context, channel string, ids []string, refused bool) error
	ForgetRefusals(ctx context.Context, channel string) error
}

// channel keeps no messages: each attempt tells of what is pending and unannounced at that moment.
// So an answer ends the retries, a restart loses nothing, and a flood of requests costs no memory.
type channel struct {
	name   string
	ledger ledger
	node   *cluster.Node
	// word puts a request into words, with or without its private parts.
	word   func(ctx context.Context, r store.Request, details bool) (approval.Entry, error)
	now    func() time.Time
	logger *slog.Logger
	woken  chan struct{}

	mu    sync.Mutex
	route route
	// resumed is true until the requests that were refused have been given another chance.
	resumed bool
	pace    pace
	// telling has the askers of the attempt under way, less those who have had an answer since it began.
	telling map[asker]bool
	backoff time.Duration
	retry   time.Time
	// tried and failure are the time and the result of the last attempt.
	tried   time.Time
	failure error
}

func (c *channel) wake() {
	select {
	case c.woken <- struct{}{}:
	default:
	}
}

func (c *channel) configure(r route) {
	c.mu.Lock()
	c.route = r
	if r.sender == nil {
		c.tried, c.failure = time.Time{}, nil
	}
	c.mu.Unlock()
	c.resume()
}

// resume sends at once what failures have kept back.
func (c *channel) resume() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.resumed, c.backoff, c.retry, c.pace.askers = true, 0, time.Time{}, map[asker]turn{}
	c.wake()
}

func (c *channel) notice(change approval.Change) {
	if change.Kind == approval.Answered {
		c.mu.Lock()
		c.pace.answered(askerOf(change.Entry.Request))
		delete(c.telling, askerOf(change.Entry.Request))
		c.mu.Unlock()
	}
	if change.Kind != approval.Updated {
		c.wake()
	}
}

func (c *channel) run(ctx context.Context) {
	for ctx.Err() == nil {
		var alarm <-chan time.Time
		if next := c.step(ctx); !next.IsZero() {
			alarm = time.After(next.Sub(c.now()))
		}
		sleep.For(ctx, rest)
		select {
		case <-alarm:
		case <-c.woken:
		case <-ctx.Done():
		}
	}
}

// step makes at most one attempt, and returns when to take the next step. The zero time leaves that to the next change.
func (c *channel) step(ctx context.Context) time.Time {
	c.mu.Lock()
	r, open := c.route, later(c.pace.open(), c.retry)
	c.mu.Unlock()
	if r.sender == nil {
		return time.Time{}
	}
	if !c.node.Leads() {
		return c.now().Add(standby)
	}
	if c.now().Before(open) {
		return open
	}
	b, next, err := c.gather(ctx)
	if err == nil && len(b.ids) == 0 {
		return next
	}
	if err == nil {
		err = c.announce(ctx, r, b)
	}
	if ctx.Err() == nil {
		c.settle(err)
	}
	return c.now()
}

// gather returns the requests whose askers are due, and the time when the next of the others will be.
func (c *channel) gather(ctx context.Context) (b batch, next time.Time, err error) {
	if err := c.forgetRefusals(ctx); err != nil {
		return b, next, err
	}
	now := c.now()
	b.askers = map[asker]bool{}
	err = c.ledger.EachUnannounced(ctx, c.name, now, func(r store.Request) {
		c.mu.Lock()
		defer c.mu.Unlock()
		switch due := c.pace.due(askerOf(r)); {
		case !due.After(now):
			b.add(r)
		case next.IsZero() || due.Before(next):
			next = due
		}
	})
	return b, next, err
}

func (c *channel) forgetRefusals(ctx context.Context) error {
	c.mu.Lock()
	resumed := c.resumed
	c.resumed = false
	c.mu.Unlock()
	if !resumed {
		return nil
	}
	err := c.ledger.ForgetRefusals(ctx, c.name)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.resumed = c.resumed || err != nil
	return err
}

func (c *channel) announce(ctx context.Context, r route, b batch) error {
	var entries []approval.Entry
	for _, request := range b.listed() {
		entry, err := c.word(ctx, request, r.details)
		if err != nil {
			return err
		}
		entries = append(entries, entry)
	}
	c.mu.Lock()
	c.pace.attempted(c.now())
	c.telling = b.askers
	c.mu.Unlock()
	err := r.attempt(ctx, compose(b, entries, r.base))
	if err != nil && !isRefusal(err) {
		return err
	}
	c.mu.Lock()
	c.pace.told(c.telling, c.now())
	c.mu.Unlock()
	return cmp.Or(c.ledger.MarkAnnounced(context.WithoutCancel(ctx), c.name, b.ids, err != nil), err)
}

// settle notes how an attempt went, and when the next may be made.
func (c *channel) settle(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil && !errors.Is(err, errNoDesktop) && (c.failure == nil || c.failure.Error() != err.Error()) {
		c.logger.Error("cannot notify", "channel", c.name, "error", err)
	}
	c.tried, c.failure = c.now(), err
	if err == nil || isRefusal(err) {
		c.backoff, c.retry = 0, time.Time{}
		return
	}
	c.backoff = min(max(2*c.backoff, firstRetry), longestRetry)
	asked, _ := errors.AsType[delay](err)
	c.retry = c.tried.Add(max(c.backoff+rand.N(c.backoff/4), asked.wait))
}
