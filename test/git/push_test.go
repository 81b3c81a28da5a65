package git_test

import (
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
)

const mayPush = `permission_policies: {FORGE: {"contents:write": allow}}`

// A deletion counts also when it rides along with an update, or comes of --prune.
func TestDeletingARefIsDestructive(t *testing.T) {
	eachForge(t, func(t *testing.T, f forge) {
		s := cloned(t, f, mayPush)
		s.must("git push origin main:refs/heads/new")
		for _, push := range []string{":old", "main:refs/heads/other :old", "--prune 'refs/heads/*:refs/heads/*'"} {
			s.refused("git push origin "+push, "contents:delete")
		}
		testenv.Equal(t, "branches", s.branches(), "main new old")
		testenv.Equal(t, "pushes", s.saw("POST /"+f.repository+".git/git-receive-pack"), 1)
		testenv.Equal(t, "repository", s.Requests()[0].Arguments["repository"], f.repository)
	})
}

func TestGitLabsPushOptionsNeedWhatTheyDo(t *testing.T) {
	t.Parallel()
	s := cloned(t, gitlab, mayPush)
	s.must("git push -o ci.skip origin main:refs/heads/a")
	for option, need := range map[string]string{
		"merge_request.create": "merge_requests:write", "merge_request.auto_merge": "merge_requests:merge",
		"ci.variable=A=b": "pipelines:run", "secret_push_protection.skip_all": "unknown endpoint",
	} {
		s.refused("git push -o "+option+" origin main:refs/heads/b", need)
	}
	testenv.Equal(t, "branches", s.branches(), "a main old")
}

func TestAPushOptionMergesNothingUnderALimitOnRefs(t *testing.T) {
	t.Parallel()
	s := cloned(t, gitlab, `permission_policies: {gitlab: {write: allow, "merge_requests:merge": allow}}, arguments: {gitlab: {ref: "agent/*"}}`)
	s.refused("git push -o merge_request.create -o merge_request.auto_merge origin main:refs/heads/agent/b", "limited by ref")
	s.must("git push -o merge_request.create origin main:refs/heads/agent/a")
	testenv.Equal(t, "branches", s.branches(), "agent/a main old")
}

func TestGitLabsGraphQLGetsNoCredential(t *testing.T) {
	t.Parallel()
	s := cloned(t, gitlab, mayPush)
	for _, path := range []string{"/api/graphql", "/api/v4/graphql"} {
		reply := s.agent.Expect(403, "POST", "https://gitlab.com"+path, `{"query":"{currentUser{id}}"}`, "Content-Type: application/json")
		testenv.Equal(t, "refused by Procura", strings.HasPrefix(reply.Refusal().Code, "aap_"), true)
	}
	testenv.Equal(t, "queries", s.saw("graphql"), 0)
}

func TestPushesCanBeLimitedToSomeRefs(t *testing.T) {
	testenv.Program(t, "git-lfs")
	eachForge(t, func(t *testing.T, f forge) {
		s := cloned(t, f, mayPush+`, arguments: {FORGE: {ref: "agent/*"}}`)
		s.must(commitModel + "; git push origin main:refs/heads/agent/work")
		for _, push := range []string{"main", "main:refs/heads/agent/more main:old", "main:refs/tags/agent/v1"} {
			s.refused("git push origin "+push, "Procura: ")
		}
		testenv.Equal(t, "branches", s.branches(), "agent/work main old")
		testenv.Equal(t, "pushes", s.saw("POST /"+f.repository+".git/git-receive-pack"), 1)
	})
}
