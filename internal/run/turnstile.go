package run

import "sync"

// turnstile is a mutex that the feed of changes need not queue for. Its holders go to the database, and an agent decides how many
// wait: thousands of its tokens can arrive or end at once. Behind them all the feed would fall late, and the replica stop serving.
type turnstile struct{ queue, held sync.Mutex }

func (t *turnstile) Lock() {
	t.queue.Lock()
	defer t.queue.Unlock()
	t.held.Lock()
}

// lockNext is Lock ahead of the queue.
func (t *turnstile) lockNext() { t.held.Lock() }

func (t *turnstile) Unlock() { t.held.Unlock() }
