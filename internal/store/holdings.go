package store

import (
	"context"
	"database/sql"

	"github.com/procura-broker/procura/internal/policy"
)

// Holding names a permission that the file gives an agent.
type Holding struct {
	Agent string
	policy.Subject
}

// Holdings returns since when each of an agent's, or with no name each at all, has been held.
func (s *Store) Holdings(ctx context.Context, agent string) (map[Holding]int64, error) {
	var c conditions
	c.is("agent", agent)
	all := map[Holding]int64{}
	_, err := collect(ctx, s.db, func(rows *sql.Rows, h *Holding) error {
		var since int64
		err := rows.Scan(&h.Agent, &h.Connector, &h.Permission, &h.Target, &since)
		all[*h] = since
		return err
	}, `SELECT agent, connector, permission, target, since FROM held_permissions`+c.where(), c.args...)
	return all, err
}

// ChangeHoldings removes and adds holdings in one step.
func (s *Store) ChangeHoldings(ctx context.Context, remove, add map[Holding]int64) error {
	args := func(h Holding, since int64) []any { return []any{h.Agent, h.Connector, h.Permission, h.Target, since} }
	return s.tx(ctx, func(tx *sql.Tx) error {
		if err := execEach(ctx, tx, `DELETE FROM held_permissions
			WHERE agent = $1 AND connector = $2 AND permission = $3 AND target = $4 AND since = $5`, remove, args); err != nil {
			return err
		}
		return execEach(ctx, tx, `INSERT INTO held_permissions VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`, add, args)
	})
}
