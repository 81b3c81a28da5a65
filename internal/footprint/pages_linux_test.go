package footprint

import (
	"fmt"
	"slices"
	"testing"
)

// Dropping a page that differs from the file would corrupt the process.
func TestOnlyUnchangedPagesOfTheProgramAreDropped(t *testing.T) {
	entry := func(head string, anonymous, swapped int) string {
		return fmt.Sprintf("%s\nRss: 64 kB\nAnonymous: %d kB\nSwap: %d kB\nLocked: 0 kB\nVmFlags: rd mr\n", head, anonymous, swapped)
	}
	got := unchangedRegions(entry("1000-2000 r-xp 0 fe:00 7    /my bin/procura", 0, 0)+
		entry("2000-3000 r--p 0 fe:00 7    /my bin/procura", 4, 0)+
		entry("3000-4000 r--p 0 fe:00 7    /my bin/procura", 0, 4)+
		entry("4000-5000 rw-p 0 fe:00 7    /my bin/procura", 0, 0)+
		entry("5000-6000 r--p 0 00:00 0", 0, 0)+
		entry("6000-7000 r--p 0 fe:00 8    /lib/libc.so", 0, 0), "/my bin/procura")
	if want := []region{{0x1000, 0x2000}}; !slices.Equal(got, want) {
		t.Fatalf("got %x, want %x", got, want)
	}
}
