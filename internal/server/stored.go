package server

import (
	"context"
	"errors"
	"maps"
	"strings"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
)

func (s *Server) readStored(ctx context.Context) (config.Stored, error) {
	stored := s.stored
	var errs [3]error
	stored.Connectors, errs[0] = s.db.Connectors(ctx)
	stored.MCPServers, errs[1] = s.servers.all(ctx)
	stored.SkillSources, errs[2] = s.db.SkillSources(ctx)
	return stored, errors.Join(errs[:]...)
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

// changeStored puts an edit in force, if the policy compiles with it and it can be kept.
func (s *Server) changeStored(edit func(*config.Stored), keep func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored := s.stored
	edit(&stored)
	if _, err := s.config.Policy(stored); err != nil {
		return problem.Conflict.Errorf("nothing was changed, as the policy would then be wrong: %w", err)
	}
	if err := keep(); err != nil {
		return s.doubtLocked(err)
	}
	file, err := s.config.Policy(stored) // with the pins as keep has left them
	if err != nil {
		return err
	}
	s.adoptLocked(stored, file)
	return nil
}

// adoptLocked puts definitions in force that have been stored, with the policy that they make.
func (s *Server) adoptLocked(stored config.Stored, file policy.File) {
	s.stored = stored
	s.declare(file)
	if s.problem != nil {
		s.reloadLocked() // the file may have been waiting for one of them
	}
}

// Define implements api.Host.
func (s *Server) Define(ctx context.Context, by, name string, d *connector.Definition) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, wasStored := s.stored.Connectors[name]
	_, inFile := s.config.Connectors[name]
	_, exists := s.grants.Policy().Catalogue.Get(name)
	stored := s.stored
	stored.Connectors = maps.Clone(stored.Connectors)
	switch {
	case d == nil && (!wasStored || stored.Connectors[name].Adjusts()): // a tenant outlasts its connections
		return nil
	case d == nil:
		delete(stored.Connectors, name)
	case inFile && d.Adjusts():
		return problem.Conflict.Errorf("procura.yaml sets %s; change it there, under connectors: %[1]s: with:", name)
	case inFile || exists && (!wasStored || stored.Connectors[name].Adjusts()) && !d.Adjusts():
		return problem.Conflict.Errorf("connector %s exists already; leave out --host to connect it, or pick another name", name)
	default:
		stored.Connectors[name] = *d
	}
	file, err := s.config.Policy(stored)
	if err != nil {
		if d == nil {
			return nil // an agent in the file still names it
		}
		return err
	}
	if err := s.storeDefinition(context.WithoutCancel(ctx), by, name, d); err != nil {
		return s.doubtLocked(err)
	}
	s.adoptLocked(stored, file)
	return nil
}

func (s *Server) storeDefinition(ctx context.Context, by, name string, d *connector.Definition) error {
	event := audit.Change(audit.Actor{User: by}, "connector.remove")
	event.Connector = name
	if d == nil {
		return errors.Join(s.db.DeleteConnector(ctx, name), s.log.Record(event, audit.Synced))
	}
	event.Operation, event.Arguments = "connector.add", map[string]string{"bases": strings.Join(d.Bases, " ")}
	if d.Adjusts() {
		event.Operation, event.Arguments = "connector.set", d.With
	}
	if err := s.log.Record(event, audit.Synced); err != nil {
		return err
	}
	return s.db.PutConnector(ctx, name, *d)
}
