package audit

import (
	"sync/atomic"
	"time"
)

// stage is work that one goroutine does for many callers at once: a commit or a sync.
// Log.mu guards it.
type stage struct {
	wake          chan struct{}
	patience      time.Duration
	current, next *round
	timer         *time.Timer
	timerSet      bool
}

func newStage(patience time.Duration) *stage {
	s := &stage{wake: make(chan struct{}, 1), patience: patience}
	s.timer = time.AfterFunc(backgroundDelay, s.kick)
	s.timer.Stop()
	return s
}

func (s *stage) kick() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// join asks for a round now, and returns the first that has not begun.
func (s *stage) join() *round {
	if s.next == nil {
		s.next = newRound(s.patience)
		s.kick()
	}
	return s.next
}

// soon asks for a round within backgroundDelay.
func (s *stage) soon() { s.within(backgroundDelay) }

// within asks for a round after a delay, unless one has been asked for so.
func (s *stage) within(delay time.Duration) {
	if !s.timerSet {
		s.timerSet = true
		s.timer.Reset(delay)
	}
}

// begin starts a round, which answers all that was asked so far.
func (s *stage) begin() *round {
	if s.next == nil {
		s.next = newRound(s.patience)
	}
	s.current, s.next, s.timerSet = s.next, nil, false
	s.timer.Stop()
	return s.current
}

// end gives the current round's callers their answer, if they still wait.
func (s *stage) end(err error) {
	s.current.timeout.Stop()
	s.current.answer(err)
	s.current = nil
}

// stalled reports whether the worker is busy with a round whose callers have given up.
func (s *stage) stalled() bool { return s.current != nil && s.current.answered.Load() }

// round is one answer for many callers. They share its timeout too, which spares each a timer.
type round struct {
	done     chan struct{}
	err      error
	answered atomic.Bool
	timeout  *time.Timer
}

func newRound(patience time.Duration) *round {
	r := &round{done: make(chan struct{})}
	r.timeout = time.AfterFunc(patience, func() { r.answer(errStalled) })
	return r
}

func (r *round) answer(err error) {
	if r.answered.CompareAndSwap(false, true) {
		r.err = err
		close(r.done)
	}
}

func (r *round) wait() error {
	<-r.done
	return r.err
}
