package oauthclient

import (
	"context"
	"crypto/rsa"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/upstream"
)

const (
	maxKeySet = 128 << 10
	maxKeys   = 32
	// keyPause is the least time between two reads of a key set, which anyone can cause by naming an unknown key.
	keyPause = time.Second

	useSignature = "sig"
	useSVID      = "jwt-svid"
)

// keyReader returns a key set, and how long it may be kept.
type keyReader func(context.Context, *upstream.Client) ([]byte, time.Duration, error)

// keySource follows a set of public keys as it rotates.
type keySource struct {
	use  string
	read keyReader

	mu          sync.Mutex
	keys        []jose.JSONWebKey
	problem     error
	tried, good time.Time
}

func fromText(text []byte) keyReader {
	return func(context.Context, *upstream.Client) ([]byte, time.Duration, error) { return text, maxFreshness, nil }
}

func fromFile(path string) keyReader {
	return func(context.Context, *upstream.Client) ([]byte, time.Duration, error) {
		text, err := readKeyFile(path)
		if err != nil {
			err = errors.New("their file cannot be read") // its path is not for strangers
		}
		return text, 0, err
	}
}

func readKeyFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxKeySet) {
		return nil, fmt.Errorf("%s is not a plain file of at most 128 KiB", path)
	}
	text, err := os.ReadFile(path)
	return charset.Decode(text), err
}

func fromURI(uri string) keyReader {
	return func(ctx context.Context, through *upstream.Client) ([]byte, time.Duration, error) {
		return fetch(ctx, through, uri, maxKeySet)
	}
}

func fromIssuer(issuer string) keyReader {
	return func(ctx context.Context, through *upstream.Client) ([]byte, time.Duration, error) {
		text, _, err := fetch(ctx, through, strings.TrimSuffix(issuer, "/")+"/.well-known/openid-configuration", maxKeySet)
		if err != nil {
			return nil, 0, err
		}
		var found struct {
			Issuer string `json:"issuer"`
			Keys   string `json:"jwks_uri"`
		}
		if json.Unmarshal(text, &found) != nil || found.Issuer != issuer {
			return nil, 0, errors.New("the discovery document is not that of this issuer")
		}
		return fetch(ctx, through, found.Keys, maxKeySet)
	}
}

// candidates returns the keys that a signature with this key ID may have been made with.
func (s *keySource) candidates(ctx context.Context, through *upstream.Client, id string, now time.Time) ([]jose.JSONWebKey, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	named := func() []jose.JSONWebKey {
		return slices.DeleteFunc(slices.Clone(s.keys), func(k jose.JSONWebKey) bool { return id != "" && k.KeyID != "" && k.KeyID != id })
	}
	if keys := named(); len(keys) > 0 && now.Before(s.good) {
		return keys, nil
	}
	if now.Sub(s.tried) >= keyPause {
		began := time.Now()
		s.problem = s.refreshLocked(ctx, through, now)
		s.tried = now.Add(time.Since(began)) // so that those who waited for a slow read do not each repeat it
	}
	if s.problem != nil {
		return nil, s.problem
	}
	return named(), nil
}

func (s *keySource) refreshLocked(ctx context.Context, through *upstream.Client, now time.Time) error {
	text, life, err := s.read(ctx, through)
	if err != nil {
		return err
	}
	keys, err := parseKeys(text, s.use)
	if err == nil {
		s.keys, s.good = keys, now.Add(life)
	}
	return err
}

// parseKeys passes over keys of other kinds and uses, as RFC 7517 asks.
func parseKeys(text []byte, use string) ([]jose.JSONWebKey, error) {
	var set struct {
		Keys []jsontext.Value `json:"keys"`
	}
	if json.Unmarshal(text, &set) != nil {
		return nil, errors.New("this is not a JSON Web Key Set")
	}
	var keys []jose.JSONWebKey
	for _, raw := range set.Keys {
		var key jose.JSONWebKey
		if key.UnmarshalJSON(raw) != nil {
			continue
		}
		if !key.IsPublic() {
			return nil, errors.New("the key set holds a private or shared key; give only public keys")
		}
		public, isRSA := key.Key.(*rsa.PublicKey)
		if (key.Use == use || key.Use == "" && use == useSignature) && (!isRSA || public.N.BitLen() >= 2048 && public.N.BitLen() <= 8192) {
			keys = append(keys, key)
		}
	}
	if len(keys) == 0 || len(keys) > maxKeys {
		return nil, fmt.Errorf("the key set needs 1 to %d keys whose use is %s: EC, Ed25519, or RSA of 2048 to 8192 bits", maxKeys, use)
	}
	return keys, nil
}
