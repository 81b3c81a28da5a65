package operations_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/test/harness"
)

// eachDatabase runs test on SQLite and on PostgreSQL, with a way to the database behind the broker's back.
func eachDatabase(t *testing.T, test func(t *testing.T, w world, db *sql.DB)) {
	t.Parallel()
	storetest.EachDatabase(t, func(t *testing.T, database storetest.Database) {
		w := newWorld(t)
		if database.Driver == "sqlite" {
			database.Source = w.file("procura.db") + "?_busy_timeout=30000"
		} else {
			w.Configure(acmeConfig + "database: " + database.Source)
		}
		db, err := sql.Open(database.Driver, database.Source)
		harness.Must(t, err)
		defer db.Close()
		test(t, w, db)
	})
}

// load makes up to n calls, reads and writes by turns and each to a path of its own, until more returns false.
func load(agent *harness.Agent, name string, n int64, more func(harness.Reply) bool) {
	var next atomic.Int64
	var callers sync.WaitGroup
	for range 16 {
		callers.Go(func() {
			for i := next.Add(1); i <= n; i = next.Add(1) {
				if !more(agent.Call([]string{"GET", "POST"}[i%2], fmt.Sprint(items, name, i), "")) {
					return
				}
			}
		})
	}
	callers.Wait()
}

func TestKillUnderLoadLosesNoRecord(t *testing.T) {
	eachDatabase(t, func(t *testing.T, w world, _ *sql.DB) {
		w.Connect("acme", token)
		for round := range 3 {
			agent, before, done := w.Agent("bot"), len(w.acme.Seen()), make(chan struct{})
			go func() {
				defer close(done)
				load(agent, fmt.Sprint(round, "-"), 100_000, func(r harness.Reply) bool { return r.Status != 0 })
			}()
			harness.Eventually(t, "calls flow", func() bool { return len(w.acme.Seen()) > before+200 })
			w.killBroker()
			<-done
			w.allSeenIsRecorded()
		}
	})
}

// A log that cannot keep up must refuse calls, and never let them pass with their records dropped.
func TestAStalledDatabaseRefusesWhatItCannotRecord(t *testing.T) {
	eachDatabase(t, func(t *testing.T, w world, db *sql.DB) {
		agent := w.bot()
		load(agent, "before", 100, func(harness.Reply) bool { return true })
		stall, err := db.BeginTx(t.Context(), nil)
		harness.Must(t, err)
		lock := "DELETE FROM audit WHERE id < 0" // any write locks all of SQLite
		if w.Status().Database == "PostgreSQL" {
			lock = "LOCK TABLE audit"
		}
		_, err = stall.Exec(lock)
		harness.Must(t, err)
		// Until the stall shows, SQLite's journal records reads.
		agent.Expect(http.StatusServiceUnavailable, "POST", items+"first", "")
		var refused atomic.Int64
		load(agent, "stalled", 10_000, func(r harness.Reply) bool {
			refused.Add(1)
			ok := r.Status == http.StatusServiceUnavailable && r.Refusal().Code == "temporarily_unavailable"
			if !ok {
				t.Errorf("got %+v", r)
			}
			return ok
		})
		if w.acme.Saw(100); refused.Load() != 10_000 {
			t.Errorf("%d calls were refused", refused.Load())
		}
		harness.Must(t, stall.Rollback())
		harness.Eventually(t, "calls pass again", func() bool { return agent.Call("POST", items+"after", "").Status == http.StatusOK })
		w.allSeenIsRecorded()
	})
}

func TestAReadThatSQLiteHasYetToTakeSurvivesAKill(t *testing.T) {
	w := newWorld(t)
	agent := w.bot()
	agent.Expect(http.StatusOK, "POST", items+"stored", "")
	db, err := sql.Open("sqlite", w.file("procura.db")+"?_busy_timeout=30000")
	harness.Must(t, err)
	defer db.Close()
	stall, err := db.BeginTx(t.Context(), nil)
	harness.Must(t, err)
	_, err = stall.Exec("DELETE FROM audit WHERE id < 0")
	harness.Must(t, err)
	agent.Expect(http.StatusOK, "GET", items+"journaled", "")
	w.killBroker()
	harness.Must(t, stall.Rollback())
	w.acme.Saw(2)
	w.allSeenIsRecorded()
}

func TestVerifyFindsTampering(t *testing.T) {
	t.Parallel()
	const victim = "(SELECT min(id) FROM audit WHERE events LIKE '%/items/2%')"
	for name, statements := range map[string]string{
		"edited":    "UPDATE audit SET events = replace(events, '/items/2', '/items/9')",
		"removed":   "DELETE FROM audit WHERE id = " + victim,
		"reordered": "UPDATE audit SET id = -id WHERE id IN (2, 3); UPDATE audit SET id = 5 + id WHERE id < 0",
		"cut off":   "DELETE FROM audit WHERE id >= " + victim,
	} {
		t.Run(name, func(t *testing.T) {
			eachDatabase(t, func(t *testing.T, w world, db *sql.DB) {
				agent := w.bot()
				for i := range 4 {
					agent.Expect(http.StatusOK, "POST", fmt.Sprint(items, i), "")
				}
				harness.Expect(t, w.Try("audit", "verify"), 0, "The audit log is whole")
				w.Procura("stop")
				_, err := db.Exec(statements)
				harness.Must(t, err)
				harness.Expect(t, w.Try("audit", "verify"), 1, "damaged or tampered with")
				// New records and a restart do not cover it up.
				w.Agent("bot").Expect(http.StatusOK, "POST", items+"later", "")
				w.Procura("stop")
				harness.Expect(t, w.Try("audit", "verify", "--json"), 1, `"problems":["`)
			})
		})
	}
}

func TestAChangeOfDatabaseIsNotTampering(t *testing.T) {
	url := storetest.PostgresURL(t)
	w := newWorld(t)
	w.bot()
	for _, database := range []string{"database: " + url, ""} {
		w.Procura("stop")
		w.Configure(acmeConfig + database)
		w.Procura("audit", "verify")
	}
	w.storedTokenWorks()
}
