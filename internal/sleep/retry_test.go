package sleep

import (
	"math"
	"net/http"
	"testing"
	"time"
)

func TestRetryAfter(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"": 0, "soon": 0, "-3": 0, "30": 30 * time.Second, "99999999999999999999": math.MaxInt32 * time.Second,
		"Tue, 03 Mar 2026 12:01:00 GMT": time.Minute, "Tue, 03 Mar 2026 11:00:00 GMT": 0,
	} {
		if got := RetryAfter(http.Header{"Retry-After": {value}, "Date": {"Tue, 03 Mar 2026 12:00:00 GMT"}}); got != want {
			t.Errorf("%q is %s, want %s", value, got, want)
		}
	}
}
