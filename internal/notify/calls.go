package notify

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/store"
)

const (
	maxCallsListed = 5
	// callsRest lies between two messages about calls, so that a busy agent cannot flood a channel.
	callsRest = 10 * time.Second
)

// calls gathers the calls that oversight says a person is to hear of, until the next message.
type calls struct {
	mu    sync.Mutex
	next  message
	woken chan struct{}
}

// Tell announces an allowed call, or one that was refused for carrying a secret, on each channel once and with no retry: the audit log is the record. It never waits.
func (n *Notifier) Tell(e *audit.Event) {
	queue, itemKind := &n.calls, store.RequestKind("call")
	if e.Constraint == audit.SecretLeak {
		queue, itemKind = &n.leaks, "leak"
	}
	queue.mu.Lock()
	defer queue.mu.Unlock()
	m := &queue.next
	if m.Count++; len(m.Items) < maxCallsListed {
		line := fmt.Sprintf("Agent %s used %s on %s for %s, in the task %s.",
			quote(e.Agent), strings.Join(e.Permissions, " and "), quote(strings.TrimSpace(e.Connector+" "+e.Host)), e.User, quote(e.Task))
		if queue == &n.leaks {
			line = fmt.Sprintf("A request of agent %s to %s was stopped: %s.", quote(e.Agent), quote(e.Host), e.Reason)
		}
		m.Items = append(m.Items, item{
			ID: e.CorrelationID, Kind: itemKind, Agent: e.Agent, User: e.User, Run: e.Run, Connector: e.Connector, Permissions: e.Permissions,
			Created: e.Time, URL: n.options.URL + "/runs/" + e.Run, Lines: []string{cut(inert(line), maxLine)},
		})
	}
	select {
	case queue.woken <- struct{}{}:
	default:
	}
}

func (n *Notifier) tellOfCalls(ctx context.Context, queue *calls, about kind, title string) {
	for {
		select {
		case <-queue.woken:
		case <-ctx.Done():
			return
		}
		queue.mu.Lock()
		m := queue.next
		queue.next = message{}
		queue.mu.Unlock()
		if m.Count == 0 {
			continue
		}
		m.id, m.time, m.kind, m.Title, m.URL = ident.New("msg"), n.options.Now(), about, title, m.Items[0].URL
		n.broadcast(ctx, m)
		sleep.For(ctx, callsRest)
	}
}
