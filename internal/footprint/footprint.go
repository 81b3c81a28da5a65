// Package footprint fits the broker's use of memory to a process that lives long and keeps little.
package footprint

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// least is how much a heap may grow, however little is alive. With less, 256 connections take 6 MB less and carry an eighth fewer calls.
	least = 10 << 20
	// ample is where doubling stops. A larger heap is mostly open streams, which make little garbage, so it grows by half.
	ample = 128 << 20
)

// Settle is for the end of start-up.
func Settle() {
	if os.Getenv("GOGC") == "" {
		pace(new(sentinel))
	}
}

// sentinel is finalized just after each collection, since large objects are swept first. A cleanup would wait for the whole sweep.
type sentinel [33 << 10]byte

// pace sets when the next collection is due. Go's rule
// would have a small heap collected every few hundred calls, and would count stacks as well.
func pace(s *sentinel) {
	sizes := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/scan/globals:bytes"}}
	metrics.Read(sizes)
	heap, roots := sizes[0].Value.Uint64(), sizes[1].Value.Uint64()+sizes[2].Value.Uint64()
	const leastHeap = 4 << 20 // which the runtime also multiplies by the percentage
	debug.SetGCPercent(int(100 * headroom(heap) / max(heap+roots, leastHeap)))
	runtime.SetFinalizer(s, pace)
}

// headroom is how much may be allocated between two collections.
func headroom(heap uint64) uint64 { return max(least, min(heap, ample), heap/2) }
