package door

import (
	"net/http"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/run"
)

// claim counts the request's connection for its run, from now on.
func claim(r *http.Request, caller *run.Run) *broker.Refusal {
	if conn := fair.ConnOf(r.Context()); conn != nil {
		if over := conn.Claim(caller.Share()); over != nil {
			return broker.Overdrawn(caller, over)
		}
	}
	return nil
}
