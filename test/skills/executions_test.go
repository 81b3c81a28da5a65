package skills_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/skills"
	"github.com/procura-broker/procura/test/harness"
)

func TestBadInputStartsNothing(t *testing.T) {
	t.Parallel()
	p := newProvider(t, `skills:
  any: {`+echo+`}
  work: {inputs: [{name: text, required: true, schema: {maxLength: 5}}, {name: count, type: integer, default: 3}], `+echo+"}")
	key := p.key("partner")
	const head = `{"caller":{"id":"a","type":"user"},"skill_id":"work"`
	for body, field := range map[string]string{
		key.request("work", `{}`):                                       "/inputs/text",
		key.request("work", `{"text":7}`):                               "/inputs/text",
		key.request("work", `{"text":null}`):                            "/inputs/text",
		key.request("work", `{"text":"too long"}`):                      "/inputs/text",
		key.request("work", `{"text":"a","count":1.5}`):                 "/inputs/count",
		key.request("work", `{"text":"a","Text":"b"}`):                  "/inputs/Text",
		key.request("work", `{"text":"a","text":"b"}`):                  "",
		key.request("work", "{\"text\":\"\xff\"}"):                      "",
		key.request("work", `[]`):                                       "/inputs",
		key.request("work", strings.Repeat("[", 100000)):                "",
		key.request("any", hello):                                       "/skill_id",
		key.request("work", hello) + "{}":                               "",
		head + `}`:                                                      "/inputs",
		head + `,"inputs":{"text":"a"},"extra":1}`:                      "/extra",
		head + `,"inputs":{"text":"a"},"context":{"timeout_ms":-1}}`:    "/context/timeout_ms",
		head + `,"inputs":{"text":"a"},"context":{"priority":"first"}}`: "/context/priority",
		`null`: "", `text=hello`: "",
	} {
		p.send(key, "/skills/work/invoke", body).expect(400, `"code":"VALIDATION_ERROR"`, `"violations":[{"field":"`+field+`"`)
	}
	p.invoke(key, "any", `{"a":1,"A":2}`).expect(400, "letter case")
	p.invoke(key, "work", `{"text":"`+strings.Repeat("a", 1<<20)+`"}`).expect(413, "VALIDATION_ERROR", "1 MiB")
	p.send(key, "/skills/work/invoke", head+`,"inputs":{"text":"a"},"mandate_ref":"m"}`).expect(422, "VERSION_INCOMPATIBLE")
	p.send(key, skills.IndexPath, "", "SSP-Supported-Versions: ssp/1.0").expect(422, "VERSION_INCOMPATIBLE")
	p.send(key, skills.IndexPath+"?type=magic", "").expect(400, "VALIDATION_ERROR")
	p.send(key, "/skills/work/invoke", "").expect(405)
	p.send(key, "/skills/work/status/%00", "").expect(404)
	p.service.Saw(0)
	contains(t, p.Procura("skill", "executions").String(), "No executions")
	completed(t, p.invoke(key, "work", hello, "Prefer: wait=60").expect(200).execution(), `{"count":3,"text":"hello"}`)
}

func TestAnExecutionEndsInOneFinalState(t *testing.T) {
	t.Parallel()
	p := newProvider(t, `skills:
  work: {limits: {running: 1}, timeout: 2m, `+slow+`}
  broken: {backend: {url: "https://api.acme.test/broken"}}
  huge: {backend: {url: "https://api.acme.test/huge"}}
  typed: {output: {schema: {required: [summary]}}, `+echo+`}
  plain: {output: {content_type: text/plain}, `+echo+"}")
	key := p.key("partner")
	hurried := p.send(key, "/skills/work/invoke", `{"caller":{"id":"a","type":"user"},"skill_id":"work","inputs":{},"context":{"timeout_ms":40}}`).expect(202)
	if e := p.await(key, "work", hurried.execution().ID); e.Status != skills.TimedOut || e.Error.Details.TimeoutMS != 40 || e.Error.Details.ElapsedMS < 40 {
		t.Errorf("%+v with %+v", e, e.Error)
	}
	id := p.start(key, "work", hello)
	harness.Eventually(t, "an early result", func() bool {
		return p.send(key, "/skills/work/result/"+id, "").expect(200).execution().Status == skills.Running
	})
	p.invoke(key, "work", hello).expect(429, "rate_limited")
	close(p.release)
	completed(t, p.await(key, "work", id), hello)

	completed(t, p.finish(key, "plain", `{"a":1}`), `"{\"a\":1}"`)
	failedWith(t, p.finish(key, "typed", hello), "does not fit")
	failedWith(t, p.finish(key, "huge", hello), "4 MiB")
	broken := p.finish(key, "broken", hello)
	failedWith(t, broken, "status 500")
	contains(t, p.Procura("skill", "executions", "broken").Stdout, "db-7 is down")
	if told := fmt.Sprint(broken.Error, p.Audit()); strings.Contains(told, "db-7") || strings.Contains(told, "hello") {
		t.Errorf("a body is in the error or the log: %s", told)
	}
	harness.Eventually(t, "the outcome in the log", func() bool {
		return slices.ContainsFunc(p.Audit("--kind", "skill"), func(e audit.Event) bool {
			return e.Agent == "skill-key.partner" && e.Decision == audit.Allow && slices.Equal(e.Permissions, []string{"broken"}) && strings.Contains(e.Error, "status 500")
		})
	})
}

func TestARestartLosesNoExecution(t *testing.T) {
	t.Parallel()
	storetest.EachDatabase(t, func(t *testing.T, database storetest.Database) {
		configuration := "skills: {quick: {" + echo + "}, work: {effect: read, timeout: 2m, " + slow + "}}\n"
		if database.Driver != "sqlite" {
			configuration += "database: " + database.Source
		}
		p := newProvider(t, configuration)
		key := p.key("partner")
		const words = `{"text":"words-of-a-caller"}`
		done := p.finish(key, "quick", words)
		for i, stop := range []func(){
			func() { harness.Must(t, syscall.Kill(p.Status().PID, syscall.SIGKILL)) },
			func() { p.Procura("stop") },
		} {
			id := p.invoke(key, "work", words, fmt.Sprint("Prefer: wait=", 1-i)).expect(202).execution().ID
			harness.Eventually(t, "the call", func() bool { return len(p.service.Seen()) == i+2 })
			stop()
			harness.Eventually(t, "a new broker", func() bool { return p.Try("skill", "published").Status == 0 })
			p.url = p.Status().URL
			failedWith(t, p.await(key, "work", id), "The provider stopped")
			completed(t, p.await(key, "quick", done.ID), words)
		}
		p.service.Saw(3)
		contains(t, p.Procura("audit", "--json").Stdout, "skill.interrupted")
		p.keepsNothingOf("words-of-a-caller")
	})
}

func TestRatesAreLimited(t *testing.T) {
	t.Parallel()
	p := newProvider(t, "skills: {work: {limits: {per_caller: 2, per_skill: 3}, "+echo+"}, open: {access: public, limits: {running: 200}, "+echo+"}}")
	first, second := p.key("first"), p.key("second")
	p.finish(first, "work", hello)
	p.finish(first, "work", hello)
	limited := p.invoke(first, "work", hello).expect(429, `"code":"ENDPOINT_UNREACHABLE"`, `"reason":"rate_limited"`, `"suggested_delay_ms"`, "by one caller")
	if limited.Header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	p.finish(second, "work", hello)
	p.invoke(second, "work", hello).expect(429, "of this skill")
	p.service.Saw(3)

	for range 120 {
		p.start(credential{}, "open", hello)
	}
	p.invoke(credential{}, "open", hello, "X-Forwarded-For: 192.0.2.1").expect(429, "120")
	wrong := credential{Auth: "api_key", Secret: "guess"}
	for range 299 {
		p.send(wrong, skills.IndexPath, "").expect(401)
	}
	p.send(wrong, skills.IndexPath, "").expect(429, "refused requests")
	p.send(first, skills.IndexPath, "").expect(200)
}

func TestASkillCanAskAPersonFirst(t *testing.T) {
	t.Parallel()
	p := newProvider(t, "approvals: {hold: 0s}\nskills: {work: {ask: true, "+echo+"}}")
	key := p.key("partner")
	id := p.start(key, "work", hello)
	request := p.AwaitHeld()
	p.send(key, "/skills/work/status/"+id, "").expect(200, `"status":"accepted"`)
	p.Owner().Get("/requests/"+request.ID).Expect(t, 200, "Use the skill work", "hello", "skill-key.partner")
	p.service.Saw(0)
	p.Procura("approve", request.ID)
	completed(t, p.await(key, "work", id), hello)

	id = p.start(key, "work", hello)
	p.Procura("reject", p.AwaitHeld().ID)
	failedWith(t, p.await(key, "work", id), "not approved")
	p.service.Saw(1)
}

func TestThePolicyOfAKeysAgentHolds(t *testing.T) {
	t.Parallel()
	p := newProvider(t, `approvals: {hold: 0s}
agents: {skill-key.partner: {permission_policies: {skill: {banned: never, watched: ask}}}}
skills: {banned: {`+echo+`}, watched: {`+echo+`}}`)
	key := p.key("partner")
	p.invoke(key, "banned", hello).expect(403, "PERMISSION_DENIED")
	p.invoke(key, "watched", hello).expect(403, "aap_approval_required", "/requests/")
	p.service.Saw(0)
	p.Procura("approve", p.Requests()[0].ID)
	completed(t, p.finish(key, "watched", hello), hello)
}

func TestAFaultInTheFileNamesItsPlaceAndCure(t *testing.T) {
	t.Parallel()
	p := newProvider(t, "skills: {work: {access: public, "+echo+"}}")
	for skill, message := range map[string]string{
		"work: {access: public, auth: api_key, " + echo + "}":                "a public skill takes no credentials",
		"work: {access: public, auth: oauth2, " + echo + "}":                 "a public skill takes no credentials",
		"work: {access: public, auth: custom, " + echo + "}":                 "a public skill takes no credentials",
		"work: {auth: none, " + echo + "}":                                   "none goes only with access: public",
		"work: {access: restricted, auth: none, " + echo + "}":               "none goes only with access: public",
		"work: {access: open, " + echo + "}":                                 "one of: public, restricted, private",
		"work: {auth: apikey, " + echo + "}":                                 "one of: api_key",
		"work: {version: 1.0, " + echo + "}":                                 "semantic version",
		"work: {header: authorization, " + echo + "}":                        "another use",
		"work: {inputs: [{name: n, type: int}], " + echo + "}":               "an input's type must be one of",
		"work: {inputs: [{name: n, default: 3}], " + echo + "}":              "the default of n",
		"work: {output: {schema: {$ref: \"https://a.test\"}}, " + echo + "}": "outside itself",
		"work: {}": "exactly one of",
		"work: {backend: {url: \"http://api.acme.test\"}}":         "plain http",
		"work: {backend: {connector: slack, call: \"GET /{id}\"}}": "needs an input",
		"work: {backend: {mcp: none, tool: a}}":                    "name a server",
		"a/b: {" + echo + "}":                                      "letters, digits",
	} {
		p.Configure("skills:\n  " + skill)
		contains(t, p.Status().ConfigError, "procura.yaml:5", message)
	}
	completed(t, p.finish(credential{}, "work", hello), hello)
}

func TestStoredRepliesAreBoundedAndExpire(t *testing.T) {
	t.Parallel()
	p := newProvider(t, "skills: {work: {limits: {stored_mib: 1}, "+echo+"}}")
	key, large := p.key("partner"), `{"text":"`+strings.Repeat("a", 600_000)+`"}`
	completed(t, p.finish(key, "work", large), large)
	completed(t, p.finish(key, "work", large), large)
	p.invoke(key, "work", hello).expect(503, "storage_full")
	p.service.Saw(2)

	p.Procura("stop")
	db, err := store.OpenSQLite(t.Context(), home.Dir(p.State).Database())
	harness.Must(t, err)
	old := fmt.Sprintf("exec_%012xOLD", time.Now().Add(-25*time.Hour).UnixMilli())
	harness.Must(t, errors.Join(db.PutExecutions(t.Context(), []store.Execution{{ID: old, Skill: "work", Caller: key.ID, Status: "completed"}}), db.Close()))
	harness.Eventually(t, "the expiry", func() bool { return !strings.Contains(p.Procura("skill", "executions").Stdout, old) })
	p.url = p.Status().URL
	p.invoke(key, "work", hello).expect(503, "storage_full")
}

func TestATrustedProxyNamesTheStranger(t *testing.T) {
	t.Parallel()
	p := newProvider(t, "trusted_proxies: [127.0.0.1]\nskills: {open: {access: public, limits: {per_caller: 1}, "+echo+"}}")
	from := func(hops string) reply { return p.invoke(credential{}, "open", hello, "X-Forwarded-For: "+hops) }
	from("192.0.2.1").expect(202)
	from("192.0.2.9, 192.0.2.1").expect(429)
	from("192.0.2.1, 192.0.2.2").expect(202)
	from("2001:db8::1").expect(202)
	from("2001:db8::2").expect(429)
}

// A peer that may only speak plain HTTP, as the agents of the Compose files, cannot pass for many strangers.
func TestAPlainPeerDoesNotNameTheStranger(t *testing.T) {
	t.Parallel()
	p := newProvider(t, "plain_http_from: [127.0.0.1]\nskills: {open: {access: public, limits: {per_caller: 1}, "+echo+"}}")
	p.invoke(credential{}, "open", hello, "X-Forwarded-For: 192.0.2.1").expect(202)
	p.invoke(credential{}, "open", hello, "X-Forwarded-For: 192.0.2.2").expect(429)
}

func TestBeyondLoopbackSkillsNeedHTTPS(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	w.Configure("public_url: http://procura.test\ntrusted_proxies: [127.0.0.1]\nskills: {work: {" + echo + "}}")
	contains(t, w.Try("skill", "published").String(), "exit status 1", "procura.yaml", "published only over HTTPS")
}
