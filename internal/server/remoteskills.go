package server

import (
	"context"
	"errors"
	"maps"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/door/remote"
	"github.com/procura-broker/procura/internal/remoteskill"
)

// openRemoteSkills must come after the gateway, and before the policy is first compiled.
func (s *Server) openRemoteSkills(context.Context) error {
	s.remote = remote.Door{Service: &remoteskill.Service{Broker: s.broker, Runs: s.runs, Pins: s.mcp.Pins, DB: s.db, Announce: s.notifier.TellOfSkillReview}, Identity: s.identity}
	s.broker.Skills, s.mcp.Skills, s.stored.ApprovedSkills = s.remote, s.remote.Service, s.remote.Permissions
	return nil
}

// SetSkillSource implements api.SkillHost.
func (s *Server) SetSkillSource(ctx context.Context, name string, source *connector.SkillSource, record func() error) error {
	return s.changeStored(func(stored *config.Stored) {
		stored.SkillSources = maps.Clone(stored.SkillSources)
		if delete(stored.SkillSources, name); source != nil {
			stored.SkillSources[name] = *source
		}
	}, func() error {
		if err := record(); err != nil {
			return err
		}
		// What was approved of one provider says nothing of the next of that name.
		forgotten := s.remote.Pins.Forget(ctx, remoteskill.PinSource(name))
		if source == nil || forgotten != nil {
			return errors.Join(forgotten, s.db.DeleteSkillSource(ctx, name))
		}
		return s.db.AddSkillSource(ctx, name, *source)
	})
}
