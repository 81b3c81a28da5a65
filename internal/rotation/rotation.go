// Package rotation replaces an installation's keys while it serves. Each step is recorded before it is taken,
// and leaves keys that work.
package rotation

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/ca"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/token"
	"github.com/procura-broker/procura/internal/vault"
)

const tendInterval = 2 * time.Second

// Service rotates keys. It is safe for concurrent use.
type Service struct {
	DB     *store.Store
	Node   *cluster.Node
	Log    *audit.Log
	Logger *slog.Logger
	Vault  *vault.Vault
	CA     *ca.Authority
	Tokens *token.Service
	// WriteBundle brings the files that runs trust up to date with the CA. It is cheap when they are.
	WriteBundle func() error

	rotating sync.Mutex
	// caChecked is when the calendar was last consulted. Only tend uses it.
	caChecked time.Time
}

// Open follows the other replicas' changes, and renews a CA that has run out while no broker ran.
func (s *Service) Open(ctx context.Context) error {
	s.Node.FollowAll(s.reload, "keys")
	s.Node.FollowAll(s.Tokens.Reload, "signing_keys")
	return errors.Join(s.announce(ctx), s.renewCA(ctx))
}

func (s *Service) reload(ctx context.Context) error {
	if err := errors.Join(s.Vault.Reload(ctx), s.CA.Reload(ctx)); err != nil {
		return err
	}
	_ = s.WriteBundle() // tend tries again, and reports
	return nil
}

// Run carries on what is due or unfinished, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	ticker := time.NewTicker(tendInterval)
	defer ticker.Stop()
	for reported := ""; ; {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		switch err := s.tend(ctx); {
		case err == nil || ctx.Err() != nil:
			reported = ""
		case err.Error() != reported:
			reported = err.Error()
			s.Logger.Warn("a rotation of keys is waiting", "error", err)
		}
	}
}

// tend reads no database while nothing is unfinished.
func (s *Service) tend(ctx context.Context) error {
	errs := []error{s.WriteBundle(), s.followMaster(ctx)}
	if s.Node.Leads() && s.Vault.Describe().Settled() {
		_, err := s.Vault.Reseal(ctx)
		errs = append(errs, err)
	}
	if s.Node.Leads() && time.Now().Round(0).Sub(s.caChecked).Abs() > time.Hour { // by the calendar, which goes on while a laptop sleeps
		s.caChecked = time.Now()
		errs = append(errs, s.renewCA(ctx))
	}
	return errors.Join(errs...)
}

func (s *Service) record(by, operation string, arguments map[string]string) error {
	event := audit.Change(audit.Actor{User: by}, operation)
	event.Arguments = arguments
	return s.Log.Record(event, audit.Synced)
}
