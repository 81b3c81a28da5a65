package budget_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/budget"
	"github.com/procura-broker/procura/internal/store"
)

var start = time.Date(2030, 1, 1, 23, 58, 0, 0, time.UTC)

func open(t *testing.T, path string) *budget.Ledger {
	db, err := store.OpenSQLite(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return &budget.Ledger{DB: db}
}

func TestTheLedgerAgreesWithTheProfilesLimiterThroughRestarts(t *testing.T) {
	t.Parallel()
	path, random := filepath.Join(t.TempDir(), "db"), rand.New(rand.NewPCG(1, 2))
	ledger, now := open(t, path), start
	var model aap.MemoryLimiter
	for i := range 400 {
		if i%150 == 149 {
			ledger = open(t, path)
		}
		now = now.Add([]time.Duration{0, 0, time.Second, 7 * time.Second, 59 * time.Second, 31 * time.Minute}[random.IntN(6)])
		limits := []aap.Limit{
			{Budget: aap.Budget{Task: "parent"}, Rates: aap.Rates{PerMinute: 4, PerHour: 9, PerDay: 120}},
			{Budget: aap.Budget{Task: "parent", Holder: fmt.Sprint(random.IntN(3))}, Rates: aap.Rates{PerMinute: random.IntN(3), PerHour: random.IntN(6)}},
		}
		want, _ := model.Take(limits, now)
		checked, _ := ledger.Check(limits, nil, now)
		full, err := ledger.Take(limits, nil, now)
		var got time.Duration
		for _, f := range full {
			got = max(got, f.Wait)
		}
		if err != nil || got != want || len(checked) != len(full) {
			t.Fatalf("call %d at %s: got %v, %v after the check gave %v, want a wait of %s", i, now, full, err, checked, want)
		}
	}
}

func TestConcurrentCallsNeverOverspend(t *testing.T) {
	t.Parallel()
	first := open(t, filepath.Join(t.TempDir(), "db"))
	ledgers := []*budget.Ledger{first, {DB: first.DB}}
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		parent := aap.Limit{Budget: aap.Budget{Task: fmt.Sprint(seed)}, Rates: aap.Rates{PerMinute: 1 + random.IntN(30)}}
		own, passed := make([]int, 8), make([]int, 8)
		var calling sync.WaitGroup
		for i := range own {
			own[i] = 1 + random.IntN(5)
			child := aap.Limit{Budget: aap.Budget{Task: parent.Task, Holder: fmt.Sprint(i)}, Rates: aap.Rates{PerHour: own[i]}}
			calling.Go(func() {
				for j := range 6 {
					// Callers' clocks arrive out of order, and a budget may be named twice.
					if full, err := ledgers[i%2].Take([]aap.Limit{child, parent, parent}, nil, start.Add(time.Duration((i*j)%7)*time.Second)); err != nil {
						t.Error(err)
					} else if full == nil {
						passed[i]++
					}
				}
			})
		}
		calling.Wait()
		total, room := 0, 0
		for i := range own {
			if total, room = total+passed[i], room+own[i]; passed[i] > own[i] {
				t.Errorf("seed %d: a child made %d of its %d calls", seed, passed[i], own[i])
			}
		}
		if total != min(room, parent.PerMinute) {
			t.Errorf("seed %d: %d calls passed, with %d for the parent and %d for the children", seed, total, parent.PerMinute, room)
		}
	}
}
