package clients_test

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const pullRequest = `{"id":"PR_1","number":7,"title":"Mend the roof","state":"OPEN","mergeStateStatus":"CLEAN","baseRefName":"main",
	"headRefName":"roof","headRepositoryOwner":{"login":"o"},"createdAt":"2025-01-02T03:04:05Z"}`

func serveGitHub(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != "/graphql" {
		echoLogin(w, r)
		return
	}
	body, _ := io.ReadAll(r.Body)
	data := `{}`
	switch query := string(body); {
	case strings.Contains(query, "query PullRequestList"):
		data = `{"repository":{"pullRequests":{"totalCount":1,"nodes":[` + pullRequest + `]}}}`
	case strings.Contains(query, "query PullRequestByNumber"):
		data = `{"repository":{"pullRequest":` + pullRequest + `}}`
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, `{"data":`+data+`}`)
}

func TestGhRunsAsTheAgent(t *testing.T) {
	w := newWorld(t, githubToken)
	github, gh := w.Upstream(serveGitHub, "api.github.com"), installed(t, "gh")
	result := harness.Finish(runCommand(w, gh.folders, "--", gh.path, "api", "user", "--jq", ".login"))
	if result.Status != 0 || !strings.HasPrefix(result.Stdout, "Bearer ghp_Procura") {
		t.Fatal(result)
	}
	wantNoToken(t, "the output", result.String())
	testenv.Equal(t, "credential", github.Saw(1).Header.Get("Authorization"), githubToken.bearer())
}

func TestGhListsPullRequestsAndCannotMergeUnasked(t *testing.T) {
	w := newWorld(t, githubToken)
	github := w.Upstream(serveGitHub, "api.github.com")
	w.Configure("approvals: {hold: 1ms}")
	merged := func() bool {
		return slices.ContainsFunc(github.Seen(), func(seen harness.Seen) bool { return strings.Contains(seen.Body, "mergePullRequest") })
	}
	s := startSession(w, installed(t, "gh"))
	testenv.Equal(t, "gh's token", s.must(`"$TOOL" auth token`), s.placeholder(githubToken))
	wantText(t, s.must(`"$TOOL" pr list --repo o/r`), "7\tMend the roof")
	testenv.Equal(t, "requests after a list", len(w.Requests()), 0)

	const merge = `"$TOOL" pr merge 7 --repo o/r --squash`
	output := s.mustFail(merge)
	id := onlyRequest(w, "pull_requests:merge")
	wantText(t, output, "needs pull_requests:merge", "procura approve "+id)
	testenv.Equal(t, "merged before approval", merged(), false)
	w.Procura("approve", id)
	s.must(merge)
	testenv.Equal(t, "merged after approval", merged(), true)

	output = s.mustFail(`"$TOOL" repo delete o/r --yes`)
	wantText(t, output, "HTTP 403: This call to GitHub needs", "procura approve "+w.Requests()[0].ID)
	wantHeader(t, github, "Authorization", githubToken.bearer())
}

func TestOctokit(t *testing.T) {
	eachNode(t, githubToken, func(t *testing.T, w *harness.World, node tool) {
		github := w.Upstream(serveGitHub, "api.github.com", "uploads.github.com")
		s := startSession(w, node)
		testenv.Equal(t, "login", s.must(sdks+"octokit"), "Bearer "+s.placeholder(githubToken))
		github.Saw(1)

		// The asset looks like a form with a credential, and must arrive as it is.
		const asset = "access_token=a&_method=b"
		s.start(sdks + "octokitAsset '" + asset + "'")
		w.Procura("approve", w.AwaitHeld().ID)
		s.wait(true)
		testenv.Equal(t, "asset", github.Saw(2).Body, asset)

		wantText(t, s.mustFail(sdks+"octokitDelete"), "This call to GitHub needs", "procura approve")
		github.Saw(2)
		wantHeader(t, github, "Authorization", githubToken.bearer())
	})
}
