package oauth

import (
	"fmt"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestExchangeOnlyNarrows(t *testing.T) {
	s := newScene(t)
	root := s.Token("--agent", "researcher", "--task", "research", "--capabilities",
		`[{"action":"acme.items.read","constraints":{"max_requests_per_hour":50}},{"action":"acme.items.write"}]`)
	parent := harness.ClaimsOf(t, root)
	got := s.worker.Grant(exchange, harness.Subject(root, "expires_in", "9000", "max_depth", "9",
		"capabilities", `[{"action":"acme.items.read","constraints":{"max_requests_per_hour":500}}]`)...)
	child := harness.ClaimsOf(t, got.Access)
	testenv.Equal(t, "the reply", fmt.Sprint(got.IssuedType, got.ExpiresIn, got.Refresh), "urn:ietf:params:oauth:token-type:access_token450")
	testenv.Equal(t, "the limits", fmt.Sprint(child.Scope, child.Capabilities[0].Constraints.MaxRequestsPerHour, child.Delegation.MaxDepth), read+"50 2")
	testenv.Equal(t, "what it keeps", fmt.Sprint(child.Subject, child.Task, child.Agent, child.Audit), fmt.Sprint(parent.Subject, parent.Task, parent.Agent, parent.Audit))
	s.reaches(true, s.app, got.Access)
	testenv.Equal(t, "a write", s.app.Call("POST", items, got.Access, "").Status, 403)

	last := s.helper.Exchange(got.Access)
	c := harness.ClaimsOf(t, last)
	testenv.Equal(t, "the chain", fmt.Sprint(c.Delegation.Chain, c.Delegation.ParentID, c.Actor.Subject, c.Actor.Actor.Subject), "[researcher researcher summarizer]"+child.ID+"summarizerresearcher")
	tooDeep := s.helper.Ask(exchange, harness.Subject(last)...)
	s.refused("past the depth", tooDeep, 400, "invalid_grant")
	testenv.Equal(t, "its reason", strings.Contains(tooDeep.Description, "delegation depth"), true)
	testenv.Equal(t, "within the recipient's policy", harness.ClaimsOf(t, s.helper.Exchange(root)).Scope, read)

	for _, c := range [][]string{
		{"invalid_grant", "scope", write},
		{"invalid_grant", "task_id", "another"},
		{"invalid_target", "resource", cms},
		{"invalid_request", "actor_token", root},
		{"invalid_request", "dpop_jkt", "short"},
		{"invalid_request", "requested_token_type", "urn:ietf:params:oauth:token-type:refresh_token"},
	} {
		s.refused(c[1], s.worker.Ask(exchange, harness.Subject(got.Access, c[1:]...)...), 400, c[0])
	}
	s.refused("with no type", s.worker.Ask(exchange, "subject_token", root), 400, "invalid_request")
	s.refused("not delegable", s.worker.Ask(exchange, harness.Subject(s.worker.Credentials("max_depth", "0"))...), 400, "invalid_grant")
	stranger := *s.worker
	stranger.Secret = ""
	s.refused("with no authentication", stranger.Ask(exchange, harness.Subject(root)...), 401, "invalid_client")

	overseen := harness.ClaimsOf(t, s.worker.Exchange(s.worker.Credentials("resource", cms)))
	testenv.Equal(t, "oversight", fmt.Sprint(overseen.Audience, overseen.Oversight.RequiresHumanApprovalFor), "[https://cms.test] [cms.publish]")
}

func TestChildrenSpendTheirParentsBudget(t *testing.T) {
	s := newScene(t)
	daily := func(calls int, more string) string {
		return fmt.Sprintf(`[{"action":%q,"constraints":{"max_requests_per_day":%d%s}}]`, read, calls, more)
	}
	harness.Within(harness.Day)
	root := s.Token("--agent", "researcher", "--capabilities", daily(3, ""))
	for _, child := range []string{
		s.worker.Exchange(root, "capabilities", daily(2, "")), s.helper.Exchange(root, "capabilities", daily(2, "")),
		s.Pipe(root, "token", "exchange", "--to", "third", "--capabilities", daily(2, "")).Stdout,
		s.Pipe(root, "token", "exchange", "--to", "fourth", "--capabilities", daily(2, `,"allowances":[{"depth":1,"per_day":2}]`)).Stdout,
	} {
		s.app.Call("GET", items, strings.TrimSpace(child), "")
		s.app.Call("GET", items, strings.TrimSpace(child), "")
	}
	testenv.Equal(t, "the parent", s.app.Call("GET", items, root, "").Status, 429)
	s.acme.Saw(3)
}

func TestABoundParentNeedsItsHoldersProof(t *testing.T) {
	s := newScene(t)
	holder, recipient := s.worker.WithDPoP(), s.worker.WithDPoP()
	root := s.Token("--agent", "researcher", "--dpop-jkt", holder.Thumbprint)
	s.refused("no proof", s.worker.Ask(exchange, harness.Subject(root)...), 400, "invalid_grant")
	s.refused("another key", recipient.Ask(exchange, harness.Subject(root)...), 400, "invalid_grant")
	testenv.Equal(t, "by command", s.Pipe(root, "token", "exchange", "--to", "summarizer").Status, 1)
	s.reaches(true, holder, holder.Exchange(root))
	passed := holder.Exchange(root, "dpop_jkt", recipient.Thumbprint)
	s.reaches(true, recipient, passed)
	s.reaches(false, holder, passed)
}

func TestATokenFromAHandleEndsWithItsRun(t *testing.T) {
	s := newScene(t)
	env := s.Agent("researcher", "--task", "research").Env
	child := s.helper.Exchange(env["PROCURA_TOKEN"], "scope", read)
	grandchild := s.helper.Exchange(child)
	c := harness.ClaimsOf(t, child)
	testenv.Equal(t, "the child", fmt.Sprint(c.Subject, c.Task.Purpose, c.Delegation.Chain, c.Delegation.ParentID), s.Status().Owner+"research[researcher summarizer]"+env["PROCURA_RUN"])
	s.refused("for another service", s.worker.Ask(exchange, harness.Subject(env["PROCURA_TOKEN"], "resource", cms)...), 400, "invalid_target")
	s.reaches(true, s.app, grandchild)
	s.Procura("revoke", env["PROCURA_RUN"])
	s.reaches(false, s.app, grandchild)
	s.live(false, map[string]string{"child": child})
	s.refused("the handle", s.helper.Ask(exchange, harness.Subject(env["PROCURA_TOKEN"])...), 400, "invalid_request")
}

func TestCommandsTakeTokensOnlyOnStandardInput(t *testing.T) {
	s := newScene(t)
	issued := s.Procura("token", "issue", "--agent", "researcher", "--scope", read+","+write, "--ttl", "4m", "--json").Stdout
	got := s.Pipe(issued, "token", "exchange", "--to", "translator", "--scope", write)
	child := strings.TrimSpace(got.Stdout)
	c := harness.ClaimsOf(t, child)
	testenv.Equal(t, "the child", fmt.Sprint(c.Scope, c.ExpiresAt-c.IssuedAt, c.Delegation.Chain), write+"120 [researcher translator]")
	if got := s.Pipe("Bearer "+child+"\r\n", "token", "inspect"); !strings.Contains(got.Stdout, `"active": true`) || !strings.Contains(got.Stdout, c.ID) {
		t.Error(got)
	}
	for _, command := range []string{"inspect", "revoke", "exchange"} {
		if got := s.Try("token", command, child); got.Status != 2 || !strings.Contains(got.Stderr, "standard input") || strings.Contains(got.Stderr, child) {
			t.Errorf("%s: %s", command, got)
		}
	}
	testenv.Equal(t, "revoking", s.Pipe(issued, "token", "revoke").Status, 0)
	if got := s.Pipe(child, "token", "inspect", "--json"); got.Status != 1 || !strings.HasPrefix(got.Stdout, `{"active":false,"unverified":{`) {
		t.Error(got)
	}
	for want, flags := range map[string][]string{
		`"researcher"`: {"--agent", "reseacher"}, "acme.items.read": {"--agent", "researcher", "--scope", "acme.items.raed"}, "--agent is missing": nil,
	} {
		if got := s.Try(append([]string{"token", "issue"}, flags...)...); got.Status == 0 || got.Stdout != "" || !strings.Contains(got.Stderr, strings.Trim(want, `"`)) {
			t.Errorf("%v: %s", flags, got)
		}
	}
}
