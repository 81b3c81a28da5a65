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

// open builds everything that rests on the database.
func (s *Server) open(ctx context.Context) (*api.Server, error) {
	safe, err := s.openState(ctx)
	if err != nil {
		return nil, err
	}
	directory, err := people.Open(ctx, s.db, s.log, s.status.Owner)
	if err != nil {
		return nil, err
	}
	if err := s.openClients(ctx); err != nil {
		return nil, err
	}
	if s.gate, err = signin.Open(ctx, signin.Options{URL: s.url, DB: s.db, Log: s.log, Vault: safe, People: directory, Logger: s.Logger}); err != nil {
		return nil, err
	}
	connections, err := credential.Open(ctx, s.db, safe)
	if err != nil {
		return nil, err
	}
	s.closers = append(s.closers, connections.Close)
	if err := connections.ShareWith(s.Home); err != nil {
		return nil, err
	}
	if s.grants, err = approval.OpenGrants(ctx, s.db, s.log); err != nil {
		return nil, err
	}
	s.runs = &run.Registry{DB: s.db, Node: s.node, Shares: &s.shares, Log: s.log, Connections: connections, Policy: s.grants.Policy, Issuer: s.status.URL, Logger: s.Logger, Ended: s.runEnded}
	if err := s.openOAuth(ctx, safe, directory); err != nil {
		return nil, err
	}
	s.openConsents(directory)
	s.oauth.Resources.Add(s.outsideResource)
	if err := s.openMandates(ctx, directory); err != nil {
		return nil, err
	}
	queue := &approval.Queue{DB: s.db, Log: s.log, Vault: safe, Grants: s.grants, Node: s.node, RunIsLive: func(id string) bool {
		_, live := s.runs.Find(id)
		return live
	}}
	queue.Follow(s.ctx)
	s.broker = &broker.Broker{Node: s.node, Log: s.log, Queue: queue, Budgets: &budget.Ledger{DB: s.db}, Logger: s.Logger, URL: s.status.URL, SpoolFolder: string(s.Home)}
	s.openTelemetry(safe)
	s.notifier = notify.New(s.ctx, notify.Options{Queue: queue, Node: s.node, URL: s.status.URL, Now: time.Now, Logger: s.Logger})
	s.broker.Tell = s.notifier.Tell
	s.openIdentity(directory)
	s.openRemote(directory)
	if s.stored.Connectors, err = s.db.Connectors(ctx); err != nil {
		return nil, err
	}
	if err := s.openGateway(ctx, safe); err != nil {
		return nil, err
	}
	if err := s.openRemoteSkills(ctx); err != nil {
		return nil, err
	}
	if err := s.openPublished(safe, directory); err != nil {
		return nil, err
	}
	if err := s.applyLocked(s.config); err != nil {
		return nil, err
	}
	s.followState(directory)
	if err := s.runs.Resume(ctx); err != nil {
		return nil, err
	}
	s.followMandates()
	s.followAgreement()
	s.reviewMandates()
	s.reviewJobs()
	ledger, err := usage.Open(ctx, s.db, s.log, s.grants.Policy, s.node.Leads, s.Logger)
	if err != nil {
		return nil, err
	}
	s.closers = append(s.closers, ledger.Close)
	management := &api.Server{
		Host: s, Node: s.node, Metrics: s.metricsText, MCP: s, SkillHost: s, Skills: s.remote.Service, Gateway: s.mcp.Gateway, Broker: s.broker,
		OAuth: s.oauth, Consents: s.oauth.Consents, Clients: s.clients, Mandates: s.mandates, Published: s.published.Service,
		Usage: ledger, AuditHost: s.keepAudit(ledger), Networks: &s.networks, Leases: s.leases, CI: s.jobs, Welcome: s.welcome, Notifier: s.notifier, People: directory, Links: s.gate,
		DB: s.db, Log: s.log, Runs: s.runs, Queue: queue, Connections: connections, Send: s.broker.Send,
	}
	directory.OnDisable(management.EndAllOf)
	directory.OnRole(s.fitToRole(management.EndRunsBeyond))
	if err := directory.Resume(ctx); err != nil {
		s.Logger.Error("cannot clear up after a disabled or demoted person", "error", err)
	}
	return management, s.openKeys(ctx, safe, management)
}

// openState opens the keys and the log, and learns who the owner is.
func (s *Server) openState(ctx context.Context) (_ *vault.Vault, err error) {
	safe, err := vault.Open(ctx, s.db, s.masterKeys(s.configInForce))
	if err != nil {
		return nil, s.explainMasterKey(err)
	}
	if err := s.node.Seal(ctx, safe.Derive("replicas", secret.Value{})); err != nil {
		return nil, err
	}
	if s.log, err = audit.Open(ctx, s.db, s.logOptions(safe)); err != nil {
		return nil, err
	}
	s.closers = append(s.closers, s.log.Close)
	if s.ca, err = ca.Open(ctx, s.db, safe, time.Now); err != nil {
		return nil, err
	}
	if s.status.Owner, err = s.db.Owner(ctx, localUser(), time.Now()); err != nil {
		return nil, err
	}
	return safe, nil
}

func (s *Server) logOptions(safe *vault.Vault) audit.Options {
	options := audit.Options{Key: safe.Derive("audit", secret.Value{}), Committed: s.timeCommits(), Logger: s.Logger}
	if s.db.Shared() {
		// A replica has no journal, since its disk may go with it.
		options.CheckpointPath = s.Home.PostgresCheckpoint()
	} else {
		options.CheckpointPath, options.JournalPath = s.Home.Checkpoint(), s.Home.AuditJournal()
	}
	return options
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
