package server

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// Each replica obeys its own procura.yaml. What a change of the file does for good, to grants, clients
// and mandates, waits until all have the same one, so a rollout can be halted or turned back.

type agreement struct {
	digest    atomic.Pointer[string]
	unsettled atomic.Bool
	settling  sync.Mutex
}

func (s *Server) noteConfig(c *config.Config) {
	if s.node == nil {
		return
	}
	// Keyed, since the file may hold a password.
	digest := hex.EncodeToString([]byte(s.vault.Derive("configuration", secret.New(c.Digest())).Reveal())[:6])
	s.digest.Store(&digest)
	if err := s.node.SetConfig(s.ctx, digest); err != nil {
		s.Logger.Error("cannot tell the other replicas of the configuration yet", "error", err)
	}
}

// agrees also compares releases, whose built-in connectors may differ.
func (s *Server) agrees(r store.Replica) bool {
	return r.ID == s.node.ID() || r.Config == *s.digest.Load() && r.Version == build.Version()
}

func (s *Server) allAgree() bool {
	return !slices.ContainsFunc(s.node.Replicas(), func(r store.Replica) bool { return !s.agrees(r) })
}

func (s *Server) followAgreement() {
	s.node.FollowAll(func(context.Context) error {
		s.unsettled.Store(true)
		return nil
	}, "replicas")
}

// declare puts a compiled file in force.
func (s *Server) declare(file policy.File) {
	if s.grants.Declare(file); s.node == nil {
		s.clearUpAfterFile(s.grants.Lapsed())
	}
	s.unsettled.Store(true)
}

// settle has one replica do for good what the file calls for.
func (s *Server) settle() {
	if s.node == nil {
		return
	}
	s.settling.Lock()
	defer s.settling.Unlock()
	if !s.node.Leads() || !s.unsettled.Swap(false) || !s.allAgree() {
		return
	}
	// A grant can be read before the connector that it is for, which Sync then brings.
	suspects := s.grants.Lapsed()
	if s.node.Sync(s.ctx) != nil {
		s.unsettled.Store(true)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.allAgree() {
		s.clearUpAfterFile(suspects)
	}
}

func (s *Server) clearUpAfterFile(suspects map[string]bool) {
	if err := errors.Join(s.grants.RemoveLapsed(s.ctx, suspects), s.clients.ClearUp(s.ctx), s.mandates.Review()); err != nil {
		s.Logger.Error("cannot clear up after a change of the configuration", "error", err)
	}
}

func (s *Server) describeReplicas() (replicas []api.Replica) {
	for _, r := range s.node.Replicas() {
		replicas = append(replicas, api.Replica{
			ID: r.ID, Host: r.Host, Version: r.Version, Started: r.Started, Address: r.Address, Config: r.Config, This: r.ID == s.node.ID(), Agrees: s.agrees(r),
		})
	}
	slices.SortFunc(replicas, func(a, b api.Replica) int { return cmp.Or(a.Started.Compare(b.Started), cmp.Compare(a.ID, b.ID)) })
	return replicas
}
