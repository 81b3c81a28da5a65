package cluster

import (
	"log/slog"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/secret"
)

// TrustSeals is Seal without a change to the node's own row.
func (n *Node) TrustSeals(key secret.Value) { n.sealKey = key }

// Guards against a machine that wakes from suspension serving what it knew before.
func TestAProofRunsOutWhileTheMonotonicClockStands(t *testing.T) {
	t.Parallel()
	n := &Node{Options: Options{Logger: slog.New(slog.DiscardHandler)}, ctx: t.Context()}
	n.proof.init()
	serial, _ := n.proof.send()
	if n.prove(serial); !n.Current() {
		t.Fatal("a heartbeat proved nothing")
	}
	n.proof.untilWall.Add(-int64(time.Hour))
	if n.Current() {
		t.Error("current after an hour's sleep")
	}
	serial, _ = n.proof.send()
	if n.prove(serial); !n.Current() {
		t.Error("not current after the next heartbeat")
	}
}
