//go:build linux

package limits_test

import (
	"fmt"
	"net/http"
	"testing"
)

func TestBodiesWithNoLimitPassInConstantMemory(t *testing.T) {
	t.Parallel()
	const capMiB = 192
	w, size := newWorld(t, capMiB), 256*mib
	if *heavy {
		size = 2 * gib
	}
	want := fmt.Sprint(size)
	if got := w.call(acme, "POST /items", padded("", size, ""), isFile); got.Body != want {
		t.Errorf("an upload got %d %s", got.Status, got.Body)
	}
	for _, path := range []string{"/files/letters", "/files/bomb"} {
		if got := w.call(acme, "GET "+path+"?n="+want, text("")); got.Status != http.StatusOK || got.Header.Get("Content-Length") != want {
			t.Errorf("%s got %d %v %.300s", path, got.Status, got.Header, got.Body)
		}
	}
	w.stillServes(t)
}
