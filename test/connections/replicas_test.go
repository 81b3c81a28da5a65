package connections_test

import (
	"net/http"
	"sync"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// fleet has three replicas, and a connection whose token has run out.
func fleet(t *testing.T) (*world, *harness.Fleet, *harness.Agent) {
	t.Parallel()
	f := harness.NewFleet(t, 3)
	w := &world{World: f.World}
	w.Env = append(w.Env, "BROWSER=true")
	w.provider = newProvider(w.World, plain)
	w.Configure(configuration(plainURL, "read", "write"))
	agent := f.Start().Agent("reader")
	w.expired()
	return w, f, agent
}

// Guards against a new refresh token that waits in one replica's memory while another uses the spent one.
func TestAReplicaThatLosesTheDatabaseDuringARefreshStoresItLater(t *testing.T) {
	w, f, agent := fleet(t)
	w.atTokenEndpoint(func(http.ResponseWriter) bool {
		f.Replicas[1].Link.Cut()
		return false
	})
	testenv.Same(t, f.Replicas[1].Pin(agent).Call("GET", items, "").Status == 200, false)
	f.Replicas[1].Link.Mend()
	testenv.Same(t, f.Replicas[2].Pin(agent).Expect(200, "GET", items, "").Body, "ada")
	testenv.Same(t, w.count("refresh_token"), 1)
}

// Guards against two replicas spending one rotating refresh token, and against a replica that keeps to the old one.
func TestCallsOnThreeReplicasCauseOneRefresh(t *testing.T) {
	w, f, agent := fleet(t)
	spread := f.Spread(agent)
	var calls sync.WaitGroup
	for range 30 {
		calls.Go(func() { testenv.Same(t, spread.Call("GET", items, "").Body, "ada") })
	}
	calls.Wait()
	testenv.Same(t, w.count("refresh_token"), 1)
	testenv.Same(t, w.count("call"), 30)

	for i, r := range f.Replicas {
		w.expire()
		testenv.Same(t, r.Pin(agent).Expect(200, "GET", items, "").Body, "ada")
		testenv.Same(t, w.count("refresh_token"), 2+i)
		r.Kill()
	}
}
