package server

import (
	"context"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/people"
)

// followState keeps what this replica has in memory in step with the database. The runs, which rest on all this, follow after it.
func (s *Server) followState() {
	s.node.Follow("people", func(ctx context.Context, id string) error {
		changed, err := s.people.Follow(ctx, id)
		for _, p := range changed {
			s.endRunsOfDisabled(p)
		}
		return err
	})
	s.node.Follow("sessions", s.gate.FollowSession)
	s.node.Follow("revocations", s.tokens.FollowRevocation)
	s.node.Follow("oauth_clients", s.clients.Follow)
	s.node.Follow("connections", s.runs.Connections.Follow)
	s.node.Follow("pins", s.mcp.Pins.Follow)
	s.node.FollowAll(s.reloadStored, "connectors", "mcp_servers", "skill_sources", "pins")
	s.node.FollowAll(s.grants.Reload, "grants")
	s.node.FollowAll(s.published.Keys.Reload, "skill_keys")
}

// followMandates comes after the runs, whose leases it judges.
func (s *Server) followMandates() {
	reload := func(ctx context.Context) error {
		if err := s.mandates.Reload(ctx); err != nil {
			return err
		}
		s.reviewMandates()
		return nil
	}
	s.node.FollowAll(reload, "mandates")
	s.node.Follow("mandate_runs", func(ctx context.Context, run string) error {
		if run == cluster.Everything {
			return reload(ctx)
		}
		return s.mandates.FollowLease(ctx, run)
	})
}

func (s *Server) reviewMandates() {
	if err := s.mandates.Review(); err != nil {
		s.Logger.Error("cannot record the end of a backend's run", "error", err)
	}
}

// endRunsOfDisabled is for a run that started here too late for the replica that disabled its person to know of it.
func (s *Server) endRunsOfDisabled(p people.Person) {
	for _, r := range s.runs.Live() {
		if p.Disabled && r.Person() == p.ID && r.Replica == s.node.ID() {
			s.runs.EndQuietly(r, p.ID+" was disabled")
		}
	}
}
