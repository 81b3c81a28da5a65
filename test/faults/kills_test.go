package faults_test

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

func TestKills(t *testing.T) {
	onBoth(t, func(t *testing.T, shared bool) {
		r := newRig(t, databaseIf(t, shared)).start()
		kills, starting := scaled(3, 200), 0
		r.underLoad(func() {
			for i := range kills {
				n := r.pick()
				r.pass(r.roll(60))
				n.Kill()
				began := time.Now()
				if n.Start(); i%10 == 0 {
					took := time.Since(began)
					n.Kill()
					n.Launch()
					time.Sleep(took * time.Duration(r.roll(100)) / 100)
					r.restart(n)
					starting++
				}
			}
		})
		r.finish("`kill -9`", "%d under load, %d more while starting", kills, starting)
	})
}

// A run of tokens is in memory only, and its token would take it up again.
func TestARunOfTokensCanBeRevokedAfterACrash(t *testing.T) {
	t.Parallel()
	r := newRig(t, "").start()
	c, err := r.useToken("task")
	harness.Must(t, err)
	r.restart(r.Replicas[0])
	harness.Must(t, settle(r, api.FinishRun, api.EndRun{ID: c.run}))
	_, err = r.expect(http.StatusUnauthorized, c, http.MethodGet, "task")
	harness.Must(t, err)
	if err := settle(r, api.FinishRun, api.EndRun{ID: c.run}); !errors.Is(err, api.ErrNotFound) || len(r.arrived) != 1 {
		t.Errorf("a second revocation gave %v, and the service saw %v", err, r.arrived)
	}
}
