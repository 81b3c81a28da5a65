//go:build linux

// Package limits_test tries the stated limits through the real binary, under a cap on memory and time.
package limits_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/test/harness"
)

var heavy = flag.Bool("heavy", false, "also try the limits that take gigabytes or minutes")

func TestMain(m *testing.M) { harness.Main(m) }

const (
	kib = 1 << 10
	mib = 1 << 20
	gib = 1 << 30

	// deadline is for one input, on a machine that is busy with other tests.
	deadline = 2 * time.Minute
	// usualCap is in MiB, as is each cap.
	usualCap = 384
)

// limit is one that the docs state.
type limit struct {
	name string
	most int
	// send gives the broker an input of size n. A limit on how many has add in its place, which makes the nth.
	send, add func(w *world, n int) harness.Reply
	// prepare changes the world first, which only a heavy limit may.
	prepare func(w *world)
	// named is in the refusal.
	named string

	// slack is how far from the figure the tries stay, where framing or the refill of a rate counts too.
	slack int
	// served is the status below the limit, if not 200.
	served int
	// times is how far past the limit the last try goes, if not ten times: further for a bomb, and less where a wider limit comes first.
	times int
	// fromUpstream marks an input that the service sends, and so has had a request for.
	fromUpstream bool
	// exhausts marks a share that the tries leave used up, so that it is another run that must still be served.
	exhausts bool
	// A heavy limit has a broker of its own. The others share one for each cap.
	heavy bool
	cap   int
}

func needHeavy(t *testing.T) {
	t.Helper()
	if !*heavy {
		t.Skip("needs -heavy")
	}
}

func TestEachLimitHoldsUnderACap(t *testing.T) {
	t.Parallel()
	brokers := map[string][]limit{}
	costly := slices.Concat(serviceLimits(), mcpLimits(), shareLimits(), oauthLimits(), sandboxLimits(), peopleLimits(), readingLimits(), signInLimits(), recordLimits())
	for i := range costly {
		costly[i].heavy = true
	}
	for _, l := range append(limits(), costly...) {
		switch l.cap = cmp.Or(l.cap, usualCap); {
		case !l.heavy:
			name := fmt.Sprint(l.cap, " MiB")
			brokers[name] = append(brokers[name], l)
		case *heavy:
			brokers["heavy "+l.name] = []limit{l}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(brokers)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, brokers[name][0].cap)
			for _, l := range brokers[name] {
				if l.prepare != nil {
					l.prepare(w)
				}
				t.Run(l.name, func(t *testing.T) { l.try(t, w) })
			}
		})
	}
}

func (l limit) try(t *testing.T, w *world) {
	added := 0
	timed := func(input func(*world, int) harness.Reply, n int) harness.Reply {
		began := time.Now()
		reply := input(w, n)
		if took := time.Since(began); took > deadline {
			t.Errorf("%d took %s", n, took)
		}
		return reply
	}
	send := func(n int) (reply harness.Reply) {
		if l.send != nil {
			return timed(l.send, n)
		}
		for ; added < n; added++ {
			// A rate refills, so a refusal may be followed by a success.
			if next := timed(l.add, added); !strings.Contains(reply.Body, l.named) {
				reply = next
			}
		}
		return reply
	}
	under := l.most - l.slack
	if reply := send(under); reply.Status != cmp.Or(l.served, http.StatusOK) || strings.Contains(reply.Body, l.named) {
		t.Errorf("%d is within the limit, and got %d %.600s", under, reply.Status, reply.Body)
	}
	for _, n := range []int{l.most + l.slack + 1, l.most * cmp.Or(l.times, 10)} {
		before := w.arrived.Load()
		if reply := send(n); !strings.Contains(reply.Body, l.named) {
			t.Errorf("%d is past the limit; want a refusal with %q, got %d %.600s", n, l.named, reply.Status, reply.Body)
		}
		if seen := w.arrived.Load() - before; seen != 0 && !l.fromUpstream {
			t.Errorf("%d is past the limit, and the upstream saw %d requests", n, seen)
		}
	}
	if l.exhausts {
		w.bot = w.Agent("bot")
	}
	w.stillServes(t)
}
