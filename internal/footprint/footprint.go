// Package footprint fits the broker's use of memory to a process that lives long and keeps little.
package footprint

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is how much may be allocated between two collections, however little is alive.
const headroom = 12 << 20

// ample is where doubling stops. A larger heap is mostly open streams, which make little garbage, so it grows by half.
const ample = 128 << 20

// Settle is for the end of start-up.
func Settle() {
	dropProgramPages()
	if os.Getenv("GOGC") == "" {
		pace(struct{}{})
	}
}

// pace runs after each collection. Go's own rule, to collect when the heap has doubled,
// would have a small heap collected every few hundred calls.
func pace(struct{}) {
	sizes := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/scan/globals:bytes"}}
	metrics.Read(sizes)
	var alive uint64
	for _, size := range sizes {
		alive += size.Value.Uint64()
	}
	debug.SetGCPercent(percent(alive))
	runtime.AddCleanup(new(*byte), pace, struct{}{})
}

func percent(alive uint64) int {
	const leastHeap = 4 << 20 // which the runtime also multiplies by the percentage
	alive = max(alive, leastHeap)
	return int(max(50, min(100, 100*ample/alive), 100*headroom/alive))
}
