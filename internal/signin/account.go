package signin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/store"
)

// account is what a provider says of someone.
type account struct {
	subject string
	claims  map[string]json.RawMessage
}

func (a account) text(claim string) (value string) {
	_ = json.Unmarshal(a.claims[claim], &value) // one of another type counts as missing
	return value
}

// groups reads a claim that is a list of names, or one name.
func (a account) groups(claim string) (names []string) {
	if claim == "email" {
		return []string{a.email()}
	}
	if json.Unmarshal(a.claims[claim], &names) != nil {
		return []string{a.text(claim)}
	}
	return names
}

// email leaves out an address that the provider says it has not verified.
func (a account) email() string {
	if strings.Trim(string(a.claims["email_verified"]), `"`) == "false" {
		return ""
	}
	return a.text("email")
}

// readableID is ASCII, so that no ID looks like another.
var readableID = lazy.Regexp(`^[a-zA-Z0-9][a-zA-Z0-9._+@-]{0,99}$`)

func (a account) suggestedID() string {
	// People often choose their own user name, so one must not pass for an address.
	user, _, _ := strings.Cut(a.text("preferred_username"), "@")
	for _, name := range []string{a.email(), user, a.subject} {
		if readableID().MatchString(name) {
			return strings.ToLower(name)
		}
	}
	return "person"
}

// precedence picks among the roles of a person's groups.
var precedence = []people.Role{people.Owner, people.Admin, people.Member, people.Auditor}

func (p Provider) roleOf(a account) (people.Role, bool) {
	groups := a.groups(p.GroupsClaim)
	for _, role := range precedence {
		if slices.ContainsFunc(groups, func(group string) bool { return group != "" && p.Roles[group] == role }) {
			return role, true
		}
	}
	return "", false
}

var errNoRole = errors.New("none of the account's groups has a role")

// admit creates or updates the person behind an account. One who has lost every role is signed out everywhere.
func (g *Gate) admit(ctx context.Context, p Provider, a account) (person people.Person, err error) {
	id, err := g.DB.Identity(ctx, p.Issuer, a.subject)
	isNew := errors.Is(err, store.ErrNotFound)
	if err != nil && !isNew {
		return person, err
	}
	role, hasRole := p.roleOf(a)
	if !hasRole {
		return person, g.turnAway(id, a, errNoRole, g.endSessions(ctx, id))
	}
	if isNew {
		if id, err = g.claimID(ctx, p.Issuer, a); err != nil {
			return person, err
		}
	}
	person, err = g.People.Admit(ctx, people.Person{ID: id, Name: a.text("name"), Email: a.email(), Role: role})
	if errors.Is(err, people.ErrDisabled) {
		err = g.turnAway(id, a, err, nil)
	}
	return person, err
}

// turnAway records a refusal, and returns it together with any failure on the way.
func (g *Gate) turnAway(id string, a account, refusal, failure error) error {
	return errors.Join(refusal, failure, g.record(id, "signin", refusal.Error(), map[string]string{"by": "provider", "account": a.suggestedID()}))
}

// claimID numbers a name that is taken, so that an address which passes to someone new brings nothing with it.
func (g *Gate) claimID(ctx context.Context, issuer string, a account) (string, error) {
	for id, n := a.suggestedID(), 2; ; id, n = fmt.Sprintf("%s-%d", a.suggestedID(), n), n+1 {
		if claimed, err := g.DB.ClaimIdentity(ctx, issuer, a.subject, id); !errors.Is(err, store.ErrNotFound) {
			return claimed, err
		}
	}
}
