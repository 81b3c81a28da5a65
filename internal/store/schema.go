package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/pressly/goose/v3"
)

// KnownSchema is the version of this release's schema.
func KnownSchema() int64 {
	files, _ := migrations.ReadDir("migrations/sqlite") // embedded, and sorted
	version, _ := goose.NumericComponent(files[len(files)-1].Name())
	return version
}

func migrator(db *sql.DB, dialect goose.Dialect, folder string) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, db, files, goose.WithDisableGlobalRegistry(true))
}

func storedSchema(ctx context.Context, q querier) (int64, error) {
	return first(collect(ctx, q, scanOne[int64], `SELECT max(version_id) FROM goose_db_version`))
}

func refuseNewer(stored int64) error {
	if known := KnownSchema(); stored > known {
		return fmt.Errorf("a newer release wrote it (schema %d, and this release knows %d): upgrade procura", stored, known)
	}
	return nil
}

// peekAtWAL refuses a newer release's database that has a write-ahead log, which any connection
// that could write would fold into it. What else is wrong, it leaves for that connection to find.
func peekAtWAL(ctx context.Context, path string) error {
	if _, err := os.Stat(path + "-wal"); err != nil {
		return nil //nolint:nilerr // there is none
	}
	options := "mode=ro"
	if _, err := os.Stat(path + "-shm"); err == nil {
		options += "&readonly_shm=1"
	}
	db, err := sql.Open("sqlite", fileURI(path, options))
	if err != nil {
		return err
	}
	stored, _ := storedSchema(ctx, db)
	return errors.Join(refuseNewer(stored), db.Close())
}
