package server

import (
	"fmt"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/config"
)

const pollInterval = 200 * time.Millisecond

// configuration is the last good procura.yaml, and what was made from it.
type configuration struct {
	mu       sync.Mutex
	config   *config.Config
	stamp    config.Stamp
	problem  error
	stored   config.Stored
	files    agentenv.Files
	bundle   bundle
	declared declared
}

// watch follows procura.yaml, and ends a broker whose state folder has been taken away.
func (s *Server) watch() {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			if s.homeIsGone() {
				s.stop(fmt.Errorf("the state folder %s was removed or replaced", s.Home))
				return
			}
			s.refresh(false)
			s.settle()
		case <-s.ctx.Done():
			return
		}
	}
}

// Refresh implements api.Host. It also tries a refused file again, since the cause may lie outside it, as with a missing CA.
func (s *Server) Refresh() {
	s.refresh(true)
	s.settle()
}

func (s *Server) refresh(retry bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.renewCertificateLocked()
	if config.StampOfAll(s.Home.Config()) != s.stamp || retry && s.problem != nil {
		s.reloadLocked()
	}
	s.recordDeclarationsLocked()
}

func (s *Server) reloadLocked() {
	next, stamp, problem := config.LoadSettled(s.Home.Config(), s.stamp)
	if problem == nil {
		problem = s.applyLocked(next)
	}
	if problem != nil && s.problem != nil && stamp == s.stamp {
		s.problem = stillInForce(problem)
		return // this version's refusal is on record
	}
	s.stamp, s.problem = stamp, nil
	event := audit.Change(audit.Actor{}, "config.reload")
	event.PolicyVersion = s.grants.Policy().Version
	if problem != nil {
		s.problem = stillInForce(problem)
		event.Decision, event.Reason = audit.Deny, s.problem.Error()
		s.Logger.Error("cannot reload", "error", s.problem)
	}
	if err := s.log.Record(event, audit.Committed); err != nil {
		s.Logger.Error("cannot record a reload", "error", err)
	}
}

func stillInForce(problem error) error {
	return fmt.Errorf("%w (the last good configuration stays in force)", problem)
}

// AgentFiles implements api.Host.
func (s *Server) AgentFiles() agentenv.Files {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.files
}

func (s *Server) configError() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	problem := s.problem
	if problem == nil && s.certificate != nil {
		problem = s.certificate.problem
	}
	if problem == nil {
		return ""
	}
	return problem.Error()
}
