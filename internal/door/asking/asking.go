// Package asking is the door by which an agent raises, explains and awaits its own requests. It can answer none.
package asking

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/respond"
	"github.com/procura-broker/procura/internal/run"
)

const (
	prefix  = "/agent/"
	maxBody = 32 << 10
)

// Door serves the paths below /agent/.
type Door struct {
	Broker   *broker.Broker
	Identity *door.Identity
}

type endpoint func(r *http.Request, caller *run.Run) (broker.Standing, *broker.Refusal)

// Beside returns a handler that serves this door's paths and leaves the others to rest.
func (d Door) Beside(rest http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST "+broker.AskPath, d.serve(d.askAhead))
	mux.Handle("GET "+broker.AskPath+"/{id}", d.serve(d.await))
	mux.Handle("POST "+broker.AskPath+"/{id}/reason", d.serve(d.addReason))
	mux.Handle(prefix, d.serve(func(*http.Request, *run.Run) (broker.Standing, *broker.Refusal) {
		return broker.Standing{}, broker.NotFound(
			fmt.Sprintf("An agent has POST %[1]s, GET %[1]s/ID and POST %[1]s/ID/reason. Only a person can answer a request.", broker.AskPath))
	}))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.EscapedPath(), prefix) {
			mux.ServeHTTP(w, r)
		} else {
			rest.ServeHTTP(w, r)
		}
	})
}

func (d Door) serve(handle endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		caller, unknown := d.Identity.Identify(r, door.AnyDoor)
		if unknown != nil {
			d.Broker.Refuse(w, r, nil, origin.Origin{}, unknown)
			return
		}
		d.Broker.Attend(w, r, caller, func() { handle.answer(w, r, caller) })
	}
}

func (handle endpoint) answer(w http.ResponseWriter, r *http.Request, caller *run.Run) {
	reply, refused := handle(r, caller)
	if refused != nil {
		w.Header().Set("Procura-Error", refused.Code)
		respond.JSON(w, refused.Status, refused)
		return
	}
	respond.JSON(w, http.StatusOK, reply)
}

func (d Door) askAhead(r *http.Request, caller *run.Run) (broker.Standing, *broker.Refusal) {
	var in struct {
		broker.Wish
		Reason string `json:"reason"`
	}
	if refused := decode(r, &in); refused != nil {
		return broker.Standing{}, refused
	}
	return d.Broker.Ask(r.Context(), caller, in.Wish, in.Reason)
}

func (d Door) addReason(r *http.Request, caller *run.Run) (broker.Standing, *broker.Refusal) {
	var in struct {
		Reason string `json:"reason"`
	}
	if refused := decode(r, &in); refused != nil {
		return broker.Standing{}, refused
	}
	if in.Reason == "" {
		return broker.Standing{}, broker.BadRequest(`Send {"reason": "why the task needs this"}.`)
	}
	return d.Broker.AddReason(r.Context(), caller, r.PathValue("id"), in.Reason)
}

func (d Door) await(r *http.Request, caller *run.Run) (broker.Standing, *broker.Refusal) {
	seconds, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("wait"), "0"))
	if err != nil || seconds < 0 || seconds > broker.MaxWait {
		return broker.Standing{}, broker.BadRequest(fmt.Sprintf("wait takes a number of seconds from 0 to %d.", broker.MaxWait))
	}
	return d.Broker.Await(r.Context(), caller, r.PathValue("id"), time.Duration(seconds)*time.Second)
}

// decode takes JSON whatever its label, since curl calls it a form unless told otherwise.
func decode[T any](r *http.Request, in *T) *broker.Refusal {
	decoder := json.NewDecoder(io.LimitReader(r.Body, maxBody))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(in); err != nil {
		return broker.BadRequest(fmt.Sprintf("The body must be a JSON object of at most %d KiB: %.200v.", maxBody>>10, err))
	}
	return nil
}
