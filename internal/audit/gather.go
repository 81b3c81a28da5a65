package audit

import (
	"github.com/procura-broker/procura/internal/group"
	"github.com/procura-broker/procura/internal/socket"
)

const (
	maxTurns  = 8
	fullBatch = 64
)

// gather lets callers that are ready to run join the batch, or the sync.
func (l *Log) gather() { group.Gather(l.Backlog) }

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
