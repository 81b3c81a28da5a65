// Package publish keeps the skills that the broker publishes: their descriptors, keys and executions.
//
// An invocation has two legs. The caller's run is judged on the action skill.ID. The backend then
// works as the skill's own agent, so that nothing of the caller's reaches it but the inputs.
package publish

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/command"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/skills"
)

// Options are what the service stands on.
type Options struct {
	DB       *store.Store
	Node     *cluster.Node
	Log      *audit.Log
	Vault    *vault.Vault
	People   *people.Directory
	Runs     *run.Registry
	Broker   *broker.Broker
	Gateway  *gateway.Gateway
	Commands *command.Starter
	Logger   *slog.Logger
	// Origin is the broker's own, which is where constraints take an invocation to go.
	Origin origin.Origin
}

// Service is safe for concurrent use once Configure has been called.
type Service struct {
	Options
	Keys *Keys

	catalogue atomic.Pointer[Catalogue]
	standing  standingRuns
	ledger    *ledger
	life      context.Context
	// gate is held for reading by whoever adds to working, so that nobody does after Close.
	gate     sync.RWMutex
	working  sync.WaitGroup
	settling sync.Mutex
}

// Open reads the keys. What the last broker left unfinished is settled in the background.
// When life ends, the executions that are under way fail.
func Open(life context.Context, options Options) (*Service, error) {
	s := &Service{Options: options, life: life, standing: standingRuns{registry: options.Runs}}
	s.Keys = &Keys{service: s}
	if err := s.Keys.Reload(context.WithoutCancel(life)); err != nil {
		return nil, err
	}
	s.ledger = newLedger(options.DB)
	opened := time.Now()
	s.working.Go(func() { s.keepHouse(opened) })
	return s, nil
}

// Close returns once the end of every execution is stored. The service's life must have ended.
func (s *Service) Close() error {
	s.gate.Lock()
	defer s.gate.Unlock()
	s.working.Wait()
	return nil
}

// Catalogue returns the skills in force.
func (s *Service) Catalogue() *Catalogue { return s.catalogue.Load() }

// Configure puts skills in force. A backend whose skill is gone, or now has another person or service, is stopped.
func (s *Service) Configure(next *Catalogue) {
	last := s.catalogue.Swap(next)
	if last == nil {
		return
	}
	for _, was := range last.Skills {
		if now := next.Find(was.ID); now == nil || now.worker != was.worker {
			s.standing.end(was.worker, "its skill was changed or removed")
		}
	}
}

// Settings describe a published skill to those who manage it.
type Settings struct {
	ID          string             `json:"id"`
	Name        string             `json:"name"`
	Description string             `json:"description"`
	URL         string             `json:"descriptor_url"`
	Access      skills.Access      `json:"access"`
	Auth        skills.AuthType    `json:"auth"`
	Backend     string             `json:"backend"`
	Ask         bool               `json:"ask"`
	TimeoutMS   int64              `json:"timeout_ms"`
	Limits      config.SkillLimits `json:"limits"`
	Load        Load               `json:"load"`
}

// Describe returns a skill's settings and its present load.
func (s *Service) Describe(skill *Skill) Settings {
	load := s.ledger.count(skill.ID, Load{})
	claims, _ := s.claims(s.life, store.SkillClaim{Skill: skill.ID}) // without them this replica's count serves
	load.Running = max(load.Running, int64(len(claims)))
	return Settings{
		ID: skill.ID, Name: skill.Name, Description: skill.Description, URL: s.Broker.URL + Prefix + skill.ID, Access: skill.Access, Auth: skill.Auth.Type,
		Backend: skill.backend.kind(), Ask: skill.Ask, TimeoutMS: skill.Timeout.Milliseconds(), Limits: skill.Limits, Load: load,
	}
}
