package footprint

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// dropProgramPages unmaps the pages of the binary, of which start-up has touched most and serving needs few.
// They stay in the system's cache, and come back on use.
func dropProgramPages() {
	program, _ := os.Executable()
	maps, _ := os.ReadFile("/proc/self/smaps")
	for _, r := range unchangedRegions(string(maps), program) {
		// For one page that is used, Linux maps up to 2 MiB of the same mapping. A flag that
		// changes nothing else, set on every other piece, makes each piece a mapping of its own.
		for at := r.start; at < r.end; at += 2 * piece {
			region{at, min(at+piece, r.end)}.advise(unix.MADV_DONTDUMP)
		}
		r.advise(unix.MADV_DONTNEED)
	}
}

const piece = 64 << 10

type region struct{ start, end uintptr }

func (r region) advise(advice uintptr) {
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, r.start, r.end-r.start, advice)
}

// unchangedRegions returns where a file is mapped read-only and just as it is on disk. What a loader or debugger has patched would be lost.
func unchangedRegions(smaps, file string) (regions []region) {
	var current region
	for line := range strings.Lines(smaps) {
		switch fields := strings.Fields(line); {
		case len(fields) < 3:
		case !strings.HasSuffix(fields[0], ":"):
			if current = (region{}); strings.HasSuffix(line, " "+file+"\n") && !strings.Contains(fields[1], "w") {
				_, _ = fmt.Sscanf(fields[0], "%x-%x", &current.start, &current.end)
			}
		case (fields[0] == "Anonymous:" || fields[0] == "Swap:") && fields[1] != "0":
			current = region{}
		case fields[0] == "Locked:" && current.end > current.start: // the last size of an entry
			regions = append(regions, current)
		}
	}
	return regions
}
