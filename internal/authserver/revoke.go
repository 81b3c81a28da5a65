package authserver

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/token"
)

// Found is a live access token, or the family of a refresh token. With neither, the token is dead or was never one.
type Found struct {
	Access *token.Verified
	Family *token.Family
}

// Find looks up a token of any kind. An error is the broker's own fault.
func (s *Server) Find(ctx context.Context, raw secret.Value) (found Found, err error) {
	if strings.HasPrefix(raw.Reveal(), token.RefreshPrefix) {
		found.Family, err = s.Tokens.FindFamily(ctx, raw)
	} else {
		found.Access, err = s.Tokens.Verify(ctx, raw)
	}
	if _, dead := errors.AsType[*aap.Error](err); dead {
		found, err = Found{}, nil
	}
	return found, err
}

// Exists reports whether there is anything to revoke.
func (f Found) Exists() bool { return f != Found{} }

// Subject returns the person or service behind a token that exists, and its task.
func (f Found) Subject() (token.Origin, aap.Task) {
	if f.Family != nil {
		return token.Origin{Person: f.Family.Person}, f.Family.Task
	}
	return f.Access.Subject(), f.Access.Claims.Task
}

// Revoke stops a token that exists, and all that came of it.
func (s *Server) Revoke(ctx context.Context, f Found, by token.By) error {
	if f.Family != nil {
		return s.Tokens.RevokeFamily(ctx, f.Family, by)
	}
	return s.Tokens.Revoke(ctx, f.Access, by)
}

func (s *Server) isOf(f Found, client *oauthclient.Client) bool {
	return f.Family != nil && f.Family.Client == client.ID || f.Access != nil && s.Tokens.IssuedTo(&f.Access.Claims, client.ID)
}

// findOwn finds the token of a call, and refuses another client's.
func (s *Server) findOwn(c *call) (Found, error) {
	raw, err := c.secret("token")
	if err != nil {
		return Found{}, err
	}
	found, err := s.Find(c.r.Context(), raw)
	if err != nil || !found.Exists() {
		return Found{}, err
	}
	if !s.isOf(found, c.client) {
		return Found{}, refuse("unauthorized_client", "the token was issued to another client")
	}
	subject, _ := found.Subject()
	return found, s.meterWrite(c, subject)
}

// revoke is RFC 7009. A token's kind shows in its form, so token_type_hint is not read.
func (s *Server) revoke(c *call) error {
	found, err := s.findOwn(c)
	if err == nil && found.Exists() {
		err = s.Revoke(c.r.Context(), found, token.By{Client: c.client.ID})
	}
	return s.acknowledge(c, err)
}

// endTask ends the task of a token, or one of a service's by its ID.
func (s *Server) endTask(c *call) error {
	subject, task := token.Origin{Client: c.client.ID}, aap.Task{ID: c.form.Get("task_id")}
	switch {
	case c.form.Has("token") == (task.ID != ""):
		return refuse("invalid_request", "send either token or task_id")
	case c.form.Has("token"):
		found, err := s.findOwn(c)
		if err != nil {
			return err
		}
		if !found.Exists() {
			return refuse("invalid_grant", "the token is not live, so it names no task; send a live one of the same task")
		}
		subject, task = found.Subject()
	case !c.client.Allows(oauthclient.GrantCredentials):
		return refuse("unauthorized_client", "task_id names a task of a service; for a person's task, send one of its tokens")
	case len(task.ID) > 4*128:
		return refuse("invalid_request", "task_id has at most 128 characters")
	default:
		if err := s.meterWrite(c, subject); err != nil {
			return err
		}
	}
	return s.acknowledge(c, s.Tokens.EndTask(c.r.Context(), subject, task.ID, token.By{Client: c.client.ID}))
}

// acknowledge waits for the store also where the token was dead, as it is after an attempt that could not be stored.
func (s *Server) acknowledge(c *call, err error) error {
	if err == nil {
		err = s.Tokens.DB.Settle()
	}
	if err == nil {
		writeJSON(c.w, http.StatusOK, struct{}{})
	}
	return err
}
