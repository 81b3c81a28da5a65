// Package respond writes the replies that are the broker's own.
package respond

import (
	"encoding/json"
	"net/http"
	"strconv"
)

// Begin sends the head of a reply that nobody may keep, or take for another type.
func Begin(w http.ResponseWriter, contentType string, status int) {
	h := w.Header()
	h.Set("Content-Type", contentType)
	h.Set("Cache-Control", "no-store")
	h.Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
}

// JSON sends such a reply whole.
func JSON[T any](w http.ResponseWriter, status int, body T) {
	text, err := json.Marshal(body)
	if err != nil {
		status, text = http.StatusInternalServerError, []byte(`{"error":"server_error"}`)
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(text)))
	Begin(w, "application/json", status)
	_, _ = w.Write(text) // fails only if the client has gone
}
