// Package approval holds what people decide: the queue of requests, and the grants that answer them.
package approval

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
)

// Grants keeps the stored grants and the policy that they make with the file. It is safe for concurrent use.
type Grants struct {
	db  *store.Store
	log *audit.Log

	mu      sync.Mutex
	all     []policy.Grant
	current atomic.Pointer[reign]
	// undeleted has the IDs of grants that are out of force and may still be stored.
	undeleted sync.Map
}

// reign is a policy's time in force.
type reign struct {
	policy *policy.Policy
	over   chan struct{}
}

// OpenGrants loads the grants. Declare must be called before Policy.
func OpenGrants(ctx context.Context, db *store.Store, log *audit.Log) (*Grants, error) {
	all, err := db.Grants(ctx)
	return &Grants{db: db, log: log, all: all}, err
}

// Policy returns the policy in force, without a lock or a read of the database.
func (g *Grants) Policy() *policy.Policy { return g.current.Load().policy }

// Changed is closed when the policy that is now in force no longer is.
func (g *Grants) Changed() <-chan struct{} { return g.current.Load().over }

func (g *Grants) enforceLocked(file policy.File) {
	if old := g.current.Swap(&reign{policy.New(file, g.all), make(chan struct{})}); old != nil {
		close(old.over)
	}
}

// Reload reads the grants again.
func (g *Grants) Reload(ctx context.Context) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.reloadLocked(ctx)
}

func (g *Grants) reloadLocked(ctx context.Context) error {
	removed := maps.Collect(g.undeleted.Range) // before the read, which may be the last to see one
	all, err := g.db.Grants(ctx)
	all = slices.DeleteFunc(all, func(grant policy.Grant) bool { return removed[grant.ID] != nil })
	if err == nil && !slices.EqualFunc(all, g.all, func(a, b policy.Grant) bool { return a.ID == b.ID }) {
		g.all = all
		g.enforceLocked(g.Policy().File)
	}
	return err
}

// doubtLocked follows a write that has failed, and may have been stored all the same.
func (g *Grants) doubtLocked(ctx context.Context, failure error) error {
	_ = g.reloadLocked(context.WithoutCancel(ctx)) // its error would only repeat the first
	return failure
}

// Declare puts a new file in force. The grants that lapse with it count for nothing, but would again under the old file until RemoveLapsed.
func (g *Grants) Declare(file policy.File) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.enforceLocked(file)
}

func (g *Grants) isOver(grant policy.Grant, now time.Time) bool {
	return g.Policy().Lapsed(grant) || grant.Expired(now)
}

// Lapsed returns the IDs of the grants that have lapsed or expired.
func (g *Grants) Lapsed() map[string]bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	ids, now := map[string]bool{}, time.Now()
	for _, grant := range g.all {
		if g.isOver(grant, now) {
			ids[grant.ID] = true
		}
	}
	return ids
}

// RemoveLapsed removes for good those of some grants that have lapsed or expired.
func (g *Grants) RemoveLapsed(ctx context.Context, ids map[string]bool) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := time.Now()
	return g.removeLocked(ctx, "", "grant.lapse", func(grant policy.Grant) bool { return ids[grant.ID] && g.isOver(grant, now) })
}

// Live lists the grants that are in force.
func (g *Grants) Live(now time.Time) []policy.Grant {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(g.all), func(grant policy.Grant) bool { return g.isOver(grant, now) })
}

// Revoke takes a grant back.
func (g *Grants) Revoke(ctx context.Context, id, by string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	named := func(grant policy.Grant) bool { return grant.ID == id }
	if !slices.ContainsFunc(g.all, named) {
		return fmt.Errorf("there is no grant %q; `procura grants` lists them", id)
	}
	return g.removeLocked(ctx, by, "grant.revoke", named)
}

// Override is a person's wish to set one verdict of an agent.
type Override struct {
	policy.Grant
	// Adopted names the connectors that an agent which is not declared has by default.
	Adopted []string
}

// Set puts verdicts in force in one step, each in place of the one that was set before it in the same scope.
// It finds each grant's need from its subject, and fills in its ID, basis and time.
func (g *Grants) Set(ctx context.Context, wishes ...Override) ([]policy.Grant, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	p, now := g.Policy(), time.Now().Round(0)
	// The newest grant wins, so this one must be the newest even if the clock has been set back.
	created := now
	for _, old := range g.all {
		if !old.Created.Before(created) {
			created = old.Created.Round(0).Add(time.Nanosecond)
		}
	}
	grants := make([]policy.Grant, len(wishes))
	for i, wish := range wishes {
		wish.ID, wish.Set, wish.Created = ident.New("grant"), true, created
		var err error
		if grants[i], err = settable(p, wish, now); err != nil {
			return nil, err
		}
	}
	for _, grant := range grants {
		if err := g.log.Record(grantEvent(grant, grant.GrantedBy, "policy.set"), audit.Synced); err != nil {
			return nil, fmt.Errorf("the change could not be recorded, so it has no effect: %w", err)
		}
	}
	if err := g.db.AddGrants(context.WithoutCancel(ctx), grants); err != nil {
		return nil, g.doubtLocked(ctx, err)
	}
	g.addLocked(grants)
	return grants, g.removeLocked(ctx, "", "grant.lapse", func(old policy.Grant) bool {
		return old.Expired(now) || slices.ContainsFunc(grants, func(grant policy.Grant) bool { return grant.ID != old.ID && grant.Replaces(old) })
	})
}

func settable(p *policy.Policy, wish Override, now time.Time) (_ policy.Grant, err error) {
	if wish.Kind == policy.Limiting {
		return settableLimit(p, wish.Grant, now)
	}
	view := p.For(wish.Principal, wish.Adopted, now)
	if wish.Need, err = view.Find(wish.Subject); err != nil {
		return policy.Grant{}, err
	}
	wish.Basis = p.Basis(wish.Agent, wish.Need)
	switch {
	case wish.Verdict == policy.Never:
		err = errors.New("only procura.yaml can say never; set deny, or edit the file")
	case view.Decide(wish.Need).Verdict == policy.Never:
		err = fmt.Errorf("procura.yaml says never to %s for agent %s, so nobody can change it", wish.Subject, wish.Agent)
	case wish.Expired(now):
		err = errors.New("a verdict must last longer than zero")
	case wish.ByMember && wish.Verdict > view.MemberCeiling(wish.Need):
		err = problem.Forbidden.Errorf("only an owner or admin can set %s to %s for agent %s", wish.Subject, wish.Verdict, wish.Agent)
	}
	return wish.Grant, err
}

// EndRun removes the grants that were for one run only.
func (g *Grants) EndRun(ctx context.Context, run string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.removeLocked(ctx, "", "grant.lapse", func(grant policy.Grant) bool { return grant.Scope == policy.ForRun && grant.Root == run })
}

// removeLocked tightens the policy in memory first, so that a failing disk cannot keep a grant in force.
func (g *Grants) removeLocked(ctx context.Context, by, operation string, gone func(policy.Grant) bool) error {
	events := map[string]*audit.Event{}
	for _, grant := range g.all {
		if gone(grant) {
			events[grant.ID] = grantEvent(grant, by, operation)
		}
	}
	if len(events) == 0 {
		return nil
	}
	g.all = slices.DeleteFunc(g.all, gone)
	g.enforceLocked(g.Policy().File)
	return g.delete(context.WithoutCancel(ctx), events)
}

// delete removes the stored grants that have an event, and records those events.
func (g *Grants) delete(ctx context.Context, events map[string]*audit.Event) error {
	ids := slices.Collect(maps.Keys(events))
	for _, id := range ids {
		g.undeleted.Store(id, true)
	}
	var failed bool
	return g.db.Insist(func() error {
		deleted, err := g.db.DeleteGrants(ctx, ids)
		if err != nil {
			failed = true
			return fmt.Errorf("the grant is out of force, but cannot be deleted yet, and would be back after a restart: %w", err)
		}
		for id, event := range events {
			g.undeleted.Delete(id)
			if failed || slices.Contains(deleted, id) { // or another replica has been first
				if err := g.log.Record(event, audit.Committed); err != nil {
					failed = true
					return err
				}
			}
			delete(events, id)
		}
		return nil
	})
}

func (g *Grants) addLocked(grants []policy.Grant) {
	if len(grants) > 0 {
		g.all = append(g.all, grants...)
		g.enforceLocked(g.Policy().File)
	}
}

func grantEvent(grant policy.Grant, by, operation string) *audit.Event {
	event := audit.Change(audit.Actor{Agent: grant.Agent, User: grant.User}, operation)
	event.Connector, event.Permissions, event.ApprovedBy = grant.Connector, []string{grant.Permission}, by
	event.Arguments = map[string]string{"grant": grant.ID, "verdict": grant.Word(), "scope": string(grant.Scope)}
	if grant.Arguments != nil {
		event.Arguments["arguments"] = grant.Arguments.String()
	}
	if grant.Target != "" {
		event.Arguments["target"] = grant.Target
	}
	if !grant.Expires.IsZero() {
		event.Arguments["expires"] = grant.Expires.Format(time.RFC3339)
	}
	return event
}
