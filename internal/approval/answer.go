package approval

import (
	"context"
	"errors"
	"time"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
)

// MaxReason is how many characters a person's or an agent's reason may have.
const MaxReason = 2000

// Answer is a person's yes. The zero value is the least that lets the call pass.
type Answer struct {
	// Always sets the permissions to allow, so that later calls do not ask.
	Always bool `json:"always,omitempty"`
	// Only confines Always to the calls with this one's channel, repository or the like.
	Only bool `json:"only,omitempty"`
	// For limits the life of the grants.
	For time.Duration `json:"for,omitempty"`
	// Scope says which runs the grants reach: by default the project, or the person where the run has none.
	Scope policy.Scope `json:"scope,omitempty"`
}

// The answers that one click or key gives.
var (
	Once       = Answer{}
	ThisRun    = Answer{Always: true, Scope: policy.ForRun}
	OneHour    = Answer{Always: true, For: time.Hour}
	Always     = Answer{Always: true}
	AlwaysHere = Answer{Always: true, Only: true}
)

// Result says what an approval did.
type Result struct {
	Entry  Entry          `json:"request"`
	Grants []policy.Grant `json:"grants"`
	// Once is true when the call that was shown may now pass one time.
	Once bool `json:"once"`
	// StillAsks is true when the next such call asks the person for whom the run acts: someone else has answered,
	// or the request has no call that could pass.
	StillAsks bool `json:"still_asks,omitempty"`
}

// Fate is what becomes of the call after an approval.
type Fate string

// The fates.
const (
	Sent        Fate = "sent"
	AsksAgain   Fate = "asks"
	PassesLater Fate = "later" // once, in a later run
	PassesOnce  Fate = "once"
	Passes      Fate = "retry"
)

// Fate says what becomes of the call.
func (r Result) Fate() Fate {
	switch {
	case r.StillAsks:
		return AsksAgain
	case r.Entry.Held:
		return Sent
	case r.Once && r.Entry.Unattended:
		return PassesLater
	case r.Once:
		return PassesOnce
	}
	return Passes
}

// Approve answers a request with yes.
func (q *Queue) Approve(ctx context.Context, id string, by people.Person, answer Answer) (Result, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.Grants.mu.Lock()
	defer q.Grants.mu.Unlock()
	r, err := q.pendingLocked(ctx, id, by)
	if err == nil {
		err = mayApprove(by, r, answer)
	}
	if err != nil {
		return Result{}, err
	}
	entries, err := q.entriesLocked(ctx, r)
	if err != nil {
		return Result{}, err
	}
	result, err := plan(entries[0], q.Grants.Policy(), by, answer, time.Now())
	if err != nil {
		return Result{}, err
	}
	if answer.Scope == policy.ForRun && !q.RunIsLive(r.Root) {
		return Result{}, problem.Conflict.Errorf("run %s has ended, so a grant for it would do nothing; use --for 1h or --always", r.Root)
	}
	r.State = store.Spent
	if result.Once {
		r.State = store.Approved
	}
	if err := q.answerLocked(ctx, r, by.ID, answerEvent(r, by.ID, "request.approve"), result.Grants); err != nil {
		return Result{}, q.doubtLocked(ctx, r.ID, q.Grants.doubtLocked(ctx, err)) // the grants first, by which a held call is judged again
	}
	q.Grants.addLocked(result.Grants)
	r.AnsweredBy = by.ID
	q.announceLocked(r)
	result.Entry.State, result.Entry.AnsweredBy = store.Approved, by.ID
	return result, nil
}

var errAdminsGrant = problem.Forbidden.Errorf("this request is for a permission that the agent lacks, which only an owner or an admin can grant")

// AnswersFor reports whether a person can approve the calls of a request's run: their own, or a service's as its owner or an admin.
func AnswersFor(p people.Person, r store.Request) bool {
	return p.ID == r.Person() || policy.IsService(r.User) && p.Administers()
}

// mayApprove keeps policy to the admins, and a run's actions to the person for whom it acts.
func mayApprove(by people.Person, r store.Request, answer Answer) error {
	switch {
	case r.Kind == store.ActionRequest && !AnswersFor(by, r):
		return problem.Forbidden.Errorf("only %s, for whom the run acts, can approve its actions; you can reject the request or stop the run", r.Person())
	case by.Administers():
		return nil
	case r.Kind == store.PermissionRequest && !r.Unattended: // that one may be an action that was left for later
		return errAdminsGrant
	case answer.Scope == policy.ForEveryone:
		return problem.Forbidden.Errorf("only an owner or an admin can make a grant for everyone; yours reach your own runs")
	}
	return nil
}

// Reject answers a request with no. The agent gets the reason, now or with its retry.
func (q *Queue) Reject(ctx context.Context, id string, by people.Person, reason string) error {
	if utf8.RuneCountInString(reason) > MaxReason {
		return problem.Invalid.Errorf("the reason is longer than the limit of %d characters", MaxReason)
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	r, err := q.pendingLocked(ctx, id, by)
	if err != nil {
		return err
	}
	r.State, r.Reason = store.Rejected, reason
	event := answerEvent(r, by.ID, "request.reject")
	event.Decision, event.Reason, event.ApprovedBy = audit.Deny, reason, ""
	event.Arguments = map[string]string{"rejected_by": by.ID}
	if err := q.answerLocked(ctx, r, by.ID, event, nil); err != nil {
		return q.doubtLocked(ctx, r.ID, err)
	}
	r.AnsweredBy = by.ID
	q.announceLocked(r)
	return nil
}

// answerLocked records an answer before it stores it, so that none takes effect unrecorded.
func (q *Queue) answerLocked(ctx context.Context, r store.Request, by string, event *audit.Event, grants []policy.Grant) error {
	events := []*audit.Event{event}
	for _, grant := range grants {
		events = append(events, grantEvent(grant, by, "grant.add"))
	}
	for _, e := range events {
		if err := q.Log.Record(e, audit.Synced); err != nil {
			return problem.Failed.Errorf("the answer could not be recorded, so it has no effect: %w", err)
		}
	}
	r.AnsweredBy, r.Expires = by, time.Now().Add(answerLife(r))
	err := q.DB.AnswerRequest(context.WithoutCancel(ctx), r, grants)
	if errors.Is(err, store.ErrNotFound) {
		return q.void(r, event)
	}
	return err
}

// void puts on record that an answer came to nothing, since one on another replica was stored first.
func (q *Queue) void(r store.Request, answer *audit.Event) error {
	event := answerEvent(r, "", "request.void")
	event.Decision, event.Reason = audit.Deny, "the request was no longer pending, so this answer and its grants have no effect"
	event.Arguments = map[string]string{"answer": answer.CorrelationID, "by": r.AnsweredBy}
	if err := q.Log.Record(event, audit.Committed); err != nil {
		return err
	}
	return problem.Conflict.Errorf("request %s was already answered, a moment ago", r.ID)
}

func answerEvent(r store.Request, by, operation string) *audit.Event {
	event := audit.Change(audit.Actor{Run: r.Run, Agent: r.Agent, Task: r.Task, User: r.User, Delegation: r.Delegation, Confined: r.Confined}, operation)
	event.Request, event.Digest, event.Connector, event.Permissions, event.ApprovedBy = r.ID, r.Digest, r.Connector, r.Permissions, by
	return event
}
