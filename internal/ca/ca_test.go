package ca

import (
	"crypto/x509"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/vault"
)

// installation is a store and vault with a clock that the test moves.
type installation struct {
	t     *testing.T
	db    *store.Store
	vault *vault.Vault
	now   time.Time
}

func newInstallation(t *testing.T) *installation {
	t.Parallel()
	db := storetest.SQLite(t)
	v, err := vault.Open(t.Context(), db, vault.Keys{Variable: vault.NewKey()})
	if err != nil {
		t.Fatal(err)
	}
	return &installation{t, db, v, time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
}

func (in *installation) open() *Authority {
	in.t.Helper()
	a, err := Open(in.t.Context(), in.db, in.vault, func() time.Time { return in.now })
	if err != nil {
		in.t.Fatal(err)
	}
	return a
}

// leaf returns a's certificate for host, which must verify now and in a day.
func (in *installation) leaf(a *Authority, host string) *x509.Certificate {
	in.t.Helper()
	c, err := a.Leaf(host)
	if err != nil {
		in.t.Fatal(err)
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(a.PEM())
	for _, at := range []time.Time{in.now, in.now.Add(day)} {
		if _, err := c.Leaf.Verify(x509.VerifyOptions{DNSName: host, Roots: roots, CurrentTime: at}); err != nil {
			in.t.Fatal(err)
		}
	}
	return c.Leaf
}

// A broker that runs for long must not go on serving a cached leaf that has expired.
func TestLeafIsRenewedAsTheClockMoves(t *testing.T) {
	in := newInstallation(t)
	a := in.open()
	last := in.leaf(a, "api.test")
	for _, step := range []struct {
		by    time.Duration
		fresh bool
	}{{5 * day, false}, {day, true}, {time.Minute, false}, {leafLife + time.Second, true}, {-2 * backdate, true}} {
		in.now = in.now.Add(step.by)
		next := in.leaf(a, "api.test")
		if fresh := next.SerialNumber.Cmp(last.SerialNumber) != 0; fresh != step.fresh {
			t.Errorf("after %v: fresh is %t, want %t", step.by, fresh, step.fresh)
		}
		last = next
	}
}

// A CA that is replaced in one step, or left to expire, breaks every client that has the old bundle.
func TestARootIsRenewedWithAnOverlapBeforeItExpires(t *testing.T) {
	in := newInstallation(t)
	a, replica := in.open(), in.open()
	first := a.Roots()[0]
	expect := func(by time.Duration, want Step) {
		t.Helper()
		if in.now = in.now.Add(by); a.Due() != want {
			t.Fatalf("at %v: step %d is due, want %d", in.now, a.Due(), want)
		}
	}
	expect(rootLife-366*day, Nothing)
	expect(2*day, Publish)
	if err := a.Publish(t.Context()); err != nil {
		t.Fatal(err)
	}
	if err := replica.Publish(t.Context()); !errors.Is(err, store.ErrKeyChanged) {
		t.Fatalf("a second replica published too: %v", err)
	}
	if roots := in.open().Roots(); len(roots) != 2 || in.leaf(a, "::1").CheckSignatureFrom(first) != nil {
		t.Fatalf("%d roots, or the old one does not sign", len(roots))
	}
	next := a.Roots()[1]
	expect(Overlap-day, Nothing)
	expect(2*day, FinishIfUnused)
	expect(first.NotAfter.Sub(in.now)-day, Finish)
	in.leaf(a, "::1")
	if err := errors.Join(a.Finish(t.Context()), replica.Reload(t.Context())); err != nil {
		t.Fatal(err)
	}
	for _, a := range []*Authority{a, replica} {
		if len(a.Roots()) != 1 || in.leaf(a, "::1").CheckSignatureFrom(next) != nil {
			t.Error("the new root does not sign alone")
		}
	}
	expect(day, Nothing)
}

func TestSwappedRootIsRefused(t *testing.T) {
	in := newInstallation(t)
	in.open()
	own, _ := in.db.Key(t.Context(), keyName)
	other, _ := newRoot(in.vault, in.now)
	if err := in.db.SwapKeys(t.Context(), store.KeySwap{Name: keyName, From: own, To: store.Key{Public: other.Public, Sealed: own.Sealed}}); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(t.Context(), in.db, in.vault, time.Now); err == nil || !strings.Contains(err.Error(), "does not match its key") {
		t.Errorf("error %v", err)
	}
}

func TestLeavesAreBounded(t *testing.T) {
	a := newInstallation(t).open()
	for i := range maxLeaves + 1 {
		if _, err := a.Leaf(fmt.Sprintf("host%d.test", i)); err != nil || len(a.leaves) > maxLeaves {
			t.Fatalf("%d leaves are kept: %v", len(a.leaves), err)
		}
	}
}
