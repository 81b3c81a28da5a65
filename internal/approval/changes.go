package approval

import "github.com/procura-broker/procura/internal/store"

// ChangeKind says what has happened to a request.
type ChangeKind string

// The kinds of change.
const (
	// Filed comes once for each request, however often its call is retried.
	Filed ChangeKind = "filed"
	// Updated says that a pending request has got a claim or a source, or that a call began or ceased to wait on it.
	Updated ChangeKind = "updated"
	// Heard says that a pending request has been filed or updated on some replica, or perhaps by a write that has failed.
	Heard ChangeKind = "heard"
	// Answered comes with the request's new state and who gave it. Among replicas it may come twice.
	Answered ChangeKind = "answered"
)

// Change is one thing that has happened in the queue. Its entry is not revealed.
type Change struct {
	Kind  ChangeKind
	Entry Entry
}

const changeBacklog = 1024

// Subscribe reports changes in order until stop is called. The queue never waits: a subscriber
// that falls 1024 changes behind misses the next ones. The channel is never closed.
func (q *Queue) Subscribe() (_ <-chan *Change, stop func()) {
	changes := make(chan *Change, changeBacklog)
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.subscribers == nil {
		q.subscribers = map[chan *Change]bool{}
	}
	q.subscribers[changes] = true
	return changes, func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		delete(q.subscribers, changes)
	}
}

func (q *Queue) publishLocked(kind ChangeKind, r store.Request) {
	if kind == "" {
		return
	}
	change := &Change{kind, q.entryLocked(r)}
	for changes := range q.subscribers {
		select {
		case changes <- change:
		default:
		}
	}
}
