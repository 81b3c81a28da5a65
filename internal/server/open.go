package server

import (
	"context"
	"errors"
	"os/user"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/budget"
	"github.com/procura-broker/procura/internal/ca"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/notify"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/signin"
	"github.com/procura-broker/procura/internal/usage"
	"github.com/procura-broker/procura/internal/vault"
)

// open builds everything that rests on the database. Each step needs those before it.
func (s *Server) open(ctx context.Context) (*api.Server, error) {
	for _, step := range []func(context.Context) error{
		s.openState, s.openPeople, s.openRuns, s.openClients, s.openOAuth, s.openMandates, s.openBroker,
		s.openGateway, s.openRemoteSkills, s.openPublished, s.resume,
	} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return s.openManagement(ctx)
}

// openState opens the keys and the log.
func (s *Server) openState(ctx context.Context) (err error) {
	if s.vault, err = vault.Open(ctx, s.db, s.masterKeys(s.configInForce)); err != nil {
		return s.explainMasterKey(err)
	}
	if err := s.node.Seal(ctx, s.vault.Derive("replicas", secret.Value{})); err != nil {
		return err
	}
	if s.log, err = audit.Open(ctx, s.db, s.logOptions()); err != nil {
		return err
	}
	s.closers = append(s.closers, s.log.Close)
	s.ca, err = ca.Open(ctx, s.db, s.vault, time.Now)
	return err
}

func (s *Server) logOptions() audit.Options {
	options := audit.Options{Key: s.vault.Derive("audit", secret.Value{}), Committed: s.timeCommits(), Logger: s.Logger}
	if s.db.Shared() {
		// A replica has no journal, since its disk may go with it.
		options.CheckpointPath = s.Home.PostgresCheckpoint()
	} else {
		options.CheckpointPath, options.JournalPath = s.Home.Checkpoint(), s.Home.AuditJournal()
	}
	return options
}

func (s *Server) openPeople(ctx context.Context) (err error) {
	if s.status.Owner, err = s.db.Owner(ctx, localUser(), time.Now()); err != nil {
		return err
	}
	if s.people, err = people.Open(ctx, s.db, s.log, s.status.Owner); err != nil {
		return err
	}
	s.gate, err = signin.Open(ctx, signin.Options{URL: s.url, DB: s.db, Log: s.log, Vault: s.vault, People: s.people, Logger: s.Logger})
	return err
}

// openRuns opens what runs draw on. The stored runs are taken up only once there is a policy.
func (s *Server) openRuns(ctx context.Context) error {
	connections, err := credential.Open(ctx, s.db, s.vault)
	if err != nil {
		return err
	}
	s.closers = append(s.closers, connections.Close)
	if err := connections.ShareWith(s.Home); err != nil {
		return err
	}
	if s.grants, err = approval.OpenGrants(ctx, s.db, s.log); err != nil {
		return err
	}
	s.runs = &run.Registry{DB: s.db, Node: s.node, Shares: &s.shares, Log: s.log, Connections: connections, Policy: s.grants.Policy, Issuer: s.status.URL, Logger: s.Logger, Ended: s.runEnded}
	return nil
}

// openBroker opens the path of a call, and the ways to it.
func (s *Server) openBroker(context.Context) error {
	queue := &approval.Queue{DB: s.db, Log: s.log, Vault: s.vault, Grants: s.grants, Node: s.node, RunIsLive: func(id string) bool {
		_, live := s.runs.Find(id)
		return live
	}}
	queue.Follow(s.ctx)
	s.notifier = notify.New(s.ctx, notify.Options{Queue: queue, Node: s.node, URL: s.status.URL, Now: time.Now, Logger: s.Logger})
	s.broker = &broker.Broker{
		Node: s.node, Log: s.log, Queue: queue, Budgets: &budget.Ledger{DB: s.db}, Tell: s.notifier.Tell, Logger: s.Logger, URL: s.status.URL, SpoolFolder: string(s.Home),
	}
	s.openTelemetry()
	s.openIdentity()
	s.openRemote()
	return nil
}

// resume puts the configuration in force, takes up the stored runs, and follows the other replicas.
func (s *Server) resume(ctx context.Context) (err error) {
	if s.stored, err = s.readStored(ctx); err != nil {
		return err
	}
	if err := s.applyLocked(s.config); err != nil {
		return err
	}
	s.followState()
	if err := s.runs.Resume(ctx); err != nil {
		return err
	}
	s.followMandates()
	s.followAgreement()
	s.reviewMandates()
	s.reviewJobs()
	return nil
}

func (s *Server) openManagement(ctx context.Context) (*api.Server, error) {
	ledger, err := usage.Open(ctx, s.db, s.log, s.grants.Policy, s.node.Leads, s.Logger)
	if err != nil {
		return nil, err
	}
	s.closers = append(s.closers, ledger.Close)
	management := &api.Server{
		Host: s, Node: s.node, Metrics: s.metricsText, MCP: s, SkillHost: s, Skills: s.remote.Service, Gateway: s.mcp.Gateway, Broker: s.broker,
		OAuth: s.oauth, Consents: s.oauth.Consents, Clients: s.clients, Mandates: s.mandates, Published: s.published.Service,
		Usage: ledger, AuditHost: s.keepAudit(ledger), Networks: &s.networks, Leases: s.leases, CI: s.jobs, Welcome: s.welcome, Notifier: s.notifier, People: s.people, Links: s.gate,
		DB: s.db, Log: s.log, Runs: s.runs, Queue: s.broker.Queue, Connections: s.runs.Connections, Send: s.broker.Send,
	}
	s.people.OnDisable(management.EndAllOf)
	s.people.OnRole(s.fitToRole(management.EndRunsBeyond))
	if err := s.people.Resume(ctx); err != nil {
		s.Logger.Error("cannot clear up after a disabled or demoted person", "error", err)
	}
	return management, s.openKeys(ctx, management)
}

func (s *Server) runEnded(ctx context.Context, id string) error {
	s.networks.Close(id)
	return errors.Join(s.mandates.RunEnded(ctx, id), s.tokens.EndRun(ctx, id), s.grants.EndRun(ctx, id))
}

func localUser() string {
	if current, err := user.Current(); err == nil && current.Username != "" {
		return current.Username
	}
	return "owner"
}
