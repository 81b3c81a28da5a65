package audit

import "time"

// failureMemory is how long a failed commit counts. Only a call can show that commits work again, and an unready replica gets none.
const failureMemory = 5 * time.Second

// Health returns why an event would now be refused, or nil.
func (l *Log) Health() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.closed:
		return ErrClosed
	case l.commits.stalled(), l.syncs.stalled():
		return errStalled
	case l.commitErr != nil && time.Since(l.failed) < failureMemory:
		return l.commitErr
	}
	return l.syncErr
}

// Backlog returns how many bytes of events wait for the next commit.
func (l *Log) Backlog() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.queue.eventBytes
}
