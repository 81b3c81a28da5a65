package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheFilesAreWhatTheCodeGives(t *testing.T) {
	files, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, _ := os.ReadFile(name); !bytes.Equal(got, want) {
			t.Errorf("%s is stale; run `go generate ./docs/reference`", name)
		}
	}
}
