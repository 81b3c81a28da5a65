package mandates_test

import (
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestABackendStartsRenewsAndEndsARun(t *testing.T) {
	w := newTeam(t)
	worker := w.backend("worker")
	w.Connect("acme", tokenOf(owner, "acme"))
	w.Procura("mandate", "give", "worker", "--agent", "bot")
	w.give(first, "worker", "bot")

	run := worker.start(201, owner, "bot", "ttl", "5m")
	if got, want := slices.Sorted(maps.Keys(run.Env)), slices.Sorted(maps.Keys(w.Agent("bot").Env)); !slices.Equal(got, want) {
		t.Errorf("the variables are %v, and those of procura env %v", got, want)
	}
	theirs := worker.start(201, first, "bot")
	for person, started := range map[string]answer{owner: run, first: theirs} {
		before := len(w.service.Seen())
		harness.NewAgent(t, started.Env).Expect(200, "GET", items, "")
		if got := w.service.Saw(before + 1).Header.Get("Authorization"); got != "Bearer "+tokenOf(person, "acme") || strings.Contains(started.Body, "-real-") {
			t.Errorf("the run of %s sent %q", person, got)
		}
	}
	moved := worker.start(201, first, "bot", "address", "broker", "files", "/procura")
	if !strings.HasPrefix(moved.Env["PROCURA_URL"], "http://broker:") || moved.Env["SSL_CERT_FILE"] != "/procura/bundle.pem" {
		t.Errorf("for a container: %v", moved.Env)
	}
	for _, bad := range [][]string{{"ttl", "25h"}, {"ttl", "0s"}, {"ttl", "60"}, {"tll", "1m"}, {"task", ""}, {"task", strings.Repeat("x", 257)}, {"address", "a/b"}, {"agent", "nobody"}, {"accounts", "none=a"}} {
		worker.start(400, first, "bot", bad...)
	}

	renewed := worker.call(200, "/backend/runs/renew", "run", run.Run, "ttl", "2h")
	w.restart()
	listed := harness.List[api.RunInfo](w.World, "runs")[0]
	if time.Until(run.Expires) > 5*time.Minute || time.Until(renewed.Expires) < time.Hour || listed.Expires.Sub(renewed.Expires).Abs() > time.Second || !w.works(run) {
		t.Errorf("it expired at %v, then at %v, and after a restart at %v", run.Expires, renewed.Expires, listed.Expires)
	}
	worker.call(200, "/backend/runs/end", "run", run.Run)
	worker.call(404, "/backend/runs/renew", "run", run.Run)
	if w.works(run) || !w.works(theirs) {
		t.Error("not exactly one run has ended")
	}
	var operations []string
	for _, event := range w.Audit("--run", run.Run) {
		operations = append(operations, event.Operation+" "+event.Arguments["client"])
	}
	if !slices.Contains(operations, "mandate.start worker") || !slices.Contains(operations, "mandate.renew worker") {
		t.Errorf("the log has %q", operations)
	}

	worker.call(200, "/backend/runs/renew", "run", theirs.Run, "ttl", "1s")
	w.awaitEnd("a run that nobody renews ends", theirs)
}

func TestWhatEndsABackendsRunsAtOnce(t *testing.T) {
	reconfigure := func(old, with string) func(*team) {
		return func(w *team) {
			w.Configure(strings.Replace(configuration, old, with, 1))
			w.Procura("runs")
		}
	}
	for name, end := range map[string]func(*team){
		"revoking": func(w *team) { w.as(first, 200, "mandates/revoke", `{"id":"worker"}`) },
		"an admin's revoking": func(w *team) {
			w.Procura("mandate", "revoke", harness.List[api.MandateUse](w.World, "mandate", "list")[1].ID)
		},
		"narrowing": func(w *team) { w.give(first, "worker", "helper") },
		"disabling": func(w *team) {
			w.Procura("user", "disable", first)
			w.Procura("user", "enable", first)
		},
		"demoting": func(w *team) { w.Procura("user", "role", first, "auditor") },
		"removing": func(w *team) { w.Procura("client", "remove", "worker") },
		"undeclaring": func(w *team) {
			reconfigure("    worker:", "    #")(w)
			reconfigure("", "")(w)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newTeam(t)
			w.give(first, "worker", "bot")
			w.give(second, "rival", "bot")
			run, spared := w.backend("worker").start(201, first, "bot"), w.backend("rival").start(201, second, "bot")
			stream, err := harness.NewAgent(t, run.Env).Client.Get("https://api.acme.test/stream")
			harness.Must(t, err)
			defer stream.Body.Close()
			end(w)
			if w.works(run) || !w.works(spared) {
				t.Error("not exactly that run has ended")
			}
			if _, err := io.ReadAll(stream.Body); err == nil {
				t.Error("the open stream was not cut")
			}
			w.backend("worker").start(403, first, "bot")
		})
	}
}

func TestWhatChangesWhileTheBrokerIsDownEndsRunsToo(t *testing.T) {
	w := newTeam(t)
	w.give(first, "worker", "bot", "helper")
	w.give(first, "rival", "bot")
	worker := w.backend("worker")
	kept, withdrawn, orphan := worker.start(201, first, "bot"), worker.start(201, first, "helper"), w.backend("rival").start(201, first, "bot")
	w.Procura("stop")
	w.Configure(strings.NewReplacer("[bot, helper]", "[bot]", "    rival:", "    #").Replace(configuration))
	w.restart()
	if !w.works(kept) || w.works(withdrawn) || w.works(orphan) {
		t.Error("the wrong runs came back")
	}
	w.as(first, 200, "mandates/give", `{"client":"worker","agents":["bot"],"for":200000000}`)
	w.awaitEnd("the run ends with its mandate", kept)
	worker.start(403, first, "bot")
}

func TestABackendLearnsOfNobodyAndTouchesNoOtherRun(t *testing.T) {
	w := newTeam(t)
	worker, rival := w.backend("worker"), w.backend("rival")
	w.give(first, "worker", "bot")
	w.give(second, "rival", "bot")
	w.Procura("user", "disable", second)
	run := worker.start(201, first, "bot")

	unknown := rival.start(403, "nobody", "bot")
	for _, person := range []string{first, second, owner, "service:worker"} {
		if got := rival.start(403, person, "bot"); got.Body != unknown.Body || got.Error != "mandate_required" {
			t.Errorf("%s gives %s, and nobody %s", person, got.Body, unknown.Body)
		}
	}
	worker.start(403, first, "helper")
	for _, id := range []string{run.Run, w.Agent("bot").Env["PROCURA_RUN"], "run_none"} {
		rival.call(404, "/backend/runs/renew", "run", id)
		rival.call(404, "/backend/runs/end", "run", id)
	}
	if mine, theirs := worker.call(200, "/backend/status").Body, rival.call(200, "/backend/status").Body; !strings.Contains(mine, run.Run) || strings.Contains(theirs, "member") || !w.works(run) {
		t.Errorf("the worker sees %s, and its rival %s", mine, theirs)
	}
	w.backend("plain").start(403, first, "bot")
	backend{w, ""}.start(401, first, "bot", "client_id", "worker")
}

func TestAMemberKeepsToTheirOwnMandates(t *testing.T) {
	w := newTeam(t)
	w.give(first, "worker", "bot")
	id := harness.List[api.MandateUse](w.World, "mandate", "list")[0].ID
	if seen := w.as(second, 200, "mandates", `{}`); strings.Contains(seen, first) {
		t.Errorf("another's mandate is listed: %s", seen)
	}
	w.as(second, 404, "mandates/revoke", `{"id":"`+id+`"}`)
	w.as(second, 404, "mandates/revoke", `{"id":"worker"}`)
	w.as(second, 404, "mandates/give", `{"client":"plain","agents":["bot"]}`)
	w.as(second, 400, "mandates/give", `{"client":"rival","agents":["helper"]}`)
	w.as(second, 400, "mandates/give", `{"client":"rival","agents":[]}`)
}

func TestOnlyATokenAskedForThisStartsRuns(t *testing.T) {
	w := newTeam(t)
	worker := w.backend("worker")
	w.give(first, "worker", "bot")
	bearer := func(b backend, resource string) backend {
		return backend{w, "Bearer " + b.call(200, "/oauth/token", "grant_type", "client_credentials", "resource", resource).AccessToken}
	}
	holder := bearer(worker, w.url+"/backend")
	run := holder.start(201, first, "bot")
	holder.call(200, "/backend/runs/renew", "run", run.Run)
	token := strings.TrimPrefix(holder.authorization, "Bearer ")
	if w.works(answer{Env: map[string]string{"PROCURA_TOKEN": token}}) {
		t.Error("the backend's token opens a door")
	}
	if exchanged := w.post("/oauth/token", "application/x-www-form-urlencoded", url.Values{
		"grant_type": {"urn:ietf:params:oauth:grant-type:token-exchange"}, "subject_token": {token}, "subject_token_type": {"urn:ietf:params:oauth:token-type:access_token"},
	}.Encode(), worker.authorization); exchanged.Status == 200 {
		t.Error("the backend's token can be handed on")
	}

	// These two are what an agent holds.
	bearer(worker, w.url).start(401, first, "bot")
	backend{w, "Bearer " + run.Env["PROCURA_TOKEN"]}.start(401, first, "bot")

	w.backend("plain").call(400, "/oauth/token", "grant_type", "client_credentials", "resource", w.url+"/backend")
	rival := w.backend("rival")
	rival.call(400, "/oauth/token", "grant_type", "client_credentials")
	bearer(rival, w.url+"/backend").start(403, first, "bot")
	worker.call(200, "/backend/status")
	w.Procura("client", "remove", "worker")
	holder.call(401, "/backend/status")
}

func TestATaskIsOneOfTheAgentsPurposes(t *testing.T) {
	w := newTeam(t)
	w.Configure(strings.Replace(configuration, "  bot: {", "  bot: {purposes: {reading: [acme], idling: [web]}, ", 1))
	w.give(first, "worker", "bot")
	holder := backend{w, "Bearer " + w.backend("worker").call(200, "/oauth/token", "grant_type", "client_credentials", "resource", w.url+"/backend").AccessToken}
	if refused := holder.start(400, first, "bot"); refused.Error != "aap_task_mismatch" || !w.works(holder.start(201, first, "bot", "task", "reading")) {
		t.Error(refused.Body)
	}
}

func TestLiveRunsAreLimitedForEachPerson(t *testing.T) {
	w := newTeam(t)
	worker := w.backend("worker")
	w.give(first, "worker", "bot")
	w.give(second, "worker", "bot")
	var last answer
	for range 200 {
		last = worker.start(201, first, "bot")
	}
	worker.start(429, first, "bot")
	worker.start(201, second, "bot")
	worker.call(200, "/backend/runs/end", "run", last.Run)
	worker.start(201, first, "bot")
}

func TestASandboxCannotActAsABackend(t *testing.T) {
	testenv.Program(t, "curl")
	w := newTeam(t)
	w.give(first, "worker", "bot")
	script := `curl -sS -H "Authorization: $1" -d person=` + first + ` -d agent=bot -d task=t "$PROCURA_URL/backend/runs"`
	if got := w.Try("run", "--agent", "bot", "--", "sh", "-c", script, "sh", w.backend("worker").authorization); !strings.Contains(got.Stdout, "a sandbox") || w.Procura("runs", "--json").Stdout != "" {
		t.Error(got)
	}
}

func TestAPersonFollowsTheBackendsLink(t *testing.T) {
	w := newTeam(t)
	worker := w.backend("worker")
	link := worker.start(403, owner, "helper").MandateURL
	w.Stranger().Get(link).Expect(t, 401)
	person := w.Owner()
	page := person.Get(link).Expect(t, 200, "Let Night shift act for you?", "acme")
	if !strings.Contains(page.Body, `value="helper" checked`) || strings.Contains(page.Body, `value="bot" checked`) {
		t.Errorf("the wrong boxes are ticked: %s", page.Body)
	}
	person.Get(link, "Accept-Language: es").Expect(t, 200, "actúe por ti")
	ticked := url.Values{"agent": {"helper"}, "for": {"30d"}}
	person.Post("/mandates/worker", ticked, "Sec-Fetch-Site: cross-site").Expect(t, 403)
	person.Post("/mandates/worker?agent=helper", nil).Expect(t, 200, "name one or more")
	worker.start(403, owner, "helper")

	person.Post("/mandates/worker", ticked).Expect(t, 200, "may now start")
	worker.start(201, owner, "helper")
	person.Get("/mandates").Expect(t, 200, "1 live run")
	person.Post("/mandates/"+harness.List[api.MandateUse](w.World, "mandate", "list")[0].ID+"/revoke", nil).Expect(t, 200, "is revoked", "No mandates")
	worker.start(403, owner, "helper")
}
