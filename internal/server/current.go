package server

import (
	"net/http"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/respond"
)

// whileCurrent refuses requests, and ends those that are open, when the replica is out of touch.
func (s *Server) whileCurrent(next http.Handler) http.Handler {
	if s.node == nil {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !s.node.Current() {
			refuseBehind(w)
			return
		}
		s.node.Serve(next, w, r)
	})
}

// caughtUp lets a request see all that was done before it, on whichever replica.
func (s *Server) caughtUp(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.node.Sync(r.Context()) != nil {
			refuseBehind(w)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func refuseBehind(w http.ResponseWriter) {
	w.Header().Set("Procura-Error", aap.CodeUnavailable)
	w.Header().Set("Retry-After", "1")
	respond.JSON(w, http.StatusServiceUnavailable, map[string]string{"error": aap.CodeUnavailable, "error_description": cluster.ErrBehind.Error(), "message": "Nothing was done. Try again."})
}
