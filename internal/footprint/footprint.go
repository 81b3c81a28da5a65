// Package footprint fits the broker's use of memory to a process that lives long and keeps little.
package footprint

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// snug is what the heap, its garbage and the stacks may take together while little is alive.
	snug = 15 << 20
	// thrift is how much less than its own size a heap grows. That matters only to a small one, which is quickly collected.
	thrift = 4 << 20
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

// pace sets when the next collection is due. Go's rule would have a small heap collected every few hundred calls.
func pace(s *sentinel) {
	heap, stacks := size("/gc/heap/live:bytes"), size("/memory/classes/heap/stacks:bytes")
	roots := size("/gc/scan/stack:bytes") + size("/gc/scan/globals:bytes")
	const leastHeap = 4 << 20 // which the runtime also multiplies by the percentage
	debug.SetGCPercent(int(100 * headroom(heap, stacks) / max(heap+roots, leastHeap)))
	runtime.SetFinalizer(s, pace)
}

// headroom is how much may be allocated between two collections.
func headroom(heap, stacks int64) int64 {
	return max(snug-heap-stacks, min(heap-thrift, ample), heap/2, thrift)
}

func size(metric string) int64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
