package store

import (
	"context"
	"database/sql"
	"time"
)

// maxConnectAttempts is how many consents one person can have open. A further one drops the oldest.
const maxConnectAttempts = 20

// ProviderApp returns the sealed registration at a provider, or ErrNotFound.
func (s *Store) ProviderApp(ctx context.Context, provider string) ([]byte, error) {
	return first(collect(ctx, s.db, scanOne[[]byte], `SELECT sealed FROM provider_apps WHERE provider = $1`, provider))
}

// PutProviderApp adds or replaces the registration at a provider.
func (s *Store) PutProviderApp(ctx context.Context, provider string, sealed []byte) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO provider_apps (provider, sealed) VALUES ($1, $2) ON CONFLICT (provider) DO UPDATE SET sealed = excluded.sealed`, provider, sealed)
	return err
}

// AddConnectAttempt keeps an authorization request until it expires, and clears away those that have.
func (s *Store) AddConnectAttempt(ctx context.Context, stateHash []byte, person string, sealed []byte, now, expires time.Time) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM connect_attempts WHERE expires <= $1 OR person = $2 AND state_hash NOT IN
			(SELECT state_hash FROM connect_attempts WHERE person = $2 ORDER BY expires DESC LIMIT $3)`, now.UnixMilli(), person, maxConnectAttempts-1)
		if err == nil {
			_, err = tx.ExecContext(ctx, `INSERT INTO connect_attempts (state_hash, person, sealed, expires) VALUES ($1, $2, $3, $4)`,
				stateHash, person, sealed, expires.UnixMilli())
		}
		return err
	})
}

// TakeConnectAttempt returns an attempt once, and only to its person. Anyone else spends it, as they have seen its code.
func (s *Store) TakeConnectAttempt(ctx context.Context, stateHash []byte, person string, now time.Time) ([]byte, error) {
	var owner string
	var expires int64
	sealed, err := first(collect(ctx, s.db, func(rows *sql.Rows, sealed *[]byte) error { return rows.Scan(sealed, &owner, &expires) },
		`DELETE FROM connect_attempts WHERE state_hash = $1 RETURNING sealed, person, expires`, stateHash))
	if err == nil && (owner != person || expires <= now.UnixMilli()) {
		return nil, ErrNotFound
	}
	return sealed, err
}
