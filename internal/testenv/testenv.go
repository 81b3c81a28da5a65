// Package testenv has the checks that tests share, and lets a test depend on things that a machine with only Go lacks.
// Without those the test skips, or fails when CI=true.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Need ends the test, naming what is missing, unless have is true.
func Need(tb testing.TB, have bool, what string) {
	tb.Helper()
	if have {
		return
	}
	if os.Getenv("CI") == "true" {
		tb.Fatalf("CI must provide %s", what)
	}
	tb.Skipf("needs %s", what)
}

// Program returns the path of a program on PATH.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	Need(tb, err == nil, name+" on PATH")
	return path
}

// DetectsRaces reports whether the binaries that tests build have the race detector. Only GOFLAGS reaches those.
func DetectsRaces() bool { return strings.Contains(os.Getenv("GOFLAGS"), "-race") }

// Root returns the top folder of the checkout.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Shared returns the path of reference data kept beside the checkout, such as "connectors/slack.tsv".
func Shared(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(Root(), "..", "shared", "data", name)
	_, err := os.Stat(path)
	Need(tb, err == nil, "../shared/data/"+name)
	return path
}
