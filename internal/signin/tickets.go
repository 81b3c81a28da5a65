package signin

import (
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// maxWaiting bounds each kind of ticket, since anyone may start a login.
const maxWaiting = 10_000

// tickets is a table in the store whose entries expire. Their names are secrets, and are kept hashed.
type tickets struct {
	db   *store.Store
	kind string
	life time.Duration
}

// add reports false if the name is in use or the table is full.
func (t tickets) add(ctx context.Context, name, value string) (bool, error) {
	now := time.Now()
	return t.db.AddTicket(context.WithoutCancel(ctx), store.Ticket{Kind: t.kind, Name: secret.Hash(name), Value: value, Expires: now.Add(t.life)}, maxWaiting, now)
}

func (t tickets) get(ctx context.Context, name string) (value string, ok bool, _ error) {
	return present(t.db.Ticket(ctx, t.kind, secret.Hash(name), time.Now()))
}

// take is get, and succeeds once.
func (t tickets) take(ctx context.Context, name string) (value string, ok bool, _ error) {
	return present(t.db.TakeTicket(ctx, t.kind, secret.Hash(name), time.Now()))
}

func (t tickets) swap(ctx context.Context, name, old, value string) (bool, error) {
	return t.db.SwapTicket(ctx, t.kind, secret.Hash(name), old, value, time.Now())
}

func present(value string, err error) (string, bool, error) {
	if errors.Is(err, store.ErrNotFound) {
		return "", false, nil
	}
	return value, err == nil, err
}
