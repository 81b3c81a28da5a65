package stored

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	account "os/user"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

var (
	add    = flag.Bool("add", false, "have TestAddFixture write the fixtures of the binary's schema")
	binary = flag.String("binary", "", "the path of a procura to use, in place of building this source's")
)

func TestAddFixture(t *testing.T) {
	if !*add {
		t.Log("this does nothing without -add")
		return
	}
	for _, kind := range []string{"sqlite", "postgres"} {
		t.Run(kind, func(t *testing.T) { addFixture(t, kind) })
	}
}

func addFixture(t *testing.T, kind string) {
	u, url := &user{services: withServices(newScene(t))}, newDatabase(t, kind)
	database, setting := databaseIn(u.State, url), fmt.Sprintf("database: %q\n", url)
	// A new database takes its owner's name from the machine, and notes the state folder and the working folder.
	u.Work = "/"
	u.Configure(setting)
	u.Procura("runs")
	u.Procura("stop")
	execute(t, database, `UPDATE people SET id = 'owner'`)
	u.schema = schemaOf(tablesOf(t, database))
	if u.schema <= 15 {
		execute(t, database, `UPDATE keys SET public = CAST('variable ' AS `+map[string]string{"sqlite": "BLOB", "postgres": "BYTEA"}[kind]+`) WHERE name = 'data-key'`)
	}
	u.write(u.inState("keys.json"), u.keySet)
	u.useEverything(setting)
	// No skill key can be made to live as long as a fixture does.
	execute(t, database, `UPDATE skill_keys SET expires = 2 * expires`)

	f := fixture(t.TempDir())
	if u.schema > 15 && kind == "sqlite" {
		// A backup takes procura.yaml along, whose stand-ins have paths of this machine.
		u.write(u.inState("procura.yaml"), `listen: {http: "127.0.0.1:0", proxy: "127.0.0.1:0"}`+fixtureSettings)
		u.Procura("backup", f.path("all.backup"))
	}
	u.Procura("stop")
	refuseTraces(t, tablesOf(t, database), filepath.Dir(u.State))
	checkpoints, _ := filepath.Glob(u.inState("*.checkpoint"))
	for _, path := range append(checkpoints, u.inState("keys.json")) {
		u.write(f.path("state/"+filepath.Base(path)), u.read(path))
	}
	u.write(f.path("settings.yaml"), strings.TrimSpace(fixtureSettings)+"\n")
	known, err := json.MarshalIndent(u.facts, "", "\t")
	harness.Must(t, err)
	u.write(f.path("facts.json.gz"), packed(known))
	u.write(f.path("database.gz"), packed(dump(t, database)))
	// This fails if the schema has its fixture already.
	harness.Must(t, os.CopyFS(fmt.Sprintf("testdata/%05d-%s", u.schema, kind), os.DirFS(string(f))))
}

func schemaOf(tables map[string][]row) (newest int) {
	for _, migration := range tables["goose_db_version"] {
		version, _ := strconv.Atoi(migration["version_id"])
		newest = max(newest, version)
	}
	return newest
}

func refuseTraces(t *testing.T, tables map[string][]row, folder string) {
	me, err := account.Current()
	harness.Must(t, err)
	host, _ := os.Hostname()
	traces := regexp.MustCompile(fmt.Sprintf(`%s|%s|(^|:")(%s|%s)($|")`,
		regexp.QuoteMeta(folder), regexp.QuoteMeta(testenv.Root()), regexp.QuoteMeta(me.Username), regexp.QuoteMeta(host)))
	for name, rows := range tables {
		for _, r := range rows {
			for column, value := range r {
				if trace := traces.FindString(value); trace != "" {
					t.Fatalf("%s.%s has %s, which is this machine's", name, column, trace)
				}
			}
		}
	}
}

func dump(t *testing.T, database storetest.Database) []byte {
	if database.Driver == "sqlite" {
		execute(t, database, "VACUUM") // free pages may hold what was replaced
		content, err := os.ReadFile(database.Source)
		harness.Must(t, err)
		return content
	}
	text, err := exec.CommandContext(t.Context(), testenv.Program(t, "pg_dump"), "--inserts", "--no-owner", "--no-privileges", database.Source).Output()
	harness.Must(t, err)
	// These lines are for psql, or for one version of the server.
	return regexp.MustCompile(`(?m)^(\\(un)?restrict|SET transaction_timeout|-- Dumped) .*\n`).ReplaceAll(text, nil)
}

func packed(content []byte) string {
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = writer.Write(content)
	_ = writer.Close()
	return out.String()
}
