package group

import "runtime"

const maxYields = 4

// Gather lets callers that are ready to run join a group, for as long as its size grows.
// On one core the first of them would otherwise commit alone. A lone caller loses no time.
func Gather(size func() int) {
	// The scheduler now and then resumes a goroutine that yields before the others, so one quiet turn proves nothing.
	for last, quiet, yields := -1, 0, 0; quiet < 2 && yields < maxYields; yields++ {
		runtime.Gosched()
		now := size()
		if now == last {
			quiet++
		}
		last = now
	}
}
