//go:build unix

package audit

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkCall measures one Record and one Finish on SQLite. Run it with -cpu 1.
func BenchmarkCall(b *testing.B) {
	for _, load := range []struct{ callers, runs int }{{1, 1}, {16, 1}, {32, 1}, {32, 32}} {
		b.Run(fmt.Sprintf("callers=%d/runs=%d", load.callers, load.runs), func(b *testing.B) {
			s := storetest.SQLite(b)
			l := openLog(b, s, asServed(s, b.TempDir()))
			b.ReportAllocs()
			b.ResetTimer()
			start := cpuTime(b)
			var group sync.WaitGroup
			for caller := range load.callers {
				group.Go(func() {
					e := event("")
					e.Run += strconv.Itoa(caller % load.runs)
					for i := caller; i < b.N; i += load.callers {
						e.Time, e.CorrelationID, e.Outcome = time.Now(), strconv.Itoa(1e15+i), Outcome{}
						if err := l.Record(e, Committed); err != nil {
							b.Error(err)
						}
						finish(l, e)
					}
				})
			}
			group.Wait()
			b.ReportMetric(float64(cpuTime(b)-start)/float64(b.N), "cpu-ns/op")
			b.ReportMetric(float64(b.N)/float64(l.currentHead().Batch), "calls/batch")
		})
	}
}

func BenchmarkTally(b *testing.B) {
	row, tally := rowOf(b, event(NewCorrelationID())), NewTally(0)
	const events = 16
	row.Events = slices.Repeat(row.Events, events)
	start := cpuTime(b)
	for b.Loop() {
		tally.Add(row)
	}
	b.ReportMetric(float64(cpuTime(b)-start)/float64(b.N)/events, "cpu-ns/event")
}

func BenchmarkEncode(b *testing.B) {
	e := event("0123456789abcdef")
	b.Run("append", func(b *testing.B) {
		var line []byte
		for b.Loop() {
			line, _ = appendEvent(line[:0], e)
			line = appendOutcome(appendActor(line, &e.Actor), e.CorrelationID, &served)
		}
	})
	b.Run("json", func(b *testing.B) {
		for b.Loop() {
			_, _ = json.Marshal(e)
			_, _ = json.Marshal(&served)
		}
	})
}

var logSize = flag.Int("events", 100_000, "the size of the log that BenchmarkSearch reads")

// BenchmarkSearch reads a SQLite log in which ten agents take turns, one call every 250 ms.
func BenchmarkSearch(b *testing.B) {
	s, options := storetest.SQLite(b), optionsIn(b.TempDir())
	l, e := openLog(b, s, options), event("")
	for i := range *logSize {
		e.Time, e.CorrelationID, e.Outcome = noon.Add(time.Duration(i)*time.Second/4), strconv.Itoa(i), Outcome{}
		e.Agent, e.Run = fmt.Sprint("agent", i/4%10), fmt.Sprint("run", i/4000, "-", i/4%10)
		commit, err := l.enqueue(e, Synced)
		must(b, err)
		finish(l, e)
		if i%400 == 0 {
			must(b, commit.wait())
		}
	}
	must(b, l.Close())
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			must(b, openLog(b, s, options).Close())
		}
	})
	l = openLog(b, s, options)
	middle := noon.Add(e.Time.Sub(noon) / 2)
	for name, f := range map[string]Filter{
		"agent and hour": {Agent: "agent3", Since: middle, Until: middle.Add(time.Hour)},
		"run":            {Run: "run1-1"},
		"last 50":        {Last: 50},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(query(b, l, f))), "events")
			}
		})
	}
	b.Run("verify", func(b *testing.B) {
		for b.Loop() {
			verifyWhole(b, l)
		}
	})
}

// BenchmarkReplicas is the time for one event when 96 callers are spread over replicas on one PostgreSQL.
func BenchmarkReplicas(b *testing.B) {
	for _, replicas := range []int{1, 3, 8} {
		b.Run(fmt.Sprint(replicas), func(b *testing.B) {
			url, logs := secret.New(storetest.PostgresURL(b)), make([]*Log, replicas)
			for i := range logs {
				db, err := store.OpenPostgres(b.Context(), url)
				must(b, err)
				b.Cleanup(func() { _ = db.Close() })
				logs[i] = openLog(b, db, optionsIn(b.TempDir()))
			}
			b.ResetTimer()
			inParallel(96, b.N/96+1, func(caller int, id string) {
				if err := logs[caller%replicas].Record(event(id), Committed); err != nil {
					b.Error(err)
				}
			})
		})
	}
}
