package audit

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

// moment returns a time after all rows so far and before all later ones.
func moment() time.Time {
	time.Sleep(2 * time.Millisecond)
	return time.Now().Truncate(time.Millisecond)
}

func (s *scene) prune(p Pruning) Pruned {
	s.Helper()
	if p.Through == 0 {
		p.Through = math.MaxInt64
	}
	pruned, err := s.log.Prune(s.Context(), p)
	must(s, err)
	return pruned
}

func TestPruningIsToldFromDeletion(t *testing.T) {
	t.Parallel()
	eachScene(t, func(s *scene) {
		if got := s.prune(Pruning{Before: noon}); got != (Pruned{}) || s.log.LastRow() != 5 {
			s.Errorf("with nothing to prune: %+v", got)
		}
		before := moment()
		s.record(2)
		if got := s.prune(Pruning{Before: before, Actor: Actor{User: "owner"}}); got != (Pruned{Rows: 5, Events: 5}) {
			s.Errorf("pruned %+v", got)
		}
		if got := query(s, s.log, Filter{}); len(got) != 3 || got[2].Operation != "audit.prune" || got[2].User != "owner" {
			s.Errorf("left %+v", got)
		}
		s.crash() // leaves a checkpoint from before the rows that remain
		s.start()
		s.expectNote(`^rows 1 to 5 were written before .* and pruned by the broker`)

		s.exec("DELETE FROM audit WHERE id = 6")
		s.expect(`^row 6 was removed`)
		s.exec("UPDATE audit_marks SET audit_row = 6")
		s.expect(`^row 6 was removed`)
		must(s, s.store.MoveAuditMark(s.Context(), 6, store.AuditNote{Name: prunedOrigin, Row: 8, Note: string(s.checkpoint())}))
		s.expect(`^rows 1 to 6 were removed`)
	})
}

func TestAPruningFromBeforeARestoreExcusesNoDeletion(t *testing.T) {
	t.Parallel()
	eachScene(t, func(s *scene) {
		s.exec("CREATE TABLE backup AS SELECT * FROM audit WHERE id <= 3")
		s.record(5)
		s.prune(Pruning{Before: moment()})
		kept, err := s.store.AuditMark(s.Context(), prunedOrigin)
		must(s, err)
		s.stop()
		s.exec("DELETE FROM audit; DELETE FROM audit_marks; DELETE FROM audit_checkpoints; INSERT INTO audit SELECT * FROM backup")
		must(s, Restore(s.Context(), s.store, s.options, s.early, Actor{}))
		s.start()
		s.record(2)
		pruned := s.prune(Pruning{Before: moment()})
		s.expectNote(`^rows 1 to 6 were written before`)

		s.exec("DELETE FROM audit")
		must(s, s.store.MoveAuditMark(s.Context(), pruned.Rows, kept))
		s.expect(`^rows 1 to 7 were cut off`)
	})
}

func TestPruningDoesNotWashDamageAway(t *testing.T) {
	t.Parallel()
	for statement, want := range map[string]string{
		"DELETE FROM audit WHERE id = 2":                            `^before it was pruned, row 2 was removed[^\n]*$`,
		"UPDATE audit SET written = 1 << 30, run = '' WHERE id = 2": `^before it was pruned, row 2 in batch 2 TIME was edited[^\n]*$`,
	} {
		t.Run("", func(t *testing.T) {
			eachScene(t, func(s *scene) {
				s.exec(statement)
				for range 2 {
					s.prune(Pruning{Before: moment()})
					s.expect(want)
				}
			})
		})
	}
}

func TestPruningSparesWhatIsNotCountedOrDelivered(t *testing.T) {
	t.Parallel()
	eachScene(t, func(s *scene) {
		if got := s.prune(Pruning{Before: moment(), Exporting: true}); got != (Pruned{Undelivered: true}) {
			s.Errorf("before any delivery: %+v", got)
		}
		parcel, err := s.log.Undelivered(s.Context())
		must(s, err)
		must(s, s.log.Delivered(s.Context(), parcel))
		if err := s.log.Delivered(s.Context(), parcel); !errors.Is(err, store.ErrMoved) {
			s.Errorf("a second replica's delivery: %v", err)
		}
		s.record(2)
		if got := s.prune(Pruning{Before: moment(), Through: 2}); got != (Pruned{Rows: 2, Events: 2}) {
			s.Errorf("with two rows counted: %+v", got)
		}
		if got := s.prune(Pruning{Before: moment()}); got != (Pruned{Rows: 3, Events: 3, Undelivered: true}) {
			s.Errorf("with five rows delivered: %+v", got)
		}
		must(s, s.log.AbandonDelivery(s.Context(), Actor{}))
		if got := s.prune(Pruning{Before: moment()}); got != (Pruned{Rows: 5, Events: 5}) {
			s.Errorf("with the export given up: %+v", got)
		}
		verifyWhole(s, s.log)
	})
}

func TestPruningInStepsWhileOthersWriteAndVerify(t *testing.T) {
	t.Parallel()
	eachScene(t, func(s *scene) {
		other := s
		if s.store.Shared() {
			other = s.join()
		}
		write := func(round int) {
			inParallel(50, 30, func(caller int, id string) {
				e := event(fmt.Sprint(round, id))
				e.Run = fmt.Sprint("run", caller)
				if err := []*scene{s, other}[caller%2].log.Record(e, Committed); err != nil {
					s.Error(err)
				}
			})
		}
		write(1)
		before, done := moment(), make(chan struct{})
		go func() {
			defer close(done)
			inParallel(2, 1, func(caller int, _ string) {
				if caller == 0 {
					write(2)
				} else if got, err := s.log.Prune(s.Context(), Pruning{Before: before, Through: math.MaxInt64}); err != nil || got.Events != 1505 {
					s.Errorf("pruned %+v, %v", got, err)
				}
			})
		}()
		for busy := true; busy; {
			select {
			case <-done:
				busy = false
			default:
			}
			if report, err := other.log.Verify(s.Context()); err != nil || len(report.Problems) > 0 || !busy && report.Events != 1501 {
				s.Errorf("report %+v, %v", report, err)
			}
		}
	})
}

func TestPrunedSpaceIsUsedAgain(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "procura.db")
	var sizes []int64
	for options := optionsIn(t.TempDir()); len(sizes) < 2; {
		db, err := store.OpenSQLite(t.Context(), path)
		must(t, err)
		s := &scene{T: t, log: openLog(t, db, options)}
		inParallel(1, 40, func(_ int, id string) {
			e := event(id)
			e.Reason = strings.Repeat("x", 100<<10)
			_ = s.log.Record(e, Committed)
		})
		s.prune(Pruning{Before: moment()})
		must(t, errors.Join(s.log.Close(), db.Close()))
		info, err := os.Stat(path)
		must(t, err)
		sizes = append(sizes, info.Size())
	}
	if sizes[0] < 4<<20 || sizes[1] > sizes[0]+200<<10 {
		t.Errorf("the file grew from %d to %d bytes", sizes[0], sizes[1])
	}
}
