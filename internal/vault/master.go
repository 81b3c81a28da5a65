package vault

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/zalando/go-keyring"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/secret"
)

// KeyVariable holds the master key, when the user supplies it.
const KeyVariable = "PROCURA_MASTER_KEY"

// Source is where a master key is kept.
type Source string

// The sources, in the order in which a new installation tries them.
const (
	FromTransit  Source = "transit"
	FromVariable Source = "variable"
	FromKeyring  Source = "keyring"
	FromFile     Source = "file"
)

// Keys says where the master key may be.
type Keys struct {
	Variable secret.Value // the value of KeyVariable
	Keyring  Keyring      // nil when there is none
	File     string       // also names a new keyring entry, so that installations do not share one
	Transit  Transit      // nil when there is none
}

// Transit encrypts with a key that never leaves it. Its methods fail with ErrNoTransit while it is not set up.
type Transit interface {
	Encrypt(ctx context.Context, plain secret.Value) (ciphertext string, _ error)
	Decrypt(ctx context.Context, ciphertext string) (secret.Value, error)
}

// ErrNoTransit means that no transit engine is set up.
var ErrNoTransit = errors.New("procura.yaml has no master_key.transit")

var errNoKey = errors.New("the master key is missing")

// NewKey returns a random master key in the form that KeyVariable takes.
func NewKey() secret.Value { return secret.New(randomKey().text()) }

func (k key) text() string { return base64.StdEncoding.EncodeToString([]byte(k.Reveal())) }

func parseKey(text string) (key, bool) {
	raw, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.TrimSpace(charset.Decode(text)), "="))
	return key{secret.New(string(raw))}, err == nil && len(raw) == keySize
}

// unlock opens the newest wrap for which a key can be found. What names the thing that they belong to.
func (k Keys) unlock(ctx context.Context, wraps []wrap, what string) (_ master, _ dataKeys, failure error) {
	for _, w := range slices.Backward(wraps) {
		m, err := k.keyFor(ctx, w)
		if err == nil {
			if data, ok := m.unwrap(w); ok {
				return m, data, nil
			}
			err = fmt.Errorf("wrong master key: the key from %s does not open this %s, which needs %s; %s",
				k.describe(m.source), what, k.needed(w), k.cure(w.Source, m.source))
		} else if errors.Is(err, errNoKey) {
			err = fmt.Errorf("%w: this %s needs %s; %s", err, what, k.needed(w), k.cure(w.Source, ""))
		}
		if m, found := k.retired(w); found {
			if data, ok := m.unwrap(w); ok {
				return m, data, nil
			}
		}
		failure = cmp.Or(failure, err)
	}
	return master{}, nil, fmt.Errorf("%w. Nothing was changed", failure)
}

func (k Keys) keyFor(ctx context.Context, w wrap) (master, error) {
	switch {
	case w.Source != FromTransit:
		return k.find(cmp.Or(w.Entry, k.File))
	case k.Transit == nil:
		return master{}, errNoKey
	}
	raw, err := k.Transit.Decrypt(ctx, w.Entry)
	if errors.Is(err, ErrNoTransit) {
		err = errNoKey
	}
	return master{key{raw}, FromTransit, w.Entry}, err
}

// find returns the key on this machine. The variable wins, then the file, so that a key can be moved to either.
func (k Keys) find(entry string) (master, error) {
	if !k.Variable.IsZero() {
		return k.parse(k.Variable.Reveal(), FromVariable, "")
	}
	text, err := os.ReadFile(k.File)
	if err == nil {
		return k.parse(string(text), FromFile, "")
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return master{}, fmt.Errorf("cannot read the master key: %w; make it a file that this user can read", err)
	}
	if k.Keyring != nil {
		if text, err := k.Keyring.Get(keyringService, entry); err == nil {
			return k.parse(text, FromKeyring, entry)
		}
	}
	return master{}, errNoKey
}

func (k Keys) findOrCreate(ctx context.Context) (master, error) {
	made := randomKey()
	if m, err := k.inTransit(ctx, made); !errors.Is(err, ErrNoTransit) {
		return m, err
	}
	if m, err := k.find(k.File); !errors.Is(err, errNoKey) {
		return m, err
	}
	if k.Keyring != nil {
		// Only a sure "not found" lets us write: a locked keyring may hold the key of an older database.
		if _, err := k.Keyring.Get(keyringService, k.File); errors.Is(err, keyring.ErrNotFound) && k.Keyring.Set(keyringService, k.File, made.text()) == nil {
			return master{made, FromKeyring, k.File}, nil
		}
	}
	if err := (files{}).set(k.File, made.text()); err != nil {
		return master{}, fmt.Errorf("cannot save a new master key: %w", err)
	}
	return master{key: made, source: FromFile}, nil
}

// inTransit also decrypts, since a login that may only encrypt would lock the next start out.
func (k Keys) inTransit(ctx context.Context, made key) (master, error) {
	if k.Transit == nil {
		return master{}, ErrNoTransit
	}
	ciphertext, err := k.Transit.Encrypt(ctx, made.Value)
	if err != nil {
		return master{}, err
	}
	return k.keyFor(ctx, wrap{Source: FromTransit, Entry: ciphertext})
}

func (k Keys) parse(text string, source Source, entry string) (master, error) {
	parsed, ok := parseKey(text)
	if !ok {
		return master{}, fmt.Errorf("the master key in %s is not 32 bytes in base64; restore it, or for a new installation make one with `openssl rand -base64 32`", k.describe(source))
	}
	return master{parsed, source, entry}, nil
}

func (k Keys) describe(source Source) string {
	switch source {
	case FromTransit:
		return "the transit engine of Vault or OpenBao"
	case FromVariable:
		return KeyVariable
	case FromKeyring:
		return "the OS keyring"
	default:
		return k.File
	}
}

// needed names a wrap's key as `procura keys` does, since after a rotation there are several. The oldest wraps have no ID.
func (k Keys) needed(w wrap) string {
	return strings.TrimSpace("the key "+w.ID) + " in " + k.describe(w.Source)
}

// cure says how to get from the key that was tried, if any, to the original.
func (k Keys) cure(original, tried Source) string {
	switch {
	case original == FromTransit:
		return "name that engine and key under master_key.transit in procura.yaml"
	case original == FromVariable:
		return "set " + KeyVariable + " to that key"
	case tried == FromVariable:
		return "unset " + KeyVariable
	case original == FromKeyring && tried == FromFile:
		return "move that file aside"
	case original == FromKeyring && tried == FromKeyring:
		return "restore the keyring's entry, or set " + KeyVariable + " to that key"
	case original == FromKeyring:
		return "unlock the keyring and start Procura from your desktop session, or set " + KeyVariable + " to that key"
	default:
		return "restore that file, or set " + KeyVariable + " to its content"
	}
}
