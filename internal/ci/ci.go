// Package ci signs a CI job in by its platform's OpenID Connect token, as an agent that a person answers for.
package ci

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/meter"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

const (
	// TokenPrefix begins the token of a job that has signed in.
	TokenPrefix = "procura_job_"
	// Of each rule's, so many sign-ins are taken and so many refusals recorded in a minute.
	signInsPerMinute, refusalsPerMinute = 600, 60

	ruleKey, digestKey, sessionKey = "rule", "rule_version", run.JobSignIn
)

// Gate signs jobs in. It is safe for concurrent use once Apply has been called.
type Gate struct {
	DB      *store.Store
	Log     *audit.Log
	Clients *oauthclient.Registry
	People  *people.Directory
	Runs    *run.Registry

	rules             atomic.Pointer[Rules]
	signIns, refusals meter.Meter
}

// Job is one that has signed in. It acts as User, a service, so it has none of its owner's own connections.
type Job struct {
	User, Agent, Owner string
	// Project is what the grants to its runs are scoped to.
	Project string
	Details map[string]string
	Expires time.Time
}

// Started reports whether a run is this job's, or below one that is.
func (j *Job) Started(r *run.Run) bool { return r.Job[sessionKey] == j.Details[sessionKey] }

func (r *rule) job(session store.JobSession) *Job {
	return &Job{User: r.user(), Agent: r.Agent, Owner: r.Owner, Project: "ci:" + r.Repository, Details: session.Details, Expires: session.Expires}
}

// Apply puts rules in force.
func (g *Gate) Apply(rules Rules) { g.rules.Store(&rules) }

// Review ends the runs of jobs whose rule has changed or gone.
func (g *Gate) Review() (err error) {
	for _, r := range g.Runs.Live() {
		if r.Job != nil && g.ruleOf(r.Job) == nil {
			err = errors.Join(err, g.Runs.End(r, "its rule under ci in procura.yaml has changed"))
		}
	}
	return err
}

func (g *Gate) ruleOf(details map[string]string) *rule {
	if r := (*g.rules.Load())[details[ruleKey]]; r != nil && r.digest == details[digestKey] {
		return r
	}
	return nil
}

// Find returns the job of a token, or store.ErrNotFound.
func (g *Gate) Find(ctx context.Context, token secret.Value) (*Job, error) {
	session, err := g.DB.JobSession(ctx, token.Hash(), time.Now())
	if err != nil {
		return nil, err
	}
	r := g.ruleOf(session.Details)
	if r == nil {
		return nil, store.ErrNotFound
	}
	return r.job(session), nil
}

// SignIn spends a platform's token, and returns the job with a token of the broker's. The agent may be empty if one rule fits.
func (g *Gate) SignIn(ctx context.Context, raw secret.Value, agent string) (_ *Job, token secret.Value, _ error) {
	shown, err := oauthclient.ParsePlatformToken(raw)
	if err != nil {
		return nil, token, problem.Unidentified.Errorf("the job's ID token is not a signed JWT of at most 16 KiB")
	}
	r, err := g.match(ctx, shown, agent)
	if err != nil {
		return nil, token, err
	}
	details, now := r.describe(shown.Claim), time.Now()
	if owner, _, active := g.People.Active(r.Owner); !active || owner.Role == people.Auditor {
		return nil, token, g.refuse(r, details, fmt.Errorf("the rule's owner %s is disabled, an auditor, or has never signed in; name another in procura.yaml", r.Owner))
	}
	if over, wait := g.signIns.Count(r.name, signInsPerMinute, now); over > 0 {
		return nil, token, g.refuse(r, details, fmt.Errorf("the rule has reached the limit of %d sign-ins a minute; try again in %s", signInsPerMinute, wait))
	}
	claimed := shown.Claim(r.platform.repositoryID)
	if id, err := g.repositoryID(ctx, r, claimed, now); err != nil {
		return nil, token, err
	} else if id != claimed {
		return nil, token, g.refuse(r, details, fmt.Errorf("%s had the ID %.100q at its first job, and now has %.100q; if it is still yours, set that as the rule's repository_id", r.Repository, id, claimed))
	}
	if isNew, err := g.Clients.SpendPlatformToken(ctx, shown, now); err != nil {
		return nil, token, err
	} else if !isNew {
		return nil, token, g.refuse(r, details, errors.New("this ID token has been used; each command needs one of its own"))
	}
	details[digestKey], details[sessionKey] = r.digest, ident.New("job")
	if err := g.Log.Record(r.event(details), audit.Synced); err != nil {
		return nil, token, problem.Failed.Errorf("cannot record the sign-in: %w", err)
	}
	token = secret.New(TokenPrefix + rand.Text() + rand.Text())
	job := r.job(store.JobSession{Details: details, Expires: now.Add(time.Duration(r.TTL))})
	return job, token, g.DB.CreateJobSession(ctx, token.Hash(), details, job.Expires, now)
}

// match tells only the holder of a repository's real token what the rules for it ask.
func (g *Gate) match(ctx context.Context, shown oauthclient.PlatformToken, agent string) (*rule, error) {
	var fitting, verified []*rule
	var reasons []string
	rules := *g.rules.Load()
	refusal := problem.Unidentified.Errorf("no rule under ci in the broker's procura.yaml is for this token's issuer and repository, or the issuer has not signed it")
	for _, name := range slices.Sorted(maps.Keys(rules)) {
		r := rules[name]
		if !r.concerns(shown.Claim) {
			continue
		}
		if err := g.Clients.VerifyWorkload(ctx, r.workload, shown); err != nil {
			if !errors.Is(err, oauthclient.ErrNotAuthenticated) {
				refusal = problem.Unidentified.Errorf("the job's ID token is refused: %v", err)
			}
			continue
		}
		verified = append(verified, r)
		switch err := r.mismatch(shown.Claim); {
		case err != nil:
			reasons = append(reasons, fmt.Sprintf("rule %s: %v", name, err))
		case agent != "" && agent != r.Agent:
			reasons = append(reasons, fmt.Sprintf("rule %s is for the agent %s", name, r.Agent))
		default:
			fitting = append(fitting, r)
		}
	}
	switch {
	case len(verified) == 0:
		return nil, refusal
	case len(fitting) == 1:
		return fitting[0], nil
	case len(fitting) > 1:
		reasons = []string{fmt.Sprintf("the rules %s and %s both fit; name an agent with --agent, or narrow one of them", fitting[0].name, fitting[1].name)}
	}
	return nil, g.refuse(verified[0], verified[0].describe(shown.Claim), errors.New(strings.Join(reasons, "; ")))
}

func (r *rule) event(details map[string]string) *audit.Event {
	event := audit.Change(audit.Actor{User: r.user(), Agent: r.Agent}, "ci.signin")
	event.Arguments = maps.Clone(details)
	event.Arguments["owner"] = r.Owner
	return event
}

func (g *Gate) refuse(r *rule, details map[string]string, cause error) error {
	if over, _ := g.refusals.Count(r.name, refusalsPerMinute, time.Now()); over == 0 {
		event := r.event(details)
		event.Decision, event.Reason = audit.Deny, cause.Error()
		_ = g.Log.Record(event, audit.Committed) // the job is refused either way
	}
	return problem.Forbidden.Errorf("this job may not sign in: %w", cause)
}
