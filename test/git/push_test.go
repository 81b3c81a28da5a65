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

// A shallow clone posts its shallow lines even when it has no ref to update.
func TestAShallowCloneThatIsBehindIsToldToFetch(t *testing.T) {
	t.Parallel()
	s := cloned(t, gitlab, mayPush)
	s.must("git commit -q --allow-empty -m Second; git push -q; git clone -q --depth 1 " + s.url() + " shallow; git commit -q --allow-empty -m Third; git push -q")
	for _, options := range []string{"", "-o ci.skip"} {
		s.refused("cd shallow; git commit -q --allow-empty -m Late; git push "+options, "(fetch first)")
	}
	testenv.Equal(t, "empty lists", s.saw("git-receive-pack 0000"), 2)
	s.must("cd shallow; git pull -q --rebase; git push -q -o ci.skip")
	testenv.Equal(t, "history", strings.Fields(s.git("log", "--format=%s", "main"))[0], "Late")
}

// git compresses a fetch's request once it passes 1 KiB, and fetches each missing object of a partial clone anew.
func TestEachProtocolVersionFetches(t *testing.T) {
	t.Parallel()
	s := cloned(t, github, mayPush)
	s.git("config", "uploadpack.allowFilter", "true")
	s.git("config", "uploadpack.allowAnySHA1InWant", "true")
	s.must("for i in $(seq 30); do echo $i > f; git add f; git commit -q -m $i; git tag v$i; done; git push -q --atomic --tags origin main")
	for _, version := range []string{"0", "1", "2"} {
		s.must("git config --global protocol.version " + version + "; git clone -q --filter=blob:none " + s.url() + " v" + version + "; grep -q 30 v" + version + "/f")
	}
	compressed := 0
	for _, seen := range s.upstream.Seen() {
		if seen.Header.Get("Content-Encoding") == "gzip" {
			compressed++
		}
	}
	testenv.Equal(t, "compressed requests", compressed, 3)
	testenv.Equal(t, "listings of version 2", s.saw("command=ls-refs"), 2)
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
