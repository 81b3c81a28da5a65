package stored

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/test/harness"
)

// fixture is a folder testdata/SCHEMA-KIND, which is never edited: a database as a release left it, with
// the files of its state folder in state/, facts.json, and a backup if that release made them.
type fixture string

// facts are what was known outside the database. They open nothing but the fixture.
type facts struct {
	Made                    time.Time
	Issuer, CA              string
	Handle, RevokedHandle   string
	Token, RevokedToken     string
	Refresh, RevokedRefresh string
	ClientSecret            string
	SkillKey, RevokedKey    string
	// Events is the log, as `procura audit --json` gave it.
	Events []string
}

func fixtureKey() string {
	return base64.StdEncoding.EncodeToString([]byte("a-plainly-fake-key-for-fixtures!"))
}

// fixtures lists them, oldest first.
func fixtures(t *testing.T) (all []fixture) {
	folders, _ := filepath.Glob("testdata/[0-9]*")
	for _, folder := range folders {
		all = append(all, fixture(folder))
	}
	if len(all) == 0 {
		t.Fatal("there is no fixture")
	}
	return all
}

func (f fixture) name() string { return filepath.Base(string(f)) }

func (f fixture) kind() string { return f.name()[strings.Index(f.name(), "-")+1:] }

func (f fixture) path(name string) string { return filepath.Join(string(f), name) }

func (f fixture) facts(t testing.TB) (known facts) {
	harness.Must(t, json.Unmarshal(f.content(t, "facts.json.gz"), &known))
	return known
}

func (f fixture) content(t testing.TB, name string) []byte {
	packed, err := os.ReadFile(f.path(name))
	harness.Must(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	harness.Must(t, err)
	content, err := io.ReadAll(reader)
	harness.Must(t, err)
	return content
}

// load makes a database that is as the fixture's release left it. For SQLite it is in a folder.
func (f fixture) load(t testing.TB, folder string) storetest.Database {
	database := databaseIn(folder, newDatabase(t, f.kind()))
	if f.kind() == "sqlite" {
		harness.Must(t, os.WriteFile(database.Source, f.content(t, "database.gz"), 0o600))
	} else {
		execute(t, database, string(f.content(t, "database.gz")))
	}
	return database
}

func databaseIn(folder, url string) storetest.Database {
	if url == "" {
		return storetest.Database{Driver: "sqlite", Source: filepath.Join(folder, "procura.db")}
	}
	return storetest.Database{Driver: "pgx", Source: url}
}

func execute(t testing.TB, database storetest.Database, statements string) {
	t.Helper()
	db, err := sql.Open(database.Driver, database.Source)
	harness.Must(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), statements)
	harness.Must(t, err)
}

// row has a text for each column that is the same in both databases.
type row map[string]string

// tablesOf reads a database without the store, which would migrate it.
func tablesOf(t testing.TB, database storetest.Database) map[string][]row {
	db, err := sql.Open(database.Driver, database.Source)
	harness.Must(t, err)
	defer db.Close()
	listing := `SELECT name FROM sqlite_schema WHERE type = 'table'`
	if database.Driver != "sqlite" {
		listing = `SELECT CAST(tablename AS TEXT) AS name FROM pg_tables WHERE schemaname = 'public'`
	}
	tables := map[string][]row{}
	for _, table := range query(t, db, listing) {
		if name := table["name"]; !strings.HasPrefix(name, "sqlite_") {
			tables[name] = query(t, db, "SELECT * FROM "+name)
		}
	}
	return tables
}

func query(t testing.TB, db *sql.DB, statement string) (all []row) {
	eachRow(t, db, statement, func(columns []string, values []any) {
		r := row{}
		for i, column := range columns {
			switch value := values[i].(type) {
			case []byte:
				r[column] = string(value)
			case bool:
				r[column] = map[bool]string{false: "0", true: "1"}[value]
			default:
				r[column] = fmt.Sprint(value)
			}
		}
		all = append(all, r)
	})
	return all
}

func eachRow(t testing.TB, db *sql.DB, statement string, visit func(columns []string, values []any)) {
	rows, err := db.QueryContext(t.Context(), statement)
	harness.Must(t, err)
	defer rows.Close()
	columns, _ := rows.Columns()
	values, targets := make([]any, len(columns)), make([]any, len(columns))
	for i := range targets {
		targets[i] = &values[i]
	}
	for rows.Next() {
		harness.Must(t, rows.Scan(targets...))
		visit(columns, values)
	}
	harness.Must(t, rows.Err())
}
