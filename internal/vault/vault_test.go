package vault

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

type fakeKeyring struct {
	entries map[string]string
	locked  bool
}

func (k *fakeKeyring) Get(_, account string) (string, error) {
	if k.locked {
		return "", errors.New("locked")
	}
	if value, ok := k.entries[account]; ok {
		return value, nil
	}
	return "", keyring.ErrNotFound
}

func (k *fakeKeyring) Set(_, account, value string) error {
	k.entries[account] = value
	return nil
}

func (k *fakeKeyring) Delete(_, account string) error {
	delete(k.entries, account)
	return nil
}

func keyFile(t *testing.T) string { return filepath.Join(t.TempDir(), "master key") }

func mustOpen(t *testing.T, db *store.Store, keys Keys, source Source) *Vault {
	t.Helper()
	v, err := Open(t.Context(), db, keys)
	if err != nil || v.Source() != source {
		t.Fatalf("got %+v and %v, want a key from the %s", v, err, source)
	}
	return v
}

func TestASealedSecretOpensOnlyUnderItsOwnerAndName(t *testing.T) {
	v := mustOpen(t, storetest.SQLite(t), Keys{Variable: NewKey()}, FromVariable)
	other := mustOpen(t, storetest.SQLite(t), Keys{Variable: NewKey()}, FromVariable)
	token := secret.New("xoxb-real")
	sealed := v.Seal("ann", "slack", token)
	if got, err := v.Unseal("ann", "slack", sealed); err != nil || got.Reveal() != "xoxb-real" {
		t.Fatal(got.Reveal(), err)
	}
	if bytes.Contains(sealed, []byte("xoxb-real")) || bytes.Equal(sealed, v.Seal("ann", "slack", token)) {
		t.Error("the sealed form gives the secret away")
	}
	for _, as := range [][2]string{{"bob", "slack"}, {"ann", "github"}, {"slack", "ann"}, {"anns", "lack"}, {Installation, "slack"}, {`ann" "slack`, ""}} {
		if _, err := v.Unseal(as[0], as[1], sealed); err == nil {
			t.Errorf("it opens as %q", as)
		}
	}
	if _, err := other.Unseal("ann", "slack", sealed); err == nil {
		t.Error("it opens in another vault")
	}
	for i := range sealed {
		flipped := bytes.Clone(sealed)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, sealed[:i]} {
			if _, err := v.Unseal("ann", "slack", damaged); err == nil {
				t.Errorf("it opens with damage at byte %d", i)
			}
		}
	}
	if printed := fmt.Sprintf("%+v %#[1]v", v.state.Load()); strings.Contains(printed, v.state.Load().data[0].Reveal()) {
		t.Error("a vault prints its key")
	}
}

func TestAKeyringKeyThatIsOutOfReachLosesNothing(t *testing.T) {
	db, ring, file := storetest.SQLite(t), &fakeKeyring{entries: map[string]string{}}, keyFile(t)
	sealed := mustOpen(t, db, Keys{Keyring: ring, File: file}, FromKeyring).Seal("ann", "slack", secret.New("token"))
	key := ring.entries[file]
	holding := func(text string) Keyring { return &fakeKeyring{entries: map[string]string{file: text}} }
	stray := keyFile(t)
	if err := os.WriteFile(stray, []byte(NewKey().Reveal()), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		keys        Keys
		cause, cure string
	}{
		{Keys{File: file}, "the master key is missing", "unlock the keyring"},
		{Keys{File: file, Keyring: &fakeKeyring{locked: true}}, "the master key is missing", "unlock the keyring"},
		{Keys{File: file, Keyring: holding(NewKey().Reveal())}, "wrong master key", "restore the keyring's entry"},
		{Keys{File: file, Keyring: holding("short")}, "in the OS keyring is not 32 bytes", "restore it"},
		{Keys{File: file, Keyring: ring, Variable: NewKey()}, "wrong master key", "unset PROCURA_MASTER_KEY"},
		{Keys{File: stray, Keyring: ring}, "wrong master key", "move that file aside"},
	} {
		if _, err := Open(t.Context(), db, c.keys); err == nil || !strings.Contains(err.Error(), c.cause) || !strings.Contains(err.Error(), c.cure) {
			t.Errorf("got %v, want %q and %q", err, c.cause, c.cure)
		}
	}
	if _, err := os.Stat(file); err == nil {
		t.Error("a key file was made beside the keyring's key")
	}
	// The state folder may move, and the key may be handed over in the variable.
	for source, keys := range map[Source]Keys{FromKeyring: {Keyring: ring, File: keyFile(t)}, FromVariable: {Variable: secret.New(key + "\r\n")}} {
		if got, err := mustOpen(t, db, keys, source).Unseal("ann", "slack", sealed); err != nil || got.Reveal() != "token" {
			t.Errorf("from the %s: %v", source, err)
		}
	}
}

func TestANewKeyIsNeverWrittenToALockedKeyring(t *testing.T) {
	ring, file := &fakeKeyring{entries: map[string]string{}, locked: true}, keyFile(t)
	mustOpen(t, storetest.SQLite(t), Keys{Keyring: ring, File: file}, FromFile)
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 || len(ring.entries) > 0 {
		t.Error(info, err, len(ring.entries))
	}
}
