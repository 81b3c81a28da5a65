package publish

import (
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

// pollPause lies between two looks at an execution that another replica works on.
const pollPause = 100 * time.Millisecond

// claim takes one of the skill's places among all replicas, and tells them who works on the execution.
func (j *job) claim() error {
	if j.Node == nil {
		return nil
	}
	claimed, err := j.DB.ClaimExecution(j.life, store.SkillClaim{Execution: j.row.ID, Skill: j.row.Skill, Replica: j.Node.ID()}, int(j.skill.Limits.Running))
	if err == nil && !claimed {
		return ErrBusy
	}
	return err
}

func (j *job) begin(ctx context.Context) {
	now := time.Now()
	if j.execution.began.Store(now.UnixMilli()); j.Node != nil {
		_ = j.DB.BeginExecution(ctx, j.row.ID, now) // or other replicas call it accepted until it ends
	}
}

// release leaves the execution to the database, so that all replicas give one answer about it.
func (j *job) release() {
	if j.Node != nil {
		_ = j.DB.ReleaseExecution(context.WithoutCancel(j.life), j.row.ID) // or releaseLeftovers does
		j.ledger.forget(j.execution)
	}
}

// releaseLeftovers gives up this replica's claims on what it no longer works on.
func (s *Service) releaseLeftovers() error {
	claims, err := s.claims(s.life, store.SkillClaim{Replica: s.Node.ID()})
	for id := range claims {
		if s.ledger.find(id) == nil {
			err = errors.Join(err, s.DB.ReleaseExecution(s.life, id))
		}
	}
	return err
}

// claims returns what replicas work on, by execution. A broker alone has none.
func (s *Service) claims(ctx context.Context, like store.SkillClaim) (map[string]store.SkillClaim, error) {
	if s.Node == nil {
		return nil, nil
	}
	all, err := s.DB.SkillClaims(ctx, like)
	claims := make(map[string]store.SkillClaim, len(all))
	for _, c := range all {
		claims[c.Execution] = c
	}
	return claims, err
}

// Poll returns the state of one of a caller's executions of a skill, once it is final or as it is after a wait.
// Any other execution is store.ErrNotFound.
func (s *Service) Poll(ctx context.Context, c Caller, skill *Skill, id string, wait time.Duration) ([]byte, error) {
	for end := time.Now().Add(wait); ; {
		e, err := s.find(ctx, c, skill, id)
		if err != nil {
			return nil, err
		}
		left := time.Until(end)
		if e.elsewhere {
			left = min(left, pollPause)
		}
		if reply, final := e.Await(ctx, left); final || !e.elsewhere || left <= 0 || ctx.Err() != nil {
			return reply, nil //nolint:nilerr // a caller that has left is no fault
		}
	}
}
