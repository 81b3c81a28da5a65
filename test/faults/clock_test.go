package faults_test

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

// clocks has the file of each replica's shift.
type clocks map[replica]*os.File

func newClocks(r *rig) clocks {
	c := clocks{}
	for _, n := range r.Replicas {
		file, err := os.Create(filepath.Join(r.t.TempDir(), "shift"))
		harness.Must(r.t, err)
		r.t.Cleanup(func() { _ = file.Close() })
		c[n], n.Program = file, faulty(r.t, "FAULTS_CLOCK="+file.Name())
	}
	c.set(r, 0, r.Replicas)
	return c
}

func (c clocks) set(r *rig, shift time.Duration, replicas []replica) {
	for _, n := range replicas {
		_, err := c[n].WriteAt(binary.NativeEndian.AppendUint64(nil, uint64(shift/time.Second)), 0)
		harness.Must(r.t, err)
	}
}

func TestClockJumps(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the test build shifts the clock on linux/amd64 only")
	}
	onBoth(t, func(t *testing.T, shared bool) {
		r := newRig(t, databaseIf(t, shared))
		c := newClocks(r)
		r.start().playAll()
		if shared {
			jumpAmongReplicas(r, c)
		} else {
			jumpAlone(r, c)
		}
	})
}

// A broker that is alone cannot know that its clock is wrong. It works in the wrong time, and must forget nothing that it needs when it is back.
func jumpAlone(r *rig, c clocks) {
	n := r.Replicas[0]
	shifts := []time.Duration{50 * time.Hour, -30 * time.Minute, 3 * time.Hour, 45 * time.Second, -45 * time.Second, 20 * time.Minute}[:scaled(2, 6)]
	for _, shift := range shifts {
		c.set(r, shift, r.Replicas)
		r.shift.Store(int64(shift))
		r.playAll()
		r.restart(n)
		if status, err := manage(r, api.GetStatus, api.None{}); err != nil || (time.Until(status.Started)-shift).Abs() > 40*time.Second {
			r.t.Fatalf("with a shift of %s the broker started at %s: %v", shift, status.Started, err)
		}
		r.playAll()
		c.set(r, 0, r.Replicas)
		r.shift.Store(0)
		r.client.CloseIdleConnections()
		r.recheck(r.facts, r.Replicas)
	}
	r.finish("Clock jumps", "%d and back, each with a crash meanwhile; up to 50 hours", len(shifts))
}

// Replicas bear a minute's difference from the database. Beyond that they stop, but only after some seconds.
func jumpAmongReplicas(r *rig, c clocks) {
	one, all := r.Replicas[:1], r.Replicas
	jumps := []struct {
		shift    time.Duration
		replicas []replica
	}{
		{45 * time.Second, one}, {50 * time.Hour, one}, {-45 * time.Second, all}, {50 * time.Hour, all},
		{-45 * time.Second, one}, {-30 * time.Minute, one}, {45 * time.Second, all}, {-30 * time.Minute, all},
	}[:scaled(1, 8)]
	for _, jump := range jumps {
		c.set(r, jump.shift, jump.replicas)
		r.underLoad(func() {
			if jump.shift.Abs() < time.Minute {
				r.recovery()
				return
			}
			for _, n := range jump.replicas {
				r.awaitRefusal(n)
			}
			c.set(r, 0, all)
		})
		c.set(r, 0, all)
	}
	r.finish("Clock jumps", "%d and back, on one replica or on all", len(jumps))
}
