package journeys_test

import (
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// ownModule makes a module outside the checkout of the example's one file, as docs/aap.md says to.
const ownModule = `
go mod init acme.test/news; cp "$0/examples/aap-service/main.go" .
go mod edit -replace github.com/procura-broker/procura="$0"
go get github.com/procura-broker/procura/aap
go build -ldflags=-w -o news .
go list -deps -f '{{with .Module}}{{.Path}}{{end}}' . | sort -u`

func TestAGoAuthorProtectsAnAPI(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "curl")
	w := harness.New(t)
	build := exec.CommandContext(t.Context(), "sh", "-ec", ownModule, testenv.Root())
	build.Dir, build.Env = w.Work, append(os.Environ(), "GOPROXY=off", "GOSUMDB=off", "GOWORK=off")
	if built := harness.Finish(build); built.Stdout != "acme.test/news\ngithub.com/go-jose/go-jose/v4\ngithub.com/procura-broker/procura\n" {
		t.Fatal(built)
	}

	w.Procura("runs")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	harness.Must(t, err)
	address := free.Addr().String()
	w.Env = append(w.Env, "NEWS=http://"+address)
	w.Configure(`
agents:
  researcher:
    hosts: [example.org]
    outside_actions: [search.web, cms.publish]
    oversight: {requires_human_approval_for: [cms.publish]}
  intern: {}
oauth:
  resources:
    news:
      url: http://` + address + `
      actions: {search.web: {effect: read}, cms.publish: {effect: write}}
`)
	shows(t, typed(w, `! procura token issue --agent researcher --resource news; ! procura token issue --agent intern --resource $NEWS`), "oauth.resources", "outside_actions")
	typed(w, `procura token issue --agent researcher --resource $NEWS >token; procura token issue --agent researcher >token-for-the-broker`)

	log, err := os.Create(filepath.Join(w.Work, "log"))
	harness.Must(t, err)
	service := exec.CommandContext(t.Context(), filepath.Join(w.Work, "news"), "-issuer", w.Status().URL, "-listen", address)
	service.Stderr = log
	harness.Must(t, errors.Join(free.Close(), service.Start(), log.Close()))
	t.Cleanup(func() { _ = service.Wait() })
	curl := func(token, arguments string) string {
		return harness.Finish(shell(w, `curl -s -H @<(sed 's/^/Authorization: Bearer /' `+token+`) `+arguments)).Stdout
	}
	const search = `"$NEWS/search?site=example.org"`
	harness.Eventually(t, "the service answers", func() bool { return strings.Contains(curl("token", search), "researcher searched for") })
	shows(t, curl("token", `"$NEWS/search?site=example.net"`), "aap_domain_not_allowed")
	shows(t, curl("token", `-X POST $NEWS/publish`), "aap_approval_required")
	shows(t, curl("token-for-the-broker", search), "another audience")
	shows(t, typed(w, `grep 'another audience' log`), w.Status().URL)
	shows(t, curl("token", w.Status().URL+"/agent/requests/none"), "invalid_token")

	typed(w, `procura token revoke <token`)
	harness.Eventually(t, "the service refuses the token", func() bool { return strings.Contains(curl("token", search), "revoked") })
}
