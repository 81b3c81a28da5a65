package oauthclient

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/upstream"
)

// fixture is a registry with a clock of its own, and a network in which nothing can be dialled.
type fixture struct {
	*Registry
	now            time.Time
	address        netip.Addr
	looked, dialed int
}

func (f *fixture) LookupNetIP(context.Context, string, string) ([]netip.Addr, error) {
	f.looked++
	return []netip.Addr{f.address}, nil
}

func (f *fixture) DialContext(context.Context, string, string) (net.Conn, error) {
	f.dialed++
	return nil, errors.New("no network")
}

func newFixture(t testing.TB, clients string) *fixture {
	dir, f := t.TempDir(), &fixture{now: time.Now()}
	db, err := store.OpenSQLite(t.Context(), filepath.Join(dir, "db"))
	testenv.Must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	log, err := audit.Open(t.Context(), db, audit.Options{Key: secret.New(strings.Repeat("k", 32)), CheckpointPath: filepath.Join(dir, "checkpoint"), Logger: slog.New(slog.DiscardHandler)})
	testenv.Must(t, err)
	t.Cleanup(func() { _ = log.Close() })
	f.Registry, err = Open(t.Context(), Options{DB: db, Log: log, Issuer: issuer, Now: func() time.Time { return f.now }})
	testenv.Must(t, err)
	through, err := upstream.New(upstream.Options{Resolver: f, Dialer: f})
	testenv.Must(t, err)
	settings, err := compile(t, clients, nil)
	testenv.Must(t, err)
	f.Apply(settings, through)
	testenv.Must(t, f.ClearUp(t.Context()))
	return f
}

func (f *fixture) register(t *testing.T, source string) (*Client, error) {
	made, err := f.Register(t.Context(), source, strings.NewReader(`{"client_name":"bot","redirect_uris":["http://localhost/cb"]}`))
	return made.Client, err
}

func TestDocumentsAreNotFetchedFromInternalAddresses(t *testing.T) {
	f := newFixture(t, "")
	for _, address := range []string{"127.0.0.1", "10.0.0.1", "169.254.0.9", "100.64.0.1", "::1", "fd00::1", "::ffff:192.168.0.1"} {
		f.address = netip.MustParseAddr(address)
		for _, host := range []string{"app.test", netip.AddrPortFrom(f.address, 443).String()} {
			if _, err := f.Find(t.Context(), "https://"+host+"/client.json"); err == nil || f.dialed > 0 {
				t.Fatalf("%s at %s: %v, after %d dials", host, address, err, f.dialed)
			}
		}
	}
	if f.looked == 0 {
		t.Error("the resolver was not asked")
	}
}

func TestOnlyACleanURLNamesADocument(t *testing.T) {
	f := newFixture(t, "")
	for _, id := range []string{
		"http://app.test/c", "https://app.test", "https://app.test/", "https://app.test/a/../c", "https://app.test/./c", "https://app.test/%2e%2e/c",
		"https://app.test/c#x", "https://u:p@app.test/c", `https://app.test\@b.test/c`, "https://app.test/" + strings.Repeat("c", 512),
	} {
		if _, err := f.Find(t.Context(), id); err == nil || f.looked+f.dialed > 0 {
			t.Fatalf("%s: %v", id, err)
		}
	}
}

func TestCacheHeadersAreFollowedWithinBounds(t *testing.T) {
	for header, want := range map[string]time.Duration{
		"": 5 * time.Minute, "Cache-Control: public, Max-Age=90": 90 * time.Second, "Cache-Control: max-age=99999999999": time.Hour,
		"Cache-Control: max-age=90, no-store": 0, "Cache-Control: no-cache": 0, "Cache-Control: max-age=-1": 0, "Cache-Control: max-age=90|Age: 60": 30 * time.Second,
		"Expires: 0|Date: Mon, 04 Jan 2027 10:00:00 GMT": 0, "Expires: Mon, 04 Jan 2027 10:02:00 GMT|Date: Mon, 04 Jan 2027 10:00:00 GMT": 2 * time.Minute,
	} {
		h := http.Header{}
		for line := range strings.SplitSeq(header, "|") {
			name, value, _ := strings.Cut(line, ": ")
			h.Add(name, value)
		}
		if got := freshness(h); got != want {
			t.Errorf("%s: got %v, want %v", header, got, want)
		}
	}
}

func TestUnusedClientsExpireAndUsedOnesStay(t *testing.T) {
	f := newFixture(t, "")
	used, err := f.register(t, "a")
	testenv.Must(t, err)
	unused, err := f.register(t, "a")
	testenv.Must(t, err)
	if used.Agent == unused.Agent || used.Agent == "bot" || policy.CheckAgentName(used.Agent) != nil {
		t.Errorf("two clients named bot act as %q and %q", used.Agent, unused.Agent)
	}
	testenv.Must(t, f.Keep(t.Context(), used))
	for _, step := range []struct {
		wait time.Duration
		want int
	}{{23 * time.Hour, 2}, {2 * time.Hour, 1}, {178 * 24 * time.Hour, 1}, {24 * time.Hour, 0}} {
		f.now = f.now.Add(step.wait)
		before := len(f.All())
		if testenv.Must(t, f.Follow(t.Context(), cluster.Everything)); before != step.want || len(f.All()) != step.want {
			t.Errorf("after %v more: %d clients, and %d stored; want %d", step.wait, before, len(f.All()), step.want)
		}
	}
}

func TestRegistrationsArePacedForEachSourceAndInAll(t *testing.T) {
	f := newFixture(t, "")
	admitted := map[string]int{}
	for _, source := range []string{"a", "b", "c", "d"} {
		for range 70 {
			if _, err := f.register(t, source); err == nil {
				admitted[source]++
			}
		}
	}
	if got := fmt.Sprint(admitted); got != "map[a:60 b:60 c:60 d:20]" {
		t.Errorf("admitted %s", got)
	}
	f.now = f.now.Add(2 * time.Second)
	_, err := f.register(t, "a")
	testenv.Must(t, err)
}

func TestAFloodOfDocumentsEvictsNoneInUse(t *testing.T) {
	f := newFixture(t, "")
	id := func(i int) string { return fmt.Sprint("https://app.test/", i) }
	for i := range maxUnused + 10 {
		c := provisional(id(i))
		c.read = f.now.Add(time.Duration(i))
		if f.cache(c); i == 0 {
			testenv.Must(t, f.Keep(t.Context(), c))
		}
	}
	_, kept := f.Known(id(0))
	if _, stale := f.Known(id(1)); !kept || stale || len(f.All()) != maxUnused+1 {
		t.Errorf("the one in use: %v; the oldest other: %v; %d in all", kept, stale, len(f.All()))
	}
}

func BenchmarkAuthenticateBySecret(b *testing.B) {
	f := newFixture(b, "a: {"+service+", secret_env: LONG}")
	request := &http.Request{PostForm: url.Values{"client_id": {"a"}, "client_secret": {longSecret}}}
	for b.Loop() {
		if _, err := f.Authenticate(request); err != nil {
			b.Fatal(err)
		}
	}
}
