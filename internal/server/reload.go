package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/ci"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/upstream"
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

// applyLocked puts a configuration in force: all of it, or with an error none.
func (s *Server) applyLocked(next *config.Config) error {
	needsRestart := errors.New("this changes only with a restart; run `procura stop`")
	same := map[string]bool{
		"listen": next.Listen == s.config.Listen, "database": next.Database.Reveal() == s.config.Database.Reveal(),
		"public_url": next.PublicURL == s.config.PublicURL, "tls": next.TLS == s.config.TLS,
		"trusted_proxies": slices.Equal(next.TrustedProxies, s.config.TrustedProxies),
		"plain_http_from": slices.Equal(next.PlainHTTPFrom, s.config.PlainHTTPFrom),
	}
	for _, key := range slices.Sorted(maps.Keys(same)) {
		if !same[key] {
			return next.Blame(needsRestart, key)
		}
	}
	file, err := next.Policy(s.stored)
	if err != nil {
		return err
	}
	published, err := s.compilePublished(next, file)
	if err != nil {
		return err
	}
	clients, err := s.compileClients(next)
	if err != nil {
		return err
	}
	jobRules, err := ci.Compile(next, s.status.URL)
	if err != nil {
		return err
	}
	issuers, err := s.identity.PrepareIssuers(next, &http.Client{Transport: toIssuers{s}})
	if err != nil {
		return err
	}
	options := s.upstreamOptions(next)
	client, err := upstream.New(options)
	if err != nil {
		return blameNetwork(next, err)
	}
	telemetry, err := s.planTelemetry(next, options)
	if err != nil {
		return err
	}
	// Agents verify tunnelled hosts themselves, so they need the same private CAs.
	roots := slices.Clone(options.CAFiles)
	for _, name := range slices.Sorted(maps.Keys(next.Upstreams)) {
		if path := next.Upstreams[name].CA; path != "" && !slices.Contains(roots, path) {
			roots = append(roots, path)
		}
	}
	if next.TLS.On() {
		roots = append(roots, cmp.Or(next.TLS.CA, next.TLS.Cert))
	}
	files, err := s.writeBundleLocked(roots)
	if err == nil {
		err = next.MasterKey.Transit.Guard(string(s.Home))
	}
	if err != nil {
		client.Close()
		return err
	}
	if !maps.Equal(next.Declarations(), s.config.Declarations()) {
		s.declared.due = time.Time{}
	}
	s.config, s.files = next, files
	s.recordDeclarationsLocked()
	s.applyOperations(next, telemetry)
	s.noteConfig(next)
	s.configureOAuth(next)
	s.notifier.Configure(next.Notifications, client)
	s.gate.SetProvider(providerOf(next.SignIn), client)
	s.clients.Apply(clients, client)
	if old := s.broker.Configure(&broker.Settings{Upstream: client, Hold: time.Duration(next.Approvals.Hold)}); old != nil {
		old.Upstream.Close()
	}
	s.jobs.Apply(jobRules)
	s.reviewJobs()
	s.identity.Trust(issuers)
	s.declare(file)
	s.published.Configure(published)
	return nil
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
		return api.ErrConflict.Errorf("procura.yaml sets %s; change it there, under connectors: %[1]s: with:", name)
	case inFile || exists && (!wasStored || stored.Connectors[name].Adjusts()) && !d.Adjusts():
		return api.ErrConflict.Errorf("connector %s exists already; leave out --host to connect it, or pick another name", name)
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
	s.stored = stored
	s.declare(file)
	if s.problem != nil {
		s.reloadLocked() // the file may have been waiting for this connector
	}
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
