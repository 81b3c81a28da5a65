package audit

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

// scene is a log of five batches, one row each, and the means to tamper with it.
type scene struct {
	*testing.T
	store   *store.Store
	db      *sql.DB
	options Options
	log     *Log
	calls   int
	// early is the checkpoint after three batches.
	early []byte
}

func eachScene(t *testing.T, test func(*scene)) {
	t.Helper()
	storetest.EachDatabase(t, func(t *testing.T, database storetest.Database) {
		s := &scene{T: t, store: database.Open(t), options: optionsIn(t.TempDir())}
		var err error
		s.db, err = sql.Open(database.Driver, database.Source)
		must(t, err)
		t.Cleanup(func() { _ = s.db.Close() })
		s.start()
		s.record(3)
		verifyWhole(t, s.log)
		s.early = s.checkpoint()
		s.record(2)
		verifyWhole(t, s.log)
		s.show()
		test(s)
	})
}

func (s *scene) start() { s.log = openLog(s, s.store, s.options) }
func (s *scene) stop()  { must(s, s.log.Close()) }

// crash leaves batches 4 and 5 past the checkpoint.
func (s *scene) crash() {
	s.stop()
	s.setCheckpoint(s.early)
	s.exec("DELETE FROM audit_checkpoints")
}

func (s *scene) record(n int) {
	for range n {
		s.calls++
		must(s, s.log.Record(event(fmt.Sprint("call", s.calls)), Committed))
	}
}

func (s *scene) exec(statements string) {
	_, err := s.db.ExecContext(s.Context(), statements)
	must(s, err)
}

func (s *scene) checkpoint() []byte {
	content, err := os.ReadFile(s.options.CheckpointPath)
	must(s, err)
	return content
}

func (s *scene) setCheckpoint(content []byte) {
	must(s, os.WriteFile(s.options.CheckpointPath, content, 0o600))
}

func (s *scene) expect(pattern string) {
	s.Helper()
	report, err := s.log.Verify(s.Context())
	must(s, err)
	pattern = strings.ReplaceAll(pattern, "TIME", `\(\d{4}-[-\dT:]+Z\)`)
	if !regexp.MustCompile(pattern).MatchString(strings.Join(report.Problems, "\n")) {
		s.Fatalf("problems %q, want %q", report.Problems, pattern)
	}
}

// expectNote checks that the log is whole, and says why rows are not there.
func (s *scene) expectNote(pattern string) {
	s.Helper()
	if notes := verifyWhole(s, s.log).Notes; !regexp.MustCompile(pattern).MatchString(strings.Join(notes, "\n")) {
		s.Fatalf("notes %q, want %q", notes, pattern)
	}
}

// expectForGood checks that neither more calls nor restarts hide the problem.
func (s *scene) expectForGood(pattern string) {
	s.Helper()
	for range 2 {
		s.expect(pattern)
		s.record(6)
		s.stop()
		s.start()
	}
	s.expect(pattern)
}

func copyRow(from, to int) string {
	return fmt.Sprintf("INSERT INTO audit SELECT %d, batch, written, second, agent, run, mac, actor, outcomes, events FROM audit WHERE id = %d", to, from)
}

func TestVerifyFindsAnEditInAnyColumn(t *testing.T) {
	eachScene(t, func(s *scene) {
		s.exec("CREATE TABLE original AS SELECT * FROM audit")
		for _, edit := range []string{
			"batch = 9", "written = written + 1", "second = 0", "agent = 'x'", "run = 'x'", "agent = agent || run, run = ''",
			"mac = (SELECT mac FROM original WHERE id = 1)", "actor = replace(actor, 'owner', 'other')",
			"outcomes = events, events = ''", "events = replace(events, 'allow', 'deny')", "events = ''",
		} {
			s.exec("UPDATE audit SET " + edit + " WHERE id = 3")
			s.expect(`^row 3 in batch \d TIME was edited, moved or inserted; it follows batch 2 TIME$`)
			s.exec("DELETE FROM audit WHERE id = 3; INSERT INTO audit SELECT * FROM original WHERE id = 3")
			verifyWhole(s, s.log)
		}
	})
}

func TestDamageIsFoundAndOutlivesRestarts(t *testing.T) {
	statement := func(text string) func(*scene) { return func(s *scene) { s.exec(text) } }
	for name, damage := range map[string]struct {
		do   func(*scene)
		want string
	}{
		"removed":       {statement("DELETE FROM audit WHERE id = 3"), `^row 3 was removed between batch 2 TIME and batch 4 TIME$`},
		"start removed": {statement("DELETE FROM audit WHERE id < 3"), `^rows 1 to 2 were removed between the start of the log and batch 3`},
		"cut off":       {statement("DELETE FROM audit WHERE id > 3"), `^rows 4 to 5 were (cut off after|removed between) batch 3 TIME`},
		"wiped":         {statement("DELETE FROM audit"), `^rows 1 to 5 were .* the start of the log`},
		"appended":      {statement(copyRow(2, 6)), `^row 6 in batch 2 TIME was edited, moved or inserted`},
		"prepended":     {statement(copyRow(2, -1)), `^row -1 in batch 2`},
		"far ahead":     {statement(copyRow(2, 1<<63-1)), `^row 9223372036854775807 in batch 2`},
		"reordered": {
			statement("UPDATE audit SET id = -id WHERE id IN (2, 3); UPDATE audit SET id = 5 + id WHERE id < 0"),
			`^row 2 in batch 3 `,
		},
		"checkpoint removed": {func(s *scene) {
			s.exec("DELETE FROM audit_checkpoints")
			must(s, os.Remove(s.options.CheckpointPath))
		}, `^the checkpoint was missing at 2[^\n]*$`},
		"checkpoint emptied": {func(s *scene) { s.setCheckpoint(nil) }, `^the checkpoint was forged[^\n]*$`},
		"cut off with a checkpoint to match": {func(s *scene) {
			s.exec("DELETE FROM audit WHERE id = 5")
			s.setCheckpoint(bytes.ReplaceAll(s.checkpoint(), []byte(`":5`), []byte(`":4`)))
		}, `^the checkpoint was forged`},
	} {
		t.Run(name+" while running", func(t *testing.T) {
			eachScene(t, func(s *scene) {
				damage.do(s)
				s.expectForGood(damage.want)
			})
		})
		t.Run(name+" while stopped", func(t *testing.T) {
			eachScene(t, func(s *scene) {
				s.stop()
				damage.do(s)
				s.start()
				s.expectForGood(damage.want)
			})
		})
	}
}

func TestTheTailIsNotSignedBlindly(t *testing.T) {
	eachScene(t, func(s *scene) {
		s.crash()
		s.start()
		if report := verifyWhole(s, s.log); report.Batches != 5 {
			s.Errorf("an honest tail: %+v", report)
		}
		s.crash()
		s.exec("UPDATE audit SET events = replace(events, 'GET', 'PUT') WHERE id = 5")
		s.start()
		s.expectForGood(`^row 5 in batch 5 TIME was edited`)
		s.exec("DELETE FROM audit WHERE id = 5")
		s.expect(`^row 5 was removed`)
	})
}

func TestRowsFromAnotherCopyChangeTheRoot(t *testing.T) {
	eachScene(t, func(s *scene) {
		s.crash()
		s.exec("CREATE TABLE fork AS SELECT * FROM audit WHERE id = 4; DELETE FROM audit WHERE id > 3")
		s.start()
		s.record(2)
		s.exec("DELETE FROM audit WHERE id = 4; INSERT INTO audit SELECT * FROM fork")
		s.expectForGood(`^the log up to batch \d+ TIME is not the one that was signed`)
	})
}

func TestAnotherKeyKeepsTheOldCheckpoint(t *testing.T) {
	eachScene(t, func(s *scene) {
		s.stop()
		original := s.checkpoint()
		s.options.Key = secret.New(strings.Repeat("x", 32))
		s.start()
		s.expect(`signed with another key.*\nrow 1 in batch 1`)
		if kept, _ := os.ReadFile(s.options.CheckpointPath + ".rejected"); !bytes.Equal(kept, original) {
			s.Errorf("kept %q", kept)
		}
	})
}

func TestQueryPassesOverAnUnreadableRecord(t *testing.T) {
	eachScene(t, func(s *scene) {
		s.exec("UPDATE audit SET events = '{' WHERE id = 2")
		count := 0
		err := s.log.Query(s.Context(), Filter{}, func(Event) error {
			count++
			return nil
		})
		if count != 4 || err == nil || !strings.Contains(err.Error(), "batch 2") {
			s.Errorf("%d events and %v", count, err)
		}
	})
}
