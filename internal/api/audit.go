package api

import (
	"context"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/problem"
)

// The operations for those who answer for the audit log.
var (
	// ProveAudit streams a signed export. The items, joined, are the file.
	ProveAudit     = Operation[audit.Period, string]{path: "audit/proof", who: overseers, summary: "Export the log, or a period of it, as a signed file that verifies offline, in pieces of text"}
	SignCheckpoint = Operation[None, string]{path: "audit/checkpoint", who: overseers, summary: "Sign a checkpoint of the audit log"}
	ShowAuditKey   = Operation[None, string]{path: "audit/key", who: overseers, summary: "Show the public key that verifies checkpoints and exports"}
	PruneAudit     = Operation[Prune, audit.Pruned]{path: "audit/prune", who: owners, forPeople: true, summary: "Remove the oldest records of the audit log"}
)

// Prune asks for the records that were written before a time to be removed.
type Prune struct {
	Before time.Time `json:"before"`
	// AbandonExport gives up the records that an export, since switched off, never delivered.
	AbandonExport bool `json:"abandon_export,omitempty"`
}

// AuditHost prunes the log, as far as its sums and its export allow.
type AuditHost interface {
	PruneAudit(ctx context.Context, p Prune, by audit.Actor) (audit.Pruned, error)
}

func (s *Server) registerAudit() {
	ReadAudit.serve(s, s.readAudit)
	VerifyAudit.serve(s, s.verifyAudit)
	ProveAudit.serve(s, s.proveAudit)
	SignCheckpoint.serve(s, func(ctx context.Context, _ None, x exchange[string]) error {
		checkpoint, err := s.Log.Checkpoint(ctx)
		return x.result(string(checkpoint), err)
	})
	ShowAuditKey.serve(s, func(_ context.Context, _ None, x exchange[string]) error { return x.send(s.Log.PublicKey() + "\n") })
	PruneAudit.serve(s, func(ctx context.Context, in Prune, x exchange[audit.Pruned]) error {
		if in.Before.IsZero() || in.Before.After(time.Now().Add(time.Minute)) {
			return problem.Invalid.Errorf("give a time in the past before which records are removed")
		}
		return x.result(s.AuditHost.PruneAudit(ctx, in, audit.Actor{User: x.person.ID}))
	})
}

func (s *Server) proveAudit(ctx context.Context, period audit.Period, x exchange[string]) error {
	if !period.Until.IsZero() && !period.Until.After(period.Since) {
		return problem.Invalid.Errorf("the period must end after it begins")
	}
	file := &pieces{to: x}
	if err := s.Log.Export(ctx, period, file.add); err != nil {
		return err
	}
	return file.flush()
}

func (s *Server) readAudit(ctx context.Context, q AuditQuery, x exchange[audit.Event]) error {
	if !narrowTo(x.person, &q.Filter) {
		return nil
	}
	if q.Follow {
		return s.Log.Follow(ctx, q.Filter, x.sendNow)
	}
	return s.Log.Query(ctx, q.Filter, x.send)
}

func (s *Server) verifyAudit(ctx context.Context, _ None, x exchange[audit.Report]) error {
	return x.result(s.Log.Verify(ctx))
}
