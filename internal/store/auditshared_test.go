package store_test

import (
	"bytes"
	"context"
	"errors"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

// The silent writer has sent its call, but not the message that would end an ordinary statement's transaction.
func TestAWriterThatFallsSilentHoldsNoLock(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	url := storetest.PostgresURL(t)
	s, err := store.OpenPostgres(ctx, secret.New(url))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	silent, err := pgconn.Connect(ctx, url)
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close(ctx)
	pipeline := silent.StartPipeline(ctx)
	pipeline.SendQueryParams(`CALL extend_audit(1, 1, 100, 'silent', 0, '{0}', '{a}', '{r}', '{silent}', '{a}', '{o}', '{e}')`, nil, nil, nil, nil)
	pipeline.SendFlushRequest()
	if err := pipeline.Flush(); err != nil {
		t.Fatal(err)
	}
	if _, err := pipeline.GetResults(); err != nil {
		t.Fatal(err)
	}
	rows := auditRows(1, 2)
	for i := range rows {
		rows[i].MAC = bytes.Repeat([]byte{1}, store.AuditWriterBytes)
	}
	if err := s.ExtendAudit(ctx, rows); err != nil || rows[0].ID != 2 || rows[1].ID != 3 || rows[1].Batch != 2 {
		t.Errorf("stored %+v, %v", rows, err)
	}
}

func TestPruningMovesItsMarkOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() *store.Store) {
		s, ctx := open(), t.Context()
		mark := store.AuditNote{Name: "pruned", Row: 3, Note: "signed"}
		if err := errors.Join(s.AppendAudit(ctx, auditRows(1, 5)), s.PutAuditCheckpoint(ctx, store.AuditNote{Name: "old", Row: 2}),
			s.PutAuditCheckpoint(ctx, store.AuditNote{Name: "new", Row: 3}), s.PruneAudit(ctx, 0, mark)); err != nil {
			t.Fatal(err)
		}
		if err := s.PruneAudit(ctx, 0, store.AuditNote{Name: "pruned", Row: 4}); !errors.Is(err, store.ErrMoved) {
			t.Errorf("a second pruning from the start: %v", err)
		}
		stored, _ := s.AuditMark(ctx, "pruned")
		rows, _ := s.AuditSeals(ctx, 0)
		copies, _ := s.AuditCheckpoints(ctx, "")
		if stored != mark || len(rows) != 2 || len(rows[0].Events) > 0 || len(copies) != 1 || copies[0].Name != "new" {
			t.Errorf("mark %+v, rows %+v, checkpoints %+v", stored, rows, copies)
		}
	})
}
