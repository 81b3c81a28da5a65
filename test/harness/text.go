package harness

import (
	"strings"
	"testing"
)

// Contains fails the test unless text has each of the parts.
func Contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.5000s", part, text)
		}
	}
}

// Lacks fails the test if text has any of the parts.
func Lacks(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in:\n%.5000s", part, text)
		}
	}
}

// Expect ends the test unless a command has exited with a status, and fails it unless its output has each of the parts.
func Expect(t testing.TB, result Result, status int, parts ...string) {
	t.Helper()
	if result.Status != status {
		t.Fatalf("want exit status %d, got %s", status, result)
	}
	Contains(t, result.Stdout+result.Stderr, parts...)
}
