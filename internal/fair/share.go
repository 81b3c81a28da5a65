// Package fair keeps one party from using up what all share: connections, memory and the log's disk.
// A party is a family of runs, or the address of a peer that has not shown a run's credential.
package fair

import (
	"cmp"
	"container/list"
	"context"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/sleep"
)

const (
	// savings is how long a stretch of a rate can be saved up and spent at once.
	savings = 5 * time.Minute
	// maxDebt is the longest that a party is made to wait. With more debt than this it is turned away.
	maxDebt = 10 * time.Second

	sweepEvery = 30 * time.Second
	// maxPeers is how many addresses are counted apart. Further ones are one party.
	maxPeers = 10_000
)

var epoch = time.Now()

// now is on the monotonic clock, and never zero.
func now() time.Duration { return time.Since(epoch) + 1 }

// Party names whom a share is for: a root run, the holder of tokens, a person, or an address.
type Party struct{ Run, Agent, User, Peer string }

// Book has the share of each party that is using something. The zero value is ready, and it is safe for concurrent use.
type Book struct {
	limits atomic.Pointer[Limits]
	hits   [Count]atomic.Int64
	open   atomic.Int64

	mu     sync.RWMutex
	shares map[Party]*Share
	peers  int
	swept  time.Duration
}

// Configure puts limits in force. What is open already stays so.
func (b *Book) Configure(l Limits) { b.limits.Store(&l) }

func (b *Book) figure(l Limit) int64 {
	if set := b.limits.Load(); set != nil {
		return cmp.Or(set[l], limits[l].standard)
	}
	return limits[l].standard
}

// Hits counts the times that a limit has held somebody back.
func (b *Book) Hits(l Limit) int64 { return b.hits[l].Load() }

func (b *Book) exceeded(l Limit) *Exceeded {
	b.hits[l].Add(1)
	return &Exceeded{l, b.figure(l)}
}

// Of returns a party's share, which is to be used at once: one with nothing in use is soon forgotten.
func (b *Book) Of(p Party) *Share {
	b.mu.RLock()
	s := b.shares[p]
	if s != nil && s.stale.Load() {
		s.stale.Store(false)
	}
	b.mu.RUnlock()
	if s != nil {
		return s
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sweepLocked()
	if p.Peer != "" && b.peers >= maxPeers {
		p.Peer = "all others"
	}
	if s = b.shares[p]; s == nil {
		s = &Share{book: b, party: p}
		if b.shares[p] = s; p.Peer != "" {
			b.peers++
		}
	}
	s.stale.Store(false)
	return s
}

// sweepLocked forgets the shares that are idle, and that nobody has asked for since the sweep before.
func (b *Book) sweepLocked() {
	if b.shares == nil {
		b.shares = map[Party]*Share{}
	}
	if now()-b.swept < sweepEvery {
		return
	}
	b.swept = now()
	maps.DeleteFunc(b.shares, func(p Party, s *Share) bool {
		gone := s.stale.Swap(true) && s.idle()
		if gone && p.Peer != "" {
			b.peers--
		}
		return gone
	})
}

// Share is what one party is using. It is safe for concurrent use.
type Share struct {
	// Held counts the bytes of bodies that are kept on disk.
	Held atomic.Int64

	book  *Book
	party Party
	stale atomic.Bool
	// used has an amount, or for a rate the time by which all that was spent is paid off.
	used [Count]atomic.Int64

	mu        sync.Mutex
	strangers list.List // of *Conn, the longest unheard first
}

func (s *Share) idle() bool {
	for l := range Count {
		if used := s.used[l].Load(); l < Refusals && used != 0 || used > int64(now()) {
			return false
		}
	}
	return s.Held.Load() == 0
}

// Take uses an amount, which for ParsedMiB is in bytes, until Return. A negative one is never refused.
func (s *Share) Take(l Limit, amount int64) *Exceeded {
	most := s.book.figure(l)
	if l == ParsedMiB {
		most <<= 20
	}
	if s.used[l].Add(amount) > most && amount > 0 {
		s.Return(l, amount)
		return s.book.exceeded(l)
	}
	return nil
}

// Return undoes Take.
func (s *Share) Return(l Limit, amount int64) { s.used[l].Add(-amount) }

// Spend uses one of a rate, unless that would make a debt.
func (s *Share) Spend(l Limit) *Exceeded {
	if _, spent := s.charge(l, false); !spent {
		return s.book.exceeded(l)
	}
	return nil
}

// Pay uses one of a rate, and waits off any debt, for at most the given time.
func (s *Share) Pay(ctx context.Context, l Limit, atMost time.Duration) {
	debt, _ := s.charge(l, true)
	if debt <= 0 {
		return
	}
	s.book.hits[l].Add(1)
	sleep.For(ctx, min(debt, atMost, maxDebt))
}

func (s *Share) charge(l Limit, onCredit bool) (debt time.Duration, spent bool) {
	cost := time.Minute / time.Duration(s.book.figure(l))
	for {
		before, at := s.used[l].Load(), now()
		paidOff := max(time.Duration(before), at) + cost
		if debt = paidOff - at - savings; debt > 0 && !onCredit {
			return debt, false
		}
		if s.used[l].CompareAndSwap(before, int64(paidOff)) {
			return debt, true
		}
	}
}

// Swamped returns an error if waiting has not slowed the party down, as it has hung up or has many calls side by side.
func (s *Share) Swamped(l Limit) *Exceeded {
	if paidOff := time.Duration(s.used[l].Load()); paidOff > savings && paidOff-now()-savings > maxDebt {
		return s.book.exceeded(l)
	}
	return nil
}
