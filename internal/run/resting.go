package run

import (
	"context"
	"time"

	"github.com/procura-broker/procura/internal/audit"
)

// lookBack is how many of a run's last events are searched for a call with a token.
const lookBack = 100

// EndResting ends a run of tokens that is not in memory, as after a restart, and that its tokens would take up again.
// Only the log knows of such a run. It reports whether there was one, of a user whom the caller sees.
func (g *Registry) EndResting(ctx context.Context, id string, sees func(user string) bool, reason string) (bool, error) {
	if id == "" { // the filter would select every run
		return false, nil
	}
	var last audit.Event
	err := g.Log.Query(ctx, audit.Filter{Run: id, Last: lookBack}, func(e audit.Event) error {
		if e.TokenID != "" {
			last = e
		}
		return nil
	})
	if err != nil || last.TokenID == "" || !sees(last.User) {
		return false, err
	}
	now := time.Now()
	if ended, _, err := g.DB.TokenRun(ctx, id, now); err != nil || !ended.Before(last.Time.Truncate(time.Millisecond)) {
		return false, err
	}
	if err := g.DB.EndTokenRun(ctx, id, now, now.Add(tokenRunMemory)); err != nil {
		return false, err
	}
	if r, live := g.Find(id); live { // a token has come meanwhile
		return true, g.End(r, reason)
	}
	last.TokenID, last.TraceID = "", ""
	event := audit.Change(last.Actor, "run.end")
	event.Reason = reason
	return true, g.Log.Record(event, audit.Committed)
}
