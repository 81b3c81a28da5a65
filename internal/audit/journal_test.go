package audit

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

// asServed returns the options that a broker has on s.
func asServed(s *store.Store, folder string) Options {
	options := optionsIn(folder)
	if !s.Shared() {
		options.JournalPath = filepath.Join(folder, "audit.journal")
	}
	return options
}

func wantIDs(t *testing.T, l *Log, want ...string) {
	t.Helper()
	var got []string
	for _, e := range query(t, l, Filter{}) {
		got = append(got, e.CorrelationID)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the log has %q, want %q", got, want)
	}
	verifyWhole(t, l)
}

// hold makes commits wait until the function that it returns is called, and then go as then says.
func hold(s *faultyStore, then fault) (release func()) {
	released := make(chan struct{})
	s.onAppend.set(func(operation func() error) error {
		<-released
		return then(operation)
	})
	return func() { close(released) }
}

func asUsual(operation func() error) error { return operation() }

// journalOf returns a journal as a process leaves it that dies before it has committed the events.
func journalOf(t *testing.T, ids ...string) []byte {
	t.Helper()
	s := &faultyStore{Store: storetest.SQLite(t)}
	options := asServed(s.Store, t.TempDir())
	l := openLog(t, s, options)
	defer hold(s, asUsual)()
	for _, id := range ids {
		must(t, l.Record(event(id), Committed))
	}
	content, err := os.ReadFile(options.JournalPath)
	must(t, err)
	return content
}

func TestAStartCommitsWhatTheJournalHasAndTheDatabaseLacks(t *testing.T) {
	whole := journalOf(t, "first", "second", "third")
	cut, _, _ := bytes.Cut(whole, []byte("third"))
	for name, c := range map[string]struct {
		journal      []byte
		stored, want []string
	}{
		"none stored": {whole, nil, []string{"first", "second", "third"}},
		"some stored": {whole, []string{"other", "first"}, []string{"other", "first", "second", "third"}},
		"all stored":  {whole, []string{"first", "second", "third"}, []string{"first", "second", "third"}},
		"forged":      {bytes.Replace(whole, []byte("third"), []byte("thief"), 1), nil, []string{"first", "second"}},
		"cut":         {cut, nil, []string{"first", "second"}},
		"not one":     {bytes.Repeat([]byte{0xff}, 3*pageBytes), nil, nil},
	} {
		t.Run(name, func(t *testing.T) {
			s := storetest.SQLite(t)
			options := asServed(s, t.TempDir())
			l := openLog(t, s, options)
			for _, id := range c.stored {
				must(t, l.Record(event(id), Committed))
			}
			must(t, l.Close())
			for range 2 {
				must(t, os.WriteFile(options.JournalPath, c.journal, 0o600))
				l = openLog(t, s, options)
				wantIDs(t, l, c.want...)
				must(t, l.Close())
			}
			if _, err := os.Stat(options.JournalPath); err == nil {
				t.Error("an empty journal is left behind")
			}
		})
	}
}

func TestAFailedCommitKeepsEachCallThatWentAheadOnce(t *testing.T) {
	for name, failure := range map[string]fault{"lost": lost, "stored": storedDespiteError} {
		t.Run(name, func(t *testing.T) {
			s := &faultyStore{Store: storetest.SQLite(t)}
			l := openLog(t, s, asServed(s.Store, t.TempDir()))
			s.onRead.set(lost)
			release := hold(s, failure)
			ahead := event("ahead")
			must(t, l.Record(ahead, Committed))
			finish(l, ahead)
			release()
			eventually(t, "the commit fails", func() bool { return l.Health() != nil })
			s.onAppend.set(lost)
			if l.Record(event("refused"), Committed) == nil {
				t.Error("a call went ahead while the database failed")
			}
			s.mend()
			must(t, l.Record(event("after"), Synced))
			wantIDs(t, l, "ahead", "after")
			if got := query(t, l, Filter{})[0].Outcome; got != served {
				t.Errorf("the outcome is %+v", got)
			}
		})
	}
}

// A call that waited for something is recorded after calls that began later.
func TestAStartKeepsTheOrderOfTwoBatches(t *testing.T) {
	s := &faultyStore{Store: storetest.SQLite(t)}
	options := asServed(s.Store, t.TempDir())
	l := openLog(t, s, options)
	taken, released := make(chan struct{}), make(chan struct{})
	defer close(released)
	tell := sync.OnceFunc(func() { close(taken) })
	s.onAppend.set(func(operation func() error) error {
		tell()
		<-released
		return operation()
	})
	for i, id := range []string{"first", "slow", "last"} {
		e := event(id)
		e.Time = noon.Add([]time.Duration{2, 1, 3}[i])
		must(t, l.Record(e, Committed))
		<-taken
	}
	content, err := os.ReadFile(options.JournalPath)
	must(t, err)
	next := storetest.SQLite(t)
	options = asServed(next, t.TempDir())
	must(t, os.WriteFile(options.JournalPath, content, 0o600))
	wantIDs(t, openLog(t, next, options), "first", "slow", "last")
}

func TestReadersSeeAnEventThatWasStoredDespiteAnError(t *testing.T) {
	s := &faultyStore{Store: storetest.SQLite(t)}
	l := openLog(t, s, asServed(s.Store, t.TempDir()))
	s.onRead.set(lost)
	s.onAppend.set(storedDespiteError)
	must(t, l.Record(event("ahead"), Committed))
	_ = l.await(l.commits) // which of two rounds fails depends on the timer
	s.mend()
	wantIDs(t, l, "ahead")
}

func TestAnExportIsRefusedWhileTheJournalOwesACall(t *testing.T) {
	s := &faultyStore{Store: storetest.SQLite(t)}
	l := openLog(t, s, asServed(s.Store, t.TempDir()))
	s.onAppend.set(lost)
	must(t, l.Record(event("ahead"), Committed))
	var file []byte
	export := func() error {
		return l.Export(t.Context(), Period{}, func(line []byte) error {
			file = append(file, line...)
			return nil
		})
	}
	if err := export(); err == nil || !strings.Contains(err.Error(), "journal") || file != nil {
		t.Errorf("got %v and %s", err, file)
	}
	s.mend()
	if must(t, export()); !bytes.Contains(file, []byte("ahead")) {
		t.Errorf("the export is %s", file)
	}
}

func TestALogLeavesTheJournalOfItsSuccessor(t *testing.T) {
	s := storetest.SQLite(t)
	options := asServed(s, t.TempDir())
	l := openLog(t, s, options)
	must(t, os.Remove(options.JournalPath))
	must(t, os.WriteFile(options.JournalPath, nil, 0o600))
	must(t, l.Close())
	_, err := os.Stat(options.JournalPath)
	must(t, err)
}

func TestOnlyReadsThatFitGoAheadOfTheDatabase(t *testing.T) {
	change, large := event("change"), event("large")
	change.Kind, large.Reason = Admin, strings.Repeat("x", pageBytes)
	for _, c := range []struct {
		*Event
		Durability
	}{{event("write"), Synced}, {change, Committed}, {large, Committed}} {
		s := &faultyStore{Store: storetest.SQLite(t)}
		l := openLog(t, s, asServed(s.Store, t.TempDir()))
		if s.onAppend.set(lost); l.Record(c.Event, c.Durability) == nil {
			t.Errorf("the %s went ahead", c.CorrelationID)
		}
	}
}

// A full disk shows in the same way.
func TestAJournalThatCannotBeWrittenIsPassedOver(t *testing.T) {
	s := &faultyStore{Store: storetest.SQLite(t)}
	options := asServed(s.Store, t.TempDir())
	l := openLog(t, s, options)
	must(t, os.Truncate(options.JournalPath, 0))
	must(t, l.Record(event("stored"), Committed))
	if s.onAppend.set(lost); l.Record(event("refused"), Committed) == nil {
		t.Error("a call went ahead with no record")
	}
	// A page that took nothing owes nothing, and paying it would pass for a commit.
	if l.behind() {
		t.Error("an empty page is owed")
	}
	s.mend()
	must(t, l.Record(event("after"), Committed))
	wantIDs(t, l, "stored", "after")
}

func TestRunsThatTakeTurnsKeepTheirOrder(t *testing.T) {
	s := storetest.SQLite(t)
	l := openLog(t, s, asServed(s, t.TempDir()))
	var all []string
	byRun := map[string][]string{}
	for i := range 5000 {
		e := event(fmt.Sprint(i))
		e.Run = fmt.Sprint("run", i%3)
		must(t, l.Record(e, Committed))
		finish(l, e)
		if all, byRun[e.Run] = append(all, e.CorrelationID), append(byRun[e.Run], e.CorrelationID); len(all) == orderedRows/2 {
			wantIDs(t, l, all...)
		}
	}
	for run, want := range byRun {
		got := query(t, l, Filter{Run: run})
		if !slices.EqualFunc(got, want, func(e Event, id string) bool { return e.CorrelationID == id && e.Outcome == served }) {
			t.Errorf("%s has %d events of %d, or some are out of order or lack their outcome", run, len(got), len(want))
		}
	}
}
