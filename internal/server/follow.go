package server

import (
	"context"
	"errors"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/people"
)

// followState keeps what this replica has in memory in step with the database. The runs, which rest on all this, follow after it.
func (s *Server) followState(directory *people.Directory) {
	s.node.Follow("people", func(ctx context.Context, id string) error {
		changed, err := directory.Follow(ctx, id)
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

// reloadStored compiles the policy with the definitions that the database has now.
func (s *Server) reloadStored(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.reloadStoredLocked(ctx)
}

// doubtLocked follows the write of a definition that has failed, and may have been stored all the same.
func (s *Server) doubtLocked(failure error) error {
	_ = s.reloadStoredLocked(s.ctx) // its error would only repeat the first
	return failure
}

func (s *Server) reloadStoredLocked(ctx context.Context) error {
	stored, err := s.readStored(ctx)
	if err != nil {
		return err
	}
	s.stored = stored
	if file, err := s.config.Policy(stored); err == nil {
		s.declare(file)
	} else {
		s.problem = stillInForce(err) // another replica's file has allowed what this one's does not
	}
	if s.problem != nil {
		s.reloadLocked()
	}
	return nil
}

func (s *Server) readStored(ctx context.Context) (config.Stored, error) {
	stored := s.stored
	var errs [3]error
	stored.Connectors, errs[0] = s.db.Connectors(ctx)
	stored.MCPServers, errs[1] = s.servers.all(ctx)
	stored.SkillSources, errs[2] = s.db.SkillSources(ctx)
	return stored, errors.Join(errs[:]...)
}
