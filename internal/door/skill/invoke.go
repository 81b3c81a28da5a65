package skill

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/skills"
)

const maxWait = time.Minute

func (x *exchange) invoke() *refusal {
	if refused := x.authorizeUse(); refused != nil {
		return refused
	}
	if refused := x.paceReading(); refused != nil {
		return refused
	}
	if refused := x.readBody(); refused != nil {
		return refused
	}
	if refused := x.noRoom(x.tab().Add(jsonscan.TreeSize(x.body))); refused != nil {
		return refused
	}
	invocation, err := x.skill.Prepare(x.body)
	if err != nil {
		return x.explain(err)
	}
	if first, err := x.Replayed(x.r.Context(), x.caller, x.skill); err == nil {
		x.send(http.StatusAccepted, first.Receipt())
		return nil
	} else if !errors.Is(err, store.ErrNotFound) {
		return x.explain(err)
	}
	if refused := x.paceInvoking(); refused != nil {
		return refused
	}
	wait := x.wait()
	invocation.Awaited = wait > 0
	e, started, err := x.Invoke(x.r.Context(), x.caller, invocation)
	if err != nil {
		return x.explain(err)
	}
	if wait > 0 && started {
		// A reply for which there is no room can be polled for.
		if reply, final := e.Await(x.r.Context(), wait); final && x.tab().Add(len(reply)) == nil {
			x.send(http.StatusOK, reply)
			return nil
		}
		if err := x.Keep(e); err != nil {
			return x.explain(err)
		}
	}
	x.send(http.StatusAccepted, e.Receipt())
	return nil
}

// poll serves status and result alike.
func (x *exchange) poll(id string) *refusal {
	if refused := x.authorizeUse(); refused != nil {
		return refused
	}
	if refused := x.paceReading(); refused != nil {
		return refused
	}
	reply, err := x.Poll(x.r.Context(), x.caller, x.skill, id, x.wait())
	if errors.Is(err, store.ErrNotFound) {
		return x.notFound("This caller has no such execution of this skill. One is kept for 24 hours.")
	} else if err != nil {
		return x.explain(err)
	}
	if refused := x.noRoom(x.tab().Add(len(reply))); refused != nil {
		return refused
	}
	x.send(http.StatusOK, reply)
	return nil
}

// wait reads Prefer: wait=SECONDS (RFC 7240).
func (x *exchange) wait() time.Duration {
	for preference := range strings.SplitSeq(x.r.Header.Get("Prefer"), ",") {
		if text, ok := strings.CutPrefix(strings.TrimSpace(preference), "wait="); ok {
			seconds, _ := strconv.ParseUint(text, 10, 16)
			return min(time.Duration(seconds)*time.Second, maxWait)
		}
	}
	return 0
}

func (x *exchange) explain(err error) *refusal {
	if refused, ok := errors.AsType[broker.Refused](err); ok {
		r := x.fromBroker(refused.Refusal)
		r.onRecord = true
		return r
	}
	switch invalid, ok := errors.AsType[*skills.Error](err); {
	case ok && invalid.Code == skills.CodeVersion:
		return &refusal{status: http.StatusUnprocessableEntity, Error: invalid}
	case ok:
		return &refusal{status: http.StatusBadRequest, Error: invalid}
	case errors.Is(err, publish.ErrBusy):
		return x.tooMany(time.Second, "Nothing was started: "+err.Error()+".")
	case errors.Is(err, publish.ErrFull):
		return x.unreachable(http.StatusServiceUnavailable, "storage_full", time.Hour, "Nothing was started: "+err.Error()+".")
	}
	return x.fromBroker(x.Broker.Unavailable("a skill cannot be served", err))
}
