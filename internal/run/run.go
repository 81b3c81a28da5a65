// Package run keeps the live runs. A run is one agent working on one task for one person.
package run

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
)

// Run is a live run. It is safe for concurrent use.
type Run struct {
	store.Run
	Actor  audit.Actor
	Wallet *credential.Wallet
	// Program is the name of the command that the run was started for, if any.
	Program string
	// Notices carries lines for the person who started the run. Those that nobody reads are dropped.
	Notices chan string
	*progress

	registry  *Registry
	nested    atomic.Int64 // in a root run, the live runs below it
	open      atomic.Int64
	parent    *Run
	children  map[*Run]bool // guarded by the registry's lock
	ctx       context.Context
	cancel    context.CancelCauseFunc
	authority atomic.Pointer[Authority]
	taskID    string
	// mirror is true of a run that is not stored while only other replicas use it. It is guarded by admitting.
	mirror bool
	// lacksBrought is true of a root run until its wallet has what another replica keeps for it.
	lacksBrought atomic.Bool
	filling      sync.Mutex

	// These are set in one token's copy of a shared run.
	shared    *Run
	wanted    []aap.Capability
	token     *Token
	tokenHash handleHash
	// These are set in a shared run.
	holds     int // the tokens in use, guarded by the registry's lock
	idle      *time.Timer
	lastEnded time.Time
}

// progress is what a run has done so far, with whichever of its tokens.
type progress struct {
	// Allowed and Refused count calls.
	Allowed, Refused atomic.Int64
	Transfers        Transfers

	untrusted sources // of a root run
	thwarted  atomic.Int64

	mu       sync.Mutex
	requests []string
	leaks    []string
}

// Opened adds to the count of the run's open calls. A token that has one never makes way for another.
func (r *Run) Opened(calls int64) { r.open.Add(calls) }

// Agents names the agent whose policy holds at each level of the delegation chain.
func (r *Run) Agents() []string {
	if r == nil {
		return nil
	}
	return append(r.parent.Agents(), r.Agent)
}

func (r *Run) setTask(id string) { r.taskID, r.Actor.TraceID = id, policy.TraceID(id) }

// Context ends when the run does, with the reason as its cause.
func (r *Run) Context() context.Context { return r.ctx }

// Root returns the run at the top of the delegation chain.
func (r *Run) Root() *Run {
	if r.parent == nil {
		return cmp.Or(r.shared, r)
	}
	return r.parent.Root()
}

// Principal is who the run is to the policy.
func (r *Run) Principal() policy.Principal {
	return policy.Principal{Agent: r.Agent, User: r.User, Project: r.Project, Root: r.Root().ID}
}

// Implied names the connectors that the run has by adoption alone. A run of a declared agent has none,
// so that deleting the agent from the file does not widen it.
func (r *Run) Implied() []string {
	if r.Declared {
		return nil
	}
	return r.Adopted
}

// NoteRequest remembers that the run waits on a request, and tells its person the first time.
func (r *Run) NoteRequest(id, notice string) {
	if r.noteRequest(id, notice) && !r.Remote {
		r.tell(news{Request: id, Notice: notice})
	}
}

func (r *Run) noteRequest(id, notice string) (isNew bool) {
	const remembered = 1000
	r.mu.Lock()
	defer r.mu.Unlock()
	if slices.Contains(r.requests, id) {
		return false
	}
	r.requests = append(r.requests[max(0, len(r.requests)-remembered):], id)
	if notice != "" {
		select {
		case r.Notices <- notice:
		default:
		}
	}
	return true
}

// NoteThwarted counts a refusal that kept the agent from its work, for the run and those above it.
func (r *Run) NoteThwarted() {
	if r.noteThwarted(); r.hasLauncherElsewhere() {
		r.tell(news{Thwarted: true})
	}
}

func (r *Run) noteThwarted() {
	for ; r != nil; r = r.parent {
		r.thwarted.Add(1)
	}
}

// Thwarted returns that count.
func (r *Run) Thwarted() int64 { return r.thwarted.Load() }

// Requests lists the requests that the run has raised.
func (r *Run) Requests() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.requests)
}
