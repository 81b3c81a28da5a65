package store

import (
	"slices"
	"sync"
	"time"
)

const debtPause = time.Second

// debts are the writes that memory has run ahead of, oldest first.
type debts struct {
	mu     sync.Mutex
	open   []*debt
	retry  *time.Timer
	closed bool
}

type debt struct {
	mu sync.Mutex
	// write is nil once it has succeeded.
	write func() error
}

// Insist is for the write of a revocation that memory obeys already. If it fails, it is tried again each second until it succeeds
// or the store closes. It must bear being run twice, and take no lock of the caller's.
func (s *Store) Insist(write func() error) error {
	d := &debt{write: write}
	s.debts.mu.Lock()
	s.debts.open = append(s.debts.open, d)
	s.debts.mu.Unlock()
	return s.debts.pay(d)
}

// Settle returns nil when all that Insist has been given is stored. Call it before telling anybody that something is gone:
// the first attempt to revoke it may have failed, and a second finds nothing in memory.
func (s *Store) Settle() error { return s.debts.settle() }

func (all *debts) settle() error {
	all.mu.Lock()
	open := slices.Clone(all.open)
	all.mu.Unlock()
	for _, d := range open {
		if err := all.pay(d); err != nil {
			return err
		}
	}
	return nil
}

func (all *debts) pay(d *debt) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.write == nil {
		return nil
	}
	err := d.write()
	all.mu.Lock()
	defer all.mu.Unlock()
	switch {
	case err == nil:
		d.write, all.open = nil, slices.DeleteFunc(all.open, func(other *debt) bool { return other == d })
	case all.retry == nil && !all.closed:
		all.retry = time.AfterFunc(debtPause, all.settleLater)
	}
	return err
}

func (all *debts) settleLater() {
	all.mu.Lock()
	all.retry = nil
	all.mu.Unlock()
	_ = all.settle() // the first failure has been reported, and this one sets the timer again
}

func (all *debts) close() {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closed = true; all.retry != nil {
		all.retry.Stop()
	}
}
