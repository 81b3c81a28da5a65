package backup

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/store"
)

func (r *restoration) intoSQLite(ctx context.Context, settings *config.Config) error {
	r.done.Database = r.Home.Database()
	if err := r.prepare(ctx, settings, exists(r.Home.Database()), r.Home.Checkpoint()); err != nil {
		return err
	}
	// Closing folds the write-ahead log into the file.
	if err := errors.Join(r.staged.Close(), home.Sync(r.stage.Database())); err != nil {
		return err
	}
	if exists(r.stage.Database() + "-wal") {
		return errors.New("the restored database could not be written out; check that the disk works and has room. Nothing was changed")
	}
	if err := r.mark(); err != nil {
		return err
	}
	if err := r.setAside(r.Home.Database(), r.Home.Database()+"-wal", r.Home.Database()+"-shm", r.Home.Checkpoint(), r.Home.AuditJournal()); err != nil {
		return err
	}
	return errors.Join(os.Rename(r.stage.Database(), r.Home.Database()), os.Rename(r.stage.Checkpoint(), r.Home.Checkpoint()))
}

func (r *restoration) setAside(paths ...string) (err error) {
	for _, path := range paths {
		if !exists(path) {
			continue
		}
		if r.done.Replaced == "" {
			if r.done.Replaced, err = os.MkdirTemp(string(r.Home), "replaced-"+time.Now().Format("20060102-")); err != nil {
				return err
			}
		}
		if err := os.Rename(path, filepath.Join(r.done.Replaced, filepath.Base(path))); err != nil {
			return err
		}
	}
	return nil
}

func (r *restoration) intoPostgres(ctx context.Context, settings *config.Config) error {
	r.done.Database = "PostgreSQL"
	if err := r.fillPostgres(ctx, settings); err != nil {
		return err
	}
	if err := os.Rename(r.stage.Checkpoint(), r.Home.PostgresCheckpoint()); err != nil {
		return err
	}
	// Opening the log puts its checkpoint where the other replicas find it, also if no broker ever starts in this folder.
	db, err := store.OpenPostgres(ctx, settings.Database)
	if err != nil {
		return err
	}
	defer db.Close()
	log, err := audit.Open(ctx, db, r.logOptions(r.Home.PostgresCheckpoint()))
	if err != nil {
		return err
	}
	return log.Close()
}

func (r *restoration) fillPostgres(ctx context.Context, settings *config.Config) error {
	database, err := store.TakeOver(ctx, settings.Database)
	if err != nil {
		return err
	}
	defer database.Close()
	if err := r.prepare(ctx, settings, database.Used, r.Home.PostgresCheckpoint()); err != nil {
		return err
	}
	return database.Fill(ctx, r.staged, r.mark)
}
