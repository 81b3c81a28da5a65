package backup

import (
	"compress/gzip"
	"context"
	"encoding/gob"
	"errors"
	"io"
	"sync"
	"time"
	"unicode/utf8"

	"filippo.io/age"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

const shortestPassphrase = 12

// Source is an installation that serves.
type Source struct {
	Home  home.Dir
	DB    *store.Store
	Vault *vault.Vault
	Log   *audit.Log

	writing sync.Mutex
}

// Request asks for a backup.
type Request struct {
	By string
	// Passphrase, unless it is zero, opens the backup as the master key does.
	Passphrase secret.Value
	// LeftOut hears of each file that is not in the backup though it might be expected there.
	LeftOut func(why string) error
}

// Write makes a backup, in constant memory. It refuses to make two at once.
func (s *Source) Write(ctx context.Context, out io.Writer, r Request) error {
	if !r.Passphrase.IsZero() && utf8.RuneCountInString(r.Passphrase.Reveal()) < shortestPassphrase {
		return problem.Invalid.Errorf("a passphrase has at least %d characters, since it opens every secret; take a few random words", shortestPassphrase)
	}
	if !s.writing.TryLock() {
		return problem.Conflict.Errorf("another backup is being made; wait for its end")
	}
	defer s.writing.Unlock()
	event := audit.Change(audit.Actor{User: r.By}, "backup.create")
	if event.Arguments = map[string]string{"opens_with": "master key"}; !r.Passphrase.IsZero() {
		event.Arguments["opens_with"] += ", passphrase"
	}
	if err := s.Log.Record(event, audit.Synced); err != nil {
		return err
	}
	encrypted, err := age.Encrypt(out, locks{s.Vault, r.Passphrase})
	if err != nil {
		return err
	}
	compressed, _ := gzip.NewWriterLevel(encrypted, gzip.BestSpeed) // a valid level
	// After a failure nothing is closed, so that the file lacks its end.
	if err := s.writeRecords(ctx, &writer{Encoder: gob.NewEncoder(compressed)}, r); err != nil {
		return err
	}
	return errors.Join(compressed.Close(), encrypted.Close())
}

func (s *Source) writeRecords(ctx context.Context, w *writer, r Request) error {
	checkpoint, err := s.Log.Checkpoint(ctx)
	if err != nil {
		return err
	}
	if err := w.Encode(record{Manifest: &Manifest{format, time.Now(), build.Version(), checkpoint}}); err != nil {
		return err
	}
	files := walker{state: string(s.Home), leftOut: r.LeftOut, take: func(f file) error { return w.Encode(record{File: &f}) }}
	if err := files.walk("."); err != nil {
		return err
	}
	if err := s.DB.Snapshot(ctx, w); err != nil {
		return err
	}
	keys, err := s.Vault.DataKeys(ctx)
	if err != nil {
		return err
	}
	return w.Encode(record{End: &end{[]byte(keys.Reveal())}})
}

// writer is a store.Sink.
type writer struct {
	*gob.Encoder
	row []cell
}

func (w *writer) Schema(version int64) error { return w.Encode(record{Schema: version}) }

func (w *writer) Table(t store.Table) error { return w.Encode(record{Table: &t}) }

func (w *writer) Row(values []any) error {
	w.row = w.row[:0]
	for _, value := range values {
		c, err := cellOf(value)
		if err != nil {
			return err
		}
		w.row = append(w.row, c)
	}
	return w.Encode(record{Row: w.row})
}
