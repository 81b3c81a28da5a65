package api

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/ci"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
)

// roles says who may call an operation. The zero value lets nobody.
type roles []people.Role

var (
	anyone = roles(people.Roles)
	// actors have agents that act for them. Auditors do not, and change nothing.
	actors = roles{people.Owner, people.Admin, people.Member}
	// overseers see what everyone's agents do.
	overseers = roles{people.Owner, people.Admin, people.Auditor}
	admins    = roles{people.Owner, people.Admin}
	owners    = roles{people.Owner}
)

func (r roles) String() string {
	names := make([]string, len(r))
	for i, role := range r {
		names[i] = string(role)
	}
	return strings.Join(names, ", ")
}

// caller is who calls an operation, and from where.
type caller struct {
	person people.Person
	// standing ends when the person is disabled or their role changes.
	standing context.Context
	// local is true on the management socket.
	local bool
	// process is the ID of the process at the socket's other end, where the system tells it.
	process int
	// inside is the run from within which the call was made, if it is live; fromRun is true even if it is not.
	inside  *run.Run
	fromRun bool
	// job is set for a CI job. The person is then its owner, as a member.
	job *ci.Job
}

var (
	errInsideRun       = problem.Forbidden.Errorf("this command is for a person, and it comes from inside a run (PROCURA_TOKEN is set, or a run's launcher started it); use another terminal")
	errStandingChanged = problem.Forbidden.Errorf("your role has changed, or your account was disabled, during this call")
	errUnidentified    = problem.Unidentified.Errorf("nobody is signed in; run `procura login`")
)

// admits is the one place where a caller is checked against an operation. Nothing of a refused call is read.
func (s *Server) admits(r *http.Request, c caller) error {
	route, known := s.routes[r.URL.Path]
	switch {
	case !known:
		return problem.NotFound.Errorf("the broker has no operation %q; if it is older than this command, restart it with `procura stop`", r.URL.Path)
	case r.Method != http.MethodPost && (r.Method != http.MethodGet || !route.webSocket):
		return problem.WrongMethod.Errorf("every operation takes a POST")
	case c.job != nil && !route.forJobs:
		return problem.Forbidden.Errorf("a CI job starts its agent's runs and does nothing else")
	case !slices.Contains(route.who, c.person.Role):
		return problem.Forbidden.Errorf("%s has the role %s, and %s is for: %s", c.person.ID, c.person.Role, r.URL.Path, route.who)
	case route.local && !c.local:
		return onlyLocal(r.URL.Path)
	case route.forPeople && c.fromRun:
		return errInsideRun
	}
	return nil
}

func onlyLocal(what string) error {
	return problem.Forbidden.Errorf("%s works only on the broker's own machine, through its management socket", what)
}

// Handler returns the API for the management socket, whose caller is the owner who runs the broker.
func (s *Server) Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := s.catchUp(r.Context(), r.URL.Path); err != nil {
			refuse(w, err)
			return
		}
		c := caller{local: true}
		c.process, _ = r.Context().Value(peerKey{}).(int)
		c.inside, c.fromRun = s.runAround(c.process)
		s.dispatch(w, r, s.People.Local().ID, c)
	})
}

// RemoteHandler returns the API for /v1/ on the HTTP listener. Identify says who has signed in; only their ID counts.
func (s *Server) RemoteHandler(identify func(*http.Request) (people.Person, bool)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.serveJob(w, r) {
			return
		}
		person, ok := identify(r)
		if !ok {
			person = people.Person{}
		}
		s.dispatch(w, r, person.ID, caller{})
	})
}

// dispatch looks the person up for every call, and ends the call if they are disabled or their role changes during it.
func (s *Server) dispatch(w http.ResponseWriter, r *http.Request, id string, c caller) {
	s.registered.Do(s.register)
	w.Header().Set("Cache-Control", "no-store")
	if r.URL.Path == openAPIPath && (r.Method == http.MethodGet || r.Method == http.MethodHead) {
		serveOpenAPI(w)
		return
	}
	person, standing, active := s.People.Active(id)
	if !active {
		refuse(w, errUnidentified)
		return
	}
	c.person, c.standing = person, standing
	if c.job != nil && person.Administers() {
		c.person.Role = people.Member
	}
	if handle := r.Header.Get(handleHeader); handle != "" {
		c.fromRun, c.inside = true, nil
		if inside, _ := s.Runs.Identify(secret.New(handle)); inside != nil && c.started(inside) {
			c.inside = inside
		}
	}
	if err := s.admits(r, c); err != nil {
		refuse(w, err)
		return
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(standing, cancel)()
	s.routes[r.URL.Path].handle(w, r.WithContext(ctx), c)
	// What this call has made may have come too late for a disabling or a demotion. If this fails, the next start repeats it.
	if now, _ := s.People.Find(id); now.Disabled {
		_ = s.EndAllOf(context.WithoutCancel(ctx), id, s.People.Local().ID)
	} else if now.Role != person.Role {
		_ = s.EndRunsBeyond(now)
	}
}

// only returns the one person whose doings p sees, or "" if p sees everyone's.
func only(p people.Person) string {
	if p.SeesAll() {
		return ""
	}
	return p.ID
}

// narrowTo keeps f to what a person may see, and reports whether anything is left.
func narrowTo(person people.Person, f *audit.Filter) bool {
	f.User = cmp.Or(f.User, only(person))
	return person.Sees(f.User)
}
