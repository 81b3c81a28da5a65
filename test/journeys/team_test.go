package journeys_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

const (
	teamIssues = "https://api.github.com/repos/acme/app/issues"
	teamAgents = `
agents:
  triage:
    permission_policies:
      github: {}
`
	teamSignIn = `
sign_in:
  issuer: ` + harness.ProviderIssuer + `
  client_id: procura
  client_secret_file: client.secret
  scopes: [profile, email, groups]
  roles: {security: admin, engineering: member, compliance: auditor}
`
	teamSlack = `
notifications:
  desktop: false
  slack: {webhook_url_file: slack.url}
`
)

// colleague is one person of a team, with a browser and a laptop that has logged in.
type colleague struct {
	*harness.World
	id      string
	browser *harness.Visitor
}

// joinTeam signs a person in at a broker, and then their terminal.
func joinTeam(broker *harness.World, provider *harness.Provider, name, group string) colleague {
	t := broker.T
	t.Helper()
	c := colleague{harness.New(t), name + "@acme.test", broker.Stranger()}
	provider.SignIn(c.browser, harness.Account{"sub": name, "email": c.id, "groups": []string{group}}).Expect(t, http.StatusOK)
	code, finish := c.StartLogin(c.browser.URL)
	c.browser.Post("/signin/device", url.Values{"code": {code}}).Expect(t, http.StatusOK)
	shows(t, finish(), "as "+c.id)
	return c
}

// tokenAt is the person's real credential for a service.
func (c colleague) tokenAt(service string) string {
	return service + "-real-0123456789abcdef-" + strings.TrimSuffix(c.id, "@acme.test")
}

func putInState(w *harness.World, name, content string) {
	harness.Must(w.T, os.WriteFile(filepath.Join(w.State, name), []byte(content+"\n"), 0o600))
}

// The steps are those of "Setting up" in docs/teams.md.
func TestAnAdminSetsUpATeamOnTwoReplicas(t *testing.T) {
	t.Parallel()
	fleet := harness.NewFleet(t, 2)
	provider, github := fleet.Provider(), fleet.Upstream(nil, "api.github.com")
	slack := fleet.Upstream(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok")) }, "hooks.slack.com")

	// The same file and secrets go to both replicas, which start at once.
	for _, replica := range fleet.Replicas {
		putInState(replica.World, "client.secret", harness.ProviderSecret)
		putInState(replica.World, "slack.url", "https://hooks.slack.com/services/T0/B0/0123456789")
	}
	fleet.Configure("approvals: {hold: 2m}" + teamSignIn + teamSlack + teamAgents)
	fleet.Start()
	shows(t, fleet.Procura("status").Stdout, "(this one)", "(agrees)")
	shows(t, fleet.Try("doctor").Stdout, "2 replicas, with one version and configuration", "each answers this one")

	// The admin signs in, tries the channel, and sees both replicas in the dashboard.
	admin := joinTeam(fleet.World, provider, "admin", "security")
	admin.Procura("notify", "test")
	slack.Saw(1)
	admin.browser.Get("/runs").Expect(t, http.StatusOK, "Replicas", "Served this page", "Same version and configuration")
	provider.SignIn(fleet.Stranger(), harness.Account{"sub": "guest", "groups": []string{"guests"}}).Expect(t, http.StatusForbidden, "no role here")

	// A member connects GitHub from their laptop, and starts an agent.
	member := joinTeam(fleet.World, provider, "member", "engineering")
	hides(t, member.browser.Get("/runs").Expect(t, http.StatusOK).Text(), "Replicas")
	member.Connect("github", member.tokenAt("github"))
	agent := member.Agent("triage", "--task", "Sort the issues")
	for _, replica := range fleet.Replicas {
		replica.Pin(agent).Expect(http.StatusOK, "GET", teamIssues, "")
	}

	// Its write waits on one replica, and Slack gets one message with a link.
	written := make(chan harness.Reply, 1)
	go func() {
		written <- fleet.Replicas[1].Pin(agent).Call("POST", teamIssues, `{"title":"Flaky test"}`, "Content-Type: application/json")
	}()
	harness.Eventually(t, "Slack has the request", func() bool { return len(slack.Seen()) > 1 })
	message := slack.Saw(2).Body
	shows(t, message, "Agent triage asks for "+member.id, "Sort the issues")
	link := regexp.MustCompile(regexp.QuoteMeta(fleet.URL) + `/requests/req_\w+`).FindString(message)

	// The link opens for the member, and only they can approve what is done in their name.
	shows(t, admin.Try("approve", filepath.Base(link)).Stderr, "only "+member.id)
	github.Saw(2)
	member.browser.Get(link).Expect(t, http.StatusOK, "Flaky test")
	member.browser.Post(link+"/approve", url.Values{"answer": {"once"}}).Expect(t, http.StatusOK)
	if reply := <-written; reply.Status != http.StatusOK {
		t.Fatalf("the approved call: %+v", reply)
	}
	shows(t, github.Saw(3).Header.Get("Authorization"), member.tokenAt("github"))

	// A replica dies, and nobody signs in or starts anything again.
	survivor := fleet.Replicas[1]
	fleet.Replicas[0].Kill()
	survivor.Pin(agent).Expect(http.StatusOK, "GET", teamIssues, "")
	shows(t, member.Procura("audit", "--agent", "triage").Stdout, "approved by "+member.id)

	// The member leaves.
	admin.Procura("user", "disable", member.id)
	survivor.Pin(agent).Call("GET", teamIssues, "")
	github.Saw(4)
	shows(t, admin.Procura("audit", "verify").Stdout, "is whole")
}
