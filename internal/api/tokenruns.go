package api

import (
	"context"
	"slices"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
)

// tokenRuns lists, newest first, the live runs of tokens that a person sees and keep accepts. The store has no row for them.
func (s *Server) tokenRuns(ctx context.Context, viewer people.Person, keep func(*run.Run) bool) (runs []store.PastRun) {
	live := slices.DeleteFunc(s.runsSeenBy(viewer), func(r *run.Run) bool { return r.Issuer == "" || !keep(r) })
	live = live[max(0, len(live)-MaxPage):]
	calls := s.countCalls(ctx, live...)
	for _, r := range slices.Backward(live) {
		runs = append(runs, store.PastRun{Run: r.Run, Root: r.Root().ID, Calls: calls[r.ID]})
	}
	return runs
}
