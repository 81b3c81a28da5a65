package connections_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
)

func TestEachPresetAgainstItsProvidersQuirks(t *testing.T) {
	t.Parallel()
	const google = "https://www.googleapis.com/auth/"
	for name, c := range map[string]struct {
		dialect
		read, write, narrow, wide string
		flags                     []string
	}{
		"google": {dialect: googleDialect, read: google + "drive.readonly", write: google + "drive", narrow: google + "drive.readonly", wide: google + "drive"},
		"github": {dialect: dialect{
			authorize: "github.com/login/oauth/authorize", token: "github.com/login/oauth/access_token", revoke: "api.github.com/applications/app/token",
			issuer: "https://github.com/login/oauth", auth: "body", replySeparator: ",", errorsIn200: true, formReplies: true, deadError: "bad_refresh_token",
		}, read: `"contents:read"`, write: `"gists:write"`, narrow: "offline_access repo", wide: "gist offline_access repo"},
		"slack": {dialect: dialect{
			authorize: "slack.com/oauth/v2/authorize", token: "slack.com/api/oauth.v2.access", revoke: "slack.com/api/auth.revoke", auth: "basic", noPKCE: true,
			scopeParam: "user_scope", askSeparator: ",", replySeparator: ",", errorsIn200: true, underAuthedUser: true, deadError: "invalid_refresh_token",
		}, read: `"channels:read"`, write: `"channels:manage"`, narrow: "channels:read", wide: "channels:read,channels:write"},
		"microsoft": {dialect: dialect{
			authorize: "login.microsoftonline.com/acme.test/oauth2/v2.0/authorize", token: "login.microsoftonline.com/acme.test/oauth2/v2.0/token",
			params: map[string]string{"resource": ""}, auth: "body", replyPrefix: "https://graph.microsoft.com/", deadError: "interaction_required",
		}, read: "Mail.Read", write: "Mail.ReadWrite", narrow: "Mail.Read offline_access", wide: "Mail.ReadWrite offline_access", flags: []string{"--tenant", "acme.test"}},
		"notion": {dialect: dialect{
			authorize: "api.notion.com/v1/oauth/authorize", token: "api.notion.com/v1/oauth/token", revoke: "api.notion.com/v1/oauth/revoke", auth: "basic",
			params: map[string]string{"owner": "user"}, header: map[string]string{"Notion-Version": "2025-09-03"}, noPKCE: true, json: true, neverExpires: true,
		}, read: "read_content", write: "insert_content"},
		"linear": {dialect: dialect{
			authorize: "linear.app/oauth/authorize", token: "api.linear.app/oauth/token", revoke: "api.linear.app/oauth/revoke",
			auth: "body", refreshAuth: "basic", askSeparator: ",", scopeArray: true,
		}, read: "read", write: "write", narrow: "read", wide: "read,write"},
		"atlassian": {dialect: dialect{
			authorize: "auth.atlassian.com/authorize", token: "auth.atlassian.com/oauth/token", revoke: "auth.atlassian.com/oauth/revoke",
			params: map[string]string{"audience": "api.atlassian.com", "prompt": "consent"},
			auth:   "body", noPKCE: true, json: true, deadStatus: 403, deadError: "unauthorized_client",
		}, read: `"read:jira-work"`, write: `"write:jira-work"`, narrow: "offline_access read:jira-work", wide: "offline_access read:jira-work write:jira-work"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, c.dialect, configuration(name, c.read, c.write))
			scopes := func() string { return w.lastAsked("scope") + w.lastAsked("user_scope") }
			contains(t, w.Try("connect", "acme", "--register").Stdout, "1. Open https://", "http://localhost:7412/callback", "/connections/callback")
			testenv.Same(t, w.register("acme", clientSecret, c.flags...).Status, 0)
			w.consent(owner, "ada", "acme", "--agent", "reader")
			testenv.Same(t, scopes(), c.narrow)

			agent := w.Agent("writer")
			w.expire()
			testenv.Same(t, agent.Expect(200, "GET", items, "").Body, "ada")
			testenv.Same(t, w.count("refresh_token"), 1)

			if c.wide != c.narrow {
				w.unconnected(agent, "POST")
			}
			w.consent(owner, "ada", "acme", "--permission", "items:write")
			testenv.Same(t, scopes(), c.wide)
			agent.Expect(200, "POST", items, "{}")
			agent.Expect(200, "GET", items, "")

			w.with(func() { clear(w.refresh) })
			w.expire()
			contains(t, agent.Expect(403, "GET", items, "").Refusal().Message, "must be connected again")

			w.consent(owner, "ada", "acme")
			if said := w.Procura("disconnect", "acme").Stdout; c.revoke == "" {
				contains(t, said, "not revoked", "withdraw your consent at https://")
			} else {
				contains(t, said, "has revoked")
				testenv.Same(t, w.count("revoked"), 1)
			}
			w.keepsSecrets()
		})
	}
}

var googleDialect = dialect{
	authorize: "accounts.google.com/o/oauth2/v2/auth", token: "oauth2.googleapis.com/token", revoke: "oauth2.googleapis.com/revoke",
	issuer: "https://accounts.google.com", params: map[string]string{"access_type": "offline", "prompt": "consent"}, auth: "body", keepsRefresh: true,
}

func TestOneAppAndOneConsentServeGooglesConnectorsAndNoOthers(t *testing.T) {
	w := newWorld(t, googleDialect, configuration("google", "read", "write")+"  office: {permission_policies: {google-gmail: {}, google-drive: {}, acme: {}}}\n")
	contains(t, w.Try("connect", "google-gmail").String(), "exit status 1", "console.cloud.google.com", "--client-id")
	testenv.Same(t, w.register("google-drive", clientSecret).Status, 0)
	contains(t, w.consent(owner, "ada", "google-gmail", "--agent", "office"), "(google-gmail ", "The same connection serves", "google-drive")
	contains(t, w.lastAsked("scope"), "auth/gmail.", "auth/drive")
	agent := w.Agent("office")
	testenv.Same(t, agent.Expect(200, "GET", "https://gmail.googleapis.com/gmail/v1/users/me/messages", "").Body, "ada")
	testenv.Same(t, agent.Expect(200, "GET", "https://www.googleapis.com/drive/v3/files", "").Body, "ada")
	w.unconnected(agent, "GET")
	contains(t, w.Procura("disconnect", "google-drive").Stdout, "google-gmail", "has revoked")
	testenv.Same(t, len(w.connections()), 0)
}

// Such a refusal is for good, and must not be told as an outage that a retry could outlast.
func TestAGoogleAdminsRestrictionEndsTheConnection(t *testing.T) {
	restricted := googleDialect
	restricted.deadError = "admin_policy_enforced"
	w := newWorld(t, restricted, configuration("google", "read", "write"))
	testenv.Same(t, w.register("acme", clientSecret).Status, 0)
	w.consent(owner, "ada", "acme")
	w.with(func() { clear(w.refresh) })
	w.expire()
	contains(t, w.Agent("reader").Expect(403, "GET", items, "").Refusal().Message, "must be connected again")
	contains(t, w.connections()[0].Ended, "admin_policy_enforced")
}

func TestSlackTakesPKCEFromAnAppWithoutASecret(t *testing.T) {
	w := newWorld(t, dialect{
		authorize: "slack.com/oauth/v2/authorize", token: "slack.com/api/oauth.v2.access", scopeParam: "user_scope", askSeparator: ",", replySeparator: ",", underAuthedUser: true,
	}, "agents: {bot: {permission_policies: {slack: {}}}}")
	contains(t, w.Try("connect", "slack").Stderr, "--register", "--token-stdin")
	w.consent(owner, "ada", "slack", "--client-id", "app", "--permission", "chat:write")
	contains(t, w.lastAsked("user_scope"), "chat:write")
	agent := w.Agent("bot")
	contains(t, agent.Env["SLACK_USER_TOKEN"]+agent.Env["SLACK_TOKEN"], "xoxp-Procura0", "xoxb-Procura0")
	link, _ := url.Parse(agent.Expect(403, "POST", "https://slack.com/api/conversations.history", "").Refusal().ConnectURL)
	testenv.Same(t, link.Query().Get("permission"), "channels:history")
	w.consent(owner, "ada", "slack", "--agent", "bot")
	testenv.Same(t, strings.Contains(w.lastAsked("user_scope"), "admin."), false)
	testenv.Same(t, agent.Expect(200, "POST", "https://slack.com/api/conversations.history", "", "Authorization: Bearer "+agent.Env["SLACK_TOKEN"]).Body, "ada")
}

func TestAProviderWithoutPKCEIsRefusedForAPublicClient(t *testing.T) {
	w := newWorld(t, plain, configuration("notion", "", ""))
	contains(t, w.register("acme", "").String(), "exit status 1", "no PKCE")
	w.Configure(configuration(strings.Replace(plainURL, "}", ", no_pkce: true}", 1), "", ""))
	contains(t, w.try(owner, "ada", "acme").String(), "exit status 1", "no PKCE")
	testenv.Same(t, w.lastAsked("state"), "")
}
