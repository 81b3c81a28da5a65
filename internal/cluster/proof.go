package cluster

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// ErrBehind means that a replica cannot prove that it knows of every change.
var ErrBehind = errors.New("this replica has lost touch with its database")

var errUnheard = errors.New("its own announcements do not come back; it needs PostgreSQL itself, or a pooler in session mode")

// heartbeat is one trip through the feed.
type heartbeat struct {
	serial uint64
	sent   time.Time
	heard  chan struct{}
}

type proof struct {
	epoch      time.Time
	until      atomic.Int64 // since the epoch, on the monotonic clock
	untilWall  atomic.Int64 // in Unix nanoseconds, as the monotonic clock stands still while a machine is suspended
	spell      atomic.Pointer[spell]
	trouble    atomic.Pointer[error]
	complained atomic.Int64
	wanted     chan struct{}

	mu       sync.Mutex
	next     *heartbeat
	underWay []*heartbeat
	expiry   *time.Timer
}

// spell is a time of being current without a break.
type spell struct {
	since time.Time
	ctx   context.Context
	end   context.CancelFunc
}

func newSpell() *spell {
	ctx, end := context.WithCancel(context.Background())
	return &spell{time.Now(), ctx, end}
}

func (s *spell) isOver() bool { return s.ctx.Err() != nil }

func (p *proof) init() {
	p.epoch, p.wanted, p.next = time.Now(), make(chan struct{}, 1), &heartbeat{serial: 1, heard: make(chan struct{})}
	p.spell.Store(newSpell())
	p.spell.Load().end()
	p.trouble.Store(&errUnheard)
}

// Current reports whether the node has applied every change that is more than four seconds old. It takes no lock.
func (n *Node) Current() bool {
	if n == nil {
		return true
	}
	now := time.Now()
	return int64(now.Sub(n.proof.epoch)) < n.proof.until.Load() && now.UnixNano() < n.proof.untilWall.Load()
}

// AfterFunc is context.AfterFunc that also calls f as soon as the node is not current. The caller must call stop in the end.
func (n *Node) AfterFunc(ctx context.Context, f func()) (stop func() bool) {
	if n == nil {
		return context.AfterFunc(ctx, f)
	}
	var settled atomic.Bool
	once := func() {
		if !settled.Swap(true) {
			f()
		}
	}
	unwatch, unwatchProof := context.AfterFunc(ctx, once), context.AfterFunc(n.proof.spell.Load().ctx, once)
	return func() bool {
		unwatch()
		unwatchProof()
		return !settled.Swap(true)
	}
}

// Trouble says what has last kept the node from being current.
func (n *Node) Trouble() error { return *n.proof.trouble.Load() }

// complain notes a trouble, and logs one every ten seconds.
func (n *Node) complain(message string, err error) {
	n.proof.trouble.Store(&err)
	if period := time.Now().Unix() / 10; n.proof.complained.Swap(period) != period && n.ctx.Err() == nil {
		n.Logger.Warn(message, "error", err)
	}
}

// Sync returns when the node has applied every change that was committed before the call.
// Callers share one trip to the database. It fails with ErrBehind, at once if the node is not current.
func (n *Node) Sync(ctx context.Context) error {
	if n == nil {
		return nil
	}
	if !n.Current() {
		return ErrBehind
	}
	return n.await(ctx, proofLife)
}

func (n *Node) await(ctx context.Context, patience time.Duration) error {
	n.proof.mu.Lock()
	next := n.proof.next
	n.proof.mu.Unlock()
	wake(n.proof.wanted)
	select {
	case <-next.heard:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-n.ctx.Done():
	case <-time.After(patience):
	}
	return ErrBehind
}

// send returns the serial of a heartbeat that is about to leave, and whether an earlier one is overdue.
func (p *proof) send() (serial uint64, behind bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	beat := p.next
	beat.sent, p.next = time.Now(), &heartbeat{serial: beat.serial + 1, heard: make(chan struct{})}
	p.underWay = append(p.underWay, beat)
	return beat.serial, time.Since(p.underWay[0].sent) > proofLife
}

// prove takes note that all is applied that came before a heartbeat, which stands for any that were lost before it.
func (n *Node) prove(serial uint64) {
	p := &n.proof
	p.mu.Lock()
	defer p.mu.Unlock()
	for len(p.underWay) > 0 && p.underWay[0].serial <= serial {
		beat := p.underWay[0]
		if p.underWay = p.underWay[1:]; beat.serial == serial {
			n.extendLocked(beat.sent.Add(proofLife))
		}
		defer close(beat.heard)
	}
}

func (n *Node) extendLocked(until time.Time) {
	p := &n.proof
	n.noteLapseLocked() // after a suspension this comes before the timer
	if time.Until(until) <= 0 {
		return
	}
	if p.expiry == nil {
		p.expiry = time.AfterFunc(proofLife, n.noteLapse)
	} else if p.spell.Load().isOver() {
		n.Logger.Info("in touch with the database again")
	}
	if p.spell.Load().isOver() {
		p.spell.Store(newSpell())
		p.trouble.Store(&errUnheard)
	}
	p.until.Store(int64(until.Sub(p.epoch)))
	p.untilWall.Store(until.UnixNano())
	p.expiry.Reset(time.Until(until))
}

func (n *Node) noteLapse() {
	n.proof.mu.Lock()
	defer n.proof.mu.Unlock()
	n.noteLapseLocked()
}

func (n *Node) noteLapseLocked() {
	p := &n.proof
	if p.spell.Load().isOver() || n.Current() || n.ctx.Err() != nil {
		return
	}
	p.spell.Load().end()
	n.Logger.Error("out of touch with the database: refusing every request until that is mended")
}

// currentFor returns how long the node has been current without a break.
func (n *Node) currentFor() time.Duration {
	if s := n.proof.spell.Load(); n.Current() && !s.isOver() {
		return time.Since(s.since)
	}
	return 0
}
