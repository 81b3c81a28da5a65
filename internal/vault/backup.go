package vault

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

const envelopeName = "backup"

// envelope is a secret that the master key opens without the database.
type envelope struct {
	Wraps  []wrap `json:"wraps"`
	Sealed []byte `json:"sealed"`
}

// Envelope seals the key of a backup for whoever has a master key that is in force now.
func (v *Vault) Envelope(value secret.Value) ([]byte, error) {
	s := v.state.Load()
	return json.Marshal(envelope{s.Wraps, s.data.seal(Installation, envelopeName, value)})
}

// ErrBadEnvelope means that an envelope has been changed.
var ErrBadEnvelope = errors.New("the envelope is damaged")

// OpenEnvelope is the inverse of Envelope.
func (k Keys) OpenEnvelope(ctx context.Context, text []byte) (secret.Value, error) {
	var e envelope
	if json.Unmarshal(text, &e) != nil || len(e.Wraps) == 0 {
		return secret.Value{}, ErrBadEnvelope
	}
	_, data, err := k.unlock(ctx, e.Wraps, "backup")
	if err != nil {
		return secret.Value{}, err
	}
	value, ok := data.open(Installation, envelopeName, e.Sealed)
	if !ok {
		return secret.Value{}, ErrBadEnvelope
	}
	return value, nil
}

// DataKeys returns the keys of all that the database has held so far, for the inside of a backup.
func (v *Vault) DataKeys(ctx context.Context) (keys secret.Value, _ error) {
	err := v.change(ctx, func(s state) error {
		keys = s.data.join()
		return nil
	})
	return keys, err
}

// Adopt opens a restored database with its DataKeys, and wraps them with the master key that a new installation here would have.
func Adopt(ctx context.Context, db *store.Store, keys Keys, data secret.Value) (*Vault, error) {
	v := &Vault{db: db, keys: keys}
	s, err := v.read(ctx)
	if err != nil {
		return nil, err
	}
	s.data = parseDataKeys([]byte(data.Reveal()))
	return v, v.begin(ctx, s)
}
