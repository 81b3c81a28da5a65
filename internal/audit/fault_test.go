package audit

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

var errBroken = errors.New("broken on purpose")

// fault stands in for an operation of the store, and may run it.
type fault func(operation func() error) error

func lost(func() error) error { return errBroken }

func storedDespiteError(operation func() error) error { return errors.Join(operation(), errBroken) }

type faultyStore struct {
	*store.Store
	onAppend, onSync, onRead faultSwitch
}

type faultSwitch struct{ current atomic.Value }

func (s *faultSwitch) set(f fault) { s.current.Store(f) }

func (s *faultSwitch) run(operation func() error) error {
	if f, _ := s.current.Load().(fault); f != nil {
		return f(operation)
	}
	return operation()
}

func (s *faultyStore) ExtendAudit(ctx context.Context, rows []store.AuditRow) error {
	return s.onAppend.run(func() error { return s.Store.ExtendAudit(ctx, rows) })
}

func (s *faultyStore) SyncAudit() error { return s.onSync.run(s.Store.SyncAudit) }

func (s *faultyStore) AuditSeals(ctx context.Context, id int64) (page []store.AuditRow, err error) {
	err = s.onRead.run(func() error {
		page, err = s.Store.AuditSeals(ctx, id)
		return err
	})
	return page, err
}

func (s *faultyStore) mend() {
	s.onAppend.set(nil)
	s.onSync.set(nil)
	s.onRead.set(nil)
}

func eachFaultyLog(t *testing.T, patience time.Duration, test func(*testing.T, *faultyStore, *Log)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, open func() *store.Store) {
		s := &faultyStore{Store: open()}
		test(t, s, openImpatient(t, s, asServed(s.Store, t.TempDir()), patience))
	})
}

func recordsAgain(t *testing.T, l *Log) {
	t.Helper()
	attempt := 0
	eventually(t, "the log recovers", func() bool {
		attempt++
		return l.Record(event(fmt.Sprint("recovered", attempt)), Synced) == nil
	})
}

// Guards against a queue that drops records when it is full or its sink stops.
func TestEachCallIsRecordedOrRefused(t *testing.T) {
	for name, breakStore := range map[string]func(s *faultyStore, stall fault){
		"failing commits": func(s *faultyStore, _ fault) { s.onAppend.set(lost) },
		"stalled commits": func(s *faultyStore, stall fault) { s.onAppend.set(stall) },
		"failing syncs":   func(s *faultyStore, _ fault) { s.onSync.set(lost) },
		"stalled syncs":   func(s *faultyStore, stall fault) { s.onSync.set(stall) },
		"unknown outcome": func(s *faultyStore, _ fault) {
			s.onRead.set(lost)
			s.onAppend.set(storedDespiteError)
		},
	} {
		t.Run(name, func(t *testing.T) {
			eachFaultyLog(t, 300*time.Millisecond, func(t *testing.T, s *faultyStore, l *Log) {
				mended := make(chan struct{})
				var accepted sync.Map
				var calls, refusals atomic.Int64
				inParallel(100, 100, func(caller int, id string) {
					if calls.Add(1) == 1000 {
						breakStore(s, func(operation func() error) error {
							<-mended
							return operation()
						})
					}
					e := event(id)
					if l.Record(e, Durability(caller%2)) != nil {
						refusals.Add(1)
						return
					}
					accepted.Store(id, true)
					finish(l, e)
				})
				s.mend()
				close(mended)
				recordsAgain(t, l)
				if refusals.Load() == 0 {
					t.Error("no call was refused")
				}
				seen := map[string]bool{}
				for _, e := range query(t, l, Filter{}) {
					if _, ok := accepted.LoadAndDelete(e.CorrelationID); seen[e.CorrelationID] || ok && e.Outcome != served {
						t.Fatalf("%s is there twice, or lost its outcome", e.CorrelationID)
					}
					seen[e.CorrelationID] = true
				}
				for id := range accepted.Range {
					t.Fatalf("%s was accepted and is not in the log", id)
				}
				verifyWhole(t, l)
			})
		})
	}
}

func TestACommitThatWasStoredCounts(t *testing.T) {
	eachFaultyLog(t, time.Minute, func(t *testing.T, s *faultyStore, l *Log) {
		s.onAppend.set(storedDespiteError)
		must(t, l.Record(event("one"), Committed))
		must(t, l.Record(event("two"), Committed))
		if report := verifyWhole(t, l); report.Events != 2 {
			t.Errorf("report %+v", report)
		}
	})
}

func TestOutcomesAndSyncsNeedNoOtherCall(t *testing.T) {
	eachFaultyLog(t, time.Minute, func(t *testing.T, s *faultyStore, l *Log) {
		// No checkpoint can ask for the sync.
		l.checkpoint.mu.Lock()
		defer l.checkpoint.mu.Unlock()
		var synced, failed atomic.Bool
		s.onSync.set(func(operation func() error) error {
			synced.Store(true)
			return operation()
		})
		e := event("call")
		must(t, l.Record(e, Committed))
		eventually(t, "the commit is synced", synced.Load)

		s.onAppend.set(func(func() error) error {
			failed.Store(true)
			return errBroken
		})
		finish(l, e)
		eventually(t, "the outcome is tried", failed.Load)
		if got := query(t, l, Filter{}); len(got) != 1 {
			t.Errorf("read %d events while writes fail", len(got))
		}
		s.mend()
		eventually(t, "the outcome is stored", func() bool { return l.currentHead().Row == 2 })
	})
}

func TestNoCheckpointCoversWhatIsNotOnDisk(t *testing.T) {
	eachFaultyLog(t, time.Minute, func(t *testing.T, s *faultyStore, l *Log) {
		s.onSync.set(lost)
		if err := l.Record(event("call"), Synced); !errors.Is(err, errBroken) {
			t.Errorf("Record: %v", err)
		}
		if err := l.Close(); !errors.Is(err, errBroken) {
			t.Errorf("Close: %v", err)
		}
		if content, _ := os.ReadFile(l.checkpoint.path); !strings.HasPrefix(string(content), origin+"\n0\n") {
			t.Errorf("checkpoint %q", content)
		}
	})
}

func TestTheBacklogIsBounded(t *testing.T) {
	s := &faultyStore{Store: storetest.SQLite(t)}
	l := openLog(t, s, optionsIn(t.TempDir()))
	full := make(chan struct{})
	release := sync.OnceFunc(func() { close(full) })
	s.onAppend.set(func(operation func() error) error {
		<-full
		return operation()
	})
	large := strings.Repeat("x", 900<<10)
	inParallel(25, 1, func(_ int, id string) {
		e := event(id)
		e.Reason = large
		if err := l.Record(e, Committed); errors.Is(err, errBacklog) {
			release()
		} else if err != nil {
			t.Error(err)
		}
	})
	verifyWhole(t, l)
}

func TestOpenReadsOnlyPastTheCheckpoint(t *testing.T) {
	s, options := &faultyStore{Store: storetest.SQLite(t)}, optionsIn(t.TempDir())
	l := openLog(t, s, options)
	inParallel(1, 300, func(_ int, id string) { _ = l.Record(event(id), Committed) })
	must(t, l.Close())
	reads := 0
	s.onRead.set(func(operation func() error) error {
		reads++
		return operation()
	})
	if openLog(t, s, options); reads != 1 {
		t.Errorf("Open read %d pages", reads)
	}
}
