package mcp

import (
	"sync"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/run"
)

// A request counts for its body and for what any open request costs, so the limit is also one on their number.
const (
	maxLoad     = 128 << 20
	requestLoad = 128 << 10
	overloaded  = "A run may have 1,024 MCP requests open, with 128 MiB of bodies, and this one passes that limit. Retry it when others have ended."
)

// load counts the open requests of each family of runs.
type load struct {
	mu    sync.Mutex
	byRun map[fair.Party]int64
}

func (l *load) take(caller *run.Run, bodySize int64) (release func(), fits bool) {
	if bodySize < 0 || bodySize > mcpwire.MaxFromClient {
		bodySize = mcpwire.MaxFromClient
	}
	id, cost := caller.Party(), requestLoad+bodySize
	return func() { l.add(id, -cost) }, l.add(id, cost)
}

func (l *load) add(id fair.Party, cost int64) (fits bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch total := l.byRun[id] + cost; {
	case total > maxLoad:
		return false
	case total == 0:
		delete(l.byRun, id)
	case l.byRun == nil:
		l.byRun = map[fair.Party]int64{id: total}
	default:
		l.byRun[id] = total
	}
	return true
}
