package server

import (
	"context"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/audit/ship"
	"github.com/procura-broker/procura/internal/otlp"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/usage"
)

// archivist prunes the audit log.
type archivist struct {
	server *Server
	ledger *usage.Ledger
}

// keepAudit starts the log's export and retention, which do nothing while they are off or another replica leads.
func (s *Server) keepAudit(ledger *usage.Ledger) api.AuditHost {
	a := archivist{s, ledger}
	ctx, stop := context.WithCancel(s.ctx)
	var jobs sync.WaitGroup
	jobs.Go(func() {
		s.shipper.Run(ctx, ship.Options{Log: s.log, Sender: &s.collector, Leads: s.node.Leads, Logger: s.Logger})
	})
	jobs.Go(func() { a.retain(ctx) })
	s.closers = append(s.closers, func() error {
		stop()
		jobs.Wait()
		return nil
	})
	return a
}

// PruneAudit implements api.AuditHost.
func (a archivist) PruneAudit(ctx context.Context, p api.Prune, by audit.Actor) (audit.Pruned, error) {
	log, exporting := a.server.log, a.server.collector.Exports(otlp.Logs)
	if p.AbandonExport {
		if exporting {
			return audit.Pruned{}, problem.Invalid.Errorf("the export is still on: set telemetry.audit to false first")
		}
		if err := log.AbandonDelivery(ctx, by); err != nil {
			return audit.Pruned{}, err
		}
	}
	// Only rows that the sums have counted may go.
	counted, err := log.End(ctx)
	if err == nil {
		err = a.ledger.Settle(ctx)
	}
	if err != nil {
		return audit.Pruned{}, err
	}
	return log.Prune(ctx, audit.Pruning{Before: p.Before, Through: counted, Exporting: exporting, Actor: by})
}

// retain prunes each hour, or more often under a retention of less than a day. It waits for a rollout, which may be turned back.
func (a archivist) retain(ctx context.Context) {
	s, ticker := a.server, time.NewTicker(time.Second)
	defer ticker.Stop()
	for last := (time.Time{}); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		s.mu.Lock()
		keep := time.Duration(s.config.Audit.Retention)
		s.mu.Unlock()
		if keep == 0 || time.Since(last) < min(keep/24, time.Hour) || !s.node.Leads() || !s.allAgree() {
			continue
		}
		pruned, err := a.PruneAudit(ctx, api.Prune{Before: time.Now().Add(-keep)}, audit.Actor{})
		if last = time.Now(); err != nil && ctx.Err() == nil {
			s.Logger.Error("cannot prune the audit log", "error", err)
		} else if pruned.Undelivered {
			s.Logger.Warn("the audit log is kept past its retention, until the collector has taken it")
		}
	}
}
