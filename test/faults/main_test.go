// Package faults_test breaks what a broker rests on, and checks that it keeps its promises. See docs/faults.md.
package faults_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/test/harness"
)

var (
	size = flag.Int("size", 0, "percent of the full suite; 0 is a small version of each scenario")
	seed = flag.Uint64("seed", 1, "of the moments, the replicas and the load")
)

// scaled is how many of something this run has, given the numbers for the smallest run and the full one.
func scaled(small, full int) int { return max(small, full**size/100) }

func TestMain(m *testing.M) {
	began := time.Now()
	harness.Main(m)
	fmt.Printf("\nSize %d%%, seed %d, %s.\n\n", *size, *seed, time.Since(began).Round(time.Second))
	fmt.Println("| Scenario | Store | Faults | Attempts that failed | Calls that arrived | Approvals | Secrets | Grants | Revocations | Budgets | Broken promises |")
	fmt.Println("|---|---|---|--:|--:|--:|--:|--:|--:|--:|--:|")
	for _, part := range []map[string]string{figures.rows, figures.notes} {
		for _, name := range slices.Sorted(maps.Keys(part)) {
			fmt.Println(part[name])
		}
	}
}

// figures are printed at the end, in the order of the tests' names.
var figures = struct {
	sync.Mutex
	rows, notes map[string]string
}{rows: map[string]string{}, notes: map[string]string{}}

func report(t *testing.T, part map[string]string, format string, args ...any) {
	figures.Lock()
	defer figures.Unlock()
	part[t.Name()] = fmt.Sprintf(format, args...)
}

// onBoth runs a scenario on SQLite and on PostgreSQL.
func onBoth(t *testing.T, scenario func(t *testing.T, shared bool)) {
	t.Parallel()
	for name, shared := range map[string]bool{"sqlite": false, "postgres": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scenario(t, shared)
		})
	}
}

var buildFaulty = sync.OnceValues(func() (string, error) {
	path := filepath.Join(filepath.Dir(harness.Binary), "faulty")
	build := exec.Command("go", "build", "-tags", "faults", "-ldflags", "-w -checklinkname=0", "-o", path, "./faulty")
	build.Stderr = os.Stderr
	return path, build.Run()
})

// faulty returns the command of the test build, with one of its variables.
func faulty(t *testing.T, variable string) []string {
	path, err := buildFaulty()
	harness.Must(t, err)
	return []string{"env", variable, path}
}
