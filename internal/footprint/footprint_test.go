package footprint

import "testing"

func TestHeadroom(t *testing.T) {
	const mib = 1 << 20
	for heap, want := range map[uint64]uint64{3: 10, 30: 30, 200: 128, 400: 200} {
		if got := headroom(heap * mib); got != want*mib {
			t.Errorf("%d MiB of heap may grow by %d bytes, want %d MiB", heap, got, want)
		}
	}
}
