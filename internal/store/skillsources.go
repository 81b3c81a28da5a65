package store

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/procura-broker/procura/internal/connector"
)

// MaxSkillPolls is how many URLs are kept for one run. The oldest make room.
const MaxSkillPolls = 2000

// SkillPoll is what a status or result URL stands for.
type SkillPoll struct {
	Source    string `json:"source"`
	Skill     string `json:"skill"`
	Execution string `json:"execution"`
	IsResult  bool   `json:"is_result,omitempty"`
}

// SkillSources returns the providers of remote skills.
func (s *Store) SkillSources(ctx context.Context) (map[string]connector.SkillSource, error) {
	return collectByName[connector.SkillSource](ctx, s.db, `SELECT name, definition FROM skill_sources`)
}

// AddSkillSource fails if the name is taken.
func (s *Store) AddSkillSource(ctx context.Context, name string, source connector.SkillSource) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO skill_sources (name, definition) VALUES ($1, $2)`, name, asJSON(&source))
	return err
}

// DeleteSkillSource removes a provider, if it is there.
func (s *Store) DeleteSkillSource(ctx context.Context, name string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM skill_sources WHERE name = $1`, name)
	return err
}

// AllowSkillPoll lets a run read a URL for a while, and forgets what has expired.
func (s *Store) AllowSkillPoll(ctx context.Context, run, url string, poll SkillPoll, now time.Time, life time.Duration) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO skill_polls (run, url, poll, expires) VALUES ($1, $2, $3, $4)
		ON CONFLICT (run, url) DO UPDATE SET poll = excluded.poll, expires = excluded.expires`, run, urlKey(url), asJSON(&poll), now.Add(life).UnixMicro())
	if err != nil {
		return err
	}
	_, expired := s.db.ExecContext(ctx, `DELETE FROM skill_polls WHERE expires <= $1`, now.UnixMicro())
	_, surplus := s.db.ExecContext(ctx, `DELETE FROM skill_polls WHERE run = $1
		AND expires <= (SELECT expires FROM skill_polls WHERE run = $1 ORDER BY expires DESC LIMIT 1 OFFSET $2)`, run, MaxSkillPolls)
	return errors.Join(expired, surplus)
}

// FindSkillPoll returns what a URL stands for to a run, or nil.
func (s *Store) FindSkillPoll(ctx context.Context, run, url string, now time.Time) (*SkillPoll, error) {
	polls, err := collect(ctx, s.db, scanJSON[SkillPoll],
		`SELECT poll FROM skill_polls WHERE run = $1 AND url = $2 AND expires > $3`, run, urlKey(url), now.UnixMicro())
	if err != nil || len(polls) == 0 {
		return nil, err
	}
	return &polls[0], nil
}

func urlKey(url string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(url))) }
