package oauthclient

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"golang.org/x/sync/singleflight"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
)

const (
	registeredPrefix = "dyn_"
	// With the rate of registrations, maxUnused leaves a new client a quarter of an hour to get consent, even in a flood.
	maxUnused  = 2000
	unusedLife = 24 * time.Hour
	idleLife   = 180 * 24 * time.Hour
)

// Options are what a Registry rests on.
type Options struct {
	DB  *store.Store
	Log *audit.Log
	// Issuer is the broker's public URL.
	Issuer string
	Now    func() time.Time
}

// Registry holds every client in memory. It is safe for concurrent use.
type Registry struct {
	Options
	settings atomic.Pointer[Settings]

	// changing orders the changes to the store, and is taken before mu.
	changing sync.Mutex
	onRemove []func(ctx context.Context, id, by string) error

	mu sync.RWMutex
	// others are the clients that are not declared.
	others map[string]*Client
	// declarations are the declared clients as the store has them.
	declarations map[string]store.Client
	// ended is when each client last lost what it was given, for as long as a request from before can be under way.
	ended map[string]time.Time

	reading                                               singleflight.Group
	registrations, registrationsFrom, fetches, assertions *pace
}

// Open reads the stored clients. None is known until Apply has been called.
func Open(ctx context.Context, options Options) (*Registry, error) {
	r := &Registry{
		Options: options, others: map[string]*Client{}, declarations: map[string]store.Client{}, ended: map[string]time.Time{},
		registrations: newPace(200, time.Second/2), registrationsFrom: newPace(60, 2*time.Second),
		fetches: newPace(30, time.Second), assertions: newPace(200, time.Second/20),
	}
	r.settings.Store(&Settings{})
	return r, r.Follow(ctx, cluster.Everything)
}

func (c *Client) row() (store.Client, error) {
	description, err := json.Marshal(c.description)
	return store.Client{ID: c.ID, Kind: string(c.Kind), Description: string(description), SecretHash: c.secretHash, InUse: c.InUse, Expires: c.Expires}, err
}

// Registers reports whether clients may register themselves.
func (r *Registry) Registers() bool { return r.settings.Load().registers }

// ReadsDocuments reports whether a client's ID may be the URL of its metadata.
func (r *Registry) ReadsDocuments() bool { return r.settings.Load().readsDocuments }

// Known returns a client from memory. Once a way in is turned off, only those of its clients that are in use are known.
func (r *Registry) Known(id string) (*Client, bool) {
	settings := r.settings.Load()
	if c, declared := settings.declared[id]; declared {
		return c, true
	}
	c, found := r.other(id)
	if !found || !c.InUse && (c.Kind == Registered && !settings.registers || c.Kind == Document && !settings.readsDocuments) {
		return nil, false
	}
	return c, true
}

func (r *Registry) other(id string) (*Client, bool) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	c, found := r.others[id]
	return c, found && r.Now().Before(c.Expires)
}

// All returns the declared clients, and then the others, each by name.
func (r *Registry) All() []*Client {
	all := slices.Collect(maps.Values(r.settings.Load().declared))
	r.mu.RLock()
	defer r.mu.RUnlock()
	for _, c := range r.others {
		if r.Now().Before(c.Expires) {
			all = append(all, c)
		}
	}
	slices.SortFunc(all, func(a, b *Client) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), strings.Compare(a.Name, b.Name), strings.Compare(a.ID, b.ID))
	})
	return all
}

// replace puts a client in memory, unless it is nil, and forgets others.
func (r *Registry) replace(c *Client, forget ...string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if c != nil {
		r.others[c.ID] = c
	}
	for _, id := range forget {
		delete(r.others, id)
	}
}

// Keep marks a client as in use, after which no flood evicts it. It writes once a day at most.
func (r *Registry) Keep(ctx context.Context, c *Client) error {
	expires := r.Now().Add(idleLife)
	if c.Kind == Declared || c.InUse && expires.Sub(c.Expires) < 24*time.Hour {
		return nil
	}
	r.changing.Lock()
	defer r.changing.Unlock()
	current, known := r.Known(c.ID)
	if !known {
		return invalidClient("the client has expired or was removed; have it start again")
	}
	kept := *current
	kept.InUse, kept.Expires = true, expires
	row, err := kept.row()
	if err != nil {
		return err
	}
	if err := r.DB.PutClient(context.WithoutCancel(ctx), row); err != nil {
		return r.doubtLocked(ctx, c.ID, err)
	}
	r.replace(&kept)
	return nil
}

// OnRemove adds a step that ends what a client was given. It must bear being run twice.
func (r *Registry) OnRemove(step func(ctx context.Context, id, by string) error) {
	r.changing.Lock()
	defer r.changing.Unlock()
	r.onRemove = append(r.onRemove, step)
}

// Remove ends all that a client was given, and forgets it. A declared one loses the secret that was
// made for it, and stays for as long as the file names it.
func (r *Registry) Remove(ctx context.Context, by, id string) (*Client, error) {
	r.changing.Lock()
	defer r.changing.Unlock()
	ctx = context.WithoutCancel(ctx)
	c, found := r.settings.Load().declared[id]
	if !found {
		c, found = r.other(id)
	}
	if !found {
		return nil, problem.NotFound.Errorf("there is no client %.100q; `procura client list` shows them", id)
	}
	if err := r.record(by, "client.remove", c); err != nil {
		return nil, err
	}
	if c.Kind == Declared {
		return c, errors.Join(r.storeDeclaration(ctx, c, nil), r.endAllOf(ctx, id, by))
	}
	r.replace(nil, id)
	if err := r.endAllOf(ctx, id, by); err != nil {
		r.replace(c) // so that the removal can be tried again
		return nil, err
	}
	return c, r.DB.Insist(func() error { return r.DB.DeleteClient(ctx, id) })
}

// EndedSince reports whether a client has lost what it was given since a moment. A request that began before
// then must get nothing: the client can stall its own authentication, by serving its keys slowly.
func (r *Registry) EndedSince(id string, moment time.Time) bool {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return !r.ended[id].Before(moment)
}

func (r *Registry) noteEndLocked(id string) {
	now := r.Now()
	maps.DeleteFunc(r.ended, func(_ string, ended time.Time) bool { return now.Sub(ended) > unusedLife })
	r.ended[id] = now
}

func (r *Registry) endAllOf(ctx context.Context, id, by string) (err error) {
	r.mu.Lock()
	r.noteEndLocked(id)
	r.mu.Unlock()
	for _, step := range r.onRemove {
		err = errors.Join(err, step(ctx, id, by))
	}
	return err
}

func (r *Registry) record(by, operation string, c *Client) error {
	event := audit.Change(audit.Actor{User: by, Agent: c.Agent}, operation)
	event.Arguments = map[string]string{"client": c.ID, "kind": string(c.Kind)}
	return r.Log.Record(event, audit.Synced)
}
