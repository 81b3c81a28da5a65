package skill

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	jsonv2 "github.com/go-json-experiment/json"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/skills"
)

// identify refuses a credential that is presented and not good, whatever is asked for.
func (x *exchange) identify() *refusal {
	if x.holdsCredentialInURL() {
		return x.unauthenticated(skills.AuthAPIKey, "A credential must go in a header, never in a URL. Replace this one, since URLs are logged.")
	}
	h := x.r.Header
	key, keys := x.presentedKey()
	switch tokens, signatures := len(h["Authorization"]), len(h[skills.SignatureHeader]); {
	case keys+tokens+signatures > 1:
		return x.unauthenticated(skills.AuthAPIKey, "Send one credential, not several.")
	case tokens == 1:
		return x.identifyToken()
	case signatures == 1:
		return x.identifySigner()
	case keys == 1:
		if x.caller.Key = x.findKey(func() *publish.Key { return x.Keys.Presented(key, x.now) }); x.caller.Key == nil {
			return x.unauthenticated(skills.AuthAPIKey, "The API key is unknown, revoked or expired.")
		}
	}
	return nil
}

// findKey looks again for a key that another replica may have made a moment ago.
func (x *exchange) findKey(find func() *publish.Key) *publish.Key {
	key := find()
	if key == nil && x.Node != nil && x.Node.Sync(x.r.Context()) == nil {
		return find()
	}
	return key
}

func (x *exchange) holdsCredentialInURL() bool {
	if strings.Contains(x.r.URL.Path, publish.KeyPrefix) {
		return true
	}
	for pair := range strings.FieldsFuncSeq(x.r.URL.RawQuery, func(r rune) bool { return r == '&' || r == ';' }) {
		if plain, err := url.QueryUnescape(pair); err == nil {
			pair = plain
		}
		name, value, _ := strings.Cut(pair, "=")
		if name = strings.ToLower(name); strings.Contains(pair, publish.KeyPrefix) || door.IsToken(value) || strings.HasSuffix(name, "key") || strings.HasSuffix(name, "token") {
			return true
		}
	}
	return false
}

// presentedKey knows a key by its shape, in any header: were a private skill's header read more keenly than another, that would show.
func (x *exchange) presentedKey() (key secret.Value, count int) {
	for name, values := range x.r.Header {
		_, declared := slices.BinarySearch(x.catalogue.KeyHeaders, name)
		for _, value := range values {
			if declared || strings.HasPrefix(value, publish.KeyPrefix) && name != "Authorization" {
				key, count, x.keyHeader = secret.New(value), count+1, name
			}
		}
	}
	return key, count
}

func (x *exchange) identifyToken() *refusal {
	credential, err := aap.ReadCredential(x.r, "Authorization")
	if err != nil || !door.IsToken(credential.Token) {
		return x.unauthenticated(skills.AuthOAuth2, "Authorization takes an access token from this provider, as Bearer or DPoP.")
	}
	caller, bad := x.Identity.Check(x.r, credential, x.Broker.URL+resourcePath, x.Identity.PublicURL)
	if bad != nil {
		return x.fromBroker(bad)
	}
	x.caller.Token = caller
	return nil
}

func (x *exchange) identifySigner() *refusal {
	id := x.r.Header.Get(skills.KeyIDHeader)
	if x.r.Method == http.MethodPost {
		if refused := x.readBody(); refused != nil {
			return refused
		}
		var signed struct {
			Caller struct {
				ID string `json:"id"`
			} `json:"caller"`
		}
		_ = jsonv2.Unmarshal(x.body, &signed) // a body that names no key is refused below
		id, x.caller.Signature = signed.Caller.ID, x.r.Header.Get(skills.SignatureHeader)
	}
	if x.caller.Key = x.findKey(func() *publish.Key { return x.Keys.Signer(id, x.r, x.body, x.now) }); x.caller.Key == nil {
		return x.unauthenticated(skills.AuthCustom, "The signature or its time is wrong, or its key is unknown, revoked or expired.")
	}
	return nil
}

func (x *exchange) readBody() *refusal {
	if x.body != nil {
		return nil
	}
	tooLarge := x.r.ContentLength > publish.MaxRequest
	if !tooLarge {
		reply := http.NewResponseController(x.w)
		_ = reply.SetReadDeadline(x.now.Add(bodyPatience))
		declared := x.r.ContentLength
		if declared > 64<<10 { // a stranger's word alone takes little room
			declared = -1
		}
		body, err := x.tab().ReadAll(http.MaxBytesReader(x.w, x.r.Body, publish.MaxRequest), declared, publish.MaxRequest)
		if refused := x.noRoom(err); refused != nil {
			return refused
		}
		if err == nil {
			_ = reply.SetReadDeadline(time.Time{})
			x.body = body
			return nil
		}
		_, tooLarge = errors.AsType[*http.MaxBytesError](err)
	}
	if tooLarge {
		return badRequest(http.StatusRequestEntityTooLarge, "The body is past the limit of 1 MiB.")
	}
	return badRequest(http.StatusBadRequest, "The body broke off, or took more than a minute.")
}

const bodyPatience = time.Minute

// authorize refuses a caller whose credential is not of a type, or lacks a scope. One that may invoke it may know of the skill.
func (x *exchange) authorize(auth skills.AuthType, scope string, holds bool) *refusal {
	s, c := x.skill, x.caller
	switch {
	case s == nil || (!holds || scope != skills.ScopeInvoke) && !c.Sight()(s):
		return x.unknown()
	case auth == skills.AuthNone:
		return nil
	case c.Auth() != auth || auth == skills.AuthAPIKey && !strings.EqualFold(x.keyHeader, s.Auth.Header):
		return x.challenge(auth, s.Auth.Header, "Authentication is required to invoke this skill")
	case !holds:
		return x.denied(scope, "Insufficient permissions to invoke this skill")
	}
	return nil
}

func (x *exchange) authorizeUse() *refusal {
	if x.skill == nil {
		return x.unknown()
	}
	return x.authorize(x.skill.Auth.Type, skills.ScopeInvoke, x.caller.MayInvoke(x.skill))
}
