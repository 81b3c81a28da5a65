// Package mandate keeps what people have let backends start for them, and the runs that were so started.
package mandate

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
)

// Book holds the mandates. It is safe for concurrent use once Reload has returned.
type Book struct {
	DB      *store.Store
	Log     *audit.Log
	Clients *oauthclient.Registry
	People  *people.Directory
	Runs    *run.Registry
	// FilesAgree is false while replicas have different files, of which one may lack a backend.
	FilesAgree func() bool

	// changing orders the changes to the store, and is taken before mu. Runs are never ended with mu held.
	changing sync.Mutex
	mu       sync.Mutex
	mandates map[parties]store.Mandate
	leases   map[string]*lease // by run
}

type parties struct{ client, person string }

func partiesOf(m store.Mandate) parties { return parties{m.Client, m.Person} }

func hasExpired(m store.Mandate) bool { return !m.Expires.IsZero() && !time.Now().Before(m.Expires) }

// Page is where a person gives a backend a mandate. It names nobody and authorises nothing.
func Page(client string, agents ...string) *url.URL {
	return &url.URL{Path: "/mandates/" + client, RawQuery: url.Values{"agent": agents}.Encode()}
}

// Reload reads the store again. Review must follow, once the runs have resumed.
func (b *Book) Reload(ctx context.Context) error {
	b.changing.Lock()
	defer b.changing.Unlock()
	// In this order no run is read without its mandate.
	runs, err := b.DB.MandateRuns(ctx)
	if err != nil {
		return err
	}
	mandates, err := b.DB.Mandates(ctx, time.Now())
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, l := range b.leases {
		l.disarm()
	}
	b.mandates, b.leases = map[parties]store.Mandate{}, map[string]*lease{}
	byID := map[string]parties{}
	for _, m := range mandates {
		b.mandates[partiesOf(m)], byID[m.ID] = m, partiesOf(m)
	}
	for _, r := range runs {
		b.leases[r.Run] = &lease{MandateRun: r, parties: byID[r.Mandate]}
	}
	return nil
}

// Where lists the mandates in force that pass a test.
func (b *Book) Where(test func(store.Mandate) bool) []store.Mandate {
	b.mu.Lock()
	all := slices.Collect(maps.Values(b.mandates))
	b.mu.Unlock()
	all = slices.DeleteFunc(all, func(m store.Mandate) bool { return hasExpired(m) || !test(m) })
	slices.SortFunc(all, func(x, y store.Mandate) int {
		return cmp.Or(strings.Compare(x.Client, y.Client), strings.Compare(x.Person, y.Person))
	})
	return all
}

// Backend returns a client that people may give a mandate.
func (b *Book) Backend(id string) (*oauthclient.Client, error) {
	if c, known := b.Clients.Known(id); known && len(c.MandateAgents) > 0 {
		return c, nil
	}
	return nil, problem.NotFound.Errorf("there is no backend %.100q; `procura mandate backends` lists them", id)
}

// Give lets a backend start agents for a person, in place of what they gave it before. A life of zero has no end.
func (b *Book) Give(ctx context.Context, person, client string, agents []string, life time.Duration) (store.Mandate, error) {
	b.changing.Lock()
	defer b.changing.Unlock()
	if err := b.check(person, client, agents, life); err != nil {
		return store.Mandate{}, err
	}
	m := store.Mandate{ID: ident.New("mandate"), Client: client, Person: person, Agents: slices.Compact(slices.Sorted(slices.Values(agents))), Created: time.Now()}
	if life > 0 {
		m.Expires = m.Created.Add(life)
	}
	for _, earlier := range b.Where(func(other store.Mandate) bool { return partiesOf(other) == partiesOf(m) && other.Agents != nil }) {
		m.ID = earlier.ID // so that the runs which it still covers go on; the ID of a revoked one is yet to be deleted
	}
	if err := b.record(person, "mandate.give", m); err != nil {
		return store.Mandate{}, err
	}
	ctx = context.WithoutCancel(ctx)
	if err := b.DB.PutMandate(ctx, m); err != nil && !b.isStored(ctx, m) {
		return store.Mandate{}, err
	}
	b.mu.Lock()
	b.mandates[partiesOf(m)] = m
	b.mu.Unlock()
	return m, b.Review()
}

// isStored follows a write that has failed. A mandate that memory lacked could not be revoked, and would be in force after a restart.
func (b *Book) isStored(ctx context.Context, m store.Mandate) bool {
	stored, _ := b.DB.Mandates(ctx, time.Now()) // its error would only repeat the first
	return slices.ContainsFunc(stored, func(other store.Mandate) bool {
		return other.ID == m.ID && other.Created.UnixMilli() == m.Created.UnixMilli()
	})
}

func (b *Book) check(person, client string, agents []string, life time.Duration) error {
	backend, err := b.Backend(client)
	switch {
	case err != nil:
		return err
	case !b.acts(person):
		return problem.Forbidden.Errorf("no agent can act for %s", person)
	case life < 0:
		return problem.Invalid.Errorf("a mandate cannot end in the past")
	case len(agents) == 0 || slices.ContainsFunc(agents, func(agent string) bool { return !slices.Contains(backend.MandateAgents, agent) }):
		return problem.Invalid.Errorf("name one or more of the agents that %s may start: %s", client, strings.Join(backend.MandateAgents, ", "))
	}
	return nil
}

func (b *Book) acts(id string) bool {
	p, _, active := b.People.Active(id)
	return active && p.Role != people.Auditor
}

// Revoke takes back the mandates that pass a test, ends their runs at once, and returns them.
func (b *Book) Revoke(ctx context.Context, by string, test func(store.Mandate) bool) ([]store.Mandate, error) {
	b.changing.Lock()
	defer b.changing.Unlock()
	var err error
	revoked := b.Where(test)
	for _, m := range revoked {
		// One that is still stored stays listed, so that revoking it can be tried again, but it covers nothing.
		deleted := b.DB.Insist(func() error { return b.DB.DeleteMandate(context.WithoutCancel(ctx), m.ID) })
		err = errors.Join(err, deleted, b.record(by, "mandate.revoke", m))
		b.mu.Lock()
		if m.Agents = nil; deleted == nil {
			delete(b.mandates, partiesOf(m))
		} else {
			b.mandates[partiesOf(m)] = m
		}
		b.mu.Unlock()
	}
	return revoked, errors.Join(err, b.Review())
}

// RevokeAllOf is the step for a person who is disabled.
func (b *Book) RevokeAllOf(ctx context.Context, person, by string) error {
	_, err := b.Revoke(ctx, by, func(m store.Mandate) bool { return m.Person == person })
	return err
}

// RevokeAllTo is the step for a client that is removed.
func (b *Book) RevokeAllTo(ctx context.Context, client, by string) error {
	_, err := b.Revoke(ctx, by, func(m store.Mandate) bool { return m.Client == client })
	return err
}

func (b *Book) record(by, operation string, m store.Mandate) error {
	event := audit.Change(audit.Actor{User: by}, operation)
	event.Arguments = map[string]string{"mandate": m.ID, "client": m.Client, "person": m.Person, "agents": strings.Join(m.Agents, ",")}
	return b.Log.Record(event, audit.Synced)
}
