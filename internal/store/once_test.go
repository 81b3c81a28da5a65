package store_test

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

// race counts how many of sixteen concurrent attempts succeed.
func (s *state) race(attempt func(i int) (bool, error)) (int64, error) {
	var won atomic.Int64
	var attempts sync.WaitGroup
	errs := make([]error, 16)
	for i := range errs {
		attempts.Go(func() {
			ok, err := attempt(i)
			if errs[i] = err; ok {
				won.Add(1)
			}
		})
	}
	attempts.Wait()
	return won.Load(), errors.Join(errs...)
}

func TestTicketsAreBoundedExpireAndAreTakenOnce(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx, now, name := t.Context(), time.Now(), []byte{0}
		add := func(kind string, name byte, expires time.Time) (bool, error) {
			return s.AddTicket(ctx, store.Ticket{Kind: kind, Name: []byte{name}, Value: "old", Expires: expires}, 3, now)
		}
		s.same(add("link", 99, now.Add(-time.Second)))(true)
		s.same(s.race(func(i int) (bool, error) { return add("link", byte(i), now.Add(time.Minute)) }))(int64(3))
		s.same(s.race(func(int) (bool, error) { return add("device", 0, now.Add(time.Minute)) }))(int64(1))
		s.same(s.race(func(int) (bool, error) { return s.SwapTicket(ctx, "device", name, "old", "new", now) }))(int64(1))
		s.same(s.Ticket(ctx, "device", name, now))("new")
		s.missing(s.TakeTicket(ctx, "device", name, now.Add(time.Minute)))
		s.same(s.race(func(int) (bool, error) {
			_, err := s.TakeTicket(ctx, "device", name, now)
			return err == nil, nil
		}))(int64(1))
	})
}

func TestAProofIsSpentOnceUntilItExpires(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx, now := t.Context(), time.Now()
		spend := func(int) (bool, error) {
			fresh, err := s.SpendProofs(ctx, map[string]time.Time{"old": now.Add(-time.Minute), "new": now.Add(time.Hour)})
			return len(fresh) > 0, err
		}
		s.same(s.race(spend))(int64(1))
		s.ok(s.DeleteExpiredProofs(ctx, now))
		s.same(s.SpendProofs(ctx, map[string]time.Time{"old": now, "new": now}))([]string{"old"})
	})
}

func TestConcurrentRequestsMergeAndKeepToTheLimit(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		file := func(id, question, run string) (bool, error) {
			r := pendingRequest(id, store.PermissionRequest, "")
			r.MergeKey, r.Run = question, run
			got, err := s.file(r)
			if errors.Is(err, store.ErrQueueFull) {
				err = nil
			}
			return got == id, err
		}
		s.same(s.race(func(i int) (bool, error) { return file(fmt.Sprint("equal", i), "one", fmt.Sprint("run", i)) }))(int64(1))
		pending, err := s.PendingRequests(t.Context(), noon)
		s.same(len(pending), err)(1)
		s.same(s.race(func(i int) (bool, error) { return s.Asked(t.Context(), pending[0], fmt.Sprint("run", i+1)) }))(int64(15))
		s.same(s.race(func(i int) (bool, error) { return file(fmt.Sprint("other", i), fmt.Sprint(i), "run") }))(int64(2))

		hold := store.Hold{Request: pending[0].ID, Replica: "a"}
		s.ok(errors.Join(s.AddHold(t.Context(), hold), s.AddHold(t.Context(), hold), s.AddHold(t.Context(), store.Hold{Request: "gone", Replica: "a"})))
		s.same(s.Holds(t.Context(), store.Hold{Replica: "a"}))([]store.Hold{hold})
		s.ok(s.DeleteHold(t.Context(), hold))
		s.same(s.Holds(t.Context(), store.Hold{}))([]store.Hold(nil))
	})
}

func TestAWrongClockNeitherRefillsNorClearsASharedBudget(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ahead := time.Now().Add(72 * time.Hour)
		count := func(own time.Time) (calls int, at time.Time) {
			s.ok(s.ChangeBudgets(t.Context(), []string{"a"}, own, time.Hour, func(all map[string]*store.Counts, now time.Time) bool {
				all["a"].InDay++
				calls, at = all["a"].InDay, now
				return true
			}))
			return calls, at
		}
		count(time.Now())
		s.ok(s.DeleteExpiredBudgets(t.Context(), ahead))
		if calls, at := count(ahead); s.Shared() != (calls == 2) || s.Shared() != (time.Until(at) < time.Minute) {
			t.Errorf("%d calls at %s", calls, at)
		}
	})
}
