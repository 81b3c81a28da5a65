package telemetry

import (
	"context"
	"encoding/hex"
	"net/http"
	"strings"
)

const parentLength = len("00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01")

// parent is all that is taken from a caller's trace context: not its flags, tracestate or baggage.
type parent struct {
	trace [16]byte
	span  [8]byte
}

type parentKey struct{}

// Join returns a request whose calls belong to the trace that its traceparent names. While tracing is off, that is r.
func (t *Tracer) Join(r *http.Request) *http.Request {
	if t.share.Load() == 0 {
		return r
	}
	if values := r.Header["Traceparent"]; len(values) == 1 {
		if p, ok := parseParent(values[0]); ok {
			return r.WithContext(context.WithValue(r.Context(), parentKey{}, p))
		}
	}
	return r
}

// parseParent follows W3C Trace Context, by which a later version may have more fields.
func parseParent(header string) (p parent, ok bool) {
	fields := strings.SplitN(header, "-", 5)
	if len(fields) < 4 || fields[0] == "ff" || fields[0] == "00" && len(header) != parentLength {
		return parent{}, false
	}
	var unused [1]byte
	for i, into := range [][]byte{unused[:], p.trace[:], p.span[:], unused[:]} {
		if len(fields[i]) != 2*len(into) || strings.Trim(fields[i], "0123456789abcdef") != "" {
			return parent{}, false
		}
		_, _ = hex.Decode(into, []byte(fields[i]))
	}
	return p, p.trace != [16]byte{} && p.span != [8]byte{}
}
