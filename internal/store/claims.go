package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/procura-broker/procura/internal/group"
)

// SkillClaim says that a replica works on an execution. It counts for as long as that replica is listed.
type SkillClaim struct {
	Execution, Skill, Replica string
	// Began is zero until its backend has.
	Began time.Time
}

// claimCommits lets concurrent executions share each of their commits. Only replicas make claims, so the statements are PostgreSQL's.
type claimCommits struct {
	claiming  group.Committer[*wantedClaim]
	beginning group.Committer[SkillClaim]
	releasing group.Committer[string]
}

type wantedClaim struct {
	SkillClaim
	limit   int
	granted bool
}

// ClaimExecution stores a claim, and reports false if its skill has limit of them already. It clears away those of the dead.
func (s *Store) ClaimExecution(ctx context.Context, c SkillClaim, limit int) (claimed bool, err error) {
	wanted := &wantedClaim{SkillClaim: c, limit: limit}
	ctx = context.WithoutCancel(ctx) // it may commit for others
	err = s.claims.claiming.Do(wanted, func(all []*wantedClaim) error {
		return s.inTurn(ctx, "skill claims", func(tx *sql.Tx) error { return grantClaims(ctx, tx, all) })
	})
	return wanted.granted && err == nil, err
}

func grantClaims(ctx context.Context, tx *sql.Tx, all []*wantedClaim) error {
	ctx, cancel := context.WithTimeout(ctx, turnTimeout)
	defer cancel()
	running := map[string]int{}
	scan := func(rows *sql.Rows, skill *string) error {
		var count int
		err := rows.Scan(skill, &count)
		running[*skill] = count
		return err
	}
	if _, err := collect(ctx, tx, scan, `WITH dead AS (DELETE FROM skill_claims WHERE replica NOT IN (SELECT id FROM replicas))
		SELECT skill, count(*) FROM skill_claims WHERE replica IN (SELECT id FROM replicas) GROUP BY skill`); err != nil {
		return err
	}
	var executions, skills, replicas []string
	for _, c := range all {
		if c.granted = running[c.Skill] < c.limit; c.granted {
			running[c.Skill]++
			executions, skills, replicas = append(executions, c.Execution), append(skills, c.Skill), append(replicas, c.Replica)
		}
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO skill_claims (execution, skill, replica) SELECT * FROM unnest($1::text[], $2::text[], $3::text[])`, executions, skills, replicas)
	return err
}

// BeginExecution notes when a claimed execution's backend began.
func (s *Store) BeginExecution(ctx context.Context, id string, at time.Time) error {
	return s.claims.beginning.Do(SkillClaim{Execution: id, Began: at}, func(all []SkillClaim) error {
		ids, times := make([]string, len(all)), make([]int64, len(all))
		for i, c := range all {
			ids[i], times[i] = c.Execution, c.Began.UnixMilli()
		}
		return s.execForGroup(ctx, `UPDATE skill_claims SET began = b.at FROM unnest($1::text[], $2::bigint[]) AS b (id, at) WHERE execution = b.id`, ids, times)
	})
}

// ReleaseExecution removes a claim, if it exists.
func (s *Store) ReleaseExecution(ctx context.Context, id string) error {
	return s.claims.releasing.Do(id, func(ids []string) error {
		return s.execForGroup(ctx, `DELETE FROM skill_claims WHERE execution = ANY($1)`, ids)
	})
}

// execForGroup runs a statement for several callers, so it goes on if the first of them leaves.
func (s *Store) execForGroup(ctx context.Context, statement string, args ...any) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), turnTimeout)
	defer cancel()
	_, err := s.db.ExecContext(ctx, statement, args...)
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
