package faults_test

import (
	"testing"
	"time"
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
