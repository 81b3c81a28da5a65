package server

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/ci"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/otlp"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/internal/secretstore"
	"github.com/procura-broker/procura/internal/upstream"
)

// compiled is all that a configuration comes to. None of it is in force yet.
type compiled struct {
	file      policy.File
	published *publish.Catalogue
	clients   oauthclient.Settings
	jobs      ci.Rules
	issuers   door.Issuers
	client    *upstream.Client
	telemetry *otlp.Plan
	// roots are the files of the private CAs that agents trust too.
	roots []string
}

// applyLocked puts a configuration in force: all of it, or with an error none.
func (s *Server) applyLocked(next *config.Config) error {
	if err := s.refuseWhatNeedsRestart(next); err != nil {
		return err
	}
	c, err := s.compileLocked(next)
	if err != nil {
		return err
	}
	files, err := s.writeBundleLocked(c.roots)
	if err != nil {
		return err
	}
	if err := next.MasterKey.Transit.Guard(string(s.Home)); err != nil {
		return err
	}
	if err := secretstore.PublishSettings(string(s.Home), append(next.Files(), secretstore.Local{Path: s.Home.MasterKey(), Secret: true})); err != nil {
		return err
	}
	if !maps.Equal(next.Declarations(), s.config.Declarations()) {
		s.declared.due = time.Time{}
	}
	s.config, s.files = next, files
	s.recordDeclarationsLocked()
	s.enforce(next, c)
	return nil
}

func (s *Server) refuseWhatNeedsRestart(next *config.Config) error {
	same := map[string]bool{
		"listen": next.Listen == s.config.Listen, "database": next.Database.Reveal() == s.config.Database.Reveal(),
		"public_url": next.PublicURL == s.config.PublicURL, "tls": next.TLS == s.config.TLS,
		"trusted_proxies": slices.Equal(next.TrustedProxies, s.config.TrustedProxies),
		"plain_http_from": slices.Equal(next.PlainHTTPFrom, s.config.PlainHTTPFrom),
	}
	for _, key := range slices.Sorted(maps.Keys(same)) {
		if !same[key] {
			return next.Blame(errors.New("this changes only with a restart; run `procura stop`"), key)
		}
	}
	return nil
}

// compileLocked opens no connection, so what it returns can be dropped.
func (s *Server) compileLocked(next *config.Config) (c compiled, err error) {
	if c.file, err = next.Policy(s.stored); err != nil {
		return c, err
	}
	if c.published, err = s.compilePublished(next, c.file); err != nil {
		return c, err
	}
	if c.clients, err = s.compileClients(next); err != nil {
		return c, err
	}
	if c.jobs, err = ci.Compile(next, s.status.URL); err != nil {
		return c, err
	}
	if c.issuers, err = s.identity.PrepareIssuers(next, &http.Client{Transport: toIssuers{s}}); err != nil {
		return c, err
	}
	way := s.upstreamOptions(next)
	if c.client, err = upstream.New(way); err != nil {
		return c, blameNetwork(next, err)
	}
	c.roots = privateRoots(next, way)
	c.telemetry, err = s.planTelemetry(next, way)
	return c, err
}

// privateRoots are for agents, which verify tunnelled hosts and the broker's own port themselves.
func privateRoots(c *config.Config, way upstream.Options) []string {
	roots := slices.Clone(way.CAFiles)
	for _, name := range slices.Sorted(maps.Keys(c.Upstreams)) {
		if path := c.Upstreams[name].CA; path != "" && !slices.Contains(roots, path) {
			roots = append(roots, path)
		}
	}
	if c.TLS.On() {
		roots = append(roots, cmp.Or(c.TLS.CA, c.TLS.Cert))
	}
	return roots
}

// enforce hands each part of the broker its share of a configuration.
func (s *Server) enforce(next *config.Config, c compiled) {
	s.applyOperations(next, c.telemetry)
	s.configureOAuth(next)
	s.noteConfig(next)
	s.notifier.Configure(next.Notifications, c.client)
	s.gate.SetProvider(providerOf(next.SignIn), c.client)
	s.clients.Apply(c.clients, c.client)
	if old := s.broker.Configure(&broker.Settings{Upstream: c.client, Hold: time.Duration(next.Approvals.Hold)}); old != nil {
		old.Upstream.Close()
	}
	s.jobs.Apply(c.jobs)
	s.reviewJobs()
	s.identity.Trust(c.issuers)
	s.declare(c.file)
	s.published.Configure(c.published)
}
