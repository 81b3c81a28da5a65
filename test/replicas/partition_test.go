package replicas_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const promised = 5 * time.Second

// A replica that went on with what it knew would honour a revoked handle for as long as it is cut off.
func TestACutOffReplicaStopsServingAndComesBack(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	bot, revoked, token := f.Agent("bot"), f.Agent("bot"), f.Token("--agent", "bot")
	struckOff, _ := launch(f.b)
	spared, _ := launch(f.c)
	abandoned, finish := launch(f.c)
	var streams []<-chan struct{}
	for _, r := range []*harness.Replica{f.b, f.c} {
		testenv.Equal(t, "the token", withToken(r, token), http.StatusOK)
		streams = append(streams, openStream(t, r.Pin(bot), stream), openStream(t, r.Pin(bot), "https://tunnel.test/stream"))
	}
	untouched, keptAlive := openStream(t, f.a.Pin(bot), stream), f.b.Pin(revoked)
	keptAlive.Expect(http.StatusOK, "GET", items, "")

	replicas := f.c.Status().Replicas
	idOfC := replicas[slices.IndexFunc(replicas, func(r api.Replica) bool { return r.This })].ID

	f.b.Link.Blackhole()
	f.c.Link.Cut()
	overdue := time.After(promised)
	f.a.Procura("revoke", idOf(revoked))
	go finish()
	<-overdue
	before := len(f.acme.Seen())
	contains(t, keptAlive.Expect(http.StatusServiceUnavailable, "GET", items, "").Body, "lost touch with its database")
	f.c.Pin(bot).Expect(http.StatusServiceUnavailable, "GET", "https://tunnel.test/", "")
	testenv.Equal(t, "the token", withToken(f.c, token), http.StatusServiceUnavailable)
	for _, path := range []string{"/", "/mcp/acme", "/agent/requests", "/skills/echo", "/oauth/token", "/v1/runs", "/readyz"} {
		testenv.Equal(t, path, call(f.c.URL()+path, "GET", "").Status, http.StatusServiceUnavailable)
	}
	contains(t, f.c.Try("grants").Stderr, "lost touch with its database")
	f.c.Link.Mend()
	contains(t, f.b.Procura("status").Stdout, "Out of touch")
	f.acme.Saw(before)
	for _, closed := range streams {
		harness.Eventually(t, "a stream is cut", isClosed(closed))
	}

	harness.Eventually(t, "the silent replica's run has ended", func() bool { return f.changes("run.end", idOf(struckOff)) == 1 })
	f.b.Link.Mend()
	// On a busy machine the second replica too may have been away for long enough to be struck off.
	backInTime := !strings.Contains(f.a.Output(), "replica="+idOfC)
	for _, r := range f.Replicas {
		harness.Eventually(t, "the replica serves", func() bool { return withToken(r, token) == http.StatusOK })
		harness.Eventually(t, "the end of a run is stored late", func() bool {
			_, live := findRun(r, idOf(abandoned))
			return !live
		})
		testenv.Equal(t, "the revoked handle", withToken(r, revoked.Env["PROCURA_TOKEN"]), http.StatusUnauthorized)
		for a, want := range map[*harness.Agent]bool{bot: true, spared: backInTime, struckOff: false} {
			_, live := findRun(r, idOf(a))
			testenv.Equal(t, idOf(a)+" is live", live, want)
		}
	}
	testenv.Equal(t, "replicas", len(f.a.Status().Replicas), 3)
	testenv.Equal(t, "the stream on the replica in touch was cut", isClosed(untouched)(), false)
	f.b.Procura("audit", "verify")
}

func TestASandboxIsCutOffWithItsReplica(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "curl")
	harness.NeedSandbox(t)
	f := harness.NewFleet(t, 1)
	site := f.Upstream(func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}, "site.test")
	f.Configure("agents: {bot: {hosts: [site.test]}}")
	f.Start()
	cmd := f.Command("run", "--agent", "bot", "--", "sh", "-c", "curl -sN https://site.test/; curl -s https://site.test/")
	ended := make(chan harness.Result)
	go func() { ended <- harness.Finish(cmd) }()
	harness.Eventually(t, "the stream is open", func() bool { return len(site.Seen()) == 1 })
	f.Replicas[0].Link.Blackhole()
	contains(t, (<-ended).Stdout, "lost touch with its database")
	site.Saw(1)
}
