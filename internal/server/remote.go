package server

import (
	"io"
	"net/http"
	"os"
	"time"

	"github.com/procura-broker/procura/internal/ci"
	"github.com/procura-broker/procura/internal/lease"
)

// openRemote comes before the configuration is applied, which has the rules for CI jobs.
func (s *Server) openRemote() {
	s.jobs = &ci.Gate{DB: s.db, Log: s.log, Clients: s.clients, People: s.people, Runs: s.runs}
	s.leases = &lease.Keeper{DB: s.db, Runs: s.runs, Logger: s.Logger, Grace: func() time.Duration {
		s.mu.Lock()
		defer s.mu.Unlock()
		return time.Duration(s.config.Remote.Grace)
	}}
}

func (s *Server) reviewJobs() {
	if err := s.jobs.Review(); err != nil {
		s.Logger.Error("cannot record the end of a CI job's run", "error", err)
	}
}

// besideCertificates serves what runs trust to anyone and under any host name, since a pod may ask for a Service's.
func (s *Server) besideCertificates(rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/ca.pem" && r.URL.Path != "/ca-bundle.pem" || r.Method != http.MethodGet && r.Method != http.MethodHead {
			rest.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/x-pem-file")
		w.Header().Set("Cache-Control", "no-cache")
		if r.URL.Path == "/ca.pem" {
			_, _ = w.Write(s.ca.PEM())
			return
		}
		bundle, err := os.Open(s.AgentFiles().Bundle)
		if err != nil {
			http.Error(w, "The bundle cannot be read.", http.StatusInternalServerError)
			return
		}
		defer bundle.Close()
		_, _ = io.Copy(w, bundle)
	})
}
