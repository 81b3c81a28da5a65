package fair

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"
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

func TestReadAllKeepsReservedJustWhatItReturns(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.OneOf(rapid.IntRange(0, 4*pieceSize), rapid.SampledFrom([]int{pieceSize - 1, pieceSize, 2 * pieceSize}))
		length, limit, room := size.Draw(t, "length"), size.Draw(t, "limit"), size.Draw(t, "room")+pieceSize
		declared := rapid.SampledFrom([]int{-1, length, length - 1, length + 1, length / 2}).Draw(t, "declared")
		end := rapid.SampledFrom([]error{io.EOF, io.ErrUnexpectedEOF}).Draw(t, "end")
		sent, reserved := bytes.Repeat([]byte("0123456"), length)[:length], 0
		got, err := Reserve(func(bytes int) error {
			if reserved+bytes > room {
				return &Exceeded{ParsedMiB, 1}
			}
			reserved += bytes
			return nil
		}).ReadAll(iotest.HalfReader(io.MultiReader(bytes.NewReader(sent), iotest.ErrReader(end))), int64(declared), limit)
		want := sent[:min(length, limit+1)]
		switch _, refused := errors.AsType[*Exceeded](err); {
		case reserved != len(got):
			t.Fatalf("%d bytes are reserved for %d", reserved, len(got))
		case refused && len(want)+pieceSize <= room:
			t.Fatal("refused with room to spare")
		case !refused && length <= limit && errors.Is(end, io.ErrUnexpectedEOF) != (err != nil), err == nil && !bytes.Equal(got, want):
			t.Fatalf("got %d bytes and %v", len(got), err)
		}
	})
}

func TestATabOutlivesItsForgottenShare(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		var b Book
		party := Party{Run: "a"}
		old := b.Of(party).Tab()
		for i := range 2 {
			time.Sleep(sweepEvery)
			b.Of(Party{Run: fmt.Sprint(i)})
		}
		if old.Add(200<<20) != nil || b.Of(party).Tab().Add(200<<20) == nil {
			t.Error("the two tabs do not count for one share")
		}
	})
}

func TestAQueueLeavesHalfOfAShareToWhatMustNotBeLost(t *testing.T) {
	t.Parallel()
	var b Book
	s := b.Of(Party{Run: "a"})
	q := NewQueue[string](s, 4)
	if q.Offer("kept", 100<<20) != nil || q.Offer("lost", 100<<20) == nil {
		t.Error("offers must fill half of the share, and no more")
	}
	if q.Put(t.Context(), "too large", 200<<20) == nil || q.Put(t.Context(), "reply", 156<<20+small) != nil {
		t.Error("a reply must get all the rest, and no more")
	}
	if err := errors.Join(q.Offer("tiny", tiny), q.Put(t.Context(), "small", small)); err != nil || q.Offer("no place", 0) == nil {
		t.Errorf("a full share must have room for what is small while there is a place; got %v", err)
	}
	first := <-q.Items()
	if first.Done(); first.Item != "kept" || s.used[ParsedMiB].Load() != 156<<20 {
		t.Errorf("got %q, and %d bytes still count", first.Item, s.used[ParsedMiB].Load())
	}
	second := <-q.Items()
	q.Close()
	if second.Done(); !s.idle() || len(q.Items()) != 0 || q.Offer("late", 1<<20) == nil {
		t.Error("something outlasts the queue")
	}
}

func TestMemoryIsGivenBackUnderALimitThatHasBeenLowered(t *testing.T) {
	t.Parallel()
	var b Book
	s := b.Of(Party{Run: "a"})
	first, second := s.Tab(), s.Tab()
	if err := errors.Join(first.Add(100<<20), second.Add(100<<20)); err != nil {
		t.Fatal(err)
	}
	b.Configure(Limits{ParsedMiB: 1})
	if s.Tab().Add(small) != nil || s.Tab().Add(small+1) == nil {
		t.Error("a full share must have room for what is small, and no more")
	}
	first.Close()
	if second.Close(); !s.idle() {
		t.Error("something is still in use")
	}
}
