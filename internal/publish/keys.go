package publish

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/skills"
)

// KeyPrefix begins every key.
const KeyPrefix = "procura_skill_"

const (
	usualKeyLife = 90 * 24 * time.Hour
	maxKeyLife   = 2 * 366 * 24 * time.Hour
	maxKeys      = 10_000
	sealedKeys   = "skill key"
	keyGone      = "its key was revoked or has expired"
)

// Keys are the credentials of the auth types api_key and custom.
type Keys struct {
	service  *Service
	changing sync.Mutex
	set      atomic.Pointer[keySet]
}

type keySet struct {
	all    []store.SkillKey
	byHash map[string]*Key
	byID   map[string]*Key
}

// Key is a key in force.
type Key struct {
	store.SkillKey
	hmac secret.Value
	who  identity
}

// KeyAgent names the agent whose policy holds for the holder of a key.
func KeyAgent(name string) string { return "skill-key." + name }

// Covers reports whether the key is for a skill.
func (k *Key) Covers(id string) bool { return len(k.Skills) == 0 || slices.Contains(k.Skills, id) }

// Reload reads the keys again, and ends what the holders of those that are gone have under way.
func (k *Keys) Reload(ctx context.Context) error {
	k.changing.Lock()
	defer k.changing.Unlock()
	all, err := k.service.DB.SkillKeys(ctx)
	if err != nil {
		return err
	}
	before := k.set.Load()
	if k.install(all); before == nil {
		return nil
	}
	for _, key := range before.all {
		if !k.holds(&Key{SkillKey: key}) {
			k.service.standing.end(holderOf(key), keyGone)
		}
	}
	return nil
}

func (k *Keys) install(all []store.SkillKey) {
	set := &keySet{all: all, byHash: map[string]*Key{}, byID: map[string]*Key{}}
	for _, stored := range all {
		key := &Key{SkillKey: stored, who: holderOf(stored)}
		var err error
		if stored.Auth == string(skills.AuthAPIKey) {
			set.byHash[string(stored.Secret)] = key
		} else if key.hmac, err = k.service.Vault.Unseal(sealedKeys, stored.ID, stored.Secret); err == nil {
			set.byID[stored.ID] = key
		} else {
			k.service.Logger.Error("cannot use a skill key", "key", stored.ID, "error", err)
		}
	}
	k.set.Store(set)
}

func holderOf(k store.SkillKey) identity {
	return identity{agent: KeyAgent(k.Name), user: policy.Service("skill:" + k.ID), adopts: connector.SkillsName}
}

// All lists the keys, oldest first. The caller must not change the slice.
func (k *Keys) All() []store.SkillKey { return k.set.Load().all }

// Presented returns the API key with a text, or nil if there is none in force.
func (k *Keys) Presented(text secret.Value, now time.Time) *Key {
	return unexpired(k.set.Load().byHash[string(text.Hash())], now)
}

// Signer returns the key with an ID if it has signed a request and is in force, or else nil.
func (k *Keys) Signer(id string, r *http.Request, body []byte, now time.Time) *Key {
	key := k.set.Load().byID[id]
	if key == nil || !skills.VerifyRequest(r, body, []byte(key.hmac.Reveal()), now) {
		return nil
	}
	return unexpired(key, now)
}

func unexpired(key *Key, now time.Time) *Key {
	if key == nil || !now.Before(key.Expires) {
		return nil
	}
	return key
}

// KeyWish asks for a key.
type KeyWish struct {
	Name string `json:"name"`
	// HMAC makes a key that signs, for the auth type custom, in place of an API key.
	HMAC bool `json:"hmac,omitempty"`
	// Skills are the only ones that it is for. With none it is for all, later ones too.
	Skills []string      `json:"skills,omitempty"`
	TTL    time.Duration `json:"ttl,omitempty"`
}

func (k *Keys) check(w KeyWish) error {
	switch {
	case !skills.IsPortableID(w.Name) || len(w.Name) > 64:
		return problem.Invalid.Errorf("a key's name is 1 to 64 letters, digits and . _ -")
	case w.TTL < 0 || w.TTL > maxKeyLife:
		return problem.Invalid.Errorf("a key lives for at most two years")
	case len(k.All()) >= maxKeys:
		return problem.Conflict.Errorf("there are %d keys, which is the limit; revoke one first", maxKeys)
	}
	for _, id := range w.Skills {
		switch s := k.service.Catalogue().Find(id); {
		case s == nil:
			return problem.NotFound.Errorf("no skill %.100q is published; `procura skill published` lists them", id)
		case s.Auth.Type != skills.AuthAPIKey && s.Auth.Type != skills.AuthCustom, w.HMAC != (s.Auth.Type == skills.AuthCustom):
			return problem.Invalid.Errorf("%s has auth: %s; an API key is for api_key, and an HMAC key for custom", id, s.Auth.Type)
		}
	}
	return nil
}

// Issue makes a key, and returns its only copy.
func (k *Keys) Issue(ctx context.Context, by string, w KeyWish) (store.SkillKey, secret.Value, error) {
	k.changing.Lock()
	defer k.changing.Unlock()
	if err := k.check(w); err != nil {
		return store.SkillKey{}, secret.Value{}, err
	}
	if w.TTL == 0 {
		w.TTL = usualKeyLife
	}
	text, now := secret.New(KeyPrefix+rand.Text()+rand.Text()), time.Now().Truncate(time.Millisecond)
	key := store.SkillKey{
		ID: ident.New("key"), Name: w.Name, Auth: string(skills.AuthAPIKey), Skills: slices.Compact(slices.Sorted(slices.Values(w.Skills))),
		Owner: by, Created: now, Expires: now.Add(w.TTL), Secret: text.Hash(),
	}
	if w.HMAC {
		key.Auth, key.Secret = string(skills.AuthCustom), k.service.Vault.Seal(sealedKeys, key.ID, text)
	}
	if err := k.record(by, "skill.key.create", key); err != nil {
		return store.SkillKey{}, secret.Value{}, err
	}
	if err := k.service.DB.AddSkillKey(context.WithoutCancel(ctx), key); err != nil {
		_ = k.delete(ctx, key) // it may have been stored all the same, and nobody has its text
		return store.SkillKey{}, secret.Value{}, err
	}
	k.install(append(slices.Clip(k.All()), key))
	return key, text, nil
}

// Revoke ends the keys that match, and what their holders have under way. That holds in this process even after an error.
func (k *Keys) Revoke(ctx context.Context, by string, matches func(store.SkillKey) bool) ([]store.SkillKey, error) {
	return k.remove(ctx, by, "skill.key.revoke", matches)
}

// RevokeAllOf ends the keys that a person has made, and so has seen.
func (k *Keys) RevokeAllOf(ctx context.Context, person, by string) error {
	_, err := k.Revoke(ctx, by, func(key store.SkillKey) bool { return key.Owner == person })
	return err
}

func (k *Keys) remove(ctx context.Context, by, operation string, matches func(store.SkillKey) bool) (removed []store.SkillKey, err error) {
	k.changing.Lock()
	defer k.changing.Unlock()
	var kept []store.SkillKey
	for _, key := range k.All() {
		if matches(key) {
			removed = append(removed, key)
		} else {
			kept = append(kept, key)
		}
	}
	if removed != nil {
		k.install(kept)
	}
	for _, key := range removed {
		k.service.standing.end(holderOf(key), keyGone)
		err = errors.Join(err, k.delete(ctx, key), k.record(by, operation, key))
	}
	return removed, err
}

func (k *Keys) delete(ctx context.Context, key store.SkillKey) error {
	return k.service.DB.Insist(func() error { return k.service.DB.DeleteSkillKey(context.WithoutCancel(ctx), key.ID) })
}

// holds reports whether a key has not been removed.
func (k *Keys) holds(key *Key) bool {
	set := k.set.Load()
	return set.byID[key.ID] != nil || set.byHash[string(key.Secret)] != nil
}

func (k *Keys) record(by, operation string, key store.SkillKey) error {
	event := audit.Change(audit.Actor{User: by}, operation)
	event.Arguments = map[string]string{"key": key.ID, "name": key.Name, "auth": key.Auth, "until": key.Expires.UTC().Format(time.RFC3339)}
	if key.Skills != nil {
		event.Arguments["skills"] = strings.Join(key.Skills, ",")
	}
	return k.service.Log.Record(event, audit.Synced)
}
