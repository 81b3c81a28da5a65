package api

import (
	"cmp"
	"context"

	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/internal/store"
)

// The operations on published skills.
var (
	ListPublished  = Operation[None, publish.Settings]{path: "published", who: overseers, summary: "List the published skills"}
	ListExecutions = Operation[ExecutionQuery, publish.Summary]{path: "executions", who: overseers, forPeople: true, summary: "List the newest executions of published skills"}
	ListSkillKeys  = Operation[None, store.SkillKey]{path: "published/keys", who: overseers, summary: "List the keys for published skills"}
	IssueSkillKey  = Operation[publish.KeyWish, IssuedSkillKey]{path: "published/issue", who: admins, forPeople: true, summary: "Make a key for published skills"}
	RevokeSkillKey = Operation[ByID, store.SkillKey]{path: "published/revoke", who: admins, forPeople: true, summary: "Revoke a key by its ID, or all keys of a name"}
)

// ExecutionQuery asks for the newest executions of a skill, or of all.
type ExecutionQuery struct {
	Skill string `json:"skill,omitempty"`
	// Limit is 50 unless set, and at most 1000.
	Limit int `json:"limit,omitempty"`
}

// IssuedSkillKey has the only copy of a key.
type IssuedSkillKey struct {
	store.SkillKey
	Text Secret `json:"secret"`
}

func (s *Server) registerPublished() {
	ListPublished.serve(s, s.listPublished)
	ListExecutions.serve(s, s.listExecutions)
	ListSkillKeys.serve(s, s.listSkillKeys)
	IssueSkillKey.serve(s, s.issueSkillKey)
	RevokeSkillKey.serveEnding(s, s.revokeSkillKey)
}

func (s *Server) listPublished(_ context.Context, _ None, x exchange[publish.Settings]) error {
	var all []publish.Settings
	for _, skill := range s.Published.Catalogue().Skills {
		all = append(all, s.Published.Describe(skill))
	}
	return x.sendAll(all)
}

func (s *Server) listExecutions(ctx context.Context, q ExecutionQuery, x exchange[publish.Summary]) error {
	if q.Limit < 0 || q.Limit > 1000 {
		return problem.Invalid.Errorf("the limit is from 1 to 1000")
	}
	list, err := s.Published.Newest(ctx, q.Skill, cmp.Or(q.Limit, 50))
	if err != nil {
		return err
	}
	if !x.person.Administers() {
		// A backend's words can quote a body, and auditors read none.
		for i := range list {
			list[i].Fault = ""
		}
	}
	return x.sendAll(list)
}

func (s *Server) listSkillKeys(_ context.Context, _ None, x exchange[store.SkillKey]) error {
	return x.sendAll(s.Published.Keys.All())
}

func (s *Server) issueSkillKey(ctx context.Context, in publish.KeyWish, x exchange[IssuedSkillKey]) error {
	key, text, err := s.Published.Keys.Issue(ctx, x.person.ID, in)
	return x.result(IssuedSkillKey{key, Secret{text}}, err)
}

func (s *Server) revokeSkillKey(ctx context.Context, in ByID, x exchange[store.SkillKey]) error {
	revoked, err := s.Published.Keys.Revoke(ctx, x.person.ID, func(k store.SkillKey) bool { return k.ID == in.ID || k.Name == in.ID })
	if err != nil {
		return err
	}
	if len(revoked) == 0 {
		return problem.NotFound.Errorf("there is no key %.100q; `procura skill key list` shows them", in.ID)
	}
	return x.sendAll(revoked)
}
