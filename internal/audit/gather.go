package audit

import (
	"runtime"

	"github.com/procura-broker/procura/internal/socket"
)

const (
	maxYields = 4
	maxTurns  = 8
	fullBatch = 64
)

// gather lets callers that are ready to run join the batch, or the sync. On one core the first of them
// would otherwise hand over to the writer at once. A lone caller loses no time.
func (l *Log) gather() {
	// The scheduler now and then resumes a goroutine that yields before the others, so one quiet turn proves nothing.
	for size, quiet, yields := -1, 0, 0; quiet < 2 && yields < maxYields; yields++ {
		runtime.Gosched()
		l.mu.Lock()
		if l.queue.eventBytes == size {
			quiet++
		}
		size = l.queue.eventBytes
		l.mu.Unlock()
	}
}

// arrivals makes batches larger when there are many callers: a commit costs about as much for one as for dozens.
type arrivals struct {
	turn    *socket.Turn // without one, batches are only smaller
	crowded bool         // the last batch had several events
}

func newArrivals() *arrivals {
	turn, _ := socket.NewTurn()
	return &arrivals{turn: turn}
}

// gather goes on while the network brings other work. Nobody is kept waiting by an idle processor.
func (a *arrivals) gather(l *Log) {
	for records, turns := -1, 0; a.crowded && a.turn != nil && turns < maxTurns; turns++ {
		l.mu.Lock()
		enough := l.queue.waiting >= fullBatch || l.queue.waiting+l.queue.outcomes == records
		records = l.queue.waiting + l.queue.outcomes
		l.mu.Unlock()
		if enough {
			return
		}
		a.turn.Wait()
	}
}

func (a *arrivals) close() {
	if a.turn != nil {
		a.turn.Close()
	}
}
