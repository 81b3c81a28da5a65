package stored

import (
	"database/sql"
	"maps"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/test/harness"
)

func TestTheNewestFixturesHaveRowsInEveryTable(t *testing.T) {
	t.Parallel()
	all, rows := fixtures(t), map[string]int{}
	// Only replicas write some tables, so the two count together.
	for _, f := range all[len(all)-2:] {
		for name, table := range tablesOf(t, f.load(t, t.TempDir())) {
			rows[name] += len(table)
		}
	}
	for name, count := range rows {
		if count == 0 && !store.IsTransient(name) {
			t.Errorf("%s is empty: have useEverything fill it, and add the fixture again", name)
		}
	}
}

// A table or a column that only one database has would be lost on the way through a backup.
func TestBothDatabasesHaveTheSameColumns(t *testing.T) {
	t.Parallel()
	columns := func(url, listing string) (names []string) {
		database := databaseIn(t.TempDir(), url)
		harness.Must(t, database.Open(t).Close())
		db, err := sql.Open(database.Driver, database.Source)
		harness.Must(t, err)
		defer db.Close()
		for _, r := range query(t, db, listing) {
			if !strings.HasPrefix(r["name"], "sqlite_") {
				names = append(names, r["name"])
			}
		}
		return slices.Sorted(slices.Values(names))
	}
	sqlite := columns("", `SELECT t.name || '.' || c.name AS name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`)
	postgres := columns(storetest.PostgresURL(t), `SELECT table_name || '.' || column_name AS name FROM information_schema.columns WHERE table_schema = 'public'`)
	if !slices.Equal(sqlite, postgres) {
		t.Errorf("SQLite has\n%v\nand PostgreSQL\n%v", sqlite, postgres)
	}
}

const fromTheFuture = `INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, true)`

func (s *scene) refusesEveryStart() {
	s.T.Helper()
	for _, command := range []string{"serve", "runs"} {
		s.refused("a newer release wrote it (schema 99999", command)
	}
}

func TestANewerSQLiteDatabaseIsRefusedUntouched(t *testing.T) {
	s := newScene(t)
	s.Connect("acme", acmeToken)
	database := databaseIn(s.State, "")
	execute(t, database, fromTheFuture)
	broker := s.Status().PID
	harness.Must(t, syscall.Kill(broker, syscall.SIGKILL))
	harness.Eventually(t, "the broker is gone", func() bool { return s.Try("status").Status == 3 })

	t.Log("after a crash, with the new schema only in the write-ahead log")
	before := filesIn(t, s.State)
	if before[database.Source+"-wal"] == "" || before[database.Source+"-shm"] == "" {
		t.Fatalf("there are only %v", slices.Collect(maps.Keys(before)))
	}
	s.refusesEveryStart()
	unchanged(t, before, filesIn(t, s.State))

	t.Log("after a clean stop")
	execute(t, database, `PRAGMA wal_checkpoint(TRUNCATE)`)
	before = filesIn(t, s.State)
	s.refusesEveryStart()
	unchanged(t, before, filesIn(t, s.State))
}

func TestANewerPostgresDatabaseIsRefusedUntouched(t *testing.T) {
	s, url := newScene(t), storetest.PostgresURL(t)
	s.use(url)
	s.Connect("acme", acmeToken)
	s.Procura("backup", "all.backup")
	s.Procura("stop")
	database := databaseIn("", url)
	execute(t, database, fromTheFuture)
	before := tablesOf(t, database)
	s.refusesEveryStart()
	s.refused("a newer release wrote it", "restore", "--replace", "all.backup")
	if !reflect.DeepEqual(before, tablesOf(t, database)) {
		t.Error("the database has changed")
	}
}

func TestANewerReleasesBackupIsRefused(t *testing.T) {
	s := newScene(t)
	s.Procura("runs")
	execute(t, databaseIn(s.State, ""), fromTheFuture)
	s.Procura("backup", "all.backup")
	s.move()
	s.refused("upgrade procura", "restore", "all.backup")
	unchanged(t, map[string]string{}, filesIn(t, s.State))
}
