package fair

import (
	"context"
	"errors"
	"sync"
)

// Queue has what waits for a reader who may be slow or away, and counts it for a share. It is safe for concurrent use.
type Queue[T any] struct {
	items chan Queued[T]

	mu     sync.Mutex
	memory *Tab // nil once closed
}

// Queued is an item that counts until Done, or until its queue is closed.
type Queued[T any] struct {
	Item  T
	queue *Queue[T]
	bytes int
}

// tiny is the memory that goes with a place in a queue.
const tiny = 1 << 10

var errNoPlace = errors.New("the queue is full or closed")

// NewQueue returns one with places for some items. It must be closed.
func NewQueue[T any](s *Share, places int) *Queue[T] {
	return &Queue[T]{items: make(chan Queued[T], places), memory: s.Tab()}
}

// Offer adds an item that may be lost. It fails if there is no place, and with an *Exceeded if the share would be more than
// half full, so that such items never take the room of replies.
func (q *Queue[T]) Offer(item T, bytes int) error {
	if bytes <= tiny {
		bytes = 0
	}
	if err := q.count(bytes, (*Tab).addSpare); err != nil {
		return err
	}
	select {
	case q.items <- Queued[T]{item, q, bytes}:
		return nil
	default:
		_ = q.count(-bytes, (*Tab).Add)
		return errNoPlace
	}
}

// Put adds the one item that its reader waits for. It waits for a place, and has room for a small item in a full share.
func (q *Queue[T]) Put(ctx context.Context, item T, bytes int) error {
	if bytes <= small {
		bytes = 0
	}
	if err := q.count(bytes, (*Tab).Add); err != nil {
		return err
	}
	select {
	case q.items <- Queued[T]{item, q, bytes}:
		return nil
	case <-ctx.Done():
		_ = q.count(-bytes, (*Tab).Add)
		return ctx.Err()
	}
}

func (q *Queue[T]) count(bytes int, add func(*Tab, int) error) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.memory == nil {
		return errNoPlace
	}
	return add(q.memory, bytes)
}

// Items gives them in order.
func (q *Queue[T]) Items() <-chan Queued[T] { return q.items }

// Done gives back the item's room.
func (w Queued[T]) Done() { _ = w.queue.count(-w.bytes, (*Tab).Add) }

// Close drops what still waits, and gives all room back.
func (q *Queue[T]) Close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.memory != nil {
		select {
		case <-q.items:
		default:
			q.memory.Close()
			q.memory = nil
		}
	}
}
