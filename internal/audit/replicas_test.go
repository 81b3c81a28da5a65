package audit

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"testing"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

// eachFleet is eachScene with a second replica, which has written batch 6. Batch 7 is the first's again.
func eachFleet(t *testing.T, test func(first, second *scene)) {
	t.Helper()
	eachScene(t, func(first *scene) {
		if !first.store.Shared() {
			return
		}
		second := first.join()
		second.record(1)
		first.record(1)
		second.show()
		first.show()
		test(first, second)
	})
}

// join starts a replica with an empty state folder.
func (s *scene) join() *scene {
	joined := &scene{T: s.T, store: s.store, db: s.db, options: optionsIn(s.TempDir()), calls: s.calls + 1000}
	joined.start()
	return joined
}

// show does now what a replica does each second.
func (s *scene) show() { must(s, s.log.keepCheckpoint(s.Context())) }

func TestReplicasWriteOneLog(t *testing.T) {
	t.Parallel()
	storetest.EachDatabase(t, func(t *testing.T, database storetest.Database) {
		if !database.Open(t).Shared() {
			return
		}
		var logs []*Log
		for range 3 {
			logs = append(logs, openLog(t, database.Open(t), optionsIn(t.TempDir())))
		}
		inParallel(30, 40, func(caller int, id string) {
			l, e := logs[caller%3], event(id)
			e.Run = fmt.Sprint("run", caller)
			if err := l.Record(e, Committed); err != nil {
				t.Error(err)
			}
			if finish(l, e); id == "0-20" {
				verifyWhole(t, l)
			}
		})
		for _, l := range logs {
			must(t, l.await(l.commits))
		}
		logs = append(logs, openLog(t, database.Open(t), optionsIn(t.TempDir())))
		want := verifyWhole(t, logs[0])
		for i, l := range logs {
			if got := verifyWhole(t, l); got.Events != 1200 || got.Root != want.Root {
				t.Errorf("replica %d reports %+v, and the first %+v", i, got, want)
			}
		}
		for _, e := range query(t, logs[3], Filter{}) {
			if e.Outcome != served {
				t.Fatalf("%s has outcome %+v", e.CorrelationID, e.Outcome)
			}
		}
		db, err := sql.Open(database.Driver, database.Source)
		must(t, err)
		defer func() { _ = db.Close() }()
		var gapless bool
		must(t, db.QueryRowContext(t.Context(), "SELECT max(id) = count(*) AND max(batch) = count(DISTINCT batch) FROM audit").Scan(&gapless))
		if !gapless {
			t.Error("the numbers have gaps")
		}
	})
}

func TestEveryReplicaSeesDamage(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]struct{ sql, want string }{
		"edited":                     {"UPDATE audit SET events = replace(events, 'GET', 'PUT') WHERE id = 6", `^row 6 in batch 6 TIME was edited`},
		"copied to the end":          {copyRow(6, 8) + "; UPDATE audit SET batch = 8 WHERE id = 8", `^row 8 in batch 8 TIME was edited, moved or inserted`},
		"cut with all copies":        {"DELETE FROM audit WHERE id > 5; DELETE FROM audit_checkpoints", `^rows 6 to 7 were (cut off|removed)`},
		"removed and closed up":      {"DELETE FROM audit WHERE id = 6; UPDATE audit SET id = 6, batch = 6 WHERE id = 7", `row 7 was (cut off|removed)|not the one that was signed`},
		"swapped":                    {"UPDATE audit SET id = -id WHERE id > 5; UPDATE audit SET id = 13 + id, batch = 13 + id WHERE id < 0", `not the one that was signed|was edited, moved`},
		"a checkpoint's copy forged": {"INSERT INTO audit_checkpoints VALUES ('other', 9, 'text')", `^1 of the checkpoints .* are forged`},
	} {
		t.Run(name, func(t *testing.T) {
			eachFleet(t, func(first, second *scene) {
				first.exec(damage.sql)
				first.show()
				for _, replica := range []*scene{first.join(), second, first} {
					replica.expect(damage.want)
					replica.record(1)
				}
				second.expectForGood(damage.want)
			})
		})
	}
}

// A replica that starts on a log that was put back, checkpoints and all, cannot know. It does once a witness returns.
func TestAForkShowsOnEveryReplica(t *testing.T) {
	t.Parallel()
	eachFleet(t, func(first, second *scene) {
		first.stop()
		second.stop()
		first.exec("DELETE FROM audit WHERE id > 3; DELETE FROM audit_checkpoints")
		must(t, first.store.PutAuditCheckpoint(t.Context(), store.AuditNote{Name: "old", Row: 3, Note: string(first.early)}))
		third := first.join()
		third.record(6)
		verifyWhole(t, third.log)
		first.start()
		for _, replica := range []*scene{third, first} {
			replica.expect(`is not the one that was signed`)
		}
	})
}

// Guards against a finding for ever, when one broker becomes several and a new one happens to start first.
func TestALogThatNobodyHasSignedIsAFindingUntilItsKeeperReturns(t *testing.T) {
	t.Parallel()
	eachFleet(t, func(first, second *scene) {
		first.stop()
		second.stop()
		first.exec("DELETE FROM audit_checkpoints")
		early := first.join()
		early.expectForGood(`^the checkpoint was missing[^\n]*$`)
		early.show()
		must(t, first.store.PutAuditCheckpoint(t.Context(), store.AuditNote{Name: "old", Row: 3, Note: string(first.early)}))
		later := first.join()
		later.expect(`^the checkpoint was missing[^\n]*$`)

		first.start()
		for _, replica := range []*scene{early, later, first} {
			verifyWhole(t, replica.log)
		}
		first.stop()
		early.stop()
		later.stop()
		first.exec("DELETE FROM audit_checkpoints")
		early.start()
		verifyWhole(t, early.log)
	})
}

func TestAKeeperThatReturnsDoesNotVouchForACut(t *testing.T) {
	t.Parallel()
	eachFleet(t, func(first, second *scene) {
		first.stop()
		second.stop()
		first.exec("DELETE FROM audit WHERE id > 4; DELETE FROM audit_checkpoints")
		early := first.join()
		early.record(5)
		first.start()
		early.expectForGood(`(?s)^the checkpoint was missing.*not the one that was signed`)
	})
}

func TestOwnRowsAreSignedAsTheyWereWritten(t *testing.T) {
	t.Parallel()
	eachFleet(t, func(first, second *scene) {
		second.record(1)
		first.record(1)
		first.exec("DELETE FROM audit WHERE id = 9")
		first.expect(`^row 9 was cut off`)
	})
}

func TestACommitThatLandsLateIsStoredOnce(t *testing.T) {
	t.Parallel()
	eachFleet(t, func(first, second *scene) {
		slow := &lateStore{Store: first.store}
		l := openLog(t, slow, optionsIn(t.TempDir()))
		must(t, l.Record(event("late"), Committed))
		second.record(1)
		if first.store.ExtendAudit(t.Context(), slow.held) == nil {
			t.Error("the first attempt was stored after the second")
		}
		if report := verifyWhole(t, second.log); report.Events != 9 {
			t.Errorf("report %+v", report)
		}
	})
}

// lateStore holds its first append back, as a network may.
type lateStore struct {
	*store.Store
	held []store.AuditRow
}

func (s *lateStore) ExtendAudit(ctx context.Context, rows []store.AuditRow) error {
	if s.held != nil {
		return s.Store.ExtendAudit(ctx, rows)
	}
	s.held = []store.AuditRow{rows[0]}
	s.held[0].MAC = append([]byte{}, rows[0].MAC...)
	return errBroken
}

func TestARestoreIsVisibleAndVerifies(t *testing.T) {
	t.Parallel()
	eachScene(t, func(s *scene) {
		all := []*scene{s}
		if s.store.Shared() {
			all = append(all, s.join())
		}
		for _, replica := range all {
			replica.stop()
		}
		s.exec("DELETE FROM audit WHERE id > 4; DELETE FROM audit_checkpoints")
		if Restore(t.Context(), s.store, s.options, []byte("forged"), Actor{}) == nil {
			t.Error("a forged checkpoint was restored")
		}
		must(t, Restore(t.Context(), s.store, s.options, s.early, Actor{User: "owner"}))
		for i := range all {
			replica := all[len(all)-1-i]
			replica.start()
			replica.record(3)
			replica.expectNote(`^the log was restored at .* ends with row 4: row 5 was lost`)
		}
		if got := query(t, s.log, Filter{Kind: Admin}); len(got) != 1 || got[0].Operation != "audit.restore" {
			t.Errorf("recorded %+v", got)
		}
		_, err := os.Stat(s.options.CheckpointPath + ".rejected")
		if err == nil {
			t.Error("a checkpoint was rejected")
		}
	})
}
