package run_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/testenv"
)

func startAlone(tb testing.TB) run.Started {
	started, err := newWorld(tb).Start(tb.Context(), run.Spec{Program: "bot", User: "owner"})
	testenv.Must(tb, err)
	return started
}

func TestSourcesPastTheLimitAreSummedUp(t *testing.T) {
	r := startAlone(t)
	for i := range 1000 {
		testenv.Must(t, r.MarkUntrusted(fmt.Sprintf("host%d.test", i)))
	}
	if read := r.Untrusted(); len(read) != 65 || read[0] != "(other sources)" || !slices.Contains(read, "host63.test") {
		t.Errorf("got %q", read)
	}
}

func BenchmarkMarkAgain(b *testing.B) {
	r := startAlone(b)
	for b.Loop() {
		if r.MarkUntrusted("github") != nil || !r.HasReadUntrusted() {
			b.Fatal("not marked")
		}
	}
}
