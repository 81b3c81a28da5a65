package run

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// The shape of a handle.
const (
	HandlePrefix = "procura_run_"
	HandleLength = len(HandlePrefix) + 26
)

// Why runs end, where nobody has ended them.
const (
	brokerStopped = "the broker stopped"
	notStarted    = "it could not start"
	parentEnded   = "its parent ended"
	timeRanOut    = "its time ran out"
)

// An ended run's action requests stay in the queue this long, for a person who wants to allow their like.
const staleRequestLife = time.Hour

// Registry starts, finds and ends runs. It is safe for concurrent use once Resume has returned.
type Registry struct {
	DB          *store.Store
	Node        *cluster.Node
	Log         *audit.Log
	Connections *credential.Connections
	Policy      func() *policy.Policy
	Issuer      string
	Logger      *slog.Logger
	Shares      *fair.Book
	// Ended is told of each run that ends.
	Ended func(ctx context.Context, id string) error
	// EndTask revokes the broker's own tokens for a task whose run a person has ended.
	EndTask func(ctx context.Context, user, task string) error

	// admitting is held, before mu, while runs of tokens are made or ended.
	admitting turnstile
	mu        sync.RWMutex
	tokens    map[handleHash]*Run
	live      map[handleHash]*Run
	byID      map[string]*Run
	// ending has the IDs of runs that have ended here, and may still be read as live.
	ending sync.Map
}

type handleHash [sha256.Size]byte

// hashOf runs on every call, and allocates nothing for a token of the usual size.
func hashOf(credential secret.Value) handleHash {
	var room [2048]byte
	return sha256.Sum256(append(room[:0], credential.Reveal()...))
}

func (g *Registry) newRun(record store.Run, parent *Run) *Run {
	r := &Run{Run: record, progress: &progress{}, registry: g, parent: parent, children: map[*Run]bool{}, Notices: make(chan string, 16)}
	r.Actor = audit.Actor{Run: r.ID, Agent: r.Agent, Task: r.Task, User: r.User, Confined: r.Confined, Delegation: []string{r.Agent}}
	base := context.Background()
	r.setTask(r.ID)
	if parent != nil {
		base = parent.ctx
		r.setTask(parent.taskID)
		r.Actor.Delegation = append(slices.Clone(parent.Actor.Delegation), r.Agent)
	}
	r.ctx, r.cancel = context.WithCancelCause(base)
	return r
}

// admit makes r live, and sees that it ends with its time or its parent.
func (g *Registry) admit(r *Run) {
	g.mu.Lock()
	if g.byID[r.ID] = r; r.HandleHash != nil {
		g.live[handleHash(r.HandleHash)] = r
	}
	if r.parent != nil {
		r.parent.children[r] = true
	}
	g.mu.Unlock()
	if !r.Expires.IsZero() && !r.mirror {
		timer := time.AfterFunc(time.Until(r.Expires), func() { g.EndQuietly(r, timeRanOut) })
		context.AfterFunc(r.ctx, func() { timer.Stop() })
	}
	if r.parent != nil && r.parent.ctx.Err() != nil {
		g.complain(r, g.end(r, parentEnded))
	}
}

// Identify returns the live run that a handle stands for.
func (g *Registry) Identify(handle secret.Value) (*Run, bool) {
	hash := hashOf(handle)
	g.mu.RLock()
	defer g.mu.RUnlock()
	r, ok := g.live[hash]
	return r, ok
}

// Live lists the live runs, oldest first.
func (g *Registry) Live() []*Run {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return slices.SortedFunc(maps.Values(g.byID), func(a, b *Run) int { return cmp.Or(a.Started.Compare(b.Started), cmp.Compare(a.ID, b.ID)) })
}

// Find returns the live run with an ID.
func (g *Registry) Find(id string) (*Run, bool) {
	g.mu.RLock()
	defer g.mu.RUnlock()
	r, ok := g.byID[id]
	return r, ok
}

// End ends r and all that it delegated, at once. An error means only that the end could not be stored.
func (g *Registry) End(r *Run, reason string) error {
	if r.Issuer != "" {
		return g.endTokens(cmp.Or(r.shared, r), reason)
	}
	return g.end(r, reason)
}

func (g *Registry) end(r *Run, reason string) error {
	var errs []error
	if g.Node != nil && r.isStored() {
		g.ending.Store(r.ID, nil)
		time.AfterFunc(time.Minute, func() { g.ending.CompareAndDelete(r.ID, nil) })
	}
	for _, ended := range g.remove(r, errors.New(reason)) {
		errs = append(errs, g.recordEnd(ended, reason))
		reason = parentEnded
	}
	return errors.Join(errs...)
}

// remove voids r and the runs below it in one step, and returns those that were live, r first.
func (g *Registry) remove(r *Run, cause error) []*Run {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.byID[r.ID] != r {
		return nil
	}
	r.cancel(cause)
	if r.parent != nil {
		delete(r.parent.children, r)
	}
	tree := []*Run{r}
	for i := 0; i < len(tree); i++ {
		if hash := tree[i].HandleHash; hash != nil {
			delete(g.live, handleHash(hash))
		}
		delete(g.byID, tree[i].ID)
		tree = slices.AppendSeq(tree, maps.Keys(tree[i].children))
	}
	return tree
}

// EndQuietly is End for callers with nobody to tell of an error.
func (g *Registry) EndQuietly(r *Run, reason string) {
	g.complain(r, g.End(r, reason))
}

func (g *Registry) complain(r *Run, err error) {
	if err != nil {
		g.Logger.Error("cannot record the end of a run", "run", r.ID, "error", err)
	}
}

// Close ends the runs that cannot outlive the broker, and cuts the streams of the others.
func (g *Registry) Close() {
	for _, r := range g.Live() {
		if r.Resumable || r.Issuer != "" || r.Replica != g.Node.ID() {
			r.cancel(errors.New(brokerStopped))
		} else {
			g.EndQuietly(r, brokerStopped)
		}
	}
}

func (g *Registry) recordEnd(r *Run, reason string) error {
	event := audit.Change(r.Actor, "run.end")
	event.Reason = reason
	stored := g.storeEnd(r.ID, reason)
	err := g.Ended(context.Background(), r.ID)
	if !errors.Is(stored, store.ErrRunEnded) { // or another replica records it
		err = errors.Join(stored, err, g.Log.Record(event, audit.Committed))
	}
	if err != nil {
		return fmt.Errorf("run %s has ended, but that could not be stored: %w", r.ID, err)
	}
	return nil
}

func newHandle() (secret.Value, []byte) {
	handle := secret.New((HandlePrefix + rand.Text())[:HandleLength])
	hash := hashOf(handle)
	return handle, hash[:]
}
