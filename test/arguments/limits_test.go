package arguments_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/test/harness"
)

func TestAChannelLimitHoldsUntilAPersonWidensIt(t *testing.T) {
	w := newWorld(t, "slack", `agents: {bot: {permission_policies: {slack: {write: allow}}, arguments: {slack: {channel: `+random+`}}}}`)
	bot := w.Agent("bot")
	line, allowed := post(random)
	call(bot, 200, line, allowed)
	call(bot, 200, "GET "+slack+"users.list", "")
	w.service.Saw(2) // no name is looked up for a call that is allowed

	_, body := post(general)
	w.refused(bot, violation, line+"?channel="+general, allowed)
	refusal := w.refused(bot, violation, line, body)
	contains(t, refusal.Message, "channel is not among those allowed")
	lacks(t, fmt.Sprint(refusal), random, "general")
	contains(t, w.Procura("requests", refusal.RequestID).Stdout, `Granting it also allows, from now on: channel "`+general+`" ("#general")`)
	w.Procura("approve", refusal.RequestID)
	call(bot, 200, line, body)
	w.Procura("grants", "revoke", harness.List[policy.Grant](w.World, "grants")[0].ID)
	w.refused(bot, violation, line, body)

	search := "GET " + slack + "search.messages?query=x&channel=" + random
	refusal = w.refused(bot, violation, search, "")
	contains(t, refusal.Message, "the channel cannot be found in this call")
	w.Procura("approve", refusal.RequestID, "--run")
	call(bot, 200, search, "")
	w.refused(bot, violation, "GET "+slack+"search.files?query=x", "")
	w.refused(w.Agent("bot"), violation, search, "")
}

func TestARepositoryLimitFollowsNumbersAndNodeIDs(t *testing.T) {
	w := newWorld(t, "github", `agents: {bot: {permission_policies: {github: {write: allow}}, arguments: {github: {repository: ACME/app, ref: agent/*}}}}`)
	bot := w.Agent("bot")
	graphQL := func(query string) string { return fmt.Sprintf(`{"query":%q}`, query) }
	comment := func(id string) string {
		return graphQL(`mutation{addComment(input:{subjectId:"` + id + `",body:"Hi"}){clientMutationId}}`)
	}
	for _, c := range [][2]string{
		{"GET /repos/acme/APP/issues"}, {"GET /repositories/1/issues?page=2"}, {"GET /repositories/1/pulls"}, {"GET /rate_limit"}, {"GET /user"},
		{"GET /search/issues?q=repo:acme/app+bug"}, {"POST /graphql", comment("I_app")}, {"POST /repos/acme/app/git/blobs", `{}`},
		{"PUT /repos/acme/app/contents/a", `{"branch":"agent/fix"}`}, {"POST /graphql", graphQL(`{viewer{login}}`)},
		{"POST /graphql", graphQL(`{search(query:"repo:acme/app bug",type:ISSUE){edges{node{...on Issue{title}}} nodes{...on PullRequest{body}}}}`)},
	} {
		var method, path string
		_, _ = fmt.Sscan(c[0], &method, &path)
		call(bot, 200, method+" "+github+path, c[1])
	}
	if n := w.count("/repositories/1"); n != 3 {
		t.Errorf("two calls and their one lookup made %d requests", n)
	}
	lacks(t, fmt.Sprint(w.refused(bot, violation, "GET "+github+"/repositories/2/issues", "")), "hidden", "acme/app")
	w.refused(bot, violation, "POST "+github+"/graphql", comment("I_other"))
	w.refused(bot, violation, "POST "+github+"/graphql", graphQL(`{repository(owner:"acme",name:"app"){owner{repositories(first:9){nodes{name}}}}}`))
	for _, query := range []string{
		`{viewer{repositories(first:9){nodes{name}}}}`, `{viewer{repositoryDiscussions{nodes{body}}}}`, `{viewer{hovercard{contexts{message}}}}`,
		`{viewer{contributionsCollection{commitContributionsByRepository{repository{name}}}}}`,
		`{repository(owner:"acme",name:"app"){issue(number:1){projectItems{nodes{project{items{nodes{id}}}}}}}}`,
		`{search(query:"bug",type:ISSUE){nodes{...on Issue{title}}}}`,
		`{search(query:"repo:acme/app",type:USER){nodes{...on User{issues{nodes{title}}}}}}`,
		`{search(query:"repo:acme/app",type:USER){nodes{...on Node{...on User{issues{nodes{title}}}}}}}`,
		`{search(query:"repo:acme/app",type:USER){nodes{...on RepositoryOwner{repositories{nodes{issues{totalCount}}}}}}}`,
		`{search(query:"repo:acme/app",type:ISSUE){nodes{...on Issue{author{...on User{issues{nodes{title}}}}}}}}`,
	} {
		w.refused(bot, violation, "POST "+github+"/graphql", graphQL(query))
	}
	w.refused(bot, violation, "PUT "+github+"/repos/acme/app/contents/a", `{"message":"to the default branch"}`)
	contains(t, w.Try("policy", "check", "bot", "GET", github+"/repos/acme/docs/issues").String(), "a limit on arguments")
}

func TestALimitIsSetWithNoFile(t *testing.T) {
	w := newWorld(t, "gitlab", "")
	const projects = "GET https://gitlab.com/api/v4/projects/"
	bot := w.Agent("bot")
	contains(t, w.Try("policy", "limit", "bot", "gitlab", "projcet=acme/app").Stderr, `no argument "projcet"`, "project")
	contains(t, w.Procura("policy", "limit", "bot", "gitlab", "project=acme/app").Stdout, "gitlab * project=acme/app", "limit")
	call(bot, 200, projects+"acme%2Fapp/issues", "")
	call(bot, 200, projects+"1/issues", "")
	w.refused(bot, violation, projects+"2/issues", "")

	owner := w.Owner()
	owner.Post("/agents/bot/limit", url.Values{"connector": {"gitlab"}, "argument": {"project"}, "values": {"acme/hidden, acme/docs"}})
	owner.Get("/agents/bot").Expect(t, 200, "project=acme/docs,acme/hidden", "Set a limit")
	call(bot, 200, projects+"2/issues", "")
	w.refused(bot, violation, projects+"1/issues", "")
	w.Procura("grants", "revoke", harness.List[policy.Grant](w.World, "grants")[0].ID)
	call(bot, 200, projects+"1/issues", "")
}

func TestLimitsNarrowUnderDelegation(t *testing.T) {
	w := newWorld(t, "github", "")
	w.Configure(`
agents:
  bot: {permission_policies: {github: {}}, arguments: {github: {repository: acme/*}}}
  sub: {permission_policies: {github: {}}, arguments: {"github:read": {repository: [acme/app, other/app]}}}
oauth: {clients: {worker: {agent: bot, grants: [client_credentials, token_exchange], ` + w.ClientSecret() + `}}}`)
	sub := w.Child(w.Agent("bot"), "sub")
	call(sub, 200, "GET "+github+"/repos/acme/app/issues", "")
	w.refused(sub, violation, "GET "+github+"/repos/acme/docs/issues", "")
	w.refused(sub, violation, "GET "+github+"/repos/other/app/issues", "")

	w.Connect("github", realToken, "--shared", "--agent", "bot")
	worker := w.OAuthClient("worker", harness.ClientSecret)
	parent := worker.Credentials("scope", "github.issues.read")
	child := worker.Exchange(parent, "authorization_details",
		`[{"type":"aap","capabilities":[{"action":"github.issues.read","constraints":{"arguments":{"repository":["acme/app","other/app"]}}}]}]`)
	for token, want := range map[string]string{parent: "map[repository:[acme/*]]", child: "map[repository:[acme/app]]"} {
		if got := fmt.Sprint(harness.ClaimsOf(t, token).Capabilities[0].Constraints.Arguments); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for repository, want := range map[string]int{"acme/app": 200, "acme/docs": 403} {
		if reply := worker.Call("GET", "/proxy/github/repos/"+repository+"/issues", child, ""); reply.Status != want {
			t.Errorf("%s: got %+v", repository, reply)
		}
	}
}

func TestASlipInALimitIsAFaultOfTheFile(t *testing.T) {
	w := newWorld(t, "slack", "")
	for limit, want := range map[string]string{
		`{slack: {chanel: C1}}`: `no argument "chanel"`, `{"slack:users:read": {channel: C1}}`: `no argument "channel"`,
		`{slack: {channel: []}}`: "1 to 64 patterns", `{slack: {}}`: "name an argument", `{slak: {channel: C1}}`: "names no permission",
	} {
		w.Configure("agents:\n  bot:\n    arguments: " + limit)
		contains(t, w.Status().ConfigError, "procura.yaml:", want)
	}
}

func TestALimitThatNoCallCouldKeepIsRefused(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	w.Configure("agents: {bot: {}}")
	for limit, cure := range map[string]string{
		"github repo=acme/app":                          "use repository",
		"github repository=https://github.com/acme/app": "write only the name",
		"google-gmail recipient=example.com":            "write @example.com",
	} {
		if result := w.Try(strings.Fields("policy limit bot " + limit)...); result.Status == 0 || !strings.Contains(result.Stderr, cure) {
			t.Errorf("%s: %s", limit, result)
		}
	}
}
