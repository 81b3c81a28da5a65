package store

import (
	"context"
	"database/sql"
	"time"
)

// SkillKey is a credential for published skills.
type SkillKey struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Auth is api_key or custom.
	Auth string `json:"auth"`
	// Skills are the only ones that it is for. With none it is for all.
	Skills  []string  `json:"skills,omitempty"`
	Owner   string    `json:"owner"`
	Created time.Time `json:"created"`
	Expires time.Time `json:"expires"`
	// Secret is the hash of an API key, or a sealed HMAC key.
	Secret []byte `json:"-"`
}

// SkillKeys returns every key, oldest first.
func (s *Store) SkillKeys(ctx context.Context) ([]SkillKey, error) {
	scan := func(rows *sql.Rows, k *SkillKey) error {
		var created, expires int64
		err := rows.Scan(&k.ID, &k.Name, &k.Auth, asJSON(&k.Skills), &k.Owner, &created, &expires, &k.Secret)
		k.Created, k.Expires = time.UnixMilli(created), time.UnixMilli(expires)
		return err
	}
	return collect(ctx, s.db, scan, `SELECT id, name, auth, skills, owner, created, expires, secret FROM skill_keys ORDER BY created, id`)
}

// AddSkillKey stores a new key.
func (s *Store) AddSkillKey(ctx context.Context, k SkillKey) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO skill_keys (id, name, auth, skills, owner, created, expires, secret) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		k.ID, k.Name, k.Auth, asJSON(&k.Skills), k.Owner, k.Created.UnixMilli(), k.Expires.UnixMilli(), k.Secret)
	return err
}

// DeleteSkillKey removes a key and its signatures, if it exists.
func (s *Store) DeleteSkillKey(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM skill_keys WHERE id = $1`, id)
	return err
}

// SignedExecution returns the ID of the execution that a signature has started, or ErrNotFound.
func (s *Store) SignedExecution(ctx context.Context, key, signature string) (string, error) {
	return first(collect(ctx, s.db, scanOne[string], `SELECT execution FROM skill_signatures WHERE key = $1 AND signature = $2`, key, signature))
}

// AddSignedExecution stores an execution unless its signature has started one already. It returns the ID of the first.
func (s *Store) AddSignedExecution(ctx context.Context, key, signature string, e Execution) (id string, _ error) {
	err := s.tx(ctx, func(tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `INSERT INTO skill_signatures (key, signature, execution) VALUES ($1, $2, $3)
			ON CONFLICT (key, signature) DO UPDATE SET key = excluded.key RETURNING execution`, key, signature, e.ID).Scan(&id)
		if err == nil && id == e.ID {
			_, err = tx.ExecContext(ctx, putExecutions(1), e.columns(nil)...)
		}
		return err
	})
	return id, err
}
