package catalogue_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

const hookURL = "https://hooks.slack.com/services/T1/B1/the-value"

func TestWebhooksAreListedOnlyWithLeave(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	service := w.Upstream(func(rw http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(rw, `{"url":"`+hookURL+`"}`) },
		"gitlab.com", "api.stripe.com", "api.linear.app")
	w.Configure(`agents: {bot: {permission_policies: {gitlab: {}, stripe: {}, linear: {}}}, keeper: {permission_policies: {stripe: {"webhooks:read": allow}}}}`)
	for _, name := range []string{"gitlab", "stripe", "linear"} {
		w.Connect(name, "token-of-"+name)
	}
	bot := w.Agent("bot")
	bot.Expect(403, "GET", "https://gitlab.com/api/v4/projects/7/hooks", "")
	bot.Expect(403, "GET", "https://api.stripe.com/v1/webhook_endpoints", "")
	bot.Expect(403, "POST", "https://api.linear.app/graphql", `{"query":"{failuresForOauthWebhooks(oauthClientId:\"c\"){url}}"}`, "Content-Type: application/json")
	service.Saw(0)
	if body := w.Agent("keeper").Expect(200, "GET", "https://api.stripe.com/v1/webhook_endpoints", "").Body; !strings.Contains(body, hookURL) {
		t.Errorf("with leave: %s", body)
	}
}

func TestAWebhookDoesNotComeAlongWithARead(t *testing.T) {
	t.Parallel()
	replies := map[string]string{
		"api.digitalocean.com/v2/monitoring/alerts": `{"policies":[{"alerts":{"slack":[{"channel":"ops","url":"URL"}]},"description":"kept"}]}`,
		"api.digitalocean.com/v2/apps/7/alerts":     `{"alerts":[{"slack_webhooks":[{"url":"URL"}],"phase":"kept"}]}`,
		"api.exa.ai/monitors/7":                     `{"webhook":{"events":["a"],"url":"URL"},"name":"kept"}`,
		"discord.com/api/applications/@me":          `{"event_webhooks_url":"URL","name":"kept"}`,
	}
	w := harness.New(t)
	w.Upstream(func(rw http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(rw, strings.ReplaceAll(replies[r.Host+r.URL.Path], "URL", hookURL))
	}, "api.digitalocean.com", "api.exa.ai", "discord.com")
	w.Configure(`agents: {bot: {permission_policies: {digitalocean: {}, exa: {}, discord: {}}}}`)
	for _, name := range []string{"digitalocean", "exa", "discord"} {
		w.Connect(name, "token-of-"+name)
	}
	bot := w.Agent("bot")
	for address := range replies {
		if body := bot.Expect(200, "GET", "https://"+address, "").Body; strings.Contains(body, "the-value") || !strings.Contains(body, "kept") {
			t.Errorf("%s gave %s", address, body)
		}
	}
}
