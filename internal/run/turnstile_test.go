package run

import (
	"testing"
	"time"
)

// Guards against the feed of changes waiting for every token that an agent has set in motion.
func TestTheFeedPassesAQueue(t *testing.T) {
	t.Parallel()
	var gate turnstile
	gate.queue.Lock() // as the first of any number that wait
	passed := make(chan struct{})
	go func() {
		gate.Lock()
		close(passed)
	}()
	gate.lockNext()
	gate.queue.Unlock()
	select {
	case <-passed:
		t.Fatal("two hold it")
	case <-time.After(20 * time.Millisecond):
	}
	gate.Unlock()
	<-passed
}
