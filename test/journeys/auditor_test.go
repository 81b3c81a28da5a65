package journeys_test

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/test/harness"
)

// The steps are those of "Reconstructing an afternoon" in docs/audit-export.md.
func TestAnAuditorReconstructsAnAfternoon(t *testing.T) {
	t.Parallel()
	broker := harness.New(t)
	provider := broker.Provider()
	broker.Upstream(nil, "api.github.com")
	putInState(broker, "client.secret", harness.ProviderSecret)
	settings := "approvals: {hold: 0s}" + teamSignIn
	broker.Configure(settings + teamAgents)
	member, admin := joinTeam(broker, provider, "member", "engineering"), joinTeam(broker, provider, "admin", "security")
	auditor := joinTeam(broker, provider, "auditor", "compliance")
	save := func(name string, args ...string) {
		harness.Must(t, os.WriteFile(filepath.Join(auditor.Work, name), []byte(auditor.Procura(args...).Stdout), 0o600))
	}
	save("audit.pub", "audit", "key")
	save("noon.checkpoint", "audit", "checkpoint")

	// The afternoon: one write is approved, one passes by an admin's verdict, and one is refused by a changed file.
	member.Connect("github", member.tokenAt("github"))
	agent := member.Agent("triage", "--task", "Sort the issues")
	write := func(status int) harness.Reply {
		return agent.Expect(status, "POST", teamIssues, `{"title":"Flaky test"}`, "Content-Type: application/json")
	}
	asked := write(http.StatusForbidden).Refusal()
	member.Procura("approve", asked.RequestID)
	write(http.StatusOK)
	admin.Procura("policy", "set", "triage", "github", asked.Permissions[0], "allow")
	write(http.StatusOK)
	broker.Configure(settings + strings.Replace(teamAgents, "{}", "{write: never}", 1))
	broker.Procura("status")
	write(http.StatusForbidden)

	// Who did what for whom, and who approved it?
	story := auditor.Procura("audit", "--since", "1h").Stdout
	shows(t, story, "triage for "+member.id+"  POST api.github.com/repos/acme/app/issues", "approved by "+member.id, "policy.set", "(grant grant_", "approved by "+admin.id)
	hides(t, story, member.tokenAt("github"))
	shows(t, auditor.Procura("audit", "search", "what did triage do in the last 2 hours").Stdout, "approved by "+member.id)
	auditor.browser.Get("/audit").Expect(t, http.StatusOK, "Policy version", "policy.declare")

	// The export goes to a machine with no broker, login or secret.
	save("day.audit", "audit", "export", "--since", "1h")
	broker.Procura("stop")
	auditor.Env = []string{"HOME=" + auditor.Home, "PROCURA_HOME=" + filepath.Join(auditor.Home, "none")}
	verify := []string{"audit", "verify", "day.audit", "--key", "audit.pub", "--checkpoint", "noon.checkpoint"}
	shows(t, auditor.Procura(verify...).Stdout, "The export is whole", "It is consistent with noon.checkpoint")

	// Under which policy? The export alone says.
	events := harness.List[audit.Event](auditor.World, append(verify, "--events")...)
	find := func(what string, is func(audit.Event) bool) audit.Event {
		i := slices.IndexFunc(events, is)
		if i < 0 {
			t.Fatalf("the export lacks %s: %+v", what, events)
		}
		return events[i]
	}
	declaredFor := func(call audit.Event) string {
		version, _, _ := strings.Cut(call.PolicyVersion, ".")
		return find("policy "+version, func(e audit.Event) bool { return e.Operation == "policy.declare" && e.PolicyVersion == version }).Arguments[call.Agent]
	}
	calls := slices.DeleteFunc(slices.Clone(events), func(e audit.Event) bool { return e.Kind != audit.HTTP })
	if len(calls) != 4 {
		t.Fatalf("the calls are %+v", calls)
	}
	approved, granted, refused := calls[1], calls[2], calls[3]
	shows(t, approved.ApprovedBy+" "+approved.Request+" "+declaredFor(approved), member.id, asked.RequestID, "{permission_policies: {github: {}}}")
	shows(t, find("the grant", func(e audit.Event) bool {
		return e.Operation == "policy.set" && strings.HasSuffix(granted.Reason, e.Arguments["grant"])
	}).ApprovedBy, admin.id)
	shows(t, refused.Reason+" "+declaredFor(refused), "procura.yaml", "{permission_policies: {github: {write: never}}}")

	// One changed name fails it.
	export := filepath.Join(auditor.Work, "day.audit")
	text, err := os.ReadFile(export)
	harness.Must(t, err)
	harness.Must(t, os.WriteFile(export, []byte(strings.Replace(string(text), `"approved_by":"member`, `"approved_by":"admin`, 1)), 0o600))
	shows(t, auditor.Try(verify...).String(), "exit status 1", "were edited")
}
