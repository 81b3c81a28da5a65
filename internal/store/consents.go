package store

import (
	"context"
	"database/sql"
	"time"
)

// Consent is what a person has let a client do at one resource.
type Consent struct {
	ID, Person, Client, Resource string
	// Version counts the writes, and is 0 before the first.
	Version int64
	Record  string
}

// Consents returns those that match each field of like that is set, among ID, Person, Client and Resource.
func (s *Store) Consents(ctx context.Context, like Consent) ([]Consent, error) {
	var c conditions
	c.is("id", like.ID)
	c.is("person", like.Person)
	c.is("client", like.Client)
	c.is("resource", like.Resource)
	scan := func(rows *sql.Rows, c *Consent) error {
		return rows.Scan(&c.ID, &c.Person, &c.Client, &c.Resource, &c.Version, &c.Record)
	}
	return collect(ctx, s.db, scan, `SELECT id, person, client, resource, version, record FROM consents`+c.where()+` ORDER BY person, client, resource`, c.args...)
}

// SwapConsent stores a consent, and reports false if the stored one is no longer at c.Version.
func (s *Store) SwapConsent(ctx context.Context, c Consent) (bool, error) {
	if c.Version == 0 {
		return wroteOne(s.db.ExecContext(ctx, `INSERT INTO consents (id, person, client, resource, version, record) VALUES ($1, $2, $3, $4, 1, $5)
			ON CONFLICT DO NOTHING`, c.ID, c.Person, c.Client, c.Resource, c.Record))
	}
	return wroteOne(s.db.ExecContext(ctx, `UPDATE consents SET record = $1, version = version + 1 WHERE id = $2 AND version = $3`, c.Record, c.ID, c.Version))
}

// DeleteConsent removes a consent, and reports false if the stored one is no longer at c.Version.
func (s *Store) DeleteConsent(ctx context.Context, c Consent) (bool, error) {
	return wroteOne(s.db.ExecContext(ctx, `DELETE FROM consents WHERE id = $1 AND version = $2`, c.ID, c.Version))
}

// Authorization is a client's request for consent, and what has become of it.
type Authorization struct {
	ID string
	// Source is what the number of those that are Waiting is bounded for.
	Source  string
	Waiting bool
	// Code and UserCode are hashes, or nil.
	Code, UserCode []byte
	Expires        time.Time
	Version        int64
	Record         string
}

// AddAuthorization removes those that have expired and stores a, unless too many wait or one of its codes is taken.
func (s *Store) AddAuthorization(ctx context.Context, a Authorization, now time.Time, maxOfSource, maxInAll int) (added bool, err error) {
	err = s.inTurn(ctx, "authorizations", func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM authorizations WHERE expires <= $1`, now.UnixMilli()); err != nil {
			return err
		}
		var all, ofSource int
		err := tx.QueryRowContext(ctx, `SELECT COUNT(*), COUNT(CASE WHEN source = $1 THEN 1 END) FROM authorizations WHERE waiting = TRUE`, a.Source).Scan(&all, &ofSource)
		if err != nil || all >= maxInAll || ofSource >= maxOfSource {
			return err
		}
		added, err = wroteOne(tx.ExecContext(ctx, `INSERT INTO authorizations (id, source, waiting, code, user_code, expires, version, record)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`, a.ID, a.Source, a.Waiting, a.Code, a.UserCode, a.Expires.UnixMilli(), a.Version, a.Record))
		return err
	})
	return added, err
}

// FindAuthorization returns the one with like's Code, UserCode or ID, whichever is set, or ErrNotFound. It may have expired.
func (s *Store) FindAuthorization(ctx context.Context, like Authorization) (Authorization, error) {
	var c conditions
	switch {
	case like.Code != nil:
		c.add("code = %s", like.Code)
	case like.UserCode != nil:
		c.add("user_code = %s", like.UserCode)
	default:
		c.add("id = %s", like.ID)
	}
	scan := func(rows *sql.Rows, a *Authorization) error {
		var expires int64
		err := rows.Scan(&a.ID, &a.Source, &a.Waiting, &a.Code, &a.UserCode, &expires, &a.Version, &a.Record)
		a.Expires = time.UnixMilli(expires)
		return err
	}
	return first(collect(ctx, s.db, scan, `SELECT id, source, waiting, code, user_code, expires, version, record FROM authorizations`+c.where(), c.args...))
}

// SwapAuthorization stores a change, and reports false if the stored one is no longer at a.Version.
func (s *Store) SwapAuthorization(ctx context.Context, a Authorization) (bool, error) {
	return wroteOne(s.db.ExecContext(ctx, `UPDATE authorizations SET waiting = $1, code = $2, expires = $3, record = $4, version = version + 1
		WHERE id = $5 AND version = $6`, a.Waiting, a.Code, a.Expires.UnixMilli(), a.Record, a.ID, a.Version))
}

// CountCodeTries adds to the device codes that a person has tried in a period, and returns the sum. A new period starts from nothing.
func (s *Store) CountCodeTries(ctx context.Context, person string, period int64, more int) (tries int, err error) {
	err = s.db.QueryRowContext(ctx, `INSERT INTO code_tries (person, period, tries) VALUES ($1, $2, $3) ON CONFLICT (person) DO UPDATE
		SET tries = excluded.tries + CASE WHEN code_tries.period = excluded.period THEN code_tries.tries ELSE 0 END, period = excluded.period
		RETURNING tries`, person, period, more).Scan(&tries)
	return tries, err
}
