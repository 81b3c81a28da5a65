package store

import (
	"context"
	"database/sql"
	"time"
)

// Session is a person's sign-in, known by the hashes of its secrets.
type Session struct {
	Hash, KeyHash []byte
	Kind, Person  string
	// Started is the start of 1970 for a session that an older release made.
	Started, Expires time.Time
}

// Sessions removes the sessions that have expired, and returns the rest.
func (s *Store) Sessions(ctx context.Context, now time.Time) ([]Session, error) {
	if _, err := s.db.ExecContext(ctx, `DELETE FROM sessions WHERE expires <= $1`, now.UnixMilli()); err != nil {
		return nil, err
	}
	return collect(ctx, s.db, scanSession, selectSessions)
}

const selectSessions = `SELECT hash, key_hash, kind, person, started, expires FROM sessions`

// Session returns one session, or ErrNotFound.
func (s *Store) Session(ctx context.Context, hash []byte) (Session, error) {
	return first(collect(ctx, s.db, scanSession, selectSessions+` WHERE hash = $1`, hash))
}

func scanSession(rows *sql.Rows, session *Session) error {
	var started, expires int64
	err := rows.Scan(&session.Hash, &session.KeyHash, &session.Kind, &session.Person, &started, &expires)
	session.Started, session.Expires = time.UnixMilli(started), time.UnixMilli(expires)
	return err
}

// CreateSession stores a new session.
func (s *Store) CreateSession(ctx context.Context, session Session) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO sessions (hash, key_hash, kind, person, started, expires) VALUES ($1, $2, $3, $4, $5, $6)`,
		session.Hash, session.KeyHash, session.Kind, session.Person, session.Started.UnixMilli(), session.Expires.UnixMilli())
	return err
}

// DeleteSession removes a session, if it exists.
func (s *Store) DeleteSession(ctx context.Context, hash []byte) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM sessions WHERE hash = $1`, hash)
	return err
}

// Identity returns the person behind an account at a provider, or ErrNotFound.
func (s *Store) Identity(ctx context.Context, issuer, subject string) (string, error) {
	return first(collect(ctx, s.db, scanOne[string], `SELECT person FROM identities WHERE issuer = $1 AND subject = $2`, issuer, subject))
}

// ClaimIdentity gives an account the ID of a person to come, unless it has one, and returns the account's ID.
// It fails with ErrNotFound if someone else has the one that is asked for.
func (s *Store) ClaimIdentity(ctx context.Context, issuer, subject, person string) (string, error) {
	if _, err := s.db.ExecContext(ctx, `INSERT INTO identities (issuer, subject, person) SELECT $1, $2, CAST($3 AS TEXT)
		WHERE NOT EXISTS (SELECT 1 FROM people WHERE id = $3) ON CONFLICT DO NOTHING`, issuer, subject, person); err != nil {
		return "", err
	}
	return s.Identity(ctx, issuer, subject)
}
