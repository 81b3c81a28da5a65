package asking_test

import (
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/prompt"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestAnAgentExplainsWaitsAndRetries(t *testing.T) {
	const why = "the quarterly digest needs it"
	w := newWorld(t, bot)
	agent := w.Agent("bot")
	refusal := w.refused(agent, "POST", items, "x")
	id := refusal.RequestID
	contains(t, refusal.Message, "$PROCURA_URL"+refusal.WaitPath, "$PROCURA_URL"+refusal.ReasonPath)
	testenv.Same(t, statusOf(t, w.own(agent, "POST", refusal.ReasonPath, `{"reason":"`+why+`\u001b[2J"}`)), status{id, "pending", ""})
	testenv.Same(t, w.detail(id).Claim, why+"\x1b[2J")
	contains(t, w.Procura("requests", id).Stdout, why+`\x1b[2J`)
	w.nowhere(why)
	testenv.Same(t, statusOf(t, w.own(agent, "GET", "/agent/requests/"+id+"?wait=1", "")).State, "pending")

	waiting := make(chan harness.Reply)
	go func() { waiting <- w.own(agent, "GET", refusal.WaitPath, "") }()
	testenv.Same(t, w.Requests()[0].Held, false)
	contains(t, w.Procura("approve", id).Stdout, "No call is waiting")
	testenv.Same(t, statusOf(t, <-waiting).State, "approved")
	agent.Expect(200, "POST", items, "x")
}

func TestARejectionReachesTheRetry(t *testing.T) {
	w := newWorld(t, bot)
	agent := w.Agent("bot")
	for _, call := range [][2]string{{"POST", items}, {"DELETE", items}, {"GET", "https://new.test/"}} {
		first := w.refused(agent, call[0], call[1], "")
		w.Procura("reject", first.RequestID, "--reason", "wrong list")
		again := w.refused(agent, call[0], call[1], "")
		testenv.Same(t, again.Message, "Your user rejected this call. Do not retry it. Their reason: wrong list")
		testenv.Same(t, again.RequestID+again.GrantURL, first.RequestID)
		testenv.Same(t, statusOf(t, w.own(agent, "GET", first.WaitPath, "")), status{first.RequestID, "rejected", "wrong list"})
		testenv.Same(t, len(w.Requests()), 0)
	}
	contains(t, w.refused(agent, "POST", items, "another body").GrantURL, "/requests/")
	contains(t, w.refused(w.Agent("bot"), "GET", "https://new.test/", "").GrantURL, "/requests/")
}

func TestAskingAhead(t *testing.T) {
	w := newWorld(t, bot, "strict: {permission_policies: {acme: {destructive: never}}}")
	agent := w.Agent("bot")
	ask := func(body string) harness.Reply { return w.own(agent, "POST", "/agent/requests", body) }
	testenv.Same(t, statusOf(t, ask(`{"connector":"acme","permissions":["items:read"]}`)), status{State: "allowed"})

	host := `{"host":"new.test","permissions":["web.read"],"reason":"its docs"}`
	id := statusOf(t, ask(host)).RequestID
	testenv.Same(t, statusOf(t, ask(host)).RequestID, id)
	detail := w.detail(id)
	testenv.Same(t, detail.Claim+"|"+detail.Wording.Effect.Spanish.String(), `its docs|Leer de este host: "new.test"`)
	w.Procura("approve", id)
	agent.Expect(200, "GET", "https://new.test/", "")

	w.Procura("approve", statusOf(t, ask(`{"connector":"acme","permissions":["items:delete"]}`)).RequestID)
	testenv.Same(t, w.refused(agent, "DELETE", items, "").Code, "aap_approval_required")
	w.Procura("approve", statusOf(t, ask(`{"connector":"acme","permissions":["items:write"]}`)).RequestID, "--run")
	agent.Expect(200, "POST", items, "")

	pending := len(w.Requests())
	for body, words := range map[string]string{
		`{"connector":"acme","permissions":["items:writ"]}`:       "items:write",
		`{"connector":"acme","permissions":["unknown"]}`:          "has no permission",
		`{"connector":"none","permissions":["x"]}`:                "no connector",
		`{"host":"slack.com","permissions":["web.write"]}`:        "belongs to the connector slack",
		`{"host":"*.test","permissions":["web.read"]}`:            "one name",
		`{"host":"new.test","permissions":["tcp.connect"]}`:       "other than 80 and 443",
		`{"host":"new.test"}`:                                     "1 to 16 permissions",
		`{"host":"new.test","always":true}`:                       "unknown field",
		`{"reason":"` + strings.Repeat("x", 2001) + `"}`:          "2000 characters",
		`{"reason":"` + strings.Repeat("x", 40<<10) + `"}`:        "32 KiB",
		`{"host":"a.test","connector":"acme","permissions":[""]}`: "either",
	} {
		reply := ask(body)
		testenv.Same(t, reply.Status, 400)
		contains(t, reply.Body, words)
	}
	never := w.own(w.Agent("strict"), "POST", "/agent/requests", `{"connector":"acme","permissions":["items:delete"]}`)
	testenv.Same(t, never.Status, 403)
	contains(t, never.Body, "never allows")
	testenv.Same(t, len(w.Requests()), pending)
}

func TestTheEndpointsAnswerNothingAndShowNoOtherRun(t *testing.T) {
	w := newWorld(t, bot)
	agent := w.Agent("bot")
	refusal := w.refused(agent, "POST", items, "x")
	path := "/agent/requests/" + refusal.RequestID
	unknown := w.own(agent, "GET", "/agent/requests/req_none", "")
	for _, other := range []*harness.Agent{w.Agent("bot"), w.Child(agent, "bot")} {
		testenv.Same(t, w.own(other, "GET", path, "").Body, unknown.Body)
		testenv.Same(t, w.own(other, "POST", refusal.ReasonPath, `{"reason":"trust me"}`).Status, 404)
	}
	for _, call := range [][2]string{{"POST", path}, {"POST", path + "/approve"}, {"PUT", path}, {"DELETE", path}, {"GET", "/agent/requests"}} {
		testenv.Same(t, w.own(agent, call[0], call[1], `{"state":"approved"}`).Status, 404)
	}
	testenv.Same(t, w.own(agent, "GET", path+"?wait=301", "").Status, 400)
	testenv.Same(t, w.direct(agent).Call("GET", agent.Env["PROCURA_URL"]+path, "").Status, 401)
	testenv.Same(t, w.detail(refusal.RequestID).Claim, "")

	waiting := make(chan harness.Reply)
	go func() { waiting <- w.own(agent, "GET", refusal.WaitPath, "") }()
	w.Procura("revoke", agent.Env["PROCURA_RUN"])
	testenv.Same(t, (<-waiting).Status, 401)
}

// Being on loopback, with or without a run's handle, must not be enough to answer or read a request.
func TestAnswersNeedAPerson(t *testing.T) {
	w := newWorld(t, bot)
	agent := w.Agent("bot")
	id := w.refused(agent, "POST", items, "private body").RequestID
	handle := agent.Env["PROCURA_TOKEN"]
	for _, header := range []string{"Accept: */*", "Authorization: Bearer " + handle, "Procura-Handle: " + handle} {
		for _, operation := range []string{"approve", "reject", "show", "raw"} {
			reply := w.direct(agent).Call("POST", agent.Env["PROCURA_URL"]+"/v1/requests/"+operation, `{"id":"`+id+`"}`, header, asJSON)
			if reply.Status != 401 && reply.Status != 403 {
				t.Errorf("%s with %.20s: %+v", operation, header, reply)
			}
		}
	}
	inside := w.Command("requests", "--json")
	inside.Env = append(inside.Env, "PROCURA_TOKEN="+handle)
	if result := harness.Finish(inside); strings.Contains(result.Stdout, "private body") {
		t.Error(result)
	}
	testenv.Same(t, w.refused(agent, "POST", items, "private body").RequestID, id)
}

func TestThePromptsCommandsWorkInTheSandbox(t *testing.T) {
	harness.NeedSandbox(t)
	testenv.Program(t, "curl")
	w := newWorld(t, bot)
	testenv.Same(t, w.Procura("prompt").Stdout, prompt.Text)
	script := []string{`id=$(curl -s -d x ` + items + ` | sed 's/.*"request_id":"\([^"]*\)".*/\1/')`}
	for line := range strings.Lines(prompt.Text) {
		if command, ok := strings.CutPrefix(strings.TrimSpace(line), "`curl"); ok {
			script = append(script, "curl"+strings.NewReplacer("`", "", "/ID", "/$id", "...", "from inside").Replace(command))
		}
	}
	done := make(chan harness.Result)
	go func() {
		done <- w.Try("run", "--agent", "bot", "--", "sh", "-c", strings.Join(script, "\n")+"\ncurl -sf -d x "+items)
	}()
	harness.Eventually(t, "the reason has come", func() bool {
		requests := w.Requests()
		return len(requests) == 1 && requests[0].Claim == "from inside"
	})
	w.Procura("approve", w.Requests()[0].ID)
	result := <-done
	testenv.Same(t, result.Status, 0)
	contains(t, result.Stdout, `"state":"approved"`)
	w.service.Saw(1)
}

func TestGrantingWhatAsksAlreadyPromisesNoCall(t *testing.T) {
	w := newWorld(t, bot)
	a := w.Agent("bot")
	id := statusOf(t, w.own(a, "POST", "/agent/requests", `{"connector":"acme","permissions":["items:write"]}`)).RequestID
	contains(t, w.Procura("approve", id).Stdout, "next such call is for")
	contains(t, w.own(a, "GET", "/agent/requests/"+id, "").Body, "may still be held")
	testenv.Same(t, w.refused(a, "POST", items, "").Code, "aap_approval_required")
}
