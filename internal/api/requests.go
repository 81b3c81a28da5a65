package api

import (
	"context"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
)

func (s *Server) requestsSeenBy(ctx context.Context, viewer people.Person) ([]approval.Entry, error) {
	entries, err := s.Queue.Pending(ctx)
	return slices.DeleteFunc(entries, func(e approval.Entry) bool { return !viewer.Sees(e.Person()) }), err
}

// readsBodies reports whether the caller may read what agents want to send, which the audit log never holds.
func (c caller) readsBodies() bool { return c.person.Role != people.Auditor && !c.fromRun }

func (s *Server) listRequests(ctx context.Context, _ None, x exchange[approval.Entry]) error {
	entries, err := s.requestsSeenBy(ctx, x.person)
	for i := 0; i < len(entries) && err == nil && x.readsBodies(); i++ {
		err = s.Queue.Reveal(ctx, &entries[i])
	}
	return x.results(entries, err)
}

func (s *Server) showRequest(ctx context.Context, in ByID, x exchange[RequestDetail]) error {
	if !x.readsBodies() {
		entry, _, err := s.Queue.Raw(ctx, in.ID, x.person)
		return x.result(RequestDetail{Entry: entry}, err)
	}
	entry, call, err := s.Queue.Show(ctx, in.ID, x.person)
	return x.result(RequestDetail{Entry: entry, Call: call}, err)
}

func (s *Server) approve(ctx context.Context, in Approve, x exchange[approval.Result]) error {
	return x.result(s.Queue.Approve(ctx, in.ID, x.person, in.Answer))
}

func (s *Server) reject(ctx context.Context, in Reject, x exchange[None]) error {
	return s.Queue.Reject(ctx, in.ID, x.person, in.Reason)
}

func (s *Server) listRejections(ctx context.Context, _ None, x exchange[approval.Entry]) error {
	return x.results(s.Queue.Rejections(ctx, x.person))
}

func (s *Server) unreject(ctx context.Context, in ByID, x exchange[None]) error {
	return s.Queue.Unreject(ctx, in.ID, x.person)
}

// grantsSeenBy shows a member the grants that reach their runs. One for everyone does not say whose request led to it.
func (s *Server) grantsSeenBy(viewer people.Person) (grants []policy.Grant) {
	for _, g := range s.Queue.Grants.Live(time.Now()) {
		if g.Scope == policy.ForEveryone && !viewer.SeesAll() {
			g.Principal = g.Reach()
		} else if !viewer.Sees(g.User) {
			continue
		}
		grants = append(grants, g)
	}
	return grants
}

func (s *Server) listGrants(_ context.Context, _ None, x exchange[policy.Grant]) error {
	return x.sendAll(s.grantsSeenBy(x.person))
}

// imposed reports whether an admin has set the grant's verdict, so that taking it away could loosen the policy.
func imposed(g policy.Grant) bool { return g.Set && !g.ByMember }

func (s *Server) revokeGrant(ctx context.Context, in ByID, x exchange[None]) error {
	grants := s.grantsSeenBy(x.person)
	i := slices.IndexFunc(grants, func(g policy.Grant) bool { return g.ID == in.ID })
	switch {
	case i < 0:
		return problem.NotFound.Errorf("there is no grant %q; `procura grants` lists them", in.ID)
	case !x.person.Administers() && (grants[i].Scope == policy.ForEveryone || imposed(grants[i])):
		return problem.Forbidden.Errorf("grant %s is an admin's decision, which only an owner or an admin can take back", in.ID)
	}
	return s.Queue.Grants.Revoke(ctx, in.ID, x.person.ID)
}
