package connectors_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/connectors"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
)

const (
	slack  = "https://slack.com/api/"
	github = "https://api.github.com"
	repo   = github + "/repos/o/r"
)

// loadCatalogue gives each parameter that has no default its example.
var loadCatalogue = sync.OnceValues(func() (*connector.Catalogue, error) {
	bare, err := connector.NewCatalogue(connectors.Files, nil)
	if err != nil {
		return nil, err
	}
	settings := map[string]connector.Definition{}
	for _, c := range bare.All() {
		values := map[string]string{}
		for name, p := range c.Parameters() {
			if p.Default == "" {
				values[name] = p.Example
				settings[c.Name] = connector.Definition{With: values}
			}
		}
	}
	return connector.NewCatalogue(connectors.Files, settings)
})

func catalogue(t testing.TB) *connector.Catalogue {
	t.Helper()
	cat, err := loadCatalogue()
	if err != nil {
		t.Fatal(err)
	}
	return cat
}

// classified puts a request through the real classifier. The method GQL sends target as a GitHub GraphQL document.
func classified(t *testing.T, method, target string) *classify.Call {
	t.Helper()
	var body []byte
	switch method {
	case "GQL":
		body, _ = json.Marshal(map[string]string{"query": target})
		method, target = http.MethodPost, github+"/graphql"
	case http.MethodPost, http.MethodPut, http.MethodPatch:
		body = []byte("{}")
	}
	r := httptest.NewRequest(method, target, strings.NewReader(string(body)))
	if body != nil {
		r.Header.Set("Content-Type", "application/json")
	}
	o, err := origin.Parse(r.Host, true)
	if err != nil {
		t.Fatal(err)
	}
	call, err := classify.Head(catalogue(t), o, r)
	if err == nil {
		err = call.Inspect(r)
	}
	if err != nil {
		t.Errorf("%s %s %s: %v", method, target, body, err)
		return &classify.Call{}
	}
	return call
}

// needs spells what a call needs as "permission=effect" in alphabetical order.
func needs(call *classify.Call) string {
	var all []string
	for _, need := range call.Needs {
		if need.Permission == nil {
			all = append(all, connector.Unknown)
		} else {
			all = append(all, need.Permission.Name+"="+string(need.Effect))
		}
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

var spanning, single = regexp.MustCompile(`\{(\+\w+|[\w-]+\.\.\.)\}`), regexp.MustCompile(`\{[\w-]+\}`)

// filled puts values in place of a path's parameters, with a slash in those that may span segments.
func filled(path string) string {
	return single.ReplaceAllString(spanning.ReplaceAllString(path, "7/8"), "7")
}

// entry is a route or a GraphQL field as a built-in file lists it.
type entry struct {
	connector, permission string
	effect                connector.Effect
	method, url           string // for a field, query or mutation and its name
}

func entries(t *testing.T, name string) (routes, fields []entry) {
	t.Helper()
	c, _ := catalogue(t).Get(name)
	for _, p := range c.Permissions() {
		for _, route := range p.Routes {
			method, url, _ := strings.Cut(route.Text, " ")
			if strings.HasPrefix(url, "/") {
				url = baseOf(c, c.Bases[0]) + url
			}
			routes = append(routes, entry{name, p.Name, p.Effect, method, url})
		}
		for _, field := range p.Fields {
			kind, field, _ := strings.Cut(field, ".")
			fields = append(fields, entry{name, p.Name, p.Effect, kind, field})
		}
	}
	return routes, fields
}

// baseOf is what a connector's routes follow: a base, and then any secret that goes in the path.
func baseOf(c *connector.Connector, base string) string {
	base = strings.TrimSuffix(base, "/")
	if len(c.Auth) > 0 && c.Auth[0].Type == connector.PathAuth {
		base += filled(c.Auth[0].Value)
	}
	return base
}

// Slack's verb says nothing, so the method's last word must.
func TestSlackEffectsFollowTheMethodsName(t *testing.T) {
	read := regexp.MustCompile(`^(search\.\w+|assistant\.search\.context|migration\.exchange|users\.(conversations|identity)|` +
		`[\w.]+\.((get|list|lookup)\w*|info|teamInfo|userInfo|bulkGet|count|query|export|history|replies|members|test|validate))$`)
	routes, _ := entries(t, "slack")
	for _, e := range routes {
		switch method, isMethod := strings.CutPrefix(e.url, slack); {
		case !isMethod:
		case e.method != "ANY":
			t.Errorf("%s is routed for %s alone", method, e.method)
		case strings.HasPrefix(method, "admin.") && e.effect != connector.Admin, e.effect == connector.Read && !read.MatchString(method):
			t.Errorf("%s has the effect %s", method, e.effect)
		}
	}
}

// Link headers and the redirect after a rename name a repository by number.
func TestRepositoryByNumberNeedsTheSame(t *testing.T) {
	routes, _ := entries(t, "github")
	for _, e := range routes {
		rest, ok := strings.CutPrefix(filled(e.url), github+"/repos/7/7")
		if !ok || e.method != http.MethodGet {
			continue
		}
		byName, byNumber := classified(t, e.method, repo+rest), classified(t, e.method, github+"/repositories/7"+rest)
		if needs(byName) != needs(byNumber) || byName.Download != byNumber.Download {
			t.Errorf("GET %s needs %s (download %t) by name and %s (download %t) by number",
				rest, needs(byName), byName.Download, needs(byNumber), byNumber.Download)
		}
	}
}

func TestNotableCalls(t *testing.T) {
	for want, calls := range map[string][]string{
		// Slack takes GET or POST for any method, so the verb must not turn a write into a read or the reverse.
		"chat:write=write":           {"GET " + slack + "chat.postMessage", "POST " + slack + "chat.postMessage"},
		"channels:history=read":      {"GET " + slack + "conversations.history", "POST " + slack + "conversations.history"},
		"chat:delete=destructive":    {"POST " + slack + "chat.delete"},
		"channels:members=admin":     {"POST " + slack + "conversations.invite"},
		"files:read=read":            {"GET https://files.slack.com/files-pri/T1-F1/download/a.png"},
		"files:share=admin":          {"POST " + slack + "files.sharedPublicURL", "POST " + slack + "canvases.access.set"},
		"admin.analytics:read=admin": {"GET " + slack + "admin.analytics.getFile"},
		"auditlogs:read=admin":       {"GET https://api.slack.com/audit/v1/actions"},
		"connections:write=mint":     {"POST " + slack + "apps.connections.open", "GET " + slack + "rtm.connect"},
		"tokens:revoke=destructive":  {"GET " + slack + "auth.revoke", "DELETE " + github + "/installation/token"},
		"tokens:create=mint": {
			"GET " + slack + "oauth.v2.access", "POST " + slack + "apps.auth.external.get",
			"POST " + github + "/app/installations/1/access_tokens", "GET " + repo + "/actions/runners/downloads",
		},

		"meta:read=read": {"GET " + github + "/", `GQL { __type(name: "PullRequest") { fields { name } } }`},
		"graphql:read=read metadata:read=read pull_requests:read=read": {`GQL { repository(owner: "o", name: "r") { pullRequests { totalCount } } }`},
		"graphql:read=read users:read=read":                            {"GQL { viewer { login } }"},
		"metadata:read=read":                                           {"GET " + repo, "GET " + github + "/organizations/1/repos", "GET " + github + "/user/1/repos"},
		"contents:read=read": {
			"GET " + repo + "/contents/", "GET " + repo + "/contents/docs/hooks", "GET " + repo + "/branches/fix/a",
			"GET https://raw.githubusercontent.com/o/r/main/go.mod", "GET https://github.com/o/r.git/info/refs?service=git-upload-pack",
		},
		"checks:read=read":            {"GET " + repo + "/commits/fix/a/status"},
		"pull_requests:write=write":   {"POST " + repo + "/pulls", "GQL mutation { createPullRequest }"},
		"pull_requests:review=write":  {"POST " + repo + "/pulls/1/reviews", "GQL mutation { addPullRequestReview }"},
		"pull_requests:merge=write":   {"PUT " + repo + "/pulls/1/merge", "GQL mutation { mergePullRequest enablePullRequestAutoMerge }"},
		"releases:write=write":        {"POST https://uploads.github.com/repos/o/r/releases/1/assets?name=a"},
		"actions:run=write":           {"POST " + repo + "/actions/workflows/ci.yml/dispatches"},
		"contents:delete=destructive": {"DELETE " + repo + "/git/refs/heads/fix/a", "GQL mutation { deleteRef }"},
		"refs:update=destructive":     {"PATCH " + repo + "/git/refs/heads/main", "GQL mutation { updateRef }"},
		"repos:delete=destructive":    {"DELETE " + repo},
		"repos:transfer=admin":        {"POST " + repo + "/transfer"},
		"administration:write=admin":  {"PATCH " + repo, "GQL mutation { updateRepository }"},
		"protection:write=admin":      {"DELETE " + repo + "/branches/fix/a/protection", "GQL mutation { deleteBranchProtectionRule }"},
		"gists:publish=admin":         {"POST " + github + "/gists"},
		"hooks:read=admin":            {"GET " + repo + "/hooks"},
		"audit:read=admin":            {"GET " + github + "/orgs/o/audit-log"},
		"codespaces:connect=mint":     {"GET " + github + "/user/codespaces/name?internal=true"},

		"secret_scanning_alerts:read=mint":                    {"GET " + repo + "/secret-scanning/alerts/1"},
		"contents:delete=destructive refs:update=destructive": {"GQL mutation { updateRefs }"},

		connector.Unknown: {"POST " + slack + "chat.new", "GET " + github + "/repositories/1/new", "POST " + github + "/orgs/o/teams/t"},
	} {
		for _, call := range calls {
			method, target, _ := strings.Cut(call, " ")
			if got := needs(classified(t, method, target)); got != want {
				t.Errorf("%s needs %s, want %s", call, got, want)
			}
		}
	}
}

func TestSignedURLsLeadToTransferHosts(t *testing.T) {
	for _, test := range []struct{ url, field, host string }{
		{slack + "files.getUploadURLExternal", "upload_url", "files.slack.com"},
		{slack + "apps.connections.open", "url", "wss-primary.slack.com"},
		{repo + "/tarball/main", "", "codeload.github.com"},
		{repo + "/releases/assets/1", "", "release-assets.githubusercontent.com"},
		{repo + "/actions/artifacts/1/zip", "", "productionresultssa1.blob.core.windows.net"},
	} {
		call := classified(t, http.MethodGet, test.url)
		o, err := origin.Parse(test.host, true)
		if err != nil || call.Transfer != test.field || !call.Connector.IsTransferHost(o) {
			t.Errorf("%s: transfer field %q, want %q on %s (%v)", test.url, call.Transfer, test.field, test.host, err)
		}
	}
}

func TestTelemetryOfGH(t *testing.T) {
	if !classified(t, http.MethodPost, "https://cafe.github.com/twirp/clientappsfe.observability.v1.TelemetryAPI/RecordEvents").Telemetry {
		t.Error("gh's usage report is not marked as telemetry")
	}
}
