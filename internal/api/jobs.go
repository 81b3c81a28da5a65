package api

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/ci"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// SignInJob is called by nobody yet, so it is apart from the operations.
var SignInJob = Operation[JobProof, JobSession]{path: "ci/signin"}

// JobProof is the ID token of a CI job, and the agent that it asks for, if any.
type JobProof struct {
	Token Secret `json:"token"`
	Agent string `json:"agent,omitempty"`
}

// JobSession lets a CI job start the runs of one agent.
type JobSession struct {
	Token   Secret    `json:"token"`
	Agent   string    `json:"agent"`
	Owner   string    `json:"owner"`
	Expires time.Time `json:"expires"`
}

// serveJob answers a request that comes from a CI job, and reports whether this is one.
func (s *Server) serveJob(w http.ResponseWriter, r *http.Request) bool {
	if r.URL.Path == pathPrefix+SignInJob.path && r.Method == http.MethodPost {
		s.signInJob(w, r)
		return true
	}
	token, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	if !strings.HasPrefix(token, ci.TokenPrefix) {
		return false
	}
	job, err := s.CI.Find(r.Context(), secret.New(token))
	switch {
	case errors.Is(err, store.ErrNotFound):
		refuse(w, problem.Unidentified.Errorf("this job's sign-in has expired, or its rule has changed"))
	case err != nil:
		refuse(w, problem.Failed.Errorf("the job's sign-in cannot be checked"))
	default:
		s.Welcome(w, r, job.User)
		ctx, cancel := context.WithDeadline(r.Context(), job.Expires)
		defer cancel()
		s.dispatch(w, r.WithContext(ctx), job.Owner, caller{job: job})
	}
	return true
}

func (s *Server) signInJob(w http.ResponseWriter, r *http.Request) {
	const maxProof = 32 << 10
	w.Header().Set("Cache-Control", "no-store")
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(time.Minute)) // anyone can send this
	var in JobProof
	if err := decode(http.MaxBytesReader(w, r.Body, maxProof), &in); err != nil {
		refuse(w, err)
		return
	}
	job, token, err := s.CI.SignIn(r.Context(), in.Token.Value, in.Agent)
	if err != nil {
		refuse(w, err)
		return
	}
	x := exchange[JobSession]{reply: &reply{w: w}}
	if x.send(JobSession{Token: Secret{token}, Agent: job.Agent, Owner: job.Owner, Expires: job.Expires}) == nil {
		x.reply.end(nil)
	}
}

// started reports whether a run is of the caller's own making.
func (c caller) started(r *run.Run) bool {
	if c.job != nil {
		return c.job.Started(r)
	}
	return r.User == c.person.ID
}

// starter is whose rate of new runs the caller spends. An admin could raise the limit, and has none.
func (c caller) starter() (_ fair.Party, counted bool) {
	switch {
	case c.inside != nil:
		return c.inside.Party(), true
	case c.job != nil:
		return run.JobParty(c.job.Details), true
	}
	return fair.Party{User: c.person.ID}, !c.person.Administers()
}

// fitToJob leaves a job no say in whose run it starts, or for how long beyond its sign-in.
func fitToJob(spec *run.Spec, job *ci.Job) error {
	if spec.Parent == nil && spec.Agent != job.Agent {
		return problem.Forbidden.Errorf("this job runs only the agent %s", job.Agent)
	}
	spec.User, spec.Owner, spec.Job, spec.Project, spec.Unattended, spec.Secrets = job.User, job.Owner, job.Details, job.Project, true, nil
	if left := max(time.Until(job.Expires), time.Nanosecond); spec.TTL <= 0 || spec.TTL > left {
		spec.TTL = left
	}
	return nil
}
