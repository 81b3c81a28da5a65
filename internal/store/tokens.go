package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/procura-broker/procura/aap"
)

// ErrTooManyTokens means that a holder has as many kept tokens as it may.
var ErrTooManyTokens = errors.New("too many kept tokens")

// SigningKey is a sealed key that signs tokens from Starts until the next one starts.
type SigningKey struct {
	Serial int64
	Sealed []byte
	Starts time.Time
}

// SigningKeys lists the keys, oldest first.
func (s *Store) SigningKeys(ctx context.Context) ([]SigningKey, error) {
	scan := func(rows *sql.Rows, k *SigningKey) error {
		var starts int64
		err := rows.Scan(&k.Serial, &k.Sealed, &starts)
		k.Starts = time.UnixMilli(starts)
		return err
	}
	return collect(ctx, s.db, scan, `SELECT serial, sealed, starts FROM signing_keys ORDER BY serial`)
}

// AddSigningKey stores a key unless its serial is taken, and removes the keys before the serial keepFrom.
func (s *Store) AddSigningKey(ctx context.Context, k SigningKey, keepFrom int64) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM signing_keys WHERE serial < $1`, keepFrom); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO signing_keys (serial, sealed, starts) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			k.Serial, k.Sealed, k.Starts.UnixMilli())
		return err
	})
}

// ReplaceSigningKeys stores a key in place of all others. It removes the kept tokens too, which may descend from a forged one.
func (s *Store) ReplaceSigningKeys(ctx context.Context, k SigningKey) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		for _, statement := range []string{`DELETE FROM signing_keys`, `DELETE FROM kept_tokens`} {
			if _, err := tx.ExecContext(ctx, statement); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO signing_keys (serial, sealed, starts) VALUES ($1, $2, $3)`, k.Serial, k.Sealed, k.Starts.UnixMilli())
		return err
	})
}

// Revocation stops the tokens that have its ID in their lineage and were issued by a time. Times are Unix seconds.
type Revocation struct {
	ID                string
	IssuedBy, Expires int64
}

// Revocations lists those that have not expired.
func (s *Store) Revocations(ctx context.Context, now time.Time) ([]Revocation, error) {
	return collect(ctx, s.db, scanRevocation, `SELECT id, issued_by, expires FROM revocations WHERE expires > $1 ORDER BY expires, id`, now.Unix())
}

// Revocation returns one revocation, or ErrNotFound.
func (s *Store) Revocation(ctx context.Context, id string) (Revocation, error) {
	return first(collect(ctx, s.db, scanRevocation, `SELECT id, issued_by, expires FROM revocations WHERE id = $1`, id))
}

func scanRevocation(rows *sql.Rows, r *Revocation) error {
	return rows.Scan(&r.ID, &r.IssuedBy, &r.Expires)
}

// Revoke stores a revocation, or widens the one that has its ID, and removes those that have expired.
// With families, it also removes the refresh families that have the ID in their lineage.
func (s *Store) Revoke(ctx context.Context, r Revocation, families bool, now time.Time) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM revocations WHERE expires <= $1`, now.Unix()); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO revocations (id, issued_by, expires) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET
			issued_by = CASE WHEN revocations.issued_by > $2 THEN revocations.issued_by ELSE $2 END,
			expires = CASE WHEN revocations.expires > $3 THEN revocations.expires ELSE $3 END`, r.ID, r.IssuedBy, r.Expires)
		if err != nil || !families {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM refresh_families WHERE replace(lineage, $1, '') <> lineage`, r.ID)
		return err
	})
}

// KeepToken stores claims under an ID until they expire, in place of any that it has.
// It fails with ErrTooManyTokens if the holder has limit others.
func (s *Store) KeepToken(ctx context.Context, id, holder string, claims *aap.Claims, limit int, now time.Time) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM kept_tokens WHERE expires <= $1`, now.Unix()); err != nil {
			return err
		}
		var others int
		if err := tx.QueryRowContext(ctx, `SELECT count(*) FROM kept_tokens WHERE holder = $1 AND id <> $2`, holder, id).Scan(&others); err != nil {
			return err
		}
		if others >= limit {
			return ErrTooManyTokens
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO kept_tokens (id, holder, claims, expires) VALUES ($1, $2, $3, $4)
			ON CONFLICT (id) DO UPDATE SET claims = $3, expires = $4`, id, holder, asJSON(claims), claims.ExpiresAt)
		return err
	})
}

// KeptToken returns the claims that are kept under an ID and have not expired, or ErrNotFound.
func (s *Store) KeptToken(ctx context.Context, id string, now time.Time) (aap.Claims, error) {
	return first(collect(ctx, s.db, scanJSON[aap.Claims], `SELECT claims FROM kept_tokens WHERE id = $1 AND expires > $2`, id, now.Unix()))
}

// Family is the refresh tokens that descend from one authorization.
type Family struct {
	ID, Holder, Lineage string
	// State is all else, in the form that the caller gives it.
	State   string
	Expires time.Time
}

// CreateFamily stores a family. It removes those that have expired, and those of its holder beyond the limit that expire first.
func (s *Store) CreateFamily(ctx context.Context, f Family, limit int, now time.Time) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM refresh_families WHERE expires <= $1 OR holder = $2 AND id NOT IN
			(SELECT id FROM refresh_families WHERE holder = $2 ORDER BY expires DESC LIMIT $3)`, now.UnixMilli(), f.Holder, limit-1); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO refresh_families (id, holder, lineage, state, expires) VALUES ($1, $2, $3, $4, $5)`,
			f.ID, f.Holder, f.Lineage, f.State, f.Expires.UnixMilli())
		return err
	})
}

// Family returns a family that has not expired, or ErrNotFound.
func (s *Store) Family(ctx context.Context, id string, now time.Time) (Family, error) {
	return findFamily(ctx, s.db, id, now)
}

func findFamily(ctx context.Context, q querier, id string, now time.Time) (Family, error) {
	scan := func(rows *sql.Rows, f *Family) error {
		var expires int64
		err := rows.Scan(&f.ID, &f.Holder, &f.Lineage, &f.State, &expires)
		f.Expires = time.UnixMilli(expires)
		return err
	}
	return first(collect(ctx, q, scan, `SELECT id, holder, lineage, state, expires FROM refresh_families WHERE id = $1 AND expires > $2`, id, now.UnixMilli()))
}

// ChangeFamily lets change set a family's State and Expires, with no other change in between. It fails with
// ErrNotFound, or with the error of change.
func (s *Store) ChangeFamily(ctx context.Context, id string, now time.Time, change func(*Family) error) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		// Writing first locks the row.
		if _, err := tx.ExecContext(ctx, `UPDATE refresh_families SET holder = holder WHERE id = $1`, id); err != nil {
			return err
		}
		f, err := findFamily(ctx, tx, id, now)
		if err != nil {
			return err
		}
		if err := change(&f); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE refresh_families SET state = $2, expires = $3 WHERE id = $1`, id, f.State, f.Expires.UnixMilli())
		return err
	})
}
