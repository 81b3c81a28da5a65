package store

import (
	"context"
	"database/sql"
	"time"
)

// SkillClaim says that a replica works on an execution. It counts for as long as that replica is listed.
type SkillClaim struct {
	Execution, Skill, Replica string
	// Began is zero until its backend has.
	Began time.Time
}

// ClaimExecution stores a claim, and reports false if its skill has limit of them already. It clears away those of the dead.
func (s *Store) ClaimExecution(ctx context.Context, c SkillClaim, limit int) (claimed bool, err error) {
	err = s.inTurn(ctx, "skill "+c.Skill, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM skill_claims WHERE skill = $1 AND replica NOT IN (SELECT id FROM replicas)`, c.Skill); err != nil {
			return err
		}
		claimed, err = wroteOne(tx.ExecContext(ctx, `INSERT INTO skill_claims (execution, skill, replica) SELECT $1, CAST($2 AS TEXT), $3
			WHERE (SELECT count(*) FROM skill_claims WHERE skill = $2) < $4`, c.Execution, c.Skill, c.Replica, limit))
		return err
	})
	return claimed && err == nil, err
}

// BeginExecution notes when a claimed execution's backend began.
func (s *Store) BeginExecution(ctx context.Context, id string, at time.Time) error {
	_, err := s.db.ExecContext(ctx, `UPDATE skill_claims SET began = $2 WHERE execution = $1`, id, at.UnixMilli())
	return err
}

// ReleaseExecution removes a claim, if it exists.
func (s *Store) ReleaseExecution(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM skill_claims WHERE execution = $1`, id)
	return err
}

// SkillClaims returns the claims that count, and match each of like's Execution, Skill and Replica that is set.
func (s *Store) SkillClaims(ctx context.Context, like SkillClaim) ([]SkillClaim, error) {
	var c conditions
	c.add("replica IN (SELECT id FROM replicas)")
	c.is("execution", like.Execution)
	c.is("skill", like.Skill)
	c.is("replica", like.Replica)
	return collect(ctx, s.db, func(rows *sql.Rows, claim *SkillClaim) error {
		var began int64
		err := rows.Scan(&claim.Execution, &claim.Skill, &claim.Replica, &began)
		claim.Began = timeOrZero(began)
		return err
	}, `SELECT execution, skill, replica, began FROM skill_claims`+c.where(), c.args...)
}
