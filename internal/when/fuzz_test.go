package when_test

import (
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/when"
)

// A duration is positive, and means that long ago as a moment. A moment is the same when it is typed in full.
func FuzzTimes(f *testing.F) {
	for _, text := range []string{"1h30m", "2 weeks", "Tuesday 3pm", "2025-03-04 12:00", "yesterday", "2025-03-04T12:00:00+01:00"} {
		f.Add(text)
	}
	now := time.Date(2025, 3, 6, 9, 0, 0, 0, time.FixedZone("", 3600))
	f.Fuzz(func(t *testing.T, text string) {
		moment, err := when.Parse(text, now)
		if length, lengthErr := when.Duration(text); lengthErr == nil && (length <= 0 || err != nil || !moment.Equal(now.Add(-length))) {
			t.Fatalf("%q is %v long, and the moment %v, %v", text, length, moment, err)
		}
		if err != nil {
			return
		}
		if again, err := when.Parse(moment.Format(time.RFC3339Nano), now); err != nil || !again.Equal(moment) {
			t.Fatalf("%q is %v, and typed in full %v, %v", text, moment, again, err)
		}
	})
}
