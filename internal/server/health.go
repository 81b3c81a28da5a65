package server

import (
	"context"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// probePatience is within the second that Kubernetes gives a probe.
	probePatience = 900 * time.Millisecond
	probeLife     = 500 * time.Millisecond
)

// readiness is the last look at the database. Anybody may ask, so all share one.
type readiness struct {
	asked atomic.Pointer[time.Time]

	mu    sync.Mutex
	taken time.Time
	fault string
}

// isWatched reports whether a balancer seems to be asking for /readyz.
func (r *readiness) isWatched() bool {
	asked := r.asked.Load()
	return asked != nil && time.Since(*asked) < time.Minute
}

// probed answers /healthz and /readyz, for any host name and whatever state the broker is in.
func (s *Server) probed(rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path := r.URL.Path; path != "/healthz" && path != "/readyz" || r.Method != http.MethodGet && r.Method != http.MethodHead {
			rest.ServeHTTP(w, r)
			return
		}
		h := w.Header()
		h.Set("Content-Type", "text/plain; charset=utf-8")
		h.Set("Cache-Control", "no-store")
		if r.URL.Path == "/readyz" {
			s.readiness.asked.Store(new(time.Now()))
			if faults := s.whyNotReady(); len(faults) > 0 {
				http.Error(w, strings.Join(faults, "\n"), http.StatusServiceUnavailable)
				return
			}
		}
		_, _ = io.WriteString(w, "ok\n")
	})
}

// whyNotReady has fixed words only, since an error may name hosts, files and users.
func (s *Server) whyNotReady() (faults []string) {
	if s.broker.Winding() {
		return []string{"the broker is draining"}
	}
	if fault := s.lookAtState(); fault != "" {
		faults = append(faults, fault)
	}
	if s.log.Health() != nil {
		faults = append(faults, "the audit log cannot be written")
	}
	if !s.node.Current() {
		faults = append(faults, "this replica is not current")
	}
	return faults
}

func (s *Server) lookAtState() string {
	last := &s.readiness
	last.mu.Lock()
	defer last.mu.Unlock()
	if time.Since(last.taken) < probeLife {
		return last.fault
	}
	ctx, cancel := context.WithTimeout(context.Background(), probePatience)
	defer cancel()
	fault, err := "the database does not answer", s.db.Ping(ctx)
	if err == nil {
		fault, err = "the vault cannot be used", s.vault.Check(ctx)
	}
	if err == nil {
		fault = ""
	} else if fault != last.fault {
		s.Logger.Error("not ready: "+fault, "error", err)
	}
	last.taken, last.fault = time.Now(), fault
	return fault
}
