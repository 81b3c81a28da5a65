package oauthclient

import (
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"strings"

	"github.com/procura-broker/procura/internal/secret"
)

const maxRegistration = 8 << 10

// Registration is the answer to a client that has registered itself.
type Registration struct {
	Client      *Client
	Description Description
	// Secret is zero unless the client authenticates with one.
	Secret secret.Value
}

// Register adds a client from the metadata that it sent (RFC 7591). The source is who sent it, for the rate limit.
func (r *Registry) Register(ctx context.Context, source string, metadata io.Reader) (Registration, error) {
	if !r.Registers() {
		return Registration{}, refuse(http.StatusForbidden, "access_denied", "clients cannot register themselves here; an admin can declare this one in procura.yaml")
	}
	body, err := readAtMost(metadata, maxRegistration)
	if err != nil {
		return Registration{}, badMetadata("the metadata cannot be read: %v", err)
	}
	d, err := decodeMetadata[Description](body)
	if err != nil {
		return Registration{}, err
	}
	d.Method = cmp.Or(d.Method, MethodBasic)
	if err := d.settle(); err != nil {
		return Registration{}, err
	}
	now := r.Now()
	if !r.registrationsFrom.allow(source, now) || !r.registrations.allow("", now) {
		return Registration{}, tooMany("registrations")
	}
	made := Registration{Client: d.client(registeredPrefix+strings.ToLower(rand.Text()), Registered), Description: d}
	if made.Client.Expires = now.Add(unusedLife); d.Method == MethodBasic || d.Method == MethodPost {
		made.Secret = newSecret()
		made.Client.secretHash = made.Secret.Hash()
	}
	return made, r.add(ctx, made.Client)
}

func (r *Registry) add(ctx context.Context, c *Client) error {
	r.changing.Lock()
	defer r.changing.Unlock()
	row, err := c.row()
	if err != nil {
		return err
	}
	if err := r.record("", "client.register", c); err != nil {
		return err
	}
	dropped, err := r.DB.RegisterClient(context.WithoutCancel(ctx), row, maxUnused, r.Now())
	if err != nil {
		return r.doubtLocked(ctx, c.ID, err)
	}
	r.replace(c, dropped...)
	return nil
}
