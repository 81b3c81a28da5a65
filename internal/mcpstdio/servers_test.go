package mcpstdio

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/fair"
)

func admit(t *testing.T, s *Servers, person string) (*process, error) {
	return admitFor(t, s, person, person+"'s run")
}

func admitFor(t *testing.T, s *Servers, person, run string) (*process, error) {
	p := newProcess(t.Context(), owner{person, "notes"}, fair.Party{Run: run}, time.Hour)
	return p, s.admit(p, connector.MCPServer{})
}

func TestAtTheBrokersLimitAnyonesIdleProcessMakesRoom(t *testing.T) {
	var s Servers
	var last *process
	for i := range maxInAll {
		var err error
		if last, err = admit(t, &s, fmt.Sprint(i%4)); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := admit(t, &s, "late"); err == nil || !strings.Contains(err.Error(), "all are at work") {
		t.Fatalf("past the limit: %v", err)
	}
	last.lastUsed = time.Now().Add(-time.Second)
	if _, err := admit(t, &s, "late"); err != nil || last.ctx.Err() == nil {
		t.Errorf("got %v, and the idle one has %v", err, last.ctx.Err())
	}
}

func TestABusyRunLeavesProcessesToItsPersonsOthers(t *testing.T) {
	var s Servers
	for _, run := range []struct {
		id   string
		gets int
	}{{"greedy", 24}, {"other", 8}, {"late", 0}} {
		got := 0
		for range maxInAll {
			if _, err := admitFor(t, &s, "ann", run.id); err == nil {
				got++
			}
		}
		if got != run.gets {
			t.Errorf("%s got %d processes, want %d", run.id, got, run.gets)
		}
	}
}

// An agent could otherwise have any number of sandboxes, by ending each session as soon as it has begun.
func TestProcessesThatAreEndingAreBoundedToo(t *testing.T) {
	var s Servers
	var last *process
	for range maxPerRun {
		last, _ = admit(t, &s, "hasty")
		last.stop()
	}
	if _, err := admit(t, &s, "hasty"); err == nil {
		t.Error("one more was admitted")
	}
	if _, err := admit(t, &s, "other"); err != nil {
		t.Error(err)
	}
	s.release(last)
	if _, err := admit(t, &s, "hasty"); err != nil {
		t.Error(err)
	}
}
