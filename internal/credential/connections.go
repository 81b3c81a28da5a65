// Package credential finds the secret that a run's call is to carry.
package credential

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/mint"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

// Where a stored connection came from.
const (
	FromToken = "token" // typed or piped
	FromLogin = "login" // adopted from the command that the connector names
	FromOAuth = "oauth" // a consent at the provider
)

// maxConnections is how many one person can store.
const maxConnections = 500

// ErrDisconnected is the cause with which a credential's Connected ends.
var ErrDisconnected = errors.New("the connection was removed")

// Connections holds the stored credentials. It is safe for concurrent use.
type Connections struct {
	db    *store.Store
	vault *vault.Vault
	now   func() time.Time
	state home.Dir // empty until ShareWith

	writing sync.Mutex
	// all is replaced, never changed, so that its address tells a wallet whether its cache is current.
	all     atomic.Pointer[[]*held]
	keepers sync.Map // by variable, to *login.Keeper
	// refreshing is held for reading while a token may be refreshed.
	refreshing sync.RWMutex
	closed     atomic.Bool
}

// held is a stored connection with what memory adds to it.
type held struct {
	store.Connection
	// connected ends on a disconnect. A connection that replaces another carries its life on.
	connected  context.Context
	disconnect context.CancelCauseFunc
	grant      *grantKeeper          // of an OAuth connection
	maker      func() (maker, error) // of one that is minted or fetched
}

// Open loads the connections. They stay sealed until a run needs one.
func Open(ctx context.Context, db *store.Store, v *vault.Vault) (*Connections, error) {
	c := &Connections{db: db, vault: v, now: time.Now}
	c.all.Store(new([]*held))
	return c, c.Reload(ctx)
}

// Close waits for refreshes: one that is cut short may lose the only good refresh token.
func (c *Connections) Close() error {
	c.closed.Store(true)
	c.refreshing.Lock()
	defer c.refreshing.Unlock()
	return nil
}

// Reload reads the connections again, and stops the use of those that are gone.
func (c *Connections) Reload(ctx context.Context) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	return c.reloadLocked(ctx)
}

func (c *Connections) reloadLocked(ctx context.Context) error {
	rows, err := c.db.Connections(ctx)
	if err == nil {
		c.publishLocked(rows)
	}
	return err
}

// Follow is Reload for a change to one connection. A refresh, which is the usual one, reads no other.
func (c *Connections) Follow(ctx context.Context, id string) error {
	if id != cluster.Everything && c.followRefresh(ctx, id) {
		return nil
	}
	return c.Reload(ctx) // so that a connection is seen together with the one that it replaces
}

func (c *Connections) followRefresh(ctx context.Context, id string) bool {
	c.writing.Lock()
	defer c.writing.Unlock()
	rows := c.list(func(*held) bool { return true })
	i := slices.IndexFunc(rows, func(row store.Connection) bool { return row.ID == id })
	row, err := c.db.Connection(ctx, id)
	if i < 0 || err != nil {
		return i < 0 && errors.Is(err, store.ErrNotFound)
	}
	rows[i] = row
	c.publishLocked(rows)
	return true
}

func (c *Connections) publishLocked(rows []store.Connection) {
	before, all := *c.all.Load(), make([]*held, len(rows))
	gone := make(map[string]*held, len(before))
	for _, old := range before {
		gone[old.ID] = old
	}
	for i, row := range rows {
		if old := gone[row.ID]; old != nil {
			all[i] = &held{row, old.connected, old.disconnect, old.grant, old.maker}
			delete(gone, row.ID)
			if old.grant != nil {
				old.grant.adopt(row) // another replica's refresh may have ended the old token
			}
		}
	}
	for i, row := range rows {
		if all[i] == nil {
			all[i] = c.hold(row, gone)
		}
	}
	c.all.Store(&all)
	_ = c.guard() // what is added has been guarded already
	for _, old := range gone {
		old.disconnect(ErrDisconnected)
	}
}

// hold takes the connection that row replaces, if any, out of gone.
func (c *Connections) hold(row store.Connection, gone map[string]*held) *held {
	h := &held{Connection: row}
	for id, old := range gone {
		if row.Source == FromOAuth && old.Server == row.Server && placeOf(old.Connection).same(placeOf(row)) {
			h.connected, h.disconnect = old.connected, old.disconnect
			delete(gone, id)
			break
		}
	}
	if h.connected == nil {
		h.connected, h.disconnect = context.WithCancelCause(context.Background())
	}
	if row.Source == FromOAuth {
		h.grant = &grantKeeper{connections: c, connected: h.connected, row: row}
	}
	if mint.IsKind(row.Source) {
		h.maker = c.makerOf(row)
	}
	return h
}

func (c *Connections) list(keep func(*held) bool) (rows []store.Connection) {
	for _, h := range *c.all.Load() {
		if keep(h) {
			rows = append(rows, h.Connection)
		}
	}
	return rows
}

// Of lists a person's own connections.
func (c *Connections) Of(owner string) []store.Connection {
	return c.list(func(h *held) bool { return h.Owner == owner && !h.Shared() })
}

// Shared lists the service credentials.
func (c *Connections) Shared() []store.Connection { return c.list((*held).Shared) }

// Serves reports whether a connection is for a connector as that is now defined.
func Serves(c store.Connection, service *connector.Connector) bool {
	if c.Source == FromOAuth {
		return service.OAuth != nil && c.Server == service.OAuthKey()
	}
	bound := strings.Fields(c.Server)
	return c.Connector == service.Name && (len(bound) == 0 || !slices.ContainsFunc(service.Bases, func(base string) bool { return !slices.Contains(bound, base) }))
}

// Put stores a credential in place of the earlier one of the same kind. Live runs use it on their next call.
func (c *Connections) Put(ctx context.Context, place Place, service *connector.Connector, variable, source string, value secret.Value) (store.Connection, error) {
	return c.put(ctx, place, service, service.AuthFor(variable, value), source, value)
}

func (c *Connections) put(ctx context.Context, place Place, service *connector.Connector, auth *connector.Auth, source string, value secret.Value) (store.Connection, error) {
	added := c.newRow(place, service.Name, source)
	if len(auth.Env) > 0 {
		added.Variable = auth.Env[0]
	}
	// An edit of the file must not send the token to another tenant. AWS's parameter moves no address.
	if len(service.Parameters()) > 0 && !service.Signs() {
		added.Server = strings.Join(service.Bases, " ")
	}
	// The variable is all that ties a stored secret to its template.
	if authOf(service, added) != auth {
		return store.Connection{}, fmt.Errorf("connector %s has several `auth` templates; give the one for this credential an `env`", service.Name)
	}
	return c.add(ctx, added, value, func(old store.Connection) bool {
		// A consent that serves other connectors too stays for those.
		if old.Source == FromOAuth {
			return Serves(old, service) && authOf(service, old) == auth && service.OAuth.Family == ""
		}
		return old.Connector == service.Name && authOf(service, old) == auth
	})
}

func (c *Connections) newRow(place Place, service, source string) store.Connection {
	return store.Connection{ID: rand.Text(), Owner: place.Owner, Account: place.Account, SharedWith: place.SharedWith, Connector: service, Source: source, Created: c.now()}
}

// add seals and stores a connection, and drops those in its place that it replaces.
func (c *Connections) add(ctx context.Context, added store.Connection, value secret.Value, replaces func(store.Connection) bool) (store.Connection, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	added.Sealed = c.vault.Seal(added.Owner, sealName(added), value)
	replaced := c.list(func(h *held) bool { return placeOf(added).same(placeOf(h.Connection)) && replaces(h.Connection) })
	for _, old := range replaced {
		if slices.ContainsFunc(old.SharedWith, func(agent string) bool { return !slices.Contains(added.SharedWith, agent) }) {
			return store.Connection{}, fmt.Errorf("that would replace the shared credential of %s; name those agents too, pick another --account, or disconnect it first",
				strings.Join(old.SharedWith, ", "))
		}
	}
	if len(replaced) == 0 && len(c.list(func(h *held) bool { return h.Owner == added.Owner })) >= maxConnections {
		return store.Connection{}, fmt.Errorf("%s has reached the limit of %d connections; disconnect one first", added.Owner, maxConnections)
	}
	return added, c.changeLocked(ctx, replaced, added)
}

func (c *Connections) changeLocked(ctx context.Context, remove []store.Connection, add ...store.Connection) error {
	var ids []string
	for _, old := range remove {
		ids = append(ids, old.ID)
	}
	if err := c.db.ChangeConnections(context.WithoutCancel(ctx), ids, add...); err != nil {
		// It may have been stored all the same, and a row that memory lacks would outlive its replacement.
		_ = c.reloadLocked(context.WithoutCancel(ctx))
		return err
	}
	c.publishLocked(append(c.list(func(h *held) bool { return !slices.Contains(ids, h.ID) }), add...))
	return nil
}

// Check unseals each of a person's connections, and names the first that is damaged or has ended.
func (c *Connections) Check(owner string) error {
	for _, stored := range c.Of(owner) {
		if _, err := c.unseal(stored); err != nil {
			return err
		}
		if stored.Ended != "" {
			return fmt.Errorf("%s: %s; run `procura connect %[1]s` again", stored.Connector, stored.Ended)
		}
	}
	return nil
}

func (c *Connections) unseal(stored store.Connection) (secret.Value, error) {
	value, err := c.vault.Unseal(stored.Owner, sealName(stored), stored.Sealed)
	if err != nil {
		return value, fmt.Errorf("%w; run `procura connect %s` again", err, stored.Connector)
	}
	return value, nil
}

// fingerprint identifies a secret across runs without revealing it.
func (c *Connections) fingerprint(value secret.Value) string {
	return hex.EncodeToString([]byte(c.vault.Derive("fingerprint", value).Reveal()))
}

// sealName binds a secret to all that decides who gets it and where it goes.
func sealName(c store.Connection) string {
	name := "connection/" + c.Connector + "/" + c.Variable
	if c.Account != "" || c.Shared() || c.Server != "" {
		name += fmt.Sprintf("/%q%q%q", c.Account, c.SharedWith, c.Server)
	}
	if mint.IsKind(c.Source) {
		name += "/" + c.Source // or a token could be passed off as a recipe that runs a command
	}
	return name
}

// authOf is nil for a login, which takes no stored secret's place.
func authOf(service *connector.Connector, c store.Connection) *connector.Auth {
	switch {
	case isLogin(c):
		return nil
	case c.Source == FromOAuth:
		return service.OAuthTemplate()
	}
	return service.AuthFor(c.Variable, secret.Value{})
}
