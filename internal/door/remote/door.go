// Package remote is the door to other people's skills: an agent's own path for them, and their URLs as the proxy sees them.
package remote

import (
	"encoding/json"
	"errors"
	"net/http"

	jsonv2 "github.com/go-json-experiment/json"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/remoteskill"
	"github.com/procura-broker/procura/internal/respond"
	"github.com/procura-broker/procura/internal/run"
)

// maxBody leaves room for what surrounds the inputs.
const maxBody = remoteskill.MaxInputs + 8<<10

// Door translates, and leaves all judgment to the service.
type Door struct {
	*remoteskill.Service
	Identity *door.Identity
}

// Beside returns a handler that serves this door's path and leaves the others to rest.
func (d Door) Beside(rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != remoteskill.AgentPath {
			rest.ServeHTTP(w, r)
			return
		}
		caller, refusal := d.Identity.Identify(r, "")
		if refusal == nil {
			d.Broker.Attend(w, r, caller, func() { refusal = d.serveAgent(w, r, caller) })
		}
		if refusal != nil {
			d.Broker.Refuse(w, r, caller, origin.Origin{}, refusal)
		}
	})
}

func (d Door) serveAgent(w http.ResponseWriter, r *http.Request, caller *run.Run) *broker.Refusal {
	offered := d.Offered(caller, d.All())
	if r.Method == http.MethodGet {
		respond.Begin(w, "application/jsonl", http.StatusOK)
		for _, listing := range d.Listings(offered) {
			write(w, listing)
		}
		return nil
	}
	memory := caller.Share().Tab()
	defer memory.Close()
	text, err := memory.ReadAll(r.Body, r.ContentLength, maxBody)
	if over, isOver := errors.AsType[*fair.Exceeded](err); isOver {
		return broker.Overdrawn(caller, over)
	}
	var wish remoteskill.Wish
	if r.Method != http.MethodPost || len(text) > maxBody || jsonv2.Unmarshal(text, &wish, jsonv2.RejectUnknownMembers(true)) != nil {
		return broker.BadRequest(`GET lists the skills. To invoke one, POST {"skill": "SOURCE/ID", "inputs": {}} of at most 1 MiB.`)
	}
	k, err := d.Find(wish.Skill, offered)
	if err != nil {
		return broker.NotFound(err.Error() + ".")
	}
	respond.Begin(w, "application/jsonl", http.StatusOK)
	d.Fulfil(r.Context(), caller, k, wish, false, func(step remoteskill.Step) {
		write(w, step)
		_ = http.NewResponseController(w).Flush()
	})
	return nil
}

func write[T any](w http.ResponseWriter, value T) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // which would make an output up to six times what was counted
	_ = encoder.Encode(value)    // the agent may have gone
}
