package replicas_test

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/policy"
	secrets "github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/test/harness"
)

func TestAChangeOnOneReplicaHoldsOnAll(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	for _, step := range []func(fleet){grants, connections, mcpServers, skillKeys, peopleAndMandates, rollingChange, anotherMasterKey} {
		step(f)
	}
}

// grant has one replica refuse a write, and another allow it for good.
func (f fleet) grant(bot *harness.Agent) string {
	f.b.Procura("approve", f.a.Pin(bot).Expect(http.StatusForbidden, "POST", items, "").Refusal().RequestID, "--always")
	return harness.List[policy.Grant](f.c.World, "grants")[0].ID
}

func grants(f fleet) {
	bot := f.Agent("bot")
	id := f.grant(bot)
	f.everywhere(bot, http.StatusOK, "POST", items)
	f.c.Procura("grants", "revoke", id)
	f.refusedEverywhere(bot, "POST", items)
}

func connections(f fleet) {
	bot := f.Agent("bot")
	closed := openStream(f.T, f.a.Pin(bot), stream)
	f.c.Procura("disconnect", "acme")
	harness.Eventually(f.T, "the stream is cut", isClosed(closed))
	f.refusedEverywhere(bot, "GET", items)
	f.c.Connect("acme", secret)
	f.everywhere(bot, http.StatusOK, "GET", items)

	f.a.Connect("added", secret+"2", "--host", "added.test")
	contains(f.T, f.b.Procura("connector", "show", "added").Stdout, "added.test")
	f.c.Procura("disconnect", "added")
	testenv.Equal(f.T, "showing a removed connector fails", f.a.Try("connector", "show", "added").Status != 0, true)
}

func mcpServers(f fleet) {
	f.LookupServer("notes.test")
	f.a.Procura("mcp", "add", "notes", "https://notes.test/mcp", "--approve", "--trust-hints")
	contains(f.T, f.b.Procura("connector", "show", "notes").Stdout, "lookup")
	f.c.Procura("mcp", "remove", "notes")
	testenv.Equal(f.T, "a removed server is listed", strings.Contains(f.a.Procura("mcp", "list").Stdout, "notes"), false)
}

func skillKeys(f fleet) {
	key := strings.TrimSpace(f.a.Procura("skill", "key", "create", "partner").Stdout)
	invoke := func(r *harness.Replica) int {
		return call(r.URL()+"/skills/echo/invoke", "POST", `{"caller":{"id":"partner","type":"service"},"skill_id":"echo","inputs":{}}`, "X-API-Key: "+key, "Prefer: wait=30").Status
	}
	testenv.Equal(f.T, "a new key", invoke(f.b), http.StatusOK)
	contains(f.T, f.c.Procura("runs").Stdout, "skill-key.partner")
	f.c.Procura("skill", "key", "revoke", "partner")
	f.catchUp()
	before := len(f.acme.Seen())
	for _, r := range f.Replicas {
		testenv.Equal(f.T, "a revoked key", invoke(r), http.StatusUnauthorized)
	}
	f.acme.Saw(before)
	testenv.Equal(f.T, "its run is listed", strings.Contains(f.a.Procura("runs").Stdout, "skill-key.partner"), false)
}

// backend returns a function that starts a run for a person, and returns the reply's status and the run's ID.
func (f fleet) backend() func(person string) (int, string) {
	password := strings.TrimSpace(f.c.Procura("client", "secret", "worker").Stdout)
	return func(person string) (int, string) {
		reply := call(f.URL+"/backend/runs", "POST", "agent=bot&task=Read&person="+person, "Content-Type: application/x-www-form-urlencoded",
			"Authorization: Basic "+base64.StdEncoding.EncodeToString([]byte("worker:"+password)))
		var started struct {
			Run string `json:"run"`
		}
		_ = json.Unmarshal([]byte(reply.Body), &started)
		return reply.Status, started.Run
	}
}

func peopleAndMandates(f fleet) {
	db, hash := storetest.Database{Driver: "pgx", Source: f.Database}.Open(f.T), secrets.Hash(harness.LoginToken("member"))
	harness.Must(f.T, db.PutPerson(f.T.Context(), store.Person{ID: "member", Role: "member"}, time.Now()))
	harness.Must(f.T, db.CreateSession(f.T.Context(), store.Session{Hash: hash, KeyHash: hash, Kind: "terminal", Person: "member", Expires: time.Now().Add(time.Hour)}))
	asMember := func(operation, input string, status int) {
		f.T.Helper()
		for range f.Replicas {
			testenv.Equal(f.T, operation, call(f.URL+"/v1/"+operation, "POST", input, "Authorization: Bearer "+harness.LoginToken("member")).Status, status)
		}
	}
	asMember("mandates/give", `{"client":"worker","agents":["bot"]}`, http.StatusOK)
	start := f.backend()
	for range f.Replicas {
		status, _ := start("member")
		testenv.Equal(f.T, "a backend's start", status, http.StatusCreated)
	}
	_, run := start("member")
	asMember("metrics", "{}", http.StatusForbidden)
	f.a.Procura("user", "role", "member", "admin")
	asMember("metrics", "{}", http.StatusOK)

	f.b.Procura("user", "disable", "member")
	asMember("status", "{}", http.StatusUnauthorized)
	f.c.Procura("user", "enable", "member")
	asMember("status", "{}", http.StatusUnauthorized)
	for _, r := range f.Replicas {
		_, live := findRun(r, run)
		testenv.Equal(f.T, "the backend's run is live", live, false)
		status, _ := start("member")
		testenv.Equal(f.T, "a start with no mandate", status, http.StatusForbidden)
	}
}

// A rollout that is turned back costs no grant, client secret or backend's run; one that is finished does.
func rollingChange(f fleet) {
	next, _, _ := strings.Cut(strings.Replace(configuration, "items:write: deny", "items:write: ask", 1), "oauth:")
	bot, start, owner := f.Agent("bot"), f.backend(), f.Status().Owner
	f.grant(bot)
	f.Procura("mandate", "give", "worker", "--agent", "bot")
	_, run := start(owner)
	configure := func(yaml string, replicas ...*harness.Replica) {
		for _, r := range replicas {
			r.Configure(yaml)
			r.Status()
		}
		f.c.Status()
		f.a.Status()
		f.b.Status()
	}

	configure("# the same, laid out otherwise\n"+strings.ReplaceAll(configuration, ", ", ",  "), f.b)
	testenv.Equal(f.T, "replicas that agree", strings.Count(f.Procura("status").Stdout, "(agrees)"), 2)
	configure(next, f.a, f.b)
	contains(f.T, f.Procura("status").Stdout, "(agrees)", "(differs from this one)")
	contains(f.T, f.Try("doctor").Stdout, "has another version or procura.yaml", "each answers this one")
	f.a.Pin(bot).Expect(http.StatusForbidden, "POST", items, "")
	f.c.Pin(bot).Expect(http.StatusOK, "POST", items, "")

	configure("", f.a, f.b)
	f.everywhere(bot, http.StatusOK, "POST", items)
	_, live := findRun(f.a, run)
	status, _ := start(owner)
	testenv.Equal(f.T, "the backend's run is live", live, true)
	testenv.Equal(f.T, "a start with the old secret", status, http.StatusCreated)

	configure(next, f.Replicas...)
	harness.Eventually(f.T, "the backend's run has ended", func() bool { return f.changes("run.end", run) == 1 })
	configure("", f.Replicas...)
	f.refusedEverywhere(bot, "POST", items)
	testenv.Equal(f.T, "lapses in the log", f.changes("grant.lapse", ""), 1)
	testenv.Equal(f.T, "removals in the log", f.changes("client.remove", ""), 1)
}

func anotherMasterKey(f fleet) {
	f.c.Stop()
	for key, want := range map[string]string{vault.NewKey().Reveal(): "wrong master key", "": "master key is missing"} {
		cmd := f.c.Command("serve")
		cmd.Env = append(cmd.Env, vault.KeyVariable+"="+key)
		contains(f.T, harness.Finish(cmd).Stderr, want, "every replica needs their master key")
	}
	testenv.Equal(f.T, "replicas", len(f.Status().Replicas), 2)
}
