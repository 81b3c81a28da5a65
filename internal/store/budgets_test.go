package store_test

import (
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

func TestBudgetsChangeTogetherAndOneCallerAtATime(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		var callers sync.WaitGroup
		for _, ids := range [][]string{{"a", "b"}, {"b", "a"}, {"a", "b", "a"}, {"b", "a"}} {
			callers.Go(func() {
				for range 5 {
					if err := s.ChangeBudgets(t.Context(), ids, time.Now(), time.Hour, func(all map[string]*store.Counts, _ time.Time) bool {
						all["a"].InDay++
						all["b"].InDay += 2
						return all["a"].InDay <= 15
					}); err != nil {
						t.Error(err)
					}
				}
			})
		}
		callers.Wait()
		expect := func(a, b int) {
			t.Helper()
			s.ok(s.ChangeBudgets(t.Context(), []string{"a", "b"}, time.Now(), time.Hour, func(all map[string]*store.Counts, _ time.Time) bool {
				if all["a"].InDay != a || all["b"].InDay != b {
					t.Errorf("got %+v and %+v, want %d and %d", all["a"], all["b"], a, b)
				}
				return false
			}))
		}
		s.ok(s.DeleteExpiredBudgets(t.Context(), time.Now()))
		expect(15, 30)
		s.ok(s.ChangeBudgets(t.Context(), []string{"a", "b"}, time.Now(), -time.Second, func(map[string]*store.Counts, time.Time) bool { return true }))
		s.ok(s.DeleteExpiredBudgets(t.Context(), time.Now()))
		expect(0, 0)
	})
}

func TestEndedTokenRunsAreKeptUntilTheyExpire(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		later := noon.Add(time.Minute)
		s.ok(s.EndTokenRun(t.Context(), "kept", noon, later))
		s.ok(s.EndTokenRun(t.Context(), "gone", noon, later))
		s.ok(s.EndTokenRun(t.Context(), "kept", noon.Add(time.Second), later.Add(time.Hour)))
		s.ok(s.AddTokenRunRead(t.Context(), "kept", "slack", noon, later.Add(time.Hour)))
		s.ok(s.AddTokenRunRead(t.Context(), "kept", "slack", noon, later.Add(time.Hour)))
		s.ok(s.AddTokenRunRead(t.Context(), "gone", "slack", noon, later))
		if ended, read, err := s.TokenRun(t.Context(), "kept", later); err != nil || !ended.Equal(noon.Add(time.Second)) || len(read) != 1 || read[0] != "slack" {
			t.Errorf("kept: got %v, %v, %v", ended, read, err)
		}
		if ended, read, err := s.TokenRun(t.Context(), "gone", later); err != nil || !ended.IsZero() || len(read) != 0 {
			t.Errorf("gone: got %v, %v, %v", ended, read, err)
		}
	})
}
