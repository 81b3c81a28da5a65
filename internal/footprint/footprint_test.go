package footprint

import "testing"

func TestHeadroom(t *testing.T) {
	const mib = 1 << 20
	for _, c := range []struct{ heap, stacks, want int64 }{
		{3, 1, 11}, {8, 3, 4}, {2, 40, 4}, {30, 1, 26}, {200, 100, 128}, {400, 100, 200},
	} {
		if got := headroom(c.heap*mib, c.stacks*mib); got != c.want*mib {
			t.Errorf("%d MiB of heap and %d of stacks may grow by %d bytes, want %d MiB", c.heap, c.stacks, got, c.want)
		}
	}
}
