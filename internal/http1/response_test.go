package http1

import (
	"io"
	"net/http"
	"testing"
	"time"
)

// Behind a load balancer, the next call on a connection is somebody else's.
func TestAWriterThatOutlivesItsCallCannotTouchTheNextReply(t *testing.T) {
	t.Parallel()
	var stale http.ResponseWriter
	c := dial(t, start(t, New(standard(func(w http.ResponseWriter, _ *http.Request) {
		if stale == nil {
			stale = w
			_ = http.NewResponseController(w).Flush()
			return
		}
		late := http.NewResponseController(stale)
		stale.Header().Set("Stale", "1")
		if _, err := io.WriteString(stale, "late"); err == nil || late.Flush() == nil || late.SetWriteDeadline(time.Unix(1, 0)) == nil {
			t.Error("a reply that has ended can still be used")
		}
		_, _ = io.WriteString(w, "second")
	})), nil))
	c.say(get + get)
	c.expect(t, "")
	if header := c.expect(t, "second").Header; header.Get("Stale") != "" {
		t.Errorf("the second reply has %v", header)
	}
}

// An HTTP/2 upstream can give two lengths, since it is not framed by either.
func TestAReplyStatesOnlyTheLengthThatFramesIt(t *testing.T) {
	t.Parallel()
	c := dial(t, start(t, New(standard(func(w http.ResponseWriter, _ *http.Request) {
		w.Header()["Content-Length"] = []string{"5", "2"}
		_, _ = io.WriteString(w, "whole")
	})), nil))
	c.say(get)
	c.expect(t, "whole")
}
