package broker

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/telemetry"
	"github.com/procura-broker/procura/internal/text"
)

// deny refuses a call, with a way to ask for it unless nobody can grant it.
func (c *call) deny(j judgment) *Refusal {
	if refusal := c.needless(); refusal != nil {
		return refusal
	}
	if j.Verdict == policy.Never {
		return c.denial(j).never(j)
	}
	if c.lacksConsent(j) {
		return c.denial(j).forScope(c.needs)
	}
	authority, refusal := c.authority()
	if refusal != nil {
		return refusal
	}
	c.describeUse()
	if broken := c.use.forbidden(authority); broken != nil {
		return ClaimsRefusal(broken)
	}
	if j.beyond != nil && !j.beyond.Exact() {
		refusal := c.denial(j)
		refusal.Message += " No grant could name its values, so do not retry this call as it is."
		return refusal
	}
	return c.requestPermission(j)
}

// never says that nobody can grant what is refused.
func (r *Refusal) never(j judgment) *Refusal {
	if j.OffTask() {
		r.Code, r.Description, r.reason = aap.CodeTaskMismatch, "The call does not fit the task.", j.Source
		r.Claims = &aap.Error{Status: r.Status, Code: r.Code, Cause: "task.purpose"}
		r.Message += " That is outside the purpose of this task, so do not ask for it or retry."
		return r
	}
	r.Message += " The policy never allows that, so do not ask for it or retry."
	r.reason = "never, by " + j.Source
	return r
}

func scopeOf(needs []policy.Need) string {
	actions := make([]string, len(needs))
	for i, need := range needs {
		actions[i] = need.Action
	}
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(actions))), " ")
}

func (c *call) denial(j judgment) *Refusal {
	refusal := &Refusal{
		Status: http.StatusForbidden, Code: aap.CodeInvalidCapability, Description: "The agent does not have the permission that this call needs.",
		Message: c.needsSentence(j), Permissions: permissionNames(j.open), reason: j.Source,
	}
	if c.event.Connector == "" {
		refusal.Code, refusal.Description = aap.CodeDomainNotAllowed, "The agent may not make this call to this host."
	}
	if j.beyond != nil && j.Verdict > policy.Never {
		refusal.beyondLimit(j.beyond)
	}
	return refusal
}

func (c *call) needsSentence(j judgment) string {
	var parts []string
	for _, need := range j.open {
		switch {
		case need.Connector == "":
			parts = append(parts, need.Permission+" on "+need.Target)
		case need.Target != "":
			parts = append(parts, "a grant for the unknown endpoint "+loggable(need.Target))
		case need.Title == "":
			parts = append(parts, need.Permission)
		default:
			parts = append(parts, fmt.Sprintf("%s (%s)", need.Permission, need.Title))
		}
	}
	subject := "This call"
	if service := c.connector(); service != nil {
		subject += " to " + service.Title
	}
	return subject + " needs " + clip(strings.Join(parts, " and "), 4096) + "."
}

// requestPermission refuses a call, and leaves a request whose approval lets its retry pass.
func (c *call) requestPermission(j judgment) *Refusal {
	refusal := c.denial(j)
	missing := c.resolveCredential()
	if c.shown == nil {
		if failure := c.findTargets(&j); failure != nil {
			return failure
		}
		if failure := c.show(false); failure != nil {
			return failure
		}
	}
	request := c.request(store.PermissionRequest, j)
	if j.onlyDeniedReads {
		// Granting a read allows all reads like it, so they are one question, from whichever run.
		request.MergeKey, request.BoundRun = key(fmt.Sprint(request.Delegation), request.User, request.Project, fmt.Sprint(j.open)), ""
	}
	outcome, err := c.Queue.File(c.r.Context(), request, c.shownWithTargets(j))
	if err != nil {
		return c.notQueued(refusal, err)
	}
	if outcome.Rejected != nil {
		return c.rejected(refusal, outcome)
	}
	c.run.NoteRequest(outcome.Request, "")
	c.link(refusal, outcome.Request)
	if c.run.HasToken() {
		refusal.Message += " A grant reaches a token only when it is renewed: after the answer, get a new token that asks for " + scopeOf(j.open) + "."
	}
	if missing != nil {
		refusal.Message += " Also: " + missing.Message
		refusal.ConnectURL = missing.ConnectURL
	}
	return refusal
}

// requestApproval holds the call until a person answers or the time is up. With no refusal and
// no approval, a person has answered or the policy has changed, and the call is to be judged again.
func (c *call) requestApproval(j judgment, until time.Time) (approved bool, _ *Refusal) {
	refusal := &Refusal{
		Status: http.StatusForbidden, Code: aap.CodeApprovalRequired, Description: "This call requires human approval.",
		Message: c.needsSentence(j) + " A person must approve it.", Permissions: permissionNames(j.open), reason: "nobody approved it in time",
	}
	if o := j.oversight; o != nil {
		refusal.ApprovalReference = o.Reference
		refusal.Claims = &aap.Error{Status: refusal.Status, Code: refusal.Code, Cause: "oversight.requires_human_approval_for"}
	}
	if j.guarded {
		refusal.Message += fmt.Sprintf(" This agent has %s, which holds for all but reads once its run has read untrusted input (%s).",
			guardSource, clip(cmp.Or(strings.Join(c.run.Untrusted(), ", "), "as it would on this connection"), 512))
	}
	if c.r.Context().Err() != nil {
		refusal.reason = "the client left"
		return false, refusal
	}
	ctx, cancel := context.WithDeadline(c.r.Context(), until)
	defer cancel()
	request := c.request(store.ActionRequest, j)
	c.trace.Begin(telemetry.Approve)
	outcome, err := c.Queue.Ask(ctx, approval.Waiter{
		Request: request, Shown: c.shownWithTargets(j), StillAsks: c.stillAsks,
		Filed: func(id string) {
			c.run.NoteRequest(id, waitNotice(request, id))
		},
	})
	c.event.Request = outcome.Request
	switch {
	case err != nil:
		return false, c.notQueued(refusal, err)
	case outcome.ApprovedBy != "":
		c.event.ApprovedBy = outcome.ApprovedBy
		return true, nil
	case outcome.Rejected != nil:
		return false, c.rejected(refusal, outcome)
	case c.r.Context().Err() != nil:
		refusal.reason = "the client left, or its run ended, before an answer"
	case outcome.JudgeAgain:
		return false, nil
	case c.run.Unattended:
		refusal.reason = unattendedReason
	}
	c.link(refusal, outcome.Request)
	return false, refusal
}

const unattendedReason = "it needs approval, and the run is unattended"

// waitNotice is for the terminal of whoever started the run.
func waitNotice(r store.Request, id string) string {
	if r.Unattended {
		return fmt.Sprintf("refused, as the run is unattended: %s (%s)", text.Line(r.Summary), id)
	}
	return fmt.Sprintf("waiting for approval: %s\nanswer from another terminal with: procura approve %s", text.Line(r.Summary), id)
}

func (c *call) rejected(refusal *Refusal, outcome approval.Outcome) *Refusal {
	c.event.Request, refusal.RequestID, refusal.reason = outcome.Request, outcome.Request, "rejected by "+outcome.Rejected.By
	refusal.Message = "Your user rejected this call. Do not retry it."
	if reason := outcome.Rejected.Reason; reason != "" {
		refusal.Message += " Their reason: " + reason
	}
	return refusal
}

func (c *call) stillAsks() bool {
	authority, refusal := c.authority()
	return refusal == nil && c.judge(authority).Verdict == policy.Ask
}
