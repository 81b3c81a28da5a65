package graphql_test

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func answer(data string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"data":`+data+`}`)
	}
}

func mutations(upstream *harness.Upstream) (n int) {
	for _, seen := range upstream.Seen() {
		n += strings.Count(seen.Body, `"query":"mutation`) + strings.Count(seen.Body, `\tmutation `)
	}
	return n
}

func serveGitHub(w http.ResponseWriter, r *http.Request) {
	const item = `"id":"I","number":7,"title":"Roof","state":"OPEN","url":"https://github.com/o/r/pull/7"`
	text, _ := io.ReadAll(r.Body)
	data := `{}`
	switch query := string(text); {
	case strings.Contains(query, "IssueByNumber"):
		data = `{"repository":{"hasIssuesEnabled":true,"issue":{"__typename":"Issue",` + item + `}}}`
	case strings.Contains(query, "PullRequestByNumber"):
		data = `{"repository":{"pullRequest":{` + item + `,"isDraft":true,"mergeStateStatus":"CLEAN"}}}`
	case strings.Contains(query, "query RepositoryInfo"), strings.Contains(query, "query IssueRepositoryInfo"), strings.Contains(query, "query IssueList"):
		data = `{"repository":{"id":"R","name":"r","owner":{"login":"o"},"hasIssuesEnabled":true,"viewerPermission":"WRITE","defaultBranchRef":{"name":"main"}}}`
	}
	answer(data)(w, r)
}

// The fields that gh can print, among them all that its own views ask for.
func allFields(w *harness.World, agent *harness.Agent, command string) string {
	_, fields, _ := strings.Cut(w.Script(agent, false, "gh "+command+" --json"), "\n")
	return " --json " + strings.Join(strings.Fields(fields), ",")
}

func TestGhWorksWithTheDefaults(t *testing.T) {
	testenv.Program(t, "gh")
	t.Parallel()
	w := harness.New(t)
	upstream := w.Upstream(serveGitHub, "api.github.com")
	w.Configure("approvals: {hold: 1ms}\nagents: {bot: {permission_policies: {github: {}}}}")
	w.Connect("github", token)
	agent := w.Agent("bot")
	agent.Env["GH_REPO"] = "o/r"

	reads := []string{"pr checks 7", "pr status --repo o/r", "pr view 7 --comments", "issue status", "issue view 7 --comments", "pr list --search roof", "release list", "label list", "gist list", "status"}
	for _, command := range []string{"pr list", "pr view 7", "issue list", "issue view 7", "repo view o/r", "repo list o"} {
		reads = append(reads, command, command+allFields(w, agent, command))
	}
	for _, command := range reads {
		before := len(upstream.Seen())
		// The stand-in has too little data for some of them to succeed.
		output, _ := w.Shell(agent, "gh "+command).CombinedOutput()
		if len(upstream.Seen()) == before {
			t.Errorf("gh %s sent nothing: %s", command, output)
		}
	}
	for _, event := range w.Audit("--connector", "github") {
		if event.Decision != "allow" {
			t.Errorf("%s was refused: %s", event.Operation, event.Reason)
		}
	}
	for _, request := range w.Requests() {
		t.Errorf("a read needs %+v", request.Needs)
	}

	for command, permission := range map[string]string{
		"issue create -t Roof -b Text": "issues:write", "issue comment 7 -b Text": "issues:write", "issue close 7": "issues:write",
		"pr create -H roof -t Roof -b Text": "pull_requests:write", "pr close 7": "pull_requests:write", "pr ready 7": "pull_requests:write",
		"pr review 7 --approve": "pull_requests:review", "issue delete 7 --yes": "issues:delete",
	} {
		before := mutations(upstream)
		contains(t, w.Script(agent, false, "gh "+command), "needs "+permission)
		request := w.Requests()[0]
		if !slices.Equal(request.Permissions, []string{permission}) || mutations(upstream) != before {
			t.Errorf("gh %s needs %+v, or was sent", command, request.Needs)
		}
		w.Procura("approve", request.ID)
		if w.Script(agent, true, "gh "+command); mutations(upstream) == before {
			t.Errorf("gh %s was not sent after its approval", command)
		}
	}
}

func TestGhsTelemetryIsRefusedWithoutAQuestion(t *testing.T) {
	testenv.Program(t, "gh")
	t.Parallel()
	w := harness.New(t)
	w.Upstream(serveGitHub, "api.github.com")
	collector := w.Upstream(answer(`{}`), "cafe.github.com")
	w.Configure("agents: {bot: {permission_policies: {github: {}}}}")
	w.Connect("github", token)
	w.Script(w.Agent("bot"), true, "GH_TELEMETRY=true GH_TELEMETRY_SAMPLE_RATE=100 gh issue list --repo o/r")
	// A process that gh leaves behind sends it.
	harness.Eventually(t, "the refusal", func() bool { return len(w.Audit("--decision", "deny")) > 0 })
	contains(t, w.Audit("--decision", "deny")[0].Reason, "does not forward telemetry")
	collector.Saw(0)
	if requests := w.Requests(); len(requests) > 0 {
		t.Errorf("a person was asked: %+v", requests)
	}
}

func linearSDK(t *testing.T) (node, script string) {
	t.Helper()
	t.Parallel()
	_, err := os.Stat("node_modules/@linear/sdk")
	node = os.Getenv("PROCURA_TEST_NEW_NODE")
	testenv.Need(t, err == nil && node != "", "Linear's SDK and PROCURA_TEST_NEW_NODE")
	script, err = filepath.Abs("testdata/linear.mjs")
	harness.Must(t, err)
	return node, script
}

func TestLinearsSDKWorksWithTheDefaults(t *testing.T) {
	node, script := linearSDK(t)
	w := harness.New(t)
	upstream := w.Upstream(answer(`{"viewer":{"name":"Tester"},"issues":{"nodes":[],"pageInfo":{}},"issueCreate":{"success":true}}`), "api.linear.app")
	w.Configure("approvals: {hold: 1ms}\nagents: {bot: {permission_policies: {linear: {}}}}")
	w.Connect("linear", "lin_api_"+token)
	agent, command := w.Agent("bot"), node+" "+script
	contains(t, w.Script(agent, true, command+" read"), "Tester has 0")
	w.Script(agent, false, command+" create")
	contains(t, upstream.Saw(2).Header.Get("Authorization"), token)
	w.Procura("approve", w.Requests()[0].ID)
	contains(t, w.Script(agent, true, command+" create"), "true")
	w.Script(agent, false, command+" delete")
	contains(t, upstream.Saw(3).Body, "Mend the roof")
	contains(t, w.Requests()[0].Permissions[0], "issues:delete")
}

func TestEveryDocumentOfLinearsSDKIsKnown(t *testing.T) {
	node, script := linearSDK(t)
	output, err := exec.Command(node, script, "documents").Output()
	harness.Must(t, err)
	var documents []string
	harness.Must(t, json.Unmarshal(output, &documents))
	if len(documents) < 500 {
		t.Fatalf("only %d documents", len(documents))
	}
	for _, document := range documents {
		call, err := classified(post(linear, body(document)))
		if err != nil {
			t.Fatalf("%.80s: %v", document, err)
		}
		// Below a root that is a read or a write, only webhooks and mail addresses hold more than reads.
		isSecret := strings.Contains(document, "fragment Webhook on") || strings.Contains(document, "fragment EmailIntakeAddress on")
		mayBeGrave := isSecret || call.Needs[0].Effect == connector.Admin || call.Needs[0].Effect == connector.Mint
		for i, need := range call.Needs {
			if need.Permission == nil || need.Effect != connector.Read && !mayBeGrave && i > 0 && !slices.Contains(need.Permission.Fields, call.Operation) {
				t.Errorf("%.80s needs %v", strings.TrimSpace(document), names(call))
				break
			}
		}
	}
}
