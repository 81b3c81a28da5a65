package signin

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"time"

	"github.com/procura-broker/procura/internal/secret"
)

const (
	noteLife = time.Minute
	noteSeal = "note/"
)

// KeepNote keeps a text for a minute, for a person's next page on any replica, and returns its random name.
// A note that cannot be stored is lost.
func (g *Gate) KeepNote(ctx context.Context, person, text string) (name string) {
	name = rand.Text()
	if _, err := g.notes.add(ctx, name, encode(g.Vault.Seal(person, noteSeal+name, secret.New(text)))); err != nil {
		g.Logger.Error("cannot keep a notice for the dashboard", "error", err)
	}
	return name
}

// Note returns what KeepNote has kept for this person under a name, or "".
func (g *Gate) Note(ctx context.Context, person, name string) string {
	value, ok, _ := g.notes.get(ctx, name)
	if !ok {
		return ""
	}
	sealed, _ := base64.RawURLEncoding.DecodeString(value)
	text, _ := g.Vault.Unseal(person, noteSeal+name, sealed) // another person's does not open
	return text.Reveal()
}
