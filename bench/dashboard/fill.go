package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

// The made-up month: 20 agents, for 5 members, with four runs at work at any time. Nine tenths of the events are in
// runs of 1,000, in bursts of four calls. The last tenth is one run, in the month's last hour.
const (
	agents, members   = 20, 5
	month             = 30 * 24 * time.Hour
	runSize, parallel = 1000, 4
	burst             = 4
	largeRun          = "run_large"
	memberToken       = "procura_person_of_the_benchmark"
	writers           = 512
)

func agentName(i int) string  { return fmt.Sprint("agent", i%agents) }
func memberName(i int) string { return fmt.Sprint("member", i%members) }
func runID(i int) string      { return fmt.Sprint("run_", i) }

// history works out each event from its number.
type history struct {
	events, spread int
	end            time.Time
}

func (h history) time(i int) time.Time {
	lastHour := h.end.Add(-time.Hour)
	if i >= h.spread {
		return lastHour.Add(time.Hour / time.Duration(h.events-h.spread) * time.Duration(i-h.spread))
	}
	return lastHour.Add(-month / time.Duration(h.spread) * time.Duration(h.spread-i/burst*burst))
}

// actor gives a run's agent and person. The large run is the first agent's, for the first member.
func actor(id string, n int) audit.Actor {
	return audit.Actor{Run: id, Agent: agentName(n), User: memberName(n), Task: "Triage the open issues", Delegation: []string{agentName(n)}, Confined: true}
}

func (h history) event(i int) *audit.Event {
	n := i/(runSize*parallel)*parallel + i/burst%parallel
	e := &audit.Event{
		Time: h.time(i), Kind: audit.HTTP, Actor: actor(runID(n), n), Decision: audit.Allow, Method: "POST",
		Reason: "default for a read", PolicyVersion: "9f86d081884c", CorrelationID: audit.NewCorrelationID(),
	}
	if i >= h.spread {
		e.Actor = actor(largeRun, 0)
	}
	call := func(connector, host, path, permission string) {
		e.Connector, e.Host, e.Path, e.Permissions = connector, host, path, []string{permission}
		if connector != "" {
			e.Auth = "connection:" + e.User + "/" + connector
		}
	}
	// A prime, so that every run gets some of each.
	switch share := i % 101; {
	case share == 0:
		call("slack", "slack.com", "/api/chat.delete", "chat:delete")
		e.Decision, e.Status, e.Auth, e.Reason = audit.Deny, 403, "", "default for the effect destructive"
	case share < 3:
		e.Kind, e.Method, e.Host, e.Operation = audit.DNS, "", "slack.com", "A"
	case share < 10:
		call("", fmt.Sprintf("site%d.wiki.test", i%13), "/wiki/Power_of_attorney", "web.read")
	case share < 40:
		call("anthropic", "api.anthropic.com", "/v1/messages", "inference")
		e.Billable = true
	case share < 70:
		call("github", "api.github.com", "/repos/acme/site/issues", "issues:read")
	default:
		call("slack", "slack.com", "/api/conversations.history", "channels:history")
	}
	return e
}

// open returns the broker's database, and the file of its log's checkpoint.
func (s site) open(ctx context.Context) (db *store.Store, checkpoint string, err error) {
	if s.Database == "" {
		db, err = store.OpenSQLite(ctx, s.State.Database())
		return db, s.State.Checkpoint(), err
	}
	db, err = store.OpenPostgres(ctx, secret.New(string(s.Database)))
	return db, s.State.PostgresCheckpoint(), err
}

func (s site) fill(ctx context.Context, events int) error {
	// The broker makes its keys and its owner.
	for _, command := range []string{"usage", "stop"} {
		if _, err := s.Procura(ctx, "", command); err != nil {
			return err
		}
	}
	db, checkpoint, err := s.open(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	safe, err := vault.Open(ctx, db, vault.Keys{Variable: s.Key})
	if err != nil {
		return err
	}
	started, h := time.Now(), history{events, max(1, events-events/10), time.Now()}
	if err := errors.Join(addMembers(ctx, db, h), addRuns(ctx, db, h)); err != nil {
		return err
	}
	log, err := audit.Open(ctx, db, audit.Options{Key: safe.Derive("audit", secret.Value{}), CheckpointPath: checkpoint})
	if err != nil {
		return err
	}
	if err := errors.Join(addEvents(ctx, log, h), log.Close()); err != nil {
		return err
	}
	fmt.Printf("Wrote %d events in %.1f s.\n", events, time.Since(started).Seconds())
	return nil
}

func addMembers(ctx context.Context, db *store.Store, h history) (err error) {
	since := h.time(0)
	for i := range members {
		err = errors.Join(err, db.PutPerson(ctx, store.Person{ID: memberName(i), Role: string(people.Member)}, since))
		for _, name := range []string{"slack", "github", "anthropic"} {
			c := store.Connection{ID: memberName(i) + name, Owner: memberName(i), Connector: name, Source: credential.FromToken, Created: since, Sealed: []byte{0}}
			err = errors.Join(err, db.ChangeConnections(ctx, nil, c))
		}
	}
	hash := sha256.Sum256([]byte(memberToken + "\n"))
	return errors.Join(err, db.CreateSession(ctx, store.Session{Hash: hash[:], KeyHash: hash[:], Kind: "browser", Person: memberName(0), Expires: h.end.Add(month)}))
}

func addRuns(ctx context.Context, db *store.Store, h history) error {
	add := func(a audit.Actor, first, last int) error {
		r := store.Run{ID: a.Run, Agent: a.Agent, Task: a.Task, User: a.User, Confined: true, Declared: true, Started: h.time(first), HandleHash: []byte{0}}
		return errors.Join(db.CreateRun(ctx, r), db.EndRun(ctx, r.ID, "its agent exited", h.time(last), h.time(last)))
	}
	for first := 0; first < h.spread; first += runSize * parallel {
		for n := first / runSize; n < first/runSize+parallel; n++ {
			if err := add(actor(runID(n), n), first, min(first+runSize*parallel, h.spread)-1); err != nil {
				return err
			}
		}
	}
	return add(actor(largeRun, 0), h.spread, h.events-1)
}

func addEvents(ctx context.Context, log *audit.Log, h history) error {
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range writers {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < h.events && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				e := h.event(i)
				if err := log.Record(e, audit.Committed); err != nil {
					return err
				}
				if e.Kind == audit.HTTP && e.Decision == audit.Allow {
					e.Outcome = audit.Outcome{Status: 200, RequestBytes: 212, ResponseBytes: 1024, DurationMS: 83.5}
					log.Finish(e)
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
