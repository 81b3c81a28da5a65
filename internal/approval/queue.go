package approval

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/internal/wording"
)

const (
	// MaxPending is how many requests one person's agent may have in the queue.
	MaxPending   = 100
	pendingLife  = 7 * 24 * time.Hour
	approvalLife = time.Hour
	// rejectionLife is how long a run's retries get the rejection, and leave the person in peace.
	rejectionLife = 15 * time.Minute
)

// Queue holds the requests that wait for a person. It is safe for concurrent use.
type Queue struct {
	DB     *store.Store
	Log    *audit.Log
	Vault  *vault.Vault
	Grants *Grants
	Node   *cluster.Node
	// RunIsLive reports whether a run can still make a call.
	RunIsLive func(id string) bool

	// mu keeps an answer from falling between a call's look at the queue and its wait.
	mu          sync.Mutex
	holds       map[string]*hold
	subscribers map[chan *Change]bool
}

// hold is shared by the calls that wait on one request.
type hold struct {
	// waiting counts the calls, and watching the agents that only wait for the answer.
	waiting, watching int
	answered          chan struct{}
	request           store.Request
}

// Rejection is a person's no.
type Rejection struct{ By, Reason string }

// Outcome is what became of a call that needs approval.
type Outcome struct {
	Request string
	// ApprovedBy is set when an approval was spent on the call.
	ApprovedBy string
	Rejected   *Rejection
	// JudgeAgain is true when the request was approved, or the call's verdict changed, while it waited.
	JudgeAgain bool
}

// File adds a request, or finds its equal. If the run's own equal was rejected a short while ago, that is the outcome.
func (q *Queue) File(ctx context.Context, r store.Request, shown Shown) (Outcome, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	r, change, err := q.fileLocked(ctx, r, shown, false)
	if err != nil {
		return Outcome{}, err
	}
	q.publishLocked(change, r)
	return Outcome{Request: r.ID, Rejected: rejectionOf(r)}, nil
}

// fileLocked returns what the store has for r, which may be an answer, and the change, if any, that it has made in the queue.
func (q *Queue) fileLocked(ctx context.Context, r store.Request, shown Shown, spends bool) (store.Request, ChangeKind, error) {
	r.ID, r.State, r.Created = ident.New("req"), store.Pending, time.Now()
	r.Expires = r.Created.Add(pendingLife)
	if o := r.Oversight; o != nil && o.Timeout > 0 && o.Timeout < int(pendingLife/time.Second) && r.Kind == store.ActionRequest {
		r.Expires = r.Created.Add(time.Duration(o.Timeout) * time.Second)
	}
	seal := func(kept int64) store.Sealed { return q.seal(r, shown, kept) }
	found, changed, err := q.DB.FileRequest(context.WithoutCancel(ctx), store.Filing{Request: r, Limit: MaxPending, Spends: spends, Seal: seal})
	switch {
	case found.ID == r.ID:
		return found, Filed, nil
	case changed:
		return found, Updated, nil
	case err != nil:
		return found, "", q.doubtLocked(ctx, r.ID, err)
	}
	return found, "", nil
}

// doubtLocked follows the write of a request that has failed. If it was stored all the same, people and held calls must hear of it.
func (q *Queue) doubtLocked(ctx context.Context, id string, failure error) error {
	_ = q.rereadLocked(context.WithoutCancel(ctx), id) // its error would only repeat the first
	return failure
}

// Waiter is a call that needs approval.
type Waiter struct {
	Request store.Request
	Shown   Shown
	// Filed is told the ID of the request that the call waits on.
	Filed func(id string)
	// StillAsks reports whether the call's verdict under the policy in force is ask.
	StillAsks func() bool
}

// Ask spends an approval of the call if there is one. Otherwise it files the request,
// and unless that is unattended, waits until it is answered, the call's verdict changes or ctx ends.
func (q *Queue) Ask(ctx context.Context, w Waiter) (Outcome, error) {
	if q.Node != nil {
		// Nobody is asked what a grant on another replica has just settled.
		if err := q.Node.Sync(context.WithoutCancel(ctx)); err != nil || !w.StillAsks() {
			return Outcome{JudgeAgain: err == nil}, err
		}
	}
	outcome, h, err := q.spendOrHold(ctx, w)
	if err != nil || outcome.ApprovedBy != "" || outcome.Rejected != nil {
		return outcome, err
	}
	if w.Filed(outcome.Request); w.Request.Unattended {
		return outcome, nil
	}
	changed := q.wait(ctx, h, w.StillAsks)
	q.leave(context.WithoutCancel(ctx), outcome.Request, h)
	// Whoever answered before the call left was told that it was waiting, so the answer counts even if the time is up.
	select {
	case <-h.answered:
		outcome.Rejected = rejectionOf(h.request)
		outcome.JudgeAgain = outcome.Rejected == nil
	default:
		outcome.JudgeAgain = changed
	}
	return outcome, nil
}

func (q *Queue) wait(ctx context.Context, h *hold, stillAsks func() bool) (verdictChanged bool) {
	for {
		policyChanged := q.Grants.current.Load().over
		if !stillAsks() {
			return true
		}
		select {
		case <-policyChanged:
		case <-h.answered:
			return false
		case <-ctx.Done():
			return false
		}
	}
}

func (q *Queue) spendOrHold(ctx context.Context, w Waiter) (Outcome, *hold, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	r, change, err := q.spendOrFileLocked(context.WithoutCancel(ctx), w)
	switch {
	case err != nil:
		return Outcome{}, nil, err
	case r.State == store.Spent:
		return Outcome{Request: r.ID, ApprovedBy: r.AnsweredBy}, nil, nil
	case r.State == store.Pending && !w.Request.Unattended:
		if !q.heldHereLocked(r.ID) {
			if err := q.shareHold(context.WithoutCancel(ctx), r.ID); err != nil {
				return Outcome{}, nil, err
			}
			change = cmp.Or(change, Updated)
		}
		h := q.holdLocked(r.ID)
		h.request, h.waiting = r, h.waiting+1
	}
	q.publishLocked(change, r)
	return Outcome{Request: r.ID, Rejected: rejectionOf(r)}, q.holds[r.ID], nil
}

func (q *Queue) spendOrFileLocked(ctx context.Context, w Waiter) (store.Request, ChangeKind, error) {
	for {
		r, change, err := q.fileLocked(ctx, w.Request, w.Shown, w.Request.Digest != "")
		if err != nil || r.State != store.Approved {
			return r, change, err
		}
		if r, err = q.DB.SpendApproval(ctx, r.CallKey, w.Request.Run, time.Now()); !errors.Is(err, store.ErrNotFound) {
			return r, "", err
		}
		// A call on another replica has spent it first.
	}
}

func (q *Queue) holdLocked(id string) *hold {
	if q.holds == nil {
		q.holds = map[string]*hold{}
	}
	if q.holds[id] == nil {
		q.holds[id] = &hold{answered: make(chan struct{})}
	}
	return q.holds[id]
}

func (q *Queue) leave(ctx context.Context, id string, h *hold) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if h.waiting--; h.waiting == 0 && h.request.State == store.Pending {
		q.publishLocked(Updated, h.request)
		q.unshareHoldLocked(ctx, id)
	}
	q.tidyLocked(id, h)
}

func (q *Queue) tidyLocked(id string, h *hold) {
	if h.waiting+h.watching == 0 {
		delete(q.holds, id)
	}
}

// announceLocked tells of an answer, and ends the wait of the calls that are held on the request.
func (q *Queue) announceLocked(r store.Request) {
	q.publishLocked(Answered, r)
	if h := q.holds[r.ID]; h != nil && h.request.AnsweredBy == "" {
		h.request = r
		close(h.answered)
	}
}

// rejectionOf is nil unless r was rejected.
func rejectionOf(r store.Request) *Rejection {
	if r.State != store.Rejected {
		return nil
	}
	return &Rejection{By: r.AnsweredBy, Reason: r.Reason}
}

// answerLife is how long an answer stays of use.
func answerLife(r store.Request) time.Duration {
	switch {
	case r.State == store.Rejected:
		return rejectionLife
	case r.Unattended:
		return pendingLife
	default:
		return approvalLife
	}
}

// Entry is a pending request as a person sees it.
type Entry struct {
	store.Request
	// Held is true while a call waits for the answer.
	Held     bool `json:"held"`
	RunEnded bool `json:"run_ended"`
	// Passable is true when the call was seen whole, and a run can still spend an approval of it.
	Passable bool `json:"passable"`
	// Wording is the effect in plain words. Until Reveal it holds nothing that the audit log does not.
	Wording wording.Wording `json:"wording"`
	// Claim is the agent's reason in its own words, which nobody has checked. It is empty until Reveal.
	Claim string `json:"claim,omitempty"`
}

// Pending lists the queue, oldest first.
func (q *Queue) Pending(ctx context.Context) ([]Entry, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	requests, err := q.DB.PendingRequests(ctx, time.Now())
	if err != nil {
		return nil, err
	}
	return q.entriesLocked(ctx, requests...)
}

func (q *Queue) entryLocked(r store.Request) Entry {
	live := q.RunIsLive(r.Run)
	return Entry{Request: r, Held: q.heldHereLocked(r.ID), RunEnded: !live, Passable: r.Digest != "" && (live || r.BoundRun == ""), Wording: Outline(r)}
}

// pendingLocked finds a request that waits. One that the viewer may not see looks like none.
func (q *Queue) pendingLocked(ctx context.Context, id string, viewer people.Person) (store.Request, error) {
	r, err := q.DB.Request(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && !viewer.Sees(r.Person()):
		return store.Request{}, problem.NotFound.Errorf("there is no request %q; `procura requests` lists them", id)
	case err != nil:
		return r, err
	case r.State == store.Rejected && time.Now().Before(r.Expires):
		return r, problem.Conflict.Errorf("request %s was already rejected by %s; `procura reject --undo %[1]s` lets the agent ask again", id, r.AnsweredBy)
	case r.State == store.Rejected:
		return r, problem.Conflict.Errorf("request %s was already rejected by %s", id, r.AnsweredBy)
	case r.State != store.Pending:
		return r, problem.Conflict.Errorf("request %s was already approved by %s", id, r.AnsweredBy)
	case !time.Now().Before(r.Expires):
		return r, problem.Conflict.Errorf("request %s has expired; the agent must ask again", id)
	}
	return r, nil
}
