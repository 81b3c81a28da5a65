package cluster_test

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
)

// pair starts two nodes on one database, after prepare has seen the second.
func pair(t *testing.T, prepare func(*cluster.Node)) (a, b *cluster.Node) {
	return pairOf(t, func(*cluster.Node) {}, prepare)
}

func pairOf(t *testing.T, prepareA, prepareB func(*cluster.Node)) (a, b *cluster.Node) {
	t.Parallel()
	db := storetest.Database{Driver: "pgx", Source: storetest.PostgresURL(t)}.Open(t)
	join := func() *cluster.Node {
		n, err := cluster.Join(t.Context(), cluster.Options{DB: db, Logger: slog.New(slog.DiscardHandler), Listen: "127.0.0.1:0"})
		testenv.Must(t, err)
		t.Cleanup(func() { _ = n.Close() })
		testenv.Must(t, n.Seal(t.Context(), secret.New("the replicas' key")))
		return n
	}
	a, b = join(), join()
	prepareA(a)
	prepareB(b)
	testenv.Must(t, errors.Join(a.Start(t.Context()), b.Start(t.Context()), a.Sync(t.Context())))
	return a, b
}

func TestSyncComesAfterEveryEarlierChange(t *testing.T) {
	var heard sync.Map
	var fail atomic.Bool
	a, b := pair(t, func(n *cluster.Node) {
		n.Follow("topic", func(_ context.Context, key string) error {
			if fail.Swap(false) {
				return errors.New("a failure")
			}
			heard.Store(key, nil)
			return nil
		})
	})
	announce := announcer(t, a)
	for i := range 20 {
		key := fmt.Sprint("key ", i)
		testenv.Must(t, errors.Join(announce(key), b.Sync(t.Context())))
		if _, ok := heard.Load(key); !ok {
			t.Fatalf("Sync returned before %q was applied", key)
		}
	}
	fail.Store(true)
	testenv.Must(t, errors.Join(announce("lost"), b.Sync(t.Context())))
	if _, ok := heard.Load(cluster.Everything); !ok {
		t.Error("a change that could not be applied was passed over")
	}
}

func TestOneLeadsAndTheOtherIsToldWhenItGoes(t *testing.T) {
	gone := make(chan string, 1)
	a, b := pair(t, func(n *cluster.Node) {
		n.OnGone(func(_ context.Context, id string) error {
			gone <- id
			return nil
		})
	})
	if a.Leads() == b.Leads() || !b.Alive(a.ID()) {
		t.Errorf("leading: %v and %v, of %v", a.Leads(), b.Leads(), b.Replicas())
	}
	testenv.Must(t, errors.Join(a.Close(), b.Sync(t.Context())))
	if id := <-gone; id != a.ID() || !b.Leads() || b.Alive(id) {
		t.Errorf("told of %s, and left with %v", id, b.Replicas())
	}
	if err := b.Reach(t.Context(), a.ID()); !errors.Is(err, cluster.ErrGone) {
		t.Errorf("reaching it: %v", err)
	}
}

func TestOnlyReplicasReachAService(t *testing.T) {
	var served atomic.Int64
	a, b := pair(t, func(n *cluster.Node) {
		n.Handle("echo", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			served.Add(1)
			body, _ := io.ReadAll(r.Body)
			fmt.Fprintln(w, r.Host, r.URL.RequestURI(), r.RemoteAddr, string(body))
		}))
	})
	reply := httptest.NewRecorder()
	testenv.Must(t, a.Forward(reply, httptest.NewRequest("POST", "http://broker.test/a%2Fb?c;d", strings.NewReader("text")), b.ID(), "echo"))
	if got := reply.Body.String(); got != "broker.test /a%2Fb?c;d 192.0.2.1:1234 text\n" {
		t.Errorf("got %q", got)
	}

	stranger := httptest.NewTLSServer(nil)
	defer stranger.Close()
	for _, certificates := range [][]tls.Certificate{nil, stranger.TLS.Certificates} {
		for _, replica := range a.Replicas() {
			r, _ := http.NewRequestWithContext(t.Context(), "GET", "https://"+replica.Address, nil)
			r.Header.Set("Procura-Service", "echo")
			transport := &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true, Certificates: certificates}} //nolint:gosec // a stranger checks nothing
			if response, err := transport.RoundTrip(r); err == nil {
				t.Errorf("a stranger got %s", response.Status)
				_ = response.Body.Close()
			}
		}
	}
	if served.Load() != 1 {
		t.Errorf("%d requests were served", served.Load())
	}
}

// Guards against a writer to the database listing a replica of their own, and asking the others for secrets.
func TestAReplicaWithoutTheKeyIsNoPeer(t *testing.T) {
	a, b := pair(t, func(n *cluster.Node) { testenv.Must(t, n.Seal(t.Context(), secret.New("a guess"))) })
	if err := a.Reach(t.Context(), b.ID()); !errors.Is(err, cluster.ErrGone) {
		t.Errorf("talking to it: %v", err)
	}
	// It takes a's seal for granted, as a forger would.
	b.TrustSeals(secret.New("the replicas' key"))
	if err := b.Reach(t.Context(), a.ID()); err == nil || errors.Is(err, cluster.ErrGone) {
		t.Errorf("its call: %v", err)
	}
}

// Guards against a burst of changes, each read by itself, putting every replica behind.
func TestABurstIsReadInOneGo(t *testing.T) {
	var reads atomic.Int64
	var whole atomic.Bool
	var busy sync.Mutex
	a, b := pair(t, func(n *cluster.Node) {
		n.Follow("topic", func(_ context.Context, key string) error {
			busy.Lock()
			defer busy.Unlock()
			reads.Add(1)
			whole.Store(whole.Load() || key == cluster.Everything)
			return nil
		})
	})
	announce := announcer(t, a)
	busy.Lock()
	for i := range 600 {
		testenv.Must(t, announce(fmt.Sprint(i)))
	}
	busy.Unlock()
	testenv.Eventually(t, "it has caught up", func() bool { return b.Sync(t.Context()) == nil })
	if !whole.Load() || reads.Load() > 400 {
		t.Errorf("%d reads, and of everything: %v", reads.Load(), whole.Load())
	}
}

// Guards against nobody announcing requests or pruning while the leader is heard, and stuck.
func TestAReplicaThatIsBehindLosesTheLead(t *testing.T) {
	var stuck atomic.Pointer[cluster.Node]
	follow := func(n *cluster.Node) {
		n.Follow("topic", func(context.Context, string) error {
			if stuck.Load() == n {
				return errors.New("a failure")
			}
			return nil
		})
	}
	leader, other := pairOf(t, follow, follow)
	announce := announcer(t, other)
	if other.ID() < leader.ID() {
		leader, other = other, leader
	}
	stuck.Store(leader)
	testenv.Must(t, announce("key"))
	testenv.Eventually(t, "the other leads", func() bool { return other.Leads() && !leader.Current() })
	if serving := other.Serving(); slices.Contains(serving, leader.ID()) {
		t.Errorf("requests would be handed to %v", serving)
	}
	stuck.Store(nil)
	testenv.Eventually(t, "the first leads again", func() bool { return leader.Leads() && !other.Leads() })
}

// announcer returns a way to have every node hear of a key of "topic".
func announcer(t *testing.T, n *cluster.Node) func(key string) error {
	feed, err := n.DB.OpenFeed(t.Context())
	testenv.Must(t, err)
	t.Cleanup(feed.Close)
	return func(key string) error { return feed.Say(t.Context(), store.Change{Topic: "topic", Key: key}) }
}
