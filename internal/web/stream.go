package web

import (
	"io"
	"net/http"

	"github.com/procura-broker/procura/internal/api"
)

// streamChanges tells the script when to fetch its page again. The events carry nothing.
func streamChanges(w http.ResponseWriter, v visit) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	for _, err := range api.WatchChanges.Each(v.Context(), v.client, api.None{}) {
		if err != nil {
			return
		}
		if _, err := io.WriteString(w, "data: change\n\n"); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
	}
}
