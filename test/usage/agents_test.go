package usage_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/usage"
	"github.com/procura-broker/procura/test/harness"
)

// A limit is wanted before an agent's first run, not after it.
func TestACodingAgentCanBeLimitedBeforeItHasRun(t *testing.T) {
	w := newWorld(t)
	limits := harness.List[policy.Grant](w.World, "policy", "limit", "claude", "github", "repository=acme/app")
	testenv.DeepEqual(t, "the limit's agent", limits[0].Agent, "claude")
	w.fails("declare it in procura.yaml or run it once", "policy", "limit", "claud", "github", "repository=acme/app")
}

func TestAVerdictIsSetInPlaceAndTakenBack(t *testing.T) {
	w := newWorld(t)
	bot := w.Agent("bot")
	set := func(args ...string) policy.Grant {
		return harness.List[policy.Grant](w.World, append([]string{"policy", "set", "bot"}, args...)...)[0]
	}
	set("acme", "items:write", "deny")
	w.expect(bot, "deny", write)
	opened := set("acme", "items:write", "allow")
	w.expect(bot, "allow", write)
	testenv.DeepEqual(t, "grants after one replaced another", len(harness.List[policy.Grant](w.World, "grants")), 1)
	w.expect(w.Agent("aide"), "ask", write)
	w.Procura("grants", "revoke", opened.ID)
	w.expect(bot, "ask", write)

	set("*.wiki.test", "web.read", "deny")
	set("stranger.test", "web.read", "allow")
	w.expect(bot, "deny", "GET https://a.wiki.test/")
	w.expect(bot, "allow", "GET https://stranger.test/")

	set("acme", "items:read", "deny")
	w.kill()
	bot = w.Agent("bot")
	w.expect(bot, "deny", read)
	w.Procura("approve", bot.Expect(403, "GET", acme+"/items", "").Refusal().RequestID)
	w.expect(bot, "allow", read)

	set("acme", "users:read", "deny", "--for", "1s")
	harness.Eventually(t, "the verdict to expire", func() bool { return bot.Call("GET", acme+"/users", "").Status == 200 })

	set("acme", "think", "deny")
	w.declare(`agents: {bot: {permission_policies: {acme: {think: ask, "items:delete": never}}}}`)
	w.expect(bot, "ask", think)
	// An unset variable must not make a verdict for an hour into one for good.
	w.fails("as a duration", "policy", "set", "bot", "acme", "items:write", "allow", "--for", "")
	w.fails("says never", "policy", "set", "bot", "acme", "items:delete", "allow")
	w.fails("only procura.yaml can say never", "policy", "set", "bot", "acme", "think", "never")
	w.fails("items:read", "policy", "set", "bot", "acme", "items:raed", "deny")
	w.fails(`no agent "boot"`, "policy", "set", "boot", "acme", "think", "deny")
	w.fails("belongs to a connector", "policy", "set", "bot", "api.acme.test", "tcp.connect", "allow")
	w.fails("not a scope", "policy", "set", "bot", "acme", "think", "deny", "--scope", "run")
	inside := w.Command("policy", "set", "bot", "acme", "think", "allow")
	inside.Env = append(inside.Env, "PROCURA_TOKEN="+bot.Env["PROCURA_TOKEN"])
	contains(t, harness.Finish(inside).Stderr, "inside a run")

	changes := slices.DeleteFunc(w.Audit("--kind", "admin"), func(e audit.Event) bool { return e.Operation != "policy.set" })
	testenv.DeepEqual(t, "who made each change", each(changes, func(e audit.Event) string { return e.ApprovedBy }), slices.Repeat([]string{w.Status().Owner}, 7))
}

func TestTightenDeniesWhatWentUnused(t *testing.T) {
	w := newWorld(t)
	w.expect(w.Agent("bot"), "allow", read, users)
	contains(t, w.Procura("policy", "tighten", "bot").Stdout, "Nothing has gone unused")
	w.age(31)
	bot := w.Agent("bot")
	w.expect(w.Child(bot, "aide"), "allow", read)
	w.expect(bot, "allow", "GET https://a.wiki.test/")

	used := slices.DeleteFunc(harness.List[api.PolicyLine](w.World, "policy", "show", "bot"), func(l api.PolicyLine) bool { return l.LastUsed.IsZero() })
	testenv.DeepEqual(t, "used", each(used, func(l api.PolicyLine) string { return l.Permission }), []string{"items:read", "users:read", "web.read"})
	testenv.DeepEqual(t, "agents", each(harness.List[api.AgentUse](w.World, "agents"), func(a api.AgentUse) string { return fmt.Sprint(a.Name, a.Connectors, a.LiveRuns, a.Unused) }),
		[]string{"aide[acme] 1 0", "bot[acme] 2 4"})

	w.fails("not among", "policy", "tighten", "bot", "acme", "items:read")
	contains(t, w.Procura("policy", "tighten", "bot", "--dry-run").Stdout, "acme think", "web.write (*.wiki.test)")
	testenv.DeepEqual(t, "one", len(harness.List[policy.Grant](w.World, "policy", "tighten", "bot", "acme", "think")), 1)
	testenv.DeepEqual(t, "the rest", len(harness.List[policy.Grant](w.World, "policy", "tighten", "bot")), 3)
	w.expect(bot, "deny", think, users, write, "POST https://a.wiki.test/")
	w.expect(bot, "allow", read, "GET https://b.wiki.test/")
	agent := one(w, w.owner, api.ShowAgent, api.ByID{ID: "bot"})
	tightened := slices.DeleteFunc(agent.Permissions, func(p usage.Permission) bool { return p.From != usage.FromGrant })
	testenv.DeepEqual(t, "unused, grants and their lines", []int{agent.Unused, len(agent.Grants), len(tightened)}, []int{0, 4, 4})
}

func TestAMemberCannotUndoAnAdminsVerdict(t *testing.T) {
	w := newWorld(t)
	clients := w.signIn(people.Member, people.Auditor)
	member, auditor := clients[0], clients[1]
	one(w, member, api.AddConnection, api.Connect{Connector: "acme", Token: api.Secret{Value: secret.New("acme-members-0123456789abcdef")}})
	theirs, owners := w.agentOf(member, "bot"), w.Agent("bot")
	wish := func(permission string, verdict policy.Verdict) api.NewVerdict {
		return api.NewVerdict{Agent: "bot", Subject: policy.Subject{Connector: "acme", Permission: permission}, Verdict: verdict}
	}
	forbidden := func(_ policy.Grant, err error) {
		t.Helper()
		if !errors.Is(err, api.ErrForbidden) {
			t.Errorf("got %v, want a refusal", err)
		}
	}
	one(w, member, api.SetVerdict, wish("items:write", policy.Allow))
	one(w, member, api.SetVerdict, wish("items:read", policy.Deny))
	w.expect(theirs, "allow", write)
	w.expect(theirs, "deny", read)
	w.expect(owners, "ask", write)
	w.expect(owners, "allow", read)

	everyone := wish("items:read", policy.Deny)
	everyone.Scope = policy.ForEveryone
	forbidden(api.SetVerdict.One(t.Context(), member, everyone))
	forbidden(api.SetVerdict.One(t.Context(), member, wish("items:delete", policy.Ask)))
	forbidden(api.SetVerdict.One(t.Context(), auditor, wish("items:read", policy.Deny)))

	imposed := one(w, w.owner, api.SetVerdict, wish("items:write", policy.Ask))
	w.expect(theirs, "ask", write)
	forbidden(api.SetVerdict.One(t.Context(), member, wish("items:write", policy.Allow)))
	_, err := api.RevokeGrant.One(t.Context(), member, api.ByID{ID: imposed.ID})
	forbidden(imposed, err)
	request := api.Approve{ID: theirs.Expect(403, "POST", acme+"/items", "").Refusal().RequestID, Answer: approval.Answer{Always: true}}
	_, err = api.ApproveRequest.One(t.Context(), member, request)
	forbidden(imposed, err)

	one(w, w.owner, api.SetVerdict, wish("items:write", policy.Deny))
	request.ID = theirs.Expect(403, "POST", acme+"/items", "").Refusal().RequestID
	one(w, w.owner, api.ApproveRequest, request)
	w.expect(theirs, "allow", write, write)
}

func TestASuggestedPolicyCoversTheRunAndNoMore(t *testing.T) {
	w := newWorld(t)
	const page, hostile = "GET https://a.wiki.test/", "GET " + acme + "/x%0Aagents:%20%22%1B"
	bot := w.Agent("bot")
	w.expect(bot, "allow", read, page)
	w.Procura("approve", bot.Expect(403, "POST", acme+"/items", "").Refusal().RequestID)
	w.expect(bot, "allow", write)
	w.expect(w.Child(bot, "aide"), "allow", think)
	w.expect(bot, "deny", drop, "GET https://stranger.test/", "GET "+acme+"/x'%22:%23")
	bot.Call("GET", strings.TrimPrefix(hostile, "GET "), "")
	w.expect(w.Agent("bot"), "allow", users)
	w.Procura("revoke", runOf(bot))

	suggested := w.Procura("policy", "suggest", "--run", runOf(bot)).Stdout
	covered, refused, _ := strings.Cut(suggested, "# Refused")
	contains(t, covered, `"items:write": allow  # a person approved this`)
	contains(t, refused, "acme items:delete", "web.read (stranger.test)", "acme unknown (GET /x")
	for line := range strings.Lines("#" + refused) {
		if !strings.HasPrefix(line, "#") || strings.ContainsRune(line, '\x1b') {
			t.Errorf("%q is not a plain comment", line)
		}
	}

	w.declare(suggested)
	bot = w.Agent("bot")
	aide := w.Child(bot, "aide")
	w.expect(bot, "allow", read, write, page)
	w.expect(aide, "allow", think)
	w.expect(bot, "deny", users, drop, "GET https://b.wiki.test/", "POST https://a.wiki.test/", "GET https://stranger.test/")
	w.expect(aide, "deny", read, page)

	idle := w.Agent("aide")
	w.declare(w.Procura("policy", "suggest", "--run", runOf(idle)).Stdout)
	w.expect(idle, "deny", think)
	w.fails("no run", "policy", "suggest", "--run", "run_none")
}
