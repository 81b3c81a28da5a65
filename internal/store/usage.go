package store

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/procura-broker/procura/internal/policy"
)

// Hour is an hour in seconds, the unit of all times in the sums of the audit log.
const Hour = 3600

// Span is when something happened first and last.
type Span struct{ First, Last int64 }

// Join widens s, which may be zero, to cover other.
func (s Span) Join(other Span) Span {
	if s == (Span{}) {
		return other
	}
	return Span{min(s.First, other.First), max(s.Last, other.Last)}
}

// Facets are what events are told apart by within an hour. In a query an empty one stands for all.
type Facets struct{ Person, Agent, Kind, Connector, Decision string }

// HourKey names the events of one hour that have the same facets.
type HourKey struct {
	Hour int64
	Facets
}

// HourSum is what is kept of those events.
type HourSum struct {
	Span
	Billable int64
}

// CallScope says whose calls are counted.
type CallScope string

// AllCalls is the scope of every call.
const AllCalls CallScope = ""

// The beginnings of the other scopes, which queries also join to IDs.
const (
	personScope = "person "
	runScope    = "run "
)

// CallsFor is the scope of the calls made for a person.
func CallsFor(person string) CallScope { return CallScope(personScope + person) }

// CallsOf is the scope of a run's own calls.
func CallsOf(run string) CallScope { return CallScope(runScope + run) }

// CallKey names the calls of a scope that began within Width seconds from Start.
type CallKey struct {
	Scope        CallScope
	Width, Start int64
}

// Calls counts calls by their decision.
type Calls struct{ Allowed, Refused int64 }

// UseKey names something that an agent has used for a person.
type UseKey struct {
	Agent, Person string
	policy.Subject
}

// Sums is what the audit rows above After, up to Last, add to the sums of those before.
type Sums struct {
	After, Last int64
	Hours       map[HourKey]HourSum
	Calls       map[CallKey]Calls
	Uses        map[UseKey]Span
}

// UsagePosition returns the ID of the last audit row that the sums cover.
func (s *Store) UsagePosition(ctx context.Context) (row int64, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT audit_row FROM usage_position`).Scan(&row)
	return row, err
}

// widen is the part of an upsert that joins two spans. The dialects have no common name for the lesser of two numbers.
const widen = `earliest = CASE WHEN excluded.earliest < t.earliest THEN excluded.earliest ELSE t.earliest END,
	latest = CASE WHEN excluded.latest > t.latest THEN excluded.latest ELSE t.latest END`

// AddSums adds all of sums or none, and only if they continue from the stored position: else it returns ErrMoved. It does not wait for the disk:
// what a crash loses is counted again, and a sync would keep the audit log's writer waiting.
func (s *Store) AddSums(ctx context.Context, sums Sums) error {
	return transact(ctx, s.audit.db, func(tx *sql.Tx) error {
		if err := movedOnce(tx.ExecContext(ctx, `UPDATE usage_position SET audit_row = $2 WHERE audit_row = $1`, sums.After, sums.Last)); err != nil {
			return err
		}
		if err := upsertAll(ctx, tx, s.Shared(), "usage_hours",
			`ON CONFLICT (hour, person, agent, kind, connector, decision) DO UPDATE SET billable = t.billable + excluded.billable, `+widen,
			sums.Hours, func(k HourKey, v HourSum) []any {
				return []any{k.Hour, k.Person, k.Agent, k.Kind, k.Connector, k.Decision, v.First, v.Last, v.Billable}
			}); err != nil {
			return err
		}
		if err := upsertAll(ctx, tx, s.Shared(), "usage_calls",
			`ON CONFLICT (scope, width, start) DO UPDATE SET allowed = t.allowed + excluded.allowed, refused = t.refused + excluded.refused`,
			sums.Calls, func(k CallKey, v Calls) []any { return []any{string(k.Scope), k.Width, k.Start, v.Allowed, v.Refused} }); err != nil {
			return err
		}
		return upsertAll(ctx, tx, s.Shared(), "usage_last",
			`ON CONFLICT (agent, person, connector, permission, target) DO UPDATE SET `+widen,
			sums.Uses, func(k UseKey, v Span) []any {
				return []any{k.Agent, k.Person, k.Connector, k.Permission, k.Target, v.First, v.Last}
			})
	})
}

// ClearSums forgets the sums, so that the log is counted again from its start.
func (s *Store) ClearSums(ctx context.Context) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		// The position comes first, since its lock keeps other replicas from adding meanwhile.
		for _, query := range []string{`UPDATE usage_position SET audit_row = 0`, `DELETE FROM usage_hours`, `DELETE FROM usage_calls`, `DELETE FROM usage_last`} {
			if _, err := tx.ExecContext(ctx, query); err != nil {
				return err
			}
		}
		return nil
	})
}

// PruneCalls forgets the counts of one width, for all and for each person, that start before a time.
func (s *Store) PruneCalls(ctx context.Context, width, before int64) error {
	_, err := s.audit.db.ExecContext(ctx, `DELETE FROM usage_calls WHERE width = $1 AND start < $2
		AND scope IN (SELECT '`+personScope+`' || id FROM people UNION SELECT '')`, width, before)
	return err
}

// Stretch is a part of the audit log, in seconds, that holds all of one hour's events with some facets.
type Stretch struct {
	First, Last int64
	// Agent is set if they are all one agent's.
	Agent string
}

// LastStretch returns the newest stretch that begins at or before within.Last, in within.First's hour or later, or ErrNotFound.
func (s *Store) LastStretch(ctx context.Context, f Facets, within Span) (Stretch, error) {
	var c conditions
	c.is("person", f.Person)
	c.is("agent", f.Agent)
	c.is("kind", f.Kind)
	c.is("connector", f.Connector)
	c.is("decision", f.Decision)
	c.add("earliest <= %s", within.Last)
	matching := c.where()
	c.add("hour > %s AND hour <= %s", within.First-Hour, within.Last)
	return first(collect(ctx, s.db, func(rows *sql.Rows, found *Stretch) error {
		return rows.Scan(&found.First, &found.Last, &found.Agent)
	}, `SELECT min(earliest), max(latest), CASE WHEN min(agent) = max(agent) THEN min(agent) ELSE '' END FROM usage_hours`+matching+
		` AND hour = (SELECT hour FROM usage_hours`+c.where()+` ORDER BY hour DESC LIMIT 1) GROUP BY hour`, c.args...))
}

// SummedHours returns the span of the hours that have events.
func (s *Store) SummedHours(ctx context.Context) (span Span, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT coalesce((SELECT min(hour) FROM usage_hours), 0), coalesce((SELECT max(hour) FROM usage_hours), 0)`).Scan(&span.First, &span.Last)
	span.Last += Hour - 1
	return span, err
}

// Bill counts the billable calls that one agent made to one connector.
type Bill struct {
	Agent     string `json:"agent"`
	Connector string `json:"connector"`
	Calls     int64  `json:"calls"`
}

// Bills covers the hours that overlap a span, for one person or with none for all. The most calls come first.
func (s *Store) Bills(ctx context.Context, person string, within Span) ([]Bill, error) {
	var c conditions
	c.is("person", person)
	c.add("billable > 0 AND hour > %s AND hour <= %s", within.First-Hour, within.Last)
	return collect(ctx, s.db, func(rows *sql.Rows, b *Bill) error { return rows.Scan(&b.Agent, &b.Connector, &b.Calls) },
		`SELECT agent, connector, CAST(sum(billable) AS BIGINT) AS calls FROM usage_hours`+c.where()+
			` GROUP BY agent, connector ORDER BY calls DESC, agent, connector`, c.args...)
}

// CallCount is the count of one CallKey.
type CallCount struct {
	Start int64
	Calls
}

// CountCalls returns the counts of one scope and width that start within a span.
func (s *Store) CountCalls(ctx context.Context, scope CallScope, width int64, within Span) ([]CallCount, error) {
	return collect(ctx, s.db, func(rows *sql.Rows, c *CallCount) error { return rows.Scan(&c.Start, &c.Allowed, &c.Refused) },
		`SELECT start, allowed, refused FROM usage_calls WHERE scope = $1 AND width = $2 AND start BETWEEN $3 AND $4`,
		string(scope), width, within.First, within.Last)
}

// Use is when an agent used something.
type Use struct {
	UseKey
	Span
}

// Uses returns what an agent has used for a person, apart from hosts. An empty name stands for all.
func (s *Store) Uses(ctx context.Context, agent, person string) ([]Use, error) {
	return s.uses(ctx, agent, person, "target = ''", "")
}

// HostUses is Uses for hosts, of which an agent can use any number. The latest come first.
func (s *Store) HostUses(ctx context.Context, agent, person string, limit int) ([]Use, error) {
	return s.uses(ctx, agent, person, "target <> ''", fmt.Sprint(" ORDER BY latest DESC LIMIT ", limit))
}

func (s *Store) uses(ctx context.Context, agent, person, test, order string) ([]Use, error) {
	c := conditions{tests: []string{test}}
	c.is("agent", agent)
	c.is("person", person)
	return collect(ctx, s.db, func(rows *sql.Rows, u *Use) error {
		return rows.Scan(&u.Agent, &u.Person, &u.Connector, &u.Permission, &u.Target, &u.First, &u.Last)
	}, `SELECT agent, person, connector, permission, target, earliest, latest FROM usage_last`+c.where()+order, c.args...)
}
