package testenv

import (
	"fmt"
	"reflect"
	"testing"
	"time"
)

// Must ends the test on an error.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Get returns the result of a call that sets a test up, and panics on its error.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Equal fails the test, naming what differs, unless got is want.
func Equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		differs(tb, what, got, want)
	}
}

// Same is Equal where the line says enough.
func Same[T comparable](tb testing.TB, got, want T) {
	tb.Helper()
	Equal(tb, "result", got, want)
}

// DeepEqual is Equal for slices, maps and what holds them.
func DeepEqual[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		differs(tb, what, got, want)
	}
}

func differs[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	tb.Errorf("%s: got %.5000s, want %.5000s", what, fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want))
}

// Eventually waits until a condition holds, and ends the test if that takes more than a minute.
func Eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	const longestPause = 20 * time.Millisecond
	for deadline, pause := time.Now().Add(time.Minute), time.Millisecond; !holds(); pause = min(2*pause, longestPause) {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(pause)
	}
}
