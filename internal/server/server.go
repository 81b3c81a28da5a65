// Package server wires the parts of a broker together, and runs them.
package server

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net/url"
	"slices"
	"sync/atomic"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/audit/ship"
	"github.com/procura-broker/procura/internal/authserver"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/ca"
	"github.com/procura-broker/procura/internal/ci"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/command"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/door/mcp"
	"github.com/procura-broker/procura/internal/door/remote"
	"github.com/procura-broker/procura/internal/door/skill"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/lease"
	"github.com/procura-broker/procura/internal/mandate"
	"github.com/procura-broker/procura/internal/mcpstdio"
	"github.com/procura-broker/procura/internal/network"
	"github.com/procura-broker/procura/internal/notify"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/otlp"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/rotation"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/signin"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/token"
	"github.com/procura-broker/procura/internal/vault"
)

// Options are what a broker takes from the process that it runs in.
type Options struct {
	Home        home.Dir
	Environment Environment
	Keyring     vault.Keyring
	Logger      *slog.Logger
	Detached    bool
	// Telemetry is nil for a broker that a command has started, whose shell's variables are meant for other programs.
	Telemetry otlp.Variables
}

// Server is a running broker.
type Server struct {
	Options
	status api.Status // the part that does not change
	locked fs.FileInfo

	db       *store.Store
	node     *cluster.Node
	vault    *vault.Vault
	log      *audit.Log
	people   *people.Directory
	ca       *ca.Authority
	keys     *rotation.Service
	grants   *approval.Grants
	runs     *run.Registry
	broker   *broker.Broker
	identity *door.Identity
	mcp      *mcp.Door
	commands *command.Starter
	stdio    mcpstdio.Servers
	servers  storedServers
	networks network.Networks
	leases   *lease.Keeper
	jobs     *ci.Gate
	notifier *notify.Notifier

	url         *url.URL
	certificate *certificate
	gate        *signin.Gate
	clients     *oauthclient.Registry
	mandates    *mandate.Book
	published   *skill.Door
	remote      remote.Door
	oauth       *authserver.Server
	tokens      *token.Service
	outside     atomic.Pointer[map[string]consent.Resource]

	collector otlp.Sender
	shipper   ship.Shipper
	operations

	configuration
	agreement
	// closers undo the start, last first.
	closers []func() error
	ctx     context.Context
	stop    context.CancelCauseFunc
}

// Start opens the state and begins to serve. If it fails, it leaves nothing open and has removed nothing.
func Start(ctx context.Context, options Options) (_ *Server, err error) {
	s := &Server{Options: options}
	// Whatever ends ctx is a wish to stop, and so is not a cause for Wait to report.
	s.ctx, s.stop = context.WithCancelCause(context.WithoutCancel(ctx))
	context.AfterFunc(ctx, s.Stop)
	defer func() {
		if err != nil {
			_ = s.close()
			err = s.Home.Explain(err)
		}
	}()
	if err := s.lock(); err != nil {
		return nil, err
	}
	if err := s.refuseHalfRestored(); err != nil {
		return nil, err
	}
	s.stamp = config.StampOfAll(s.Home.Config())
	if s.config, err = config.Load(s.Home.Config()); err != nil {
		return nil, err
	}
	listeners, err := s.listen()
	if err != nil {
		return nil, err
	}
	management, err := s.openAsReplica(ctx)
	if err != nil {
		return nil, err
	}
	return s, s.serve(listeners, management)
}

// Status implements api.Host.
func (s *Server) Status() api.Status {
	status := s.status
	status.MasterKey = string(s.vault.Source())
	status.Runs, status.ConfigError = len(s.runs.Live()), s.configError()
	if status.Replicas = s.describeReplicas(); !s.node.Current() {
		status.Behind = s.node.Trouble().Error()
	}
	return status
}

// Stop implements api.Host.
func (s *Server) Stop() { s.stop(nil) }

// Wait returns after the broker has been stopped, or its context has ended, and all is closed.
func (s *Server) Wait() error {
	<-s.ctx.Done()
	err := context.Cause(s.ctx)
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	return errors.Join(err, s.close())
}

func (s *Server) close() error {
	s.stop(nil)
	var errs []error
	for _, undo := range slices.Backward(s.closers) {
		errs = append(errs, undo())
	}
	return errors.Join(errs...)
}
