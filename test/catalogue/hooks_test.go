package catalogue_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

const (
	hookURL       = "https://hooks.slack.com/services/T1/B1/the-value"
	twilioAccount = "api.twilio.com/2010-04-01/Accounts/AC1/"
)

func TestWebhooksAreListedOnlyWithLeave(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	service := w.Upstream(func(rw http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(rw, `{"url":"`+hookURL+`"}`) },
		"gitlab.com", "api.stripe.com", "api.linear.app", "api.twilio.com")
	w.Configure(`agents: {bot: {permission_policies: {gitlab: {}, stripe: {}, linear: {}, twilio: {}}}, keeper: {permission_policies: {stripe: {"webhooks:read": allow}}}}`)
	for _, name := range []string{"gitlab", "stripe", "linear", "twilio"} {
		w.Connect(name, "token-of-"+name)
	}
	bot := w.Agent("bot")
	bot.Expect(403, "GET", "https://gitlab.com/api/v4/projects/7/hooks", "")
	bot.Expect(403, "GET", "https://api.stripe.com/v1/webhook_endpoints", "")
	bot.Expect(403, "POST", "https://api.linear.app/graphql", `{"query":"{failuresForOauthWebhooks(oauthClientId:\"c\"){url}}"}`, "Content-Type: application/json")
	for _, log := range []string{"Notifications.json", "Calls/CA1/Notifications.json", "Calls/CA1/Events.json"} {
		bot.Expect(403, "GET", "https://"+twilioAccount+log, "")
	}
	service.Saw(0)
	if body := w.Agent("keeper").Expect(200, "GET", "https://api.stripe.com/v1/webhook_endpoints", "").Body; !strings.Contains(body, hookURL) {
		t.Errorf("with leave: %s", body)
	}
}

func TestAWebhookDoesNotComeAlongWithARead(t *testing.T) {
	t.Parallel()
	replies := map[string]string{
		"api.digitalocean.com/v2/monitoring/alerts":     `{"policies":[{"alerts":{"slack":[{"channel":"ops","url":"URL"}]},"description":"kept"}]}`,
		"api.digitalocean.com/v2/apps/7/alerts":         `{"alerts":[{"slack_webhooks":[{"url":"URL"}],"phase":"kept"}]}`,
		"api.exa.ai/monitors/7":                         `{"webhook":{"events":["a"],"url":"URL"},"name":"kept"}`,
		"discord.com/api/applications/@me":              `{"event_webhooks_url":"URL","name":"kept"}`,
		"api.firecrawl.dev/v2/crawl/active":             `{"crawls":[{"options":{"webhook":"URL"}},{"options":{"webhook":{"url":"URL"}},"id":"kept"}]}`,
		"api.netlify.com/api/v1/sites/7":                `{"deploy_hook":"URL","name":"kept"}`,
		twilioAccount + "ConnectApps/CN1.json":          `{"deauthorize_callback_url":"URL","friendly_name":"kept"}`,
		twilioAccount + "IncomingPhoneNumbers/PN1.json": `{"sms_url":"URL","voice_url":"URL","status_callback":"URL","friendly_name":"kept"}`,
	}
	w := harness.New(t)
	w.Upstream(func(rw http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(rw, strings.ReplaceAll(replies[r.Host+r.URL.Path], "URL", hookURL))
	}, "api.digitalocean.com", "api.exa.ai", "discord.com", "api.firecrawl.dev", "api.netlify.com", "api.twilio.com")
	w.Configure(`agents: {bot: {permission_policies: {digitalocean: {}, exa: {}, discord: {}, firecrawl: {}, netlify: {}, twilio: {}}}}`)
	for _, name := range []string{"digitalocean", "exa", "discord", "firecrawl", "netlify", "twilio"} {
		w.Connect(name, "token-of-"+name)
	}
	bot := w.Agent("bot")
	for address := range replies {
		if body := bot.Expect(200, "GET", "https://"+address, "").Body; strings.Contains(body, "the-value") || !strings.Contains(body, "kept") {
			t.Errorf("%s gave %s", address, body)
		}
	}
}
