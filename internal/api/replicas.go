package api

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/text"
)

// Replica is one of the brokers that share a PostgreSQL database.
type Replica struct {
	ID      string    `json:"id"`
	Host    string    `json:"host"`
	Version string    `json:"version"`
	Started time.Time `json:"started"`
	// Address is where the others reach it.
	Address string `json:"address"`
	// Config is the same for replicas whose files agree.
	Config string `json:"config"`
	// This is true of the one that answers, and Agrees of those with its version and configuration.
	This   bool `json:"this"`
	Agrees bool `json:"agrees"`
}

// catchUp lets an operation see all that was done before it. Only those that look at this process, or stop it, go on without.
func (s *Server) catchUp(ctx context.Context, path string) error {
	switch strings.TrimPrefix(path, pathPrefix) {
	case GetStatus.path, Stop.path, Diagnose.path, ReadMetrics.path:
		_ = s.Node.Sync(ctx)
	default:
		if err := s.Node.Sync(ctx); err != nil {
			return problem.Failed.Errorf("%w, so nothing was done; try again, and see `procura doctor`", err)
		}
	}
	return nil
}

func (s *Server) replicaFindings(ctx context.Context) []Finding {
	if s.Node == nil {
		return nil
	}
	status := s.Host.Status()
	replicas := status.Replicas
	files := Finding{Check: "replicas", Detail: text.Count(len(replicas), "replica") + ", with one version and configuration"}
	links := Finding{Check: "replica links", Detail: "each answers this one"}
	for _, r := range replicas {
		if !r.Agrees {
			files.Problem = fmt.Sprintf("%s on %s has another version or procura.yaml, and grants do not lapse until all agree; `procura status` lists them", r.ID, r.Host)
		}
		if err := s.Node.Reach(ctx, r.ID); err != nil {
			links.Problem = err.Error()
		}
	}
	if len(replicas) > 1 && files.Problem == "" && status.URL == status.Listeners.Scheme()+"://"+status.Listeners.HTTP {
		files.Problem = "each has a URL of its own, so none takes another's tokens; set public_url to the address of their load balancer"
	}
	return []Finding{files, links}
}

func (s *Server) behindFinding() Finding {
	return Finding{Check: "database", Problem: fmt.Sprintf("%v, and refuses every call: %v", cluster.ErrBehind, s.Node.Trouble())}
}

// countCalls returns the counts of some runs' calls. The log has those of other replicas, and of before a restart.
func (s *Server) countCalls(ctx context.Context, runs ...*run.Run) map[string]store.Calls {
	if len(runs) == 0 {
		return nil
	}
	ids := make([]string, len(runs))
	for i, r := range runs {
		ids[i] = r.ID
	}
	s.Usage.Freshen(ctx)
	logged, _ := s.DB.CallsOfRuns(ctx, ids) // without it, this process's own counts are still worth having
	counts := make(map[string]store.Calls, len(runs))
	for _, r := range runs {
		counts[r.ID] = store.Calls{Allowed: max(r.Allowed.Load(), logged[r.ID].Allowed), Refused: max(r.Refused.Load(), logged[r.ID].Refused)}
	}
	return counts
}
