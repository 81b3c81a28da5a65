package api

import (
	"cmp"
	"context"
	"time"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/usage"
)

func (s *Server) setVerdict(ctx context.Context, in NewVerdict, x exchange[policy.Grant]) error {
	wish, err := s.wishOf(ctx, x.person, in)
	if err != nil {
		return err
	}
	return s.set(ctx, x, wish)
}

func (s *Server) wishOf(ctx context.Context, by people.Person, in NewVerdict) (wish approval.Override, _ error) {
	_, standing, err := s.surveyOne(ctx, by, in.Agent)
	if err != nil {
		return wish, err
	}
	wish = override(by, standing, in.Subject, in.Verdict)
	switch wish.Scope = cmp.Or(in.Scope, wish.Scope); {
	case wish.Scope == policy.ForEveryone && wish.ByMember:
		return wish, problem.Forbidden.Errorf("only an owner or admin can set a verdict for everyone; use the scope person")
	case wish.Scope == policy.ForProject && in.Project == "":
		return wish, problem.Invalid.Errorf("the scope project needs a project folder")
	case wish.Scope == policy.ForProject:
		wish.Project = in.Project
	case wish.Scope != policy.ForPerson && wish.Scope != policy.ForEveryone:
		return wish, problem.Invalid.Errorf("%q is not a scope for a verdict; use project, person or everyone", in.Scope)
	}
	if in.For != 0 {
		wish.Expires = time.Now().Add(in.For)
	}
	return wish, nil
}

// override reaches as far as the person's word does.
func override(by people.Person, standing *usage.Standing, subject policy.Subject, verdict policy.Verdict) approval.Override {
	grant := policy.Grant{Principal: standing.Principal, Scope: policy.ForEveryone, Need: policy.Need{Subject: subject}, Verdict: verdict, GrantedBy: by.ID}
	if !by.Administers() {
		grant.Scope, grant.ByMember = policy.ForPerson, true
	}
	return approval.Override{Grant: grant, Adopted: standing.Adopted()}
}

func (s *Server) set(ctx context.Context, x exchange[policy.Grant], wishes ...approval.Override) error {
	return x.results(s.Queue.Grants.Set(ctx, wishes...))
}

func (s *Server) tightenAgent(ctx context.Context, in Tighten, x exchange[policy.Grant]) error {
	// Sums that are behind would pass a recent use off as none.
	if err := s.Usage.Settle(ctx); err != nil {
		return err
	}
	v, standing, err := s.surveyOne(ctx, x.person, in.Agent)
	if err != nil {
		return err
	}
	agent, err := v.describe(ctx, standing)
	if err != nil {
		return err
	}
	var wishes []approval.Override
	for _, p := range agent.Permissions {
		if in.Covers(p) {
			wishes = append(wishes, override(x.person, standing, p.Subject, policy.Deny))
		}
	}
	if in.Subject != (policy.Subject{}) && len(wishes) == 0 {
		return problem.Conflict.Errorf("%s is not among the permissions that agent %s has left unused for 30 days; `procura policy set` denies it all the same", in.Subject, in.Agent)
	}
	return s.set(ctx, x, wishes...)
}
