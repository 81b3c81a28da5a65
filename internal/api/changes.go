package api

import (
	"context"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/people"
)

// Change says which of the things that the caller may see have changed since the Change before.
type Change struct {
	Requests bool `json:"requests,omitempty"`
	Runs     bool `json:"runs,omitempty"`
	Policy   bool `json:"policy,omitempty"`
	Log      bool `json:"log,omitempty"`
}

// watched is the state that watchChanges compares.
type watched struct {
	policy string
	runs   []string
	log    int64
}

func (s *Server) watched(ctx context.Context, person people.Person) watched {
	w := watched{policy: s.Runs.Policy().Version, log: s.Usage.Revision(ctx, only(person))}
	for _, r := range s.runsSeenBy(person) {
		w.runs = append(w.runs, r.ID)
	}
	return w
}

func (s *Server) watchChanges(ctx context.Context, _ None, x exchange[Change]) error {
	requests, stop := s.Queue.Subscribe()
	defer stop()
	ticker := time.NewTicker(time.Second / 4)
	defer ticker.Stop()
	before, change := s.watched(ctx, x.person), Change{}
	err := x.sendNow(change)
	for err == nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case request := <-requests:
			change.Requests = change.Requests || x.person.Sees(request.Entry.Person())
		case <-ticker.C:
			now := s.watched(ctx, x.person)
			change.Runs, change.Policy, change.Log = !slices.Equal(now.runs, before.runs), now.policy != before.policy, now.log != before.log
			// A request shows whether its run has ended.
			if change.Requests = change.Requests || change.Runs; change != (Change{}) {
				err = x.sendNow(change)
			}
			before, change = now, Change{}
		}
	}
	return err
}
