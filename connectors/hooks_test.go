package connectors_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/procura-broker/procura/internal/connector"
)

// A webhook's URL is often a credential of the service that it calls, and a read passes unasked.
func TestNoReadListsWebhooks(t *testing.T) {
	hooks := regexp.MustCompile(`(?i)hook|callback|drain|logsink|logpush/.*jobs|(event|telemetry|custom|observability|sinks)[/_-]destinations`)
	withoutURLs := regexp.MustCompile(`/hooks/types$|/webhooks/parse/stats$|/webhooks/configuration/auth-method|/\{webhook_token\}/messages/`)
	forEachConnector(t, func(t *testing.T, c *connector.Connector) {
		routes, fields := entries(t, c.Name)
		all := slices.Concat(routes, fields)
		for _, e := range all {
			if e.effect != connector.Read || !hooks.MatchString(e.url) || withoutURLs.MatchString(e.url) {
				continue
			}
			if !slices.ContainsFunc(all, func(o entry) bool { return o.method == e.method && o.url == e.url && o.effect != connector.Read }) {
				t.Errorf("%s %s needs only the read %s", e.method, e.url, e.permission)
			}
		}
	})
}
