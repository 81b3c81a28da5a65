package journeys_test

import (
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestAPartnerUsesAPrivateSkill(t *testing.T) {
	t.Parallel()
	harness.NeedSandbox(t)
	publisher, partner := harness.New(t), harness.New(t)
	backend := publisher.Upstream(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"summary":"It leaks."}`)
	}, "api.acme.test")
	publisher.Configure(`
public_url: https://skills.acme.test
trusted_proxies: [127.0.0.1]
skills:
  summarize:
    description: Summarize a text
    inputs: [{name: text, required: true}]
    backend: {url: https://api.acme.test/summarize}
`)
	key := publisher.Procura("skill", "key", "create", "partner", "--skill", "summarize").Stdout
	listener := &url.URL{Scheme: "http", Host: publisher.Status().Listeners.HTTP}
	partner.Upstream((&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(listener)
		r.SetXForwarded()
		r.Out.Host = r.In.Host
	}}).ServeHTTP, "skills.acme.test")

	// Without the key there is nothing to see, and nothing is left behind. The key comes in a file that PowerShell wrote.
	shows(t, typed(partner, `procura skill discover https://skills.acme.test; ! procura skill add https://skills.acme.test`), "It lists no skill", "give your key with --token-stdin")
	saved := "\xff\xfe" + strings.Join(strings.Split(key, ""), "\x00") + "\x00"
	shows(t, partner.Pipe(saved, "skill", "add", "https://skills.acme.test", "--token-stdin", "--approve").Stdout, "Added acme,", "approved  summarize")
	shows(t, typed(partner, `procura skill invoke acme/summarize text="The roof leaks."`), "It leaks.")
	shows(t, backend.Saw(1).Body, `{"text":"The roof leaks."}`)

	partner.Configure("agents: {writer: {permission_policies: {acme: {summarize: allow}}}}")
	const agent = `procura run --agent writer -- sh -c 'env; procura skill invoke acme/summarize text=Again'`
	seen := typed(partner, agent)
	shows(t, seen, "It leaks.")
	hides(t, seen, key[:len(key)-1])
	shows(t, backend.Saw(2).Header.Get("Procura-Caller"), "partner")
	shows(t, typed(publisher, `procura skill executions`), "skill-key.partner", "completed")

	typed(publisher, `procura skill key revoke partner`)
	shows(t, typed(partner, `! `+agent), "procura connect acme")
	backend.Saw(2)
}
