package door

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/token"
)

// AnyDoor is the audience of an endpoint that takes a token for any of the broker's doors.
const AnyDoor = "*"

// Identity finds the run behind a request, at any door. It is safe for concurrent use.
type Identity struct {
	Broker  *broker.Broker
	Runs    *run.Registry
	Tokens  *token.Service
	Clients *oauthclient.Registry
	People  *people.Directory
	Node    *cluster.Node

	issuers atomic.Pointer[Issuers]
}

// Identify knows a sandbox by its connection, and anyone else by the handle or token in Authorization, which it removes.
// A token must be for the audience, where "" is the issuer. A handle is good at every door.
func (id *Identity) Identify(r *http.Request, audience string) (*run.Run, *broker.Refusal) {
	if conn, ok := Inside(r.Context()); ok {
		return conn.Run(), nil
	}
	credential, err := aap.ReadCredential(r, "Authorization")
	if err != nil {
		return nil, id.refusal(err)
	}
	delete(r.Header, "Authorization")
	return id.Check(r, credential, audience, id.PublicURL)
}

// PublicURL is the URL of a request to the broker's own address, as a DPoP proof names it.
func (id *Identity) PublicURL(r *http.Request) string { return id.Tokens.URL + r.URL.EscapedPath() }

// IsToken reports whether text has the shape of a token, and not that of a run's handle.
func IsToken(text string) bool {
	return strings.HasPrefix(text, secret.JWTStart) || strings.HasPrefix(text, token.HandlePrefix)
}

// Check is Identify for a door that finds the credential itself. A proof must name what target returns.
func (id *Identity) Check(r *http.Request, c aap.Credential, audience string, target func(*http.Request) string) (*run.Run, *broker.Refusal) {
	caller, refusal := id.find(r, c, audience, target)
	if refusal == nil {
		refusal = claim(r, caller)
	}
	if refusal != nil {
		return nil, refusal
	}
	return caller, nil
}

func (id *Identity) find(r *http.Request, c aap.Credential, audience string, target func(*http.Request) string) (*run.Run, *broker.Refusal) {
	raw := secret.New(c.Token)
	if !IsToken(c.Token) {
		caller, ok := id.Runs.Identify(raw)
		if !ok && id.Node != nil {
			if refusal := id.catchUp(r); refusal != nil {
				return nil, refusal
			}
			caller, ok = id.Runs.Identify(raw)
		}
		if ok && !c.DPoP {
			return caller, nil
		}
		refusal := broker.Unidentified("Send a token, or the handle of a live run from PROCURA_TOKEN. `procura run` and `procura env` start one.")
		refusal.Claims = invalid("the handle or token is unknown or has expired")
		return nil, refusal
	}
	if caller, ok := id.Runs.IdentifyToken(raw); ok && caller.Context().Err() == nil {
		if err := id.fits(r, c, caller.Token(), audience, target); err != nil {
			return nil, id.refusal(err)
		}
		return caller, nil
	}
	if refusal := id.catchUp(r); refusal != nil {
		return nil, refusal
	}
	t, err := id.verify(r, raw)
	if err == nil {
		err = id.fits(r, c, t, audience, target)
	}
	if err != nil {
		return nil, id.refusal(err)
	}
	caller, err := id.Runs.AdmitToken(r.Context(), raw, t)
	if err != nil {
		return nil, id.refusal(err)
	}
	return caller, nil
}

// catchUp is for a handle or token that is new here, and may have come from another replica a moment ago.
func (id *Identity) catchUp(r *http.Request) *broker.Refusal {
	if err := id.Node.Sync(r.Context()); err != nil {
		return id.Broker.Unavailable(cluster.ErrBehind.Error(), err)
	}
	return nil
}

// fits checks what differs from one use of a token to the next: the door, and the holder's proof.
func (id *Identity) fits(r *http.Request, c aap.Credential, t *run.Token, audience string, target func(*http.Request) string) error {
	issuer := id.Tokens.URL
	if !slices.ContainsFunc(t.Audiences, func(named string) bool {
		return named == cmp.Or(audience, issuer) || audience == AnyDoor && strings.HasPrefix(named+"/", issuer+"/") && named != issuer+oauthclient.BackendPath
	}) {
		return invalid("the token is for another audience")
	}
	if t.Claims.Confirmation == nil && !c.DPoP {
		return nil
	}
	defer r.Header.Del("DPoP")
	return id.Tokens.Proofs.CheckPossession(r, c, t.Claims.Confirmation, target(r))
}

func (id *Identity) verify(r *http.Request, raw secret.Value) (t *run.Token, err error) {
	if issuer := id.issuers.Load().of(raw); issuer != nil {
		t, err = issuer.verify(r.Context(), raw, id.Tokens.URL)
	} else {
		t, err = id.verifyOwn(r, raw)
	}
	if err == nil && id.Node != nil {
		t.Raw = raw
	}
	if err != nil || t.IsService() {
		return t, err
	}
	return t, id.bindToPerson(t)
}

// bindToPerson has a token end with its person's right to run agents, also if they lose that while it is being admitted.
func (id *Identity) bindToPerson(t *run.Token) error {
	barred := func() bool {
		person, _, active := id.People.Active(t.User)
		return !active || person.Role == people.Auditor
	}
	if barred() {
		return invalid("the token's person cannot run agents here")
	}
	revoked := t.Revoked
	t.Revoked = func(claims *aap.Claims) bool { return revoked(claims) || barred() }
	return nil
}

func (id *Identity) verifyOwn(r *http.Request, raw secret.Value) (*run.Token, error) {
	verified, err := id.Tokens.Verify(r.Context(), raw)
	if err != nil {
		return nil, err
	}
	claims := verified.Claims
	t := &run.Token{
		Claims: claims, Audiences: claims.Audience, Agent: claims.Agent.ID, Declared: !oauthclient.IsMadeAgent(claims.Agent.ID),
		User: verified.Subject().User(), From: verified.Run, Owner: id.ownerOf(verified),
	}
	// Under a new owner the token is still good, but is admitted afresh.
	t.Revoked = func(*aap.Claims) bool { return id.Tokens.Stopped(verified) || id.ownerOf(verified) != t.Owner }
	return t, nil
}

// ownerOf returns the person who answers for a service's token now.
func (id *Identity) ownerOf(t *token.Verified) string {
	if client, known := id.Clients.Known(t.Claims.Subject); known && t.Service {
		return client.Owner
	}
	return ""
}

func invalid(description string) *aap.Error {
	return &aap.Error{Status: http.StatusUnauthorized, Code: aap.CodeInvalidToken, Description: description}
}

func (id *Identity) refusal(err error) *broker.Refusal {
	known, ok := errors.AsType[*aap.Error](err)
	if !ok {
		return id.Broker.Unavailable("the token cannot be checked", err)
	}
	return broker.ClaimsRefusal(known)
}
