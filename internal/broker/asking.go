package broker

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
)

// MaxWait is the most seconds that an agent may wait for an answer at a time.
const MaxWait = 300

// CodeConflict refuses a second reason for one request.
const CodeConflict = "conflict"

// Standing is all that an agent learns of a request.
type Standing struct {
	RequestID string `json:"request_id,omitempty"`
	// State is pending, approved or rejected; or allowed, where there was nothing to ask.
	State   string `json:"state"`
	Message string `json:"message"`
	// Reason is the person's, for a rejection.
	Reason   string `json:"reason,omitempty"`
	GrantURL string `json:"grant_url,omitempty"`
	WaitPath string `json:"wait_path,omitempty"`
}

// Ask files a wish, with the agent's reason if it gives one.
func (b *Broker) Ask(ctx context.Context, caller *run.Run, wish Wish, reason string) (Standing, *Refusal) {
	if refused := checkReason(reason); refused != nil {
		return Standing{}, refused
	}
	id, refused := b.AskAhead(ctx, caller, wish)
	if id == "" {
		return Standing{State: "allowed", Message: "The policy allows that already. Make the call."}, refused
	}
	if reason != "" {
		err := b.Queue.AddClaim(ctx, id, caller.ID, reason)
		if err != nil && !errors.Is(err, approval.ErrAnswered) && !errors.Is(err, approval.ErrClaimed) {
			return Standing{}, b.queueRefusal(err)
		}
	}
	return b.Await(ctx, caller, id, 0)
}

// AddReason adds the agent's reason to one of its requests.
func (b *Broker) AddReason(ctx context.Context, caller *run.Run, id, reason string) (Standing, *Refusal) {
	if refused := checkReason(reason); refused != nil {
		return Standing{}, refused
	}
	// If the person was quicker, their answer is what the agent needs to know.
	if err := b.Queue.AddClaim(ctx, id, caller.ID, reason); err != nil && !errors.Is(err, approval.ErrAnswered) {
		return Standing{}, b.queueRefusal(err)
	}
	return b.Await(ctx, caller, id, 0)
}

// Await says how one of the agent's requests stands, once it is answered or the time is up.
func (b *Broker) Await(ctx context.Context, caller *run.Run, id string, wait time.Duration) (Standing, *Refusal) {
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	defer context.AfterFunc(caller.Context(), cancel)()
	request, err := b.Queue.Await(ctx, id, caller.ID)
	switch {
	case caller.Context().Err() != nil:
		return Standing{}, Unidentified("This run has ended.")
	case err != nil:
		return Standing{}, b.queueRefusal(err)
	case request.State == store.Rejected:
		return Standing{RequestID: id, State: "rejected", Message: "Your user rejected this. Do not retry it.", Reason: request.Reason}, nil
	case request.State != store.Pending && request.Kind == store.PermissionRequest && caller.HasToken():
		return Standing{RequestID: id, State: "approved", Message: "Your user granted this. A grant reaches a token only when it is renewed: get a new token, then make the call."}, nil
	case request.State != store.Pending && request.Ahead:
		return Standing{RequestID: id, State: "approved", Message: "Your user granted this. Make your calls; one that is not a read may still be held for approval."}, nil
	case request.State != store.Pending:
		return Standing{RequestID: id, State: "approved", Message: "Your user approved this. Unless the call has gone through already, make it now, unchanged."}, nil
	case caller.Unattended:
		return Standing{RequestID: id, State: "pending", Message: "This run is unattended, so do not wait for an answer.", GrantURL: b.GrantURL(id)}, nil
	}
	return Standing{
		RequestID: id, State: "pending", Message: "Nobody has answered yet. Show grant_url to your user.",
		GrantURL: b.GrantURL(id), WaitPath: WaitPath(id),
	}, nil
}

func (b *Broker) queueRefusal(err error) *Refusal {
	switch {
	case errors.Is(err, approval.ErrUnknown):
		return NotFound(err.Error())
	case errors.Is(err, approval.ErrClaimed):
		return plainRefusal(http.StatusConflict, CodeConflict, err.Error())
	}
	return b.Unavailable("the request queue cannot be used", err)
}

// NotFound refuses a request for what does not exist.
func NotFound(message string) *Refusal {
	return plainRefusal(http.StatusNotFound, "not_found", message)
}

func plainRefusal(status int, code, message string) *Refusal {
	return &Refusal{Status: status, Code: code, Description: http.StatusText(status) + ".", Message: message}
}

func checkReason(reason string) *Refusal {
	if utf8.RuneCountInString(reason) > approval.MaxReason {
		return BadRequest(fmt.Sprintf("The reason is longer than the limit of %d characters.", approval.MaxReason))
	}
	return nil
}
