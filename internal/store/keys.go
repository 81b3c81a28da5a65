package store

import (
	"context"
	"database/sql"
	"errors"
)

// Key is a sealed key of the installation, and what may be known of it.
type Key struct{ Public, Sealed []byte }

// Key returns a key, or ErrNotFound.
func (s *Store) Key(ctx context.Context, name string) (Key, error) {
	scan := func(rows *sql.Rows, k *Key) error { return rows.Scan(&k.Public, &k.Sealed) }
	return first(collect(ctx, s.db, scan, `SELECT public, sealed FROM keys WHERE name = $1`, name))
}

// Keys returns all keys by name, as they were at one moment.
func (s *Store) Keys(ctx context.Context) (map[string]Key, error) {
	keys := map[string]Key{}
	_, err := collect(ctx, s.db, func(rows *sql.Rows, k *Key) error {
		var name string
		err := rows.Scan(&name, &k.Public, &k.Sealed)
		keys[name] = *k
		return err
	}, `SELECT name, public, sealed FROM keys`)
	return keys, err
}

// ErrKeyChanged means that someone else has changed a key since it was read.
var ErrKeyChanged = errors.New("the key was changed by someone else at the same moment; see `procura keys`")

// KeySwap puts To in the place of From. A Key with no Public stands for none.
type KeySwap struct {
	Name     string
	From, To Key
}

// SwapKeys makes all the swaps, or none. It fails with ErrKeyChanged unless each name still has the Public of its From.
func (s *Store) SwapKeys(ctx context.Context, swaps ...KeySwap) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		for _, swap := range swaps {
			statement, args := swap.statement()
			if _, err := first(collect(ctx, tx, scanOne[string], statement+` RETURNING name`, args...)); errors.Is(err, ErrNotFound) {
				return ErrKeyChanged
			} else if err != nil {
				return err
			}
		}
		return nil
	})
}

func (swap KeySwap) statement() (string, []any) {
	sealed := append([]byte{}, swap.To.Sealed...) // never NULL
	switch {
	case swap.From.Public == nil:
		return `INSERT INTO keys (name, public, sealed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, []any{swap.Name, swap.To.Public, sealed}
	case swap.To.Public == nil:
		return `DELETE FROM keys WHERE name = $1 AND public = $2`, []any{swap.Name, swap.From.Public}
	}
	return `UPDATE keys SET public = $3, sealed = $4 WHERE name = $1 AND public = $2`, []any{swap.Name, swap.From.Public, swap.To.Public, sealed}
}
