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

func TestAFloodOfClientsEvictsOnlyTheOldestUnused(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		declared := store.Client{ID: "declared", Kind: "declared", SecretHash: []byte("hash"), InUse: true}
		used := store.Client{ID: "used", Kind: "registered", Description: "{}", InUse: true, Expires: noon.Add(time.Minute).Local()}
		unused := func(i int) store.Client {
			return store.Client{ID: fmt.Sprint("unused-", i), Kind: "registered", Expires: noon.Add(time.Duration(i) * time.Hour).Local()}
		}
		s.ok(s.PutClient(t.Context(), declared))
		s.ok(s.PutClient(t.Context(), used))
		for i, dropped := range [][]string{nil, nil, {"unused-1"}, {"unused-2"}} {
			s.same(s.RegisterClient(t.Context(), unused(i+1), 2, noon))(dropped)
		}
		s.ok(s.DeleteClient(t.Context(), "unused-3"))
		s.restart()
		s.same(s.Clients(t.Context(), noon))([]store.Client{declared, unused(4), used})
		s.same(s.Clients(t.Context(), noon.Add(4*time.Hour)))([]store.Client{declared})
	})
}

func TestAnAssertionIsSpentOnce(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		var spent atomic.Int32
		var all sync.WaitGroup
		for range 8 {
			all.Go(func() {
				if isNew, err := s.SpendAssertion(t.Context(), []byte("a"), noon.Add(time.Minute), noon); err != nil {
					t.Error(err)
				} else if isNew {
					spent.Add(1)
				}
			})
		}
		all.Wait()
		s.restart()
		s.same(spent.Load(), nil)(int32(1))
		s.same(s.SpendAssertion(t.Context(), []byte("a"), noon.Add(time.Hour), noon))(false)
		s.same(s.SpendAssertion(t.Context(), []byte("a"), noon.Add(time.Hour), noon.Add(2*time.Minute)))(!s.Shared()) // a shared database has its own clock
	})
}

func TestAPersonHasOneMandateForEachBackend(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		standing := store.Mandate{ID: "m2", Client: "worker", Person: "owner", Agents: []string{"b"}, Created: noon.Local()}
		s.ok(s.PutMandate(t.Context(), store.Mandate{ID: "m1", Client: "worker", Person: "owner", Agents: []string{"a"}, Created: noon}))
		s.ok(s.PutMandate(t.Context(), standing))
		s.ok(s.PutMandate(t.Context(), store.Mandate{ID: "expired", Client: "other", Person: "owner", Expires: noon}))
		s.same(s.Mandates(t.Context(), noon))([]store.Mandate{standing})

		renewed := store.MandateRun{Run: "run_leased", Mandate: "m2", Expires: noon.Add(time.Hour).Local()}
		start := func(id string) error {
			r := store.Run{ID: id, User: "owner", Agent: "b", HandleHash: []byte(id), Started: noon}
			return s.CreateMandateRun(t.Context(), r, store.MandateRun{Run: id, Mandate: "m2", Expires: noon}, 1)
		}
		s.ok(start(renewed.Run))
		s.ok(s.RenewMandateRun(t.Context(), renewed))
		if err := start("another"); !errors.Is(err, store.ErrMandateFull) {
			t.Errorf("a run past the limit: %v", err)
		}
		if _, err := s.FindRun(t.Context(), "another"); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("a run without its lease: %v", err)
		}
		s.ok(s.DeleteMandate(t.Context(), "m2"))
		s.ok(s.DeleteMandateRun(t.Context(), renewed.Run))
		s.restart()
		s.same(s.Mandates(t.Context(), noon))([]store.Mandate(nil))
		s.same(s.MandateRuns(t.Context()))([]store.MandateRun{renewed})
		s.ok(s.EndRun(t.Context(), renewed.Run, "done", noon, noon))
		s.same(s.MandateRuns(t.Context()))([]store.MandateRun(nil))
	})
}
