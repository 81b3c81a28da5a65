package token

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// RefreshPrefix begins a refresh token. Next comes its family's secret, so a spent one is known with no record of it.
const RefreshPrefix = "procura_ref_"

const (
	defaultRefreshLifetime = 30 * 24 * time.Hour
	// grace is how long a spent refresh token still works, for a client with several processes or a lost reply.
	grace = 10 * time.Second
	// maxMembers is how many refresh tokens of one family work at once. The oldest gives way.
	maxMembers = 64
	// maxFamilies is how many families one client has for one person. The one that has lain longest gives way.
	maxFamilies = 100
)

// Authorization is what a person let a client have, and what each renewal starts from.
type Authorization struct {
	Origin
	Agent        string           `json:"agent"`
	Audience     string           `json:"audience"`
	Task         aap.Task         `json:"task"`
	Capabilities []aap.Capability `json:"capabilities"`
	Connectors   []string         `json:"connectors,omitempty"`
	OpenID       []string         `json:"openid,omitempty"`
	AuthTime     int64            `json:"auth_time,omitempty"`
	Started      int64            `json:"started"`
	// KeyThumbprint is the DPoP key that its refresh tokens are bound to, if any.
	KeyThumbprint string `json:"jkt,omitempty"`
}

// Family is the refresh tokens of an authorization, as found by one of them.
type Family struct {
	Authorization
	Members []member `json:"members"`

	row   store.Family
	shown secret.Value
}

type member struct {
	Hash  string    `json:"hash"`
	Spent time.Time `json:"spent,omitzero"`
	// KeyThumbprint binds this token alone, so that whoever brings a key to a stolen one cannot hide its reuse.
	KeyThumbprint string `json:"jkt,omitempty"`
}

var errReused = errors.New("a refresh token was used again")

func unknownFamily() error {
	return refused("the refresh token is unknown, has expired or has been revoked; ask the person to authorize again")
}

// StartFamily returns the first refresh token of an authorization.
func (s *Service) StartFamily(ctx context.Context, a Authorization) (secret.Value, error) {
	stem, began := RefreshPrefix+rand.Text(), s.Now()
	f := Family{Authorization: a}
	row := store.Family{ID: digest(stem), Holder: s.subjectTag(a.Origin) + s.tag(clientPart, a.Client), Lineage: s.lineage(a.Origin, a.Task.ID)}
	first, err := s.addMember(&f, &row, stem, "")
	if err != nil {
		return secret.Value{}, err
	}
	if err := s.DB.CreateFamily(ctx, row, maxFamilies, began); err != nil {
		return secret.Value{}, err
	}
	// A revocation in this very moment may have found no family to remove.
	if s.Revoked(&aap.Claims{ID: row.Lineage, IssuedAt: began.Unix()}) {
		return secret.Value{}, cmp.Or[error](s.EndFamily(ctx, a.Grant), refused("the authorization has been revoked"))
	}
	return first, nil
}

func (s *Service) addMember(f *Family, row *store.Family, stem, key string) (secret.Value, error) {
	next := stem + "." + rand.Text()
	f.Members = append(f.Members[max(0, len(f.Members)+1-maxMembers):], member{Hash: digest(next), KeyThumbprint: key})
	state, err := json.Marshal(f)
	row.State, row.Expires = string(state), s.Now().Add(cmp.Or(s.settings.Load().RefreshLifetime, defaultRefreshLifetime))
	return secret.New(next), err
}

func stemOf(refresh secret.Value) string { return firstPart(refresh.Reveal()) }

// FindFamily returns the family of a refresh token, spent or not.
func (s *Service) FindFamily(ctx context.Context, refresh secret.Value) (*Family, error) {
	row, err := s.DB.Family(ctx, digest(stemOf(refresh)), s.Now())
	if errors.Is(err, store.ErrNotFound) || !strings.Contains(refresh.Reveal(), ".") {
		return nil, unknownFamily()
	}
	if err != nil {
		return nil, err
	}
	f := &Family{row: row, shown: refresh}
	return f, json.Unmarshal([]byte(row.State), f)
}

// Expires is when the family ends if none of its tokens is used.
func (f *Family) Expires() time.Time { return f.row.Expires }

// Usable reports whether the token that found the family still works.
func (f *Family) Usable(now time.Time) bool { return f.find(f.shown, now) != nil }

// BoundTo returns the DPoP key that the token which found the family needs, if any.
func (f *Family) BoundTo(now time.Time) string {
	if m := f.find(f.shown, now); m != nil && m.KeyThumbprint != "" {
		return m.KeyThumbprint
	}
	return f.KeyThumbprint
}

// find forgets the members whose grace is over, and returns the one for a token, or nil.
func (f *Family) find(refresh secret.Value, now time.Time) *member {
	f.Members = slices.DeleteFunc(f.Members, func(m member) bool { return !m.Spent.IsZero() && now.Sub(m.Spent) > grace })
	hash := digest(refresh.Reveal())
	if i := slices.IndexFunc(f.Members, func(m member) bool { return m.Hash == hash }); i >= 0 {
		return &f.Members[i]
	}
	return nil
}

// RotateRefresh spends the token that found a family, and returns another, which is bound to the DPoP key if one is given.
// If its grace is over, it ends the family.
func (s *Service) RotateRefresh(ctx context.Context, found *Family, key string) (next secret.Value, err error) {
	now := s.Now()
	err = s.DB.ChangeFamily(ctx, found.row.ID, now, func(row *store.Family) (err error) {
		var f Family
		if err := json.Unmarshal([]byte(row.State), &f); err != nil {
			return err
		}
		m := f.find(found.shown, now)
		if m == nil {
			return errReused
		}
		if m.Spent.IsZero() {
			m.Spent = now
		}
		next, err = s.addMember(&f, row, stemOf(found.shown), key)
		return err
	})
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = unknownFamily()
	case errors.Is(err, errReused):
		err = s.EndReused(ctx, found)
	}
	return next, err
}

// EndReused ends a family of which a spent token has been shown, and returns the refusal.
func (s *Service) EndReused(ctx context.Context, f *Family) error {
	return cmp.Or[error](s.EndFamily(ctx, f.Grant), refused("the refresh token was already used, so all the tokens of its authorization are revoked"))
}

// RevokeFamily stops a family's refresh tokens, and the access tokens that came with them.
func (s *Service) RevokeFamily(ctx context.Context, f *Family, by By) error {
	actor := audit.Actor{Agent: f.Agent, Task: f.Task.Purpose, User: f.Person}
	return errors.Join(s.EndFamily(ctx, f.Grant), s.recordEnd(actor, "token.revoke", by, "grant", f.Grant))
}
