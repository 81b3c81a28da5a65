package credential

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

const (
	// margin is how long before its end a token is renewed, at most.
	margin = 5 * time.Minute
	// patience is how long a call whose token is still good waits for a better one.
	patience = 3 * time.Second
	// After a failure the next attempt waits: briefly if calls are being refused, else longer.
	shortPause, longPause = time.Second, 15 * time.Second
	// distrust is how long a 401 prompts no refresh after one that a 401 has prompted. An agent can cause a 401 at will.
	distrust = time.Minute

	leaseTime = oauthflow.Timeout + 10*time.Second
	leasePoll = 50 * time.Millisecond
)

// grantKeeper is the Source of one OAuth connection, for all runs.
type grantKeeper struct {
	connections *Connections
	connected   context.Context

	mu    sync.Mutex
	row   store.Connection
	grant *oauthflow.Grant // of row, once it has been opened
	// token is that of the grant which was last opened. Scrubbers read it without the lock.
	token atomic.Pointer[Token]
	// rejected says that the service has refused the token.
	rejected   bool
	rejectedAt time.Time
	// flight is closed when the refresh that is under way has ended.
	flight   chan struct{}
	failure  error
	failedAt time.Time

	// unsaved is a refresh's result until it is on disk. Only the flight touches it.
	unsaved *store.Connection
}

func (k *grantKeeper) present() (oauthflow.Grant, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if err := k.openLocked(); err != nil {
		return oauthflow.Grant{}, err
	}
	return *k.grant, nil
}

func (k *grantKeeper) openLocked() error {
	if k.grant != nil {
		return nil
	}
	grant, err := k.connections.openGrant(k.row)
	if err != nil {
		return err
	}
	token := Token{Secret: grant.Access.Value}
	for _, earlier := range grant.Earlier {
		token.Earlier = append(token.Earlier, earlier.Value)
	}
	k.grant = &grant
	k.token.Store(&token)
	return nil
}

func (c *Connections) openGrant(row store.Connection) (grant oauthflow.Grant, _ error) {
	text, err := c.unseal(row)
	if err != nil {
		return grant, err
	}
	err = json.Unmarshal([]byte(text.Reveal()), &grant)
	return grant, err
}

// adopt takes a later version of the connection.
func (k *grantKeeper) adopt(row store.Connection) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if row.Version > k.row.Version {
		k.row, k.grant, k.rejected = row, nil, false
		_ = k.openLocked() // for the scrubbers of open streams; the call that needs it reports any damage
	}
}

// catchUp adopts what another broker may have stored.
func (k *grantKeeper) catchUp(ctx context.Context) {
	if row, err := k.connections.db.Connection(ctx, k.stored().ID); err == nil {
		k.adopt(row)
	}
}

func (k *grantKeeper) stored() store.Connection {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.row
}

// Token implements Source. During an outage the old token serves while it lasts.
func (k *grantKeeper) Token(ctx context.Context, send oauthflow.Send) (Token, error) {
	token, flight, err := k.look(send)
	if flight == nil {
		return token, err
	}
	var enough <-chan time.Time
	if err == nil {
		enough = time.After(patience)
	}
	select {
	case <-flight:
	case <-enough:
	case <-ctx.Done():
		return Token{}, context.Cause(ctx)
	}
	token, _, err = k.look(nil)
	return token, err
}

// look returns the token if it is good, and the refresh that is under way. With a send, it starts one that is due.
func (k *grantKeeper) look(send oauthflow.Send) (_ Token, flight <-chan struct{}, _ error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if err := k.openLocked(); err != nil {
		return Token{}, nil, err
	}
	now, g := k.connections.now(), k.grant
	good := !k.rejected && (g.Expires.IsZero() || now.Before(g.Expires))
	due := !good || !g.Refresh.IsZero() && !g.Expires.IsZero() && g.Expires.Sub(now) < min(margin, g.Expires.Sub(g.Issued)/2)
	switch {
	case k.connected.Err() != nil:
		return Token{}, nil, fmt.Errorf("%w: %w", ErrEnded, ErrDisconnected)
	case k.row.Ended != "":
		return Token{}, nil, fmt.Errorf("%w: %s", ErrEnded, k.row.Ended)
	case due && send != nil && k.flight == nil && (k.failure == nil || now.Sub(k.failedAt) >= pauseAfter(k.failure, good)):
		k.takeOffLocked(send)
	}
	switch {
	case good:
		return *k.token.Load(), k.flight, nil
	case k.failure != nil:
		return Token{}, k.flight, k.failure
	}
	return Token{}, k.flight, errExpired
}

var errExpired = errors.New("its token has expired")

func pauseAfter(failure error, good bool) time.Duration {
	pause := shortPause
	if good {
		pause = longPause
	}
	if refusal, ok := errors.AsType[*oauthflow.Error](failure); ok {
		pause = max(pause, min(refusal.RetryAfter, margin))
	}
	return pause
}

// Reject implements Source.
func (k *grantKeeper) Reject(token secret.Value, _ oauthflow.Send) {
	k.mu.Lock()
	defer k.mu.Unlock()
	now := k.connections.now()
	if k.openLocked() == nil && token.Reveal() == k.grant.Access.Reveal() && !k.grant.Refresh.IsZero() && now.Sub(k.rejectedAt) >= distrust {
		k.rejected, k.rejectedAt = true, now
	}
}

// fly runs one refresh to its end, whoever still waits for it.
func (k *grantKeeper) fly(send oauthflow.Send) {
	defer k.connections.refreshing.RUnlock()
	ctx, before := context.Background(), k.stored()
	err := k.refresh(ctx, before, send)
	if after := k.stored(); after.Ended != before.Ended || !slices.Equal(after.Scopes, before.Scopes) || errors.Is(err, store.ErrNotFound) {
		err = k.connections.Reload(ctx)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	close(k.flight)
	k.flight, k.failure, k.failedAt = nil, err, k.connections.now()
	if k.unsaved != nil {
		time.AfterFunc(shortPause, func() { k.saveAgain(send) })
	}
}

// saveAgain does not wait for a call to come here: once the lease has run out, another replica would use the spent refresh token.
func (k *grantKeeper) saveAgain(send oauthflow.Send) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.flight == nil && k.unsaved != nil {
		k.takeOffLocked(send)
	}
}

func (k *grantKeeper) takeOffLocked(send oauthflow.Send) {
	if !k.connections.closed.Load() && k.connections.refreshing.TryRLock() {
		k.flight = make(chan struct{})
		go k.fly(send)
	}
}

// refresh returns store.ErrNotFound if the connection has been removed or replaced.
func (k *grantKeeper) refresh(ctx context.Context, row store.Connection, send oauthflow.Send) error {
	c := k.connections
	if k.unsaved != nil {
		return k.save(ctx)
	}
	until, err := k.lease(ctx, row)
	if err != nil || until.IsZero() {
		return err
	}
	grant, err := k.withApp(ctx)
	if err == nil {
		grant, err = grant.Renewed(ctx, send)
	}
	switch {
	case errors.Is(err, oauthflow.ErrDead):
		row.Ended = err.Error()
	case err != nil:
		_ = c.db.ReleaseConnection(ctx, row, until) // or it runs out
		return err
	}
	row.Version, row.Scopes, row.Sealed = row.Version+1, grant.Scopes, c.vault.Seal(row.Owner, sealName(row), encode(grant))
	k.unsaved = &row
	return k.save(ctx)
}

// lease returns when the lease ends, or zero if another broker has done the refresh.
func (k *grantKeeper) lease(ctx context.Context, row store.Connection) (time.Time, error) {
	c := k.connections
	for range leaseTime/leasePoll + 1 {
		now, err := c.db.Clock(ctx, c.now()) // a replica with a fast clock must not take another's lease for over
		if err != nil {
			return time.Time{}, err
		}
		if err := c.db.LeaseConnection(ctx, row, now, now.Add(leaseTime)); !errors.Is(err, store.ErrNotFound) {
			return now.Add(leaseTime), err
		}
		latest, err := c.db.Connection(ctx, row.ID)
		if err != nil || latest.Version > row.Version {
			k.adopt(latest)
			return time.Time{}, err
		}
		time.Sleep(leasePoll)
	}
	return time.Time{}, errors.New("another broker is still refreshing it")
}

func (k *grantKeeper) save(ctx context.Context) error {
	err := k.connections.db.RenewConnection(ctx, *k.unsaved)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("its new token cannot be stored: %w", err)
	}
	// An earlier attempt may have been stored in spite of its error. If the row is gone, these are the tokens to revoke.
	k.catchUp(ctx)
	k.adopt(*k.unsaved)
	k.unsaved = nil
	return err
}

// withApp returns the grant with its app's present secret, which an admin may have changed.
func (k *grantKeeper) withApp(ctx context.Context) (oauthflow.Grant, error) {
	grant, err := k.present()
	if err != nil || grant.Client.Dynamic != nil {
		return grant, err
	}
	app, err := k.connections.app(ctx, grant.Server)
	if app.ID == grant.Client.ID {
		grant.Client = app
	}
	return grant, err
}

// encode is for records that are then sealed.
func encode[T any](record T) secret.Value {
	text, err := json.Marshal(record)
	if err != nil {
		panic(err) // the records hold only strings, numbers and bounded times
	}
	return secret.New(string(text))
}
