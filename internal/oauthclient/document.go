package oauthclient

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/procura-broker/procura/aap"
)

const (
	maxDocument = 5 << 10
	// documentPause is the least time between two reads of a document that requests with no person behind them cause.
	documentPause = time.Minute
)

// isDocumentURL tells the ID of a client with a metadata document from the others, which never hold a colon.
func isDocumentURL(id string) bool { return strings.Contains(id, ":") }

func checkDocumentURL(id string) error {
	u, err := parseHTTPS(id)
	if err == nil && (len(u.Path) < 2 || slices.ContainsFunc(strings.Split(u.Path, "/"), func(s string) bool { return s == "." || s == ".." })) {
		err = errors.New("it needs a path, with no . or .. in it")
	}
	if err != nil {
		return invalidClient("client_id is not the address of a metadata document: %v", err)
	}
	return nil
}

func parseDocument(id string, body []byte) (*Client, error) {
	d, err := decodeMetadata[struct {
		Description
		ID            string         `json:"client_id"`
		Methods       []string       `json:"token_endpoint_auth_methods_supported"`
		Secret        jsontext.Value `json:"client_secret"`
		SecretExpires jsontext.Value `json:"client_secret_expires_at"`
	}](body)
	switch {
	case err != nil:
		return nil, err
	case d.ID != id:
		return nil, errors.New("its client_id is not exactly its own address")
	case strings.TrimSpace(d.Name) == "" || d.RedirectURIs == nil:
		return nil, errors.New("it needs client_name and redirect_uris")
	case d.Secret != nil || d.SecretExpires != nil || strings.HasPrefix(d.Method, "client_secret"):
		return nil, errors.New("a public document cannot rest on a shared secret; use none or private_key_jwt")
	case d.Method == "" && slices.Contains(d.Methods, MethodKey):
		d.Method = MethodKey
	case d.Method == "":
		d.Method = MethodNone
	}
	if err := d.settle(); err != nil {
		return nil, err
	}
	// A client that offers both may use either, so it is no more than public. An assertion that it sends is still checked.
	if slices.Contains(d.Methods, MethodNone) {
		d.Method = MethodNone
	}
	return d.client(id, Document), nil
}

// Find returns a client, and reads its metadata document if need be. Call it only for a person who is signed in:
// an agent that could have any URL fetched would have a way to send data out.
func (r *Registry) Find(ctx context.Context, id string) (*Client, error) {
	c, known := r.Known(id)
	switch {
	case known && (c.Kind != Document || r.Now().Before(c.fresh)):
		return c, nil
	case !isDocumentURL(id):
		return nil, invalidClient("no client has this client_id; if it registered itself, it must do so again")
	case !known && !r.ReadsDocuments():
		return nil, invalidClient("this server does not read client metadata documents; an admin can declare the client in procura.yaml")
	}
	if err := checkDocumentURL(id); err != nil {
		return nil, err
	}
	return r.readDocument(ctx, id)
}

func (r *Registry) readDocument(ctx context.Context, id string) (*Client, error) {
	c, err, _ := r.reading.Do(id, func() (any, error) {
		if !r.fetches.allow(id, r.Now()) {
			return nil, tooMany("reads of this client's metadata document")
		}
		body, life, err := fetch(ctx, r.settings.Load().upstream, id, maxDocument)
		if err != nil {
			// A client that is told invalid_client throws its tokens away, which an outage must not cause.
			return nil, refuse(http.StatusServiceUnavailable, aap.CodeUnavailable, "the client's metadata document cannot be read: %v", err)
		}
		c, err := parseDocument(id, body)
		if err != nil {
			return nil, invalidClient("the client's metadata document is not valid: %v", err)
		}
		c.read, c.fresh = r.Now(), r.Now().Add(life)
		r.cache(c)
		return c, nil
	})
	if err != nil {
		return nil, err
	}
	return c.(*Client), nil
}

// cache keeps a document that was just read, in place of the oldest that nobody has consented to.
func (r *Registry) cache(c *Client) {
	r.mu.Lock()
	defer r.mu.Unlock()
	c.Expires = c.read.Add(unusedLife)
	if old, known := r.others[c.ID]; known && old.InUse {
		c.InUse, c.Expires = true, old.Expires
	}
	r.others[c.ID] = c
	oldest, count := c, 0
	for _, other := range r.others {
		if other.Kind == Document && !other.InUse {
			if count++; oldest.InUse || other.read.Before(oldest.read) {
				oldest = other
			}
		}
	}
	if count > maxUnused {
		delete(r.others, oldest.ID)
	}
}

// claimed returns the client that a request names, and fetches nothing that no person has asked for.
func (r *Registry) claimed(ctx context.Context, id string) (*Client, error) {
	c, known := r.Known(id)
	switch now := r.Now(); {
	case !known:
		return nil, ErrNotAuthenticated
	case c.Kind == Document && now.After(c.fresh) && now.Sub(c.read) > documentPause:
		return r.readDocument(ctx, id)
	}
	return c, nil
}

// provisional stands for a document that is not read yet. It can only begin the device grant, whose page reads it.
func provisional(id string) *Client {
	return Description{Method: MethodNone, Grants: []string{GrantDevice}}.client(id, Document)
}
