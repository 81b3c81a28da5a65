package vault

import (
	"cmp"
	"errors"
	"fmt"
	"testing"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

// dyingKeyring stands for a process that is killed at its nth write, before or after that takes effect.
type dyingKeyring struct {
	*fakeKeyring
	left  int
	after bool
}

func (k *dyingKeyring) write(do func() error) error {
	if k.left--; k.left >= 0 {
		return do()
	}
	if k.left == -1 && k.after {
		_ = do()
	}
	return errors.New("killed")
}

func (k *dyingKeyring) Set(service, account, value string) error {
	return k.write(func() error { return k.fakeKeyring.Set(service, account, value) })
}

func (k *dyingKeyring) Delete(service, account string) error {
	return k.write(func() error { return k.fakeKeyring.Delete(service, account) })
}

func rotate(t *testing.T, v *Vault, to Source) error {
	made, err := v.PrepareMaster(t.Context(), to, secret.Value{})
	if err == nil {
		err = v.AddMaster(t.Context(), made)
	}
	if err == nil {
		err = v.DropOldMasters(t.Context(), made.ID())
	}
	return err
}

func opens(t *testing.T, v *Vault, sealed []byte) {
	t.Helper()
	if got, err := v.Unseal("ann", "slack", sealed); err != nil || got.Reveal() != "token" {
		t.Fatalf("got %q and %v", got.Reveal(), err)
	}
}

func TestARotationCanBeCutShortAtAnyWrite(t *testing.T) {
	db, ring := storetest.SQLite(t), &fakeKeyring{entries: map[string]string{}}
	keys := Keys{Keyring: ring, File: keyFile(t)}
	first := mustOpen(t, db, keys, FromKeyring)
	sealed := first.Seal("ann", "slack", secret.New("token"))
	envelope, _ := first.Envelope(secret.New("of a backup"))
	reopen := func(keys Keys) *Vault {
		v, err := Open(t.Context(), db, keys)
		if err != nil {
			t.Fatal(err)
		}
		opens(t, v, sealed)
		return v
	}
	for _, move := range [][2]Source{{FromKeyring, FromKeyring}, {FromKeyring, FromFile}, {FromFile, FromKeyring}} {
		for step, failure := 0, errors.ErrUnsupported; failure != nil; step++ {
			if err := rotate(t, reopen(keys), move[0]); err != nil {
				t.Fatal(err)
			}
			failure = rotate(t, reopen(Keys{Keyring: &dyingKeyring{ring, step / 2, step%2 == 1}, File: keys.File}), move[1])
			if v := reopen(keys); failure == nil && (v.Source() != move[1] || len(v.Describe().Masters) != 1) {
				t.Errorf("%v: %+v", move, v.Describe())
			}
		}
	}
	if got, err := keys.OpenEnvelope(t.Context(), envelope); err != nil || got.Reveal() != "of a backup" {
		t.Errorf("the first backup: %v", err)
	}
}

func TestANewDataKeyShutsOutWhoeverHasTheOldOnes(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() *store.Store) {
		db, keys, ctx := open(), Keys{Variable: NewKey()}, t.Context()
		v, replica := mustOpen(t, db, keys, FromVariable), mustOpen(t, db, keys, FromVariable)
		const servers = 20
		for i := range servers {
			if err := db.AddMCPServer(ctx, fmt.Sprint(i), v.Seal("ann", "slack", secret.New("token"))); err != nil {
				t.Fatal(err)
			}
		}
		for range 2 {
			leaked := v.state.Load().data
			err := v.AddDataKey(ctx)
			changed, first := v.Reseal(ctx)
			again, second := v.Reseal(ctx)
			stored, reading := db.MCPServers(ctx)
			if err := cmp.Or(err, first, second, reading); err != nil || changed != servers || again != 0 {
				t.Fatalf("%d and then %d were sealed again: %v", changed, again, err)
			}
			for _, sealed := range stored {
				opens(t, replica, sealed)
				if _, ok := leaked.open("ann", "slack", sealed); ok {
					t.Fatal("an old key opens a secret")
				}
				if _, err := v.Unseal("bob", "slack", sealed); err == nil {
					t.Fatal("it opens for another owner")
				}
			}
		}
	})
}
