package publish

import (
	"context"
	"sync"

	"github.com/procura-broker/procura/internal/run"
)

// identity is what a standing run is made from.
type identity struct {
	agent, user string
	// adopts is the connector that it has unless its agent is declared.
	adopts string
}

// standingRuns are those of keys, of strangers and of backends, which have no launcher. Each starts at its first use.
type standingRuns struct {
	registry *run.Registry
	starting sync.Mutex
	runs     sync.Map // by identity, to *run.Run
}

func (s *standingRuns) live(who identity) *run.Run {
	if known, ok := s.runs.Load(who); ok && known.(*run.Run).Context().Err() == nil {
		return known.(*run.Run)
	}
	return nil
}

func (s *standingRuns) of(ctx context.Context, who identity) (*run.Run, error) {
	if r := s.live(who); r != nil {
		return r, nil
	}
	s.starting.Lock()
	defer s.starting.Unlock()
	if r := s.live(who); r != nil {
		return r, nil
	}
	spec := run.Spec{Program: who.agent, User: who.user, Connectors: []string{}}
	if who.adopts != "" {
		spec.Connectors = []string{who.adopts}
	}
	started, err := s.registry.Start(ctx, spec)
	if err == nil {
		s.runs.Store(who, started.Run)
	}
	return started.Run, err
}

// end waits for no start: the feed of changes calls it, and a start waits for the feed.
func (s *standingRuns) end(who identity, reason string) {
	if known, ok := s.runs.LoadAndDelete(who); ok {
		s.registry.EndQuietly(known.(*run.Run), reason)
	}
}
