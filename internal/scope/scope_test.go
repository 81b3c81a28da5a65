package scope

import (
	"context"
	"errors"
	"testing"
	"time"
)

type signal chan struct{}

func (s signal) Cancel() { close(s) }

func TestAnEndReachesEveryKindOfChild(t *testing.T) {
	cause := errors.New("the run ended")
	root, cancel := context.WithCancelCause(t.Context())
	var outer, inner, second Context
	outer.Begin(root)
	inner.Begin(&outer)
	second.Begin(&outer)
	standard, stop := context.WithCancel(&inner)
	defer stop()
	told := make(signal)
	watch := Notify(&inner, told)
	cancel(cause)
	if !errors.Is(inner.Err(), context.Canceled) {
		t.Error("Err lags behind the parent's")
	}
	<-told
	<-second.Done()
	if <-standard.Done(); !errors.Is(context.Cause(standard), cause) || watch.Stop() {
		t.Errorf("the cause is %v, or a watch that fired could be stopped", context.Cause(standard))
	}
	late := make(signal)
	Notify(&inner, late)
	<-late
}

func TestAChildEndsAloneAndLeavesNothingBehind(t *testing.T) {
	var parent, child Context
	parent.Begin(context.Background())
	child.Begin(&parent)
	if !Notify(&child, signal(nil)).Stop() || !Notify(&parent, signal(nil)).Stop() || !Notify(context.Background(), signal(nil)).Stop() {
		t.Error("a watch could not be stopped")
	}
	child.Cancel()
	if parent.Err() != nil || parent.watcher != nil || len(parent.waiters) > 0 {
		t.Errorf("the parent has %v, %v and %v", parent.Err(), parent.watcher, parent.waiters)
	}
}

func TestADeadlineIsPassedOn(t *testing.T) {
	root, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	var c Context
	c.Begin(root)
	if <-c.Done(); !errors.Is(c.Err(), context.DeadlineExceeded) {
		t.Error(c.Err())
	}
}
