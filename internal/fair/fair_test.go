package fair

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

// inFakeTime is not parallel, since the bubble's clock starts in 2000.
func inFakeTime(t *testing.T, test func(*testing.T)) {
	defer func(real time.Time) { epoch = real }(epoch)
	synctest.Test(t, func(t *testing.T) {
		epoch = time.Now()
		test(t)
	})
}

func TestARateHoldsACallerToItsPaceOnceItsSavingsAreSpent(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		var b Book
		b.Configure(Limits{Refusals: 60})
		s, began := b.Of(Party{Run: "a"}), time.Now()
		for range 300 + 90 {
			if s.Pay(t.Context(), Refusals, time.Hour); s.Swamped(Refusals) != nil {
				t.Fatal("a caller who waits is swamped")
			}
		}
		if took := time.Since(began); took != 90*time.Second {
			t.Errorf("took %v", took)
		}
		for range 11 {
			s.Pay(t.Context(), Refusals, 0)
		}
		if s.Swamped(Refusals) == nil || b.Of(Party{Run: "b"}).Swamped(Refusals) != nil {
			t.Error("a caller who does not wait must be swamped, and no other")
		}
		if time.Sleep(time.Second); s.Swamped(Refusals) != nil {
			t.Error("the debt is not paid off")
		}
	})
}

func TestOnlySharesWithNothingInUseAreForgotten(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		var b Book
		b.Configure(Limits{Calls: 1, Starts: 1})
		busy, spent := Party{Run: "busy"}, Party{Run: "spent"}
		_ = b.Of(busy).Take(Calls, 1)
		for b.Of(spent).Spend(Starts) == nil {
		}
		for i := range 2 * maxPeers {
			b.Of(Party{Peer: fmt.Sprint(i)})
		}
		if len(b.shares) != maxPeers+3 {
			t.Errorf("%d shares", len(b.shares))
		}
		for i := range 2 {
			time.Sleep(sweepEvery)
			b.Of(Party{Run: fmt.Sprint(i)})
		}
		if len(b.shares) != 4 || b.peers != 0 || b.Of(busy).Take(Calls, 1) == nil || b.Of(spent).idle() {
			t.Errorf("left with %d shares, %d of them peers'", len(b.shares), b.peers)
		}
	})
}

func BenchmarkACallsShare(b *testing.B) {
	var book Book
	party := Party{Run: "run_0123456789abcdef"}
	for b.Loop() {
		s := book.Of(party)
		_ = s.Swamped(Refusals)
		_ = s.Take(Calls, 1)
		s.Return(Calls, 1)
	}
}
