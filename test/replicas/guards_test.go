package replicas_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestGuardsHoldAmongReplicas(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	for _, step := range []func(fleet){failedRemovals, skillSources, mandateCap, retentionInARollout, clockFarOff} {
		step(f)
	}
}

func (f fleet) sql(statements string) {
	f.T.Helper()
	db, err := sql.Open("pgx", f.Database)
	harness.Must(f.T, err)
	defer db.Close()
	_, err = db.ExecContext(f.T.Context(), statements)
	harness.Must(f.T, err)
}

// Guards against a removal whose write has failed holding on its own replica, while the others go on allowing.
func failedRemovals(f fleet) {
	bot, token := f.Agent("bot"), f.Token("--agent", "bot", "--scope", "acme:read")
	grant, key := f.grant(bot), strings.TrimSpace(f.a.Procura("skill", "key", "create", "partner").Stdout)
	f.Procura("mandate", "give", "worker", "--agent", "bot")
	start, owner := f.backend(), f.Status().Owner
	f.sql(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE EXCEPTION 'out of order'; END $$;
		CREATE TRIGGER fail BEFORE DELETE ON grants FOR EACH ROW EXECUTE FUNCTION fail();
		CREATE TRIGGER fail BEFORE DELETE ON skill_keys FOR EACH ROW EXECUTE FUNCTION fail();
		CREATE TRIGGER fail BEFORE DELETE ON mandates FOR EACH ROW EXECUTE FUNCTION fail();
		CREATE TRIGGER fail BEFORE INSERT ON revocations FOR EACH ROW EXECUTE FUNCTION fail()`)
	for _, result := range []harness.Result{
		f.a.Try("grants", "revoke", grant), f.a.Try("skill", "key", "revoke", "partner"), f.a.Try("mandate", "revoke", "worker"), f.a.Pipe(token, "token", "revoke"),
	} {
		testenv.Equal(f.T, result.String(), result.Status, 1)
	}
	f.sql(`DROP FUNCTION fail CASCADE`)
	harness.Eventually(f.T, "another replica refuses them all", func() bool {
		status, _ := start(owner)
		return status == http.StatusForbidden && f.b.Procura("mandate", "list", "--json").Stdout == "" &&
			withToken(f.b, token) == http.StatusUnauthorized && f.b.Pin(bot).Call("POST", items, "").Status == http.StatusForbidden &&
			call(f.b.URL()+"/skills/echo/invoke", "POST", "{}", "X-API-Key: "+key).Status == http.StatusUnauthorized
	})
	testenv.Equal(f.T, "revoked grants in the log", f.changes("grant.revoke", ""), 1)
}

func skillSources(f fleet) {
	f.Upstream(func(w http.ResponseWriter, r *http.Request) {
		const skill = `"id":"echo","name":"Echo","capability_type":"api","description":"Repeats a text","access":"public","version":"1.0.0"`
		const from = `"protocol":{"version":"1.0.0"},"provider":{"name":"Other"}`
		if r.URL.Path == "/echo.json" {
			fmt.Fprint(w, `{`+from+`,`+skill+`,"endpoint":{"url":"https://skills.test/run","method":"POST"},"inputs":[],"output":{"content_type":"application/json"},"auth":{"type":"none"}}`)
		} else {
			fmt.Fprint(w, `{`+from+`,"skills":[{`+skill+`,"descriptor_url":"https://skills.test/echo.json"}]}`)
		}
	}, "skills.test")
	f.a.Procura("skill", "add", "https://skills.test", "--name", "other", "--approve")
	contains(f.T, f.b.Procura("connector", "show", "other").Stdout, "echo")
	f.c.Procura("skill", "remove", "other")
	testenv.Equal(f.T, "showing a removed provider fails", f.a.Try("connector", "show", "other").Status != 0, true)
}

func mandateCap(f fleet) {
	const limit, callers, each = 200, 12, 18
	f.Procura("mandate", "give", "worker", "--agent", "bot")
	start, owner := f.backend(), f.Status().Owner
	var started, refused atomic.Int64
	var all sync.WaitGroup
	for range callers {
		all.Go(func() {
			for range each {
				switch status, _ := start(owner); status {
				case http.StatusCreated:
					started.Add(1)
				case http.StatusTooManyRequests:
					refused.Add(1)
				}
			}
		})
	}
	all.Wait()
	testenv.Equal(f.T, "started and refused", [2]int64{started.Load(), refused.Load()}, [2]int64{limit, callers*each - limit})
	f.b.Procura("mandate", "revoke", "worker")
	harness.Eventually(f.T, "its runs have ended", func() bool { return !strings.Contains(f.c.Procura("runs").Stdout, "Read") })
}

// Guards against a slip in one replica's file costing the log, whichever of them leads.
func retentionInARollout(f fleet) {
	for i, r := range []*harness.Replica{f.a, f.b, f.c} {
		r.Configure(fmt.Sprintf("%saudit: {retention: %ds}", configuration, i+1))
		r.Status()
	}
	time.Sleep(2 * time.Second)
	testenv.Equal(f.T, "prunings", f.changes("audit.prune", ""), 0)
	for _, r := range []*harness.Replica{f.b, f.c} {
		r.Configure(configuration + "audit: {retention: 1s}")
	}
	harness.Eventually(f.T, "the log is pruned", func() bool { return strings.Contains(f.Procura("audit", "verify").Stdout, "pruned by the broker") })
}

// The server's clock is moved by a function that hides PostgreSQL's own from new connections.
func clockFarOff(f fleet) {
	database, err := url.Parse(f.Database)
	harness.Must(f.T, err)
	setClock := func(offset string) {
		f.sql(`CREATE OR REPLACE FUNCTION public.clock_timestamp() RETURNS timestamptz LANGUAGE sql AS $$ SELECT pg_catalog.clock_timestamp() + interval '` + offset + `' $$`)
	}
	bot := f.Agent("bot")
	f.c.Stop()
	setClock("2 minutes")
	f.sql(`ALTER DATABASE "` + strings.TrimPrefix(database.Path, "/") + `" SET search_path = public, pg_catalog`)
	contains(f.T, f.c.Try("serve").Stderr, "differ by more than a minute")

	f.a.Link.Cut()
	f.a.Link.Mend()
	harness.Eventually(f.T, "a running replica says why it has stopped", func() bool {
		return strings.Contains(f.a.Try("status").Stdout, "differ by more than a minute")
	})
	before := len(f.acme.Seen())
	f.a.Pin(bot).Call("GET", items, "")
	f.acme.Saw(before)
	setClock("30 seconds")
	harness.Eventually(f.T, "it serves again", func() bool { return f.a.Pin(bot).Call("GET", items, "").Status == http.StatusOK })
}
