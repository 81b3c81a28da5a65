// Package journeys_test follows people through whole tasks, with the steps that the manual gives them.
package journeys_test

import (
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// shows ends the test unless what a person sees has each of the texts.
func shows(t testing.TB, seen string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(seen, text) {
			t.Fatalf("%q is missing from:\n%s", text, seen)
		}
	}
}

// hides fails the test if what a person or an agent sees has any of the texts.
func hides(t testing.TB, seen string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(seen, text) {
			t.Errorf("%q is in:\n%s", text, seen)
		}
	}
}
