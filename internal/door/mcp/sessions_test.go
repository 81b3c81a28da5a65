package mcp

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestASessionEndsAfterADayOfIdleness(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var table sessions
		s := &session{stateful: newStateful(nil), idleSince: time.Now().Add(time.Hour)} // when its last request ends
		s.ctx, s.end = context.WithCancel(t.Context())
		table.mu.Lock()
		table.addLocked("ann", sessionKey{id: "1"}, s)
		table.mu.Unlock()
		<-s.ctx.Done()
		synctest.Wait()
		if idle, kept := time.Since(s.idleSince), len(table.byPerson["ann"]); idle != 24*time.Hour || kept != 0 {
			t.Errorf("it ended after %s of idleness, and %d are kept", idle, kept)
		}
	})
}
