package clients_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// serveRepositories gives o/r the node ID R_r, and anything else R_other.
func serveRepositories(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	data := `{}`
	switch query := string(body); {
	case strings.Contains(query, "query Lookup") && strings.Contains(query, `"R_r"`):
		data = `{"node":{"nameWithOwner":"o/r"}}`
	case strings.Contains(query, "query Lookup"):
		data = `{"node":{"nameWithOwner":"o/other"}}`
	case strings.Contains(query, "query RepositoryInfo"):
		data = `{"repository":{"id":"R_r","name":"r","owner":{"login":"o"},"viewerPermission":"WRITE","defaultBranchRef":{"name":"main"}}}`
	case strings.Contains(query, "query PullRequestForBranch"):
		data = `{"repository":{"pullRequests":{"nodes":[]},"defaultBranchRef":{"name":"main"}}}`
	case strings.Contains(query, "createPullRequest"):
		data = `{"createPullRequest":{"pullRequest":{"id":"PR_1","url":"https://github.com/o/r/pull/8"}}}`
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, `{"data":`+data+`}`)
}

func TestGhOpensAPullRequestInTheAllowedRepositoryAlone(t *testing.T) {
	w := newWorld(t, githubToken)
	github := w.Upstream(serveRepositories, "api.github.com")
	w.Configure("agents: {coder: {permission_policies: {github: {write: allow}}, arguments: {github: {repository: o/r, ref: agent/*}}}}")
	s := startSession(w, installed(t, "gh"), "--agent", "coder")
	const create = `"$TOOL" pr create --head agent/roof --base main --title Roof --body Mended --repo `
	wantText(t, s.must(create+"o/r"), "https://github.com/o/r/pull/8")
	testenv.Equal(t, "requests", len(w.Requests()), 0)
	wantText(t, s.mustFail(create+"o/other"), "limited by repository")
	wantText(t, s.mustFail(`"$TOOL" api graphql -f query='mutation{createPullRequest(input:{repositoryId:"R_other",title:"Elsewhere"}){clientMutationId}}'`), "limited by repository")
	wantNotSent(t, github, "Elsewhere")
	wantNotSent(t, github, `"other"`)
}

func TestGitPushesToAllowedRefsAlone(t *testing.T) {
	w, server, s := cloned(t, "agents: {coder: {permission_policies: {github: {write: allow}}, arguments: {github: {repository: o/r, ref: agent/*}}}}", "--agent", "coder")
	commit, before := commitFile(w, s, 10), server.state()
	wantText(t, s.mustFail(`"$TOOL" push origin HEAD:refs/heads/agent/roof HEAD:main`), "limited by ref")
	wantText(t, s.mustFail(`"$TOOL" push origin HEAD:refs/tags/agent/roof`), "limited by ref")
	wantText(t, s.mustFail(`"$TOOL" ls-remote https://github.com/o/other.git`), "limited by repository")
	server.wantNoPush(before)
	s.must(`"$TOOL" push origin HEAD:refs/heads/agent/roof`)
	testenv.Equal(t, "the branch", server.run("rev-parse", "agent/roof"), commit)
}

func TestSlackWebAPIKeepsToItsChannel(t *testing.T) {
	eachNode(t, slackToken, func(t *testing.T, w *harness.World, node tool) {
		slack := w.Upstream(serveSlack, "slack.com")
		w.Upstream(nil, "files.slack.com")
		w.Configure("agents: {bot: {permission_policies: {slack: {write: allow}}}}")
		w.Procura("policy", "limit", "bot", "slack", "channel=C1")
		s := startSession(w, node, "--agent", "bot")
		s.must(sdks + "slackPost")
		s.must(sdks + "slackUpload 'The minutes'")
		w.Procura("policy", "limit", "bot", "slack", "channel=C2")
		s.start(sdks + "slackPost") // the SDK retries a refusal
		harness.Eventually(t, "a request", func() bool { return len(w.Requests()) > 0 })
		slack.Saw(3)
		w.Procura("approve", w.Requests()[0].ID)
		s.wait(true)
		slack.Saw(4)
	})
}
