package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	commonOptions = "_busy_timeout=30000&_foreign_keys=1&_txlock=immediate&_pragma=cache_size(-512)&_pragma=journal_size_limit(67108864)"
	stateOptions  = commonOptions + "&_synchronous=FULL&_pragma=fullfsync(1)"
	// A commit in WAL mode survives the process without a sync; syncWAL takes it to the disk.
	auditOptions = commonOptions + "&_synchronous=NORMAL&_pragma=checkpoint_fullfsync(1)&_pragma=wal_autocheckpoint(4000)"
)

// OpenSQLite opens the database file at path, which it creates if need be, and migrates it.
func OpenSQLite(ctx context.Context, path string) (*Store, error) {
	s, err := openSQLite(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot use the database %s: %w%s", path, err, sqliteCure(err))
	}
	return s, nil
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	path, err := privateFile(path)
	if err == nil {
		err = peekAtWAL(ctx, path)
	}
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", fileURI(path, stateOptions))
	if err != nil {
		return nil, err
	}
	auditDB, err := sql.Open("sqlite", fileURI(path, auditOptions))
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	db.SetMaxOpenConns(maxConnections)
	auditDB.SetMaxOpenConns(1) // its two writers take turns here, where neither sleeps on a lock
	s := &Store{db: db, audit: auditWriter{db: auditDB, sync: func() error { return syncWAL(path) }}}
	if err := s.migrate(ctx, goose.DialectSQLite3, "sqlite"); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	// Only now, because the mode is stored in the file, and a file that is refused stays as it was.
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if err := s.audit.prepare(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// privateFile makes path a file that only its owner can read, and returns its real name.
// SQLite gives the files that it keeps beside that name the same mode.
func privateFile(path string) (string, error) {
	// O_EXCL, because closing an existing database would drop this process's locks on it.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return "", errors.New("it is a folder: move it aside")
	}
	if err := os.Chmod(path, 0o600); err != nil {
		return "", err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func fileURI(path, options string) string {
	// A Windows path starts with its drive, and a URI's with a slash.
	slashed := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: slashed, RawQuery: options}).String()
}

// syncWAL does what synchronous=FULL adds to a commit, but without holding up the next one.
// SQLite has no locks on this file, and syncs the database before it reuses or removes it.
func syncWAL(database string) error {
	wal, err := os.OpenFile(database+"-wal", os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(database)
		return err
	}
	if err != nil {
		return err
	}
	return errors.Join(wal.Sync(), wal.Close())
}

func sqliteCure(err error) string {
	var code int
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		code = failure.Code() & 0xff
	}
	switch {
	case code == sqlite3.SQLITE_NOTADB, code == sqlite3.SQLITE_CORRUPT:
		return "; the file is damaged: restore it from a backup, or move it aside to start empty"
	case code == sqlite3.SQLITE_FULL, code == sqlite3.SQLITE_IOERR:
		return "; check that the disk works and has room"
	case code == sqlite3.SQLITE_BUSY:
		return "; stop the program that holds it locked"
	case code == sqlite3.SQLITE_CANTOPEN, code == sqlite3.SQLITE_READONLY,
		errors.Is(err, fs.ErrPermission), errors.Is(err, fs.ErrNotExist):
		return "; check that its folder exists and that this user can write there"
	}
	return ""
}
