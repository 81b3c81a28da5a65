package fields

import (
	"net/http"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestLinesAreThoseOfNetHTTP(t *testing.T) {
	text := rapid.StringOfN(rapid.SampledFrom([]rune("aB-: \t\r\né")), 0, 4, -1)
	rapid.Check(t, func(t *rapid.T) {
		h := http.Header(rapid.MapOf(text, rapid.SliceOf(text)).Draw(t, "header"))
		var want strings.Builder
		_ = h.WriteSubset(&want, map[string]bool{"a": true})
		if got := Append(nil, h, "a"); string(got) != want.String() {
			t.Fatalf("got %q, want %q", got, want.String())
		}
	})
}
