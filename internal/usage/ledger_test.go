package usage

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/policy/policytest"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
)

type scene struct {
	*testing.T
	*Ledger
	db     *store.Store
	log    *audit.Log
	policy *policy.Policy
	now    time.Time
}

func eachScene(t *testing.T, test func(*scene)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, open func() *store.Store) {
		s := &scene{T: t, db: open(), now: time.Now().Truncate(time.Second)}
		var err error
		s.log, err = audit.Open(t.Context(), s.db, audit.Options{Key: secret.New(strings.Repeat("k", 32)), CheckpointPath: filepath.Join(t.TempDir(), "checkpoint")})
		testenv.Must(t, err)
		t.Cleanup(func() { _ = s.log.Close() })
		s.declare(policy.Agent{})
		s.start()
		test(s)
	})
}

// start opens a ledger with no worker, in place of one that loses all that it has not stored.
func (s *scene) start() {
	var err error
	s.Ledger, err = Open(s.Context(), s.db, s.log, func() *policy.Policy { return s.policy }, func() bool { return true }, slog.New(slog.DiscardHandler))
	testenv.Must(s, err)
	testenv.Must(s, s.Close())
}

func (s *scene) declare(lead policy.Agent) {
	s.policy = policy.New(policy.File{Catalogue: policytest.Catalogue, Agents: map[string]policy.Agent{"lead": lead}, Digest: fmt.Sprint(lead)}, nil)
}

// record stores random events of the last two days, from several callers at once.
func (s *scene) record(seed uint64, n int) {
	var callers sync.WaitGroup
	for caller := range uint64(20) {
		callers.Go(func() {
			random := rand.New(rand.NewPCG(seed, caller))
			one := func(values ...string) string { return values[random.IntN(len(values))] }
			for range n / 20 {
				e := &audit.Event{
					Time: s.now.Add(-time.Duration(random.IntN(48*3600)) * time.Second), CorrelationID: audit.NewCorrelationID(),
					Actor: audit.Actor{Agent: one("lead", "helper"), User: one("ann", "ann", "bob")}, Kind: audit.Kind(one("http", "http", "tcp", "dns")),
					Connector: one("acme", "model", ""), Decision: audit.Decision(one("allow", "allow", "allow", "deny")), Count: random.Int64N(3),
				}
				e.Run, e.Billable = e.Agent+e.User, e.Connector == "model"
				if err := s.log.Record(e, audit.Committed); err != nil {
					s.Error(err)
				}
			}
		})
	}
	callers.Wait()
}

func (s *scene) query(f audit.Filter) (events []audit.Event) {
	testenv.Must(s, s.log.Query(s.Context(), f, func(e audit.Event) error {
		events = append(events, e)
		return nil
	}))
	return events
}

// agrees compares the sums with a count of the log itself.
func (s *scene) agrees() {
	s.Helper()
	for _, person := range []string{"", "bob"} {
		chart, err := s.ChartRecent(s.Context(), person, 49*time.Hour, s.now)
		testenv.Must(s, err)
		buckets, billed := make([]Bucket, len(chart.Buckets)), map[string]int64{}
		for i := range buckets {
			buckets[i].Start = chart.Buckets[0].Start.Add(time.Duration(i) * chart.Step)
		}
		for _, e := range s.query(audit.Filter{User: person}) {
			n, bucket := max(e.Count, 1), &buckets[e.Time.Sub(buckets[0].Start)/chart.Step]
			if e.Billable && e.Decision == audit.Allow {
				billed[e.Agent] += n
			}
			if e.Kind != audit.DNS && e.Decision == audit.Allow {
				bucket.Allowed += n
			} else if e.Kind != audit.DNS {
				bucket.Refused += n
			}
		}
		testenv.DeepEqual(s, "the chart for "+person, chart.Buckets, buckets)
		bills, err := s.Bills(s.Context(), person, s.now.AddDate(0, 0, -3), s.now.Add(time.Second))
		testenv.Must(s, err)
		got := map[string]int64{}
		for _, bill := range bills {
			got[bill.Agent] = bill.Calls
		}
		testenv.DeepEqual(s, "the bills for "+person, got, billed)
	}
}

func TestSumsAreExactAfterACrashAndARebuild(t *testing.T) {
	eachScene(t, func(s *scene) {
		s.record(1, 200)
		s.agrees()
		s.record(2, 200)
		s.start()
		var load sync.WaitGroup
		load.Go(func() { s.record(3, 400) })
		for range 5 {
			testenv.Must(s, s.Settle(s.Context()))
		}
		load.Wait()
		s.agrees()
		testenv.Must(s, s.Rebuild(s.Context()))
		s.agrees()
	})
}

func TestSumsAreExactWhenTheyOverflowMemory(t *testing.T) {
	eachScene(t, func(s *scene) {
		s.record(1, maxSums+500)
		if s.live.After == 0 {
			s.Fatal("the tally has kept everything")
		}
		s.agrees()
	})
}

func TestAGuidedSearchFindsWhatAQueryDoes(t *testing.T) {
	eachScene(t, func(s *scene) {
		s.record(1, 400)
		testenv.Must(s, s.log.Record(&audit.Event{Time: s.now.AddDate(0, 0, -20), Kind: audit.HTTP, Decision: audit.Deny, Actor: audit.Actor{User: "bob"}}, audit.Committed))
		for _, f := range []audit.Filter{
			{User: "bob"}, {User: "nobody"}, {Agent: "lead", Decision: audit.Deny}, {Connector: "model", Kind: audit.TCP, User: "bob"},
			{Decision: audit.Allow, Since: s.now.Add(-20 * time.Hour), Until: s.now.Add(-10 * time.Hour)},
		} {
			want := s.query(f)
			slices.Reverse(want)
			for _, deadline := range []time.Time{{}, s.now.Add(time.Hour)} {
				var got []audit.Event
				for search := (audit.Search{Filter: f, Limit: 7, Deadline: deadline, Guide: s.Guide(s.Context(), f)}); ; {
					page, err := s.log.Search(s.Context(), search)
					testenv.Must(s, err)
					if got, search.Before = append(got, page.Events...), page.Next; page.Next == "" {
						break
					}
					if want == nil && !deadline.IsZero() {
						s.Fatal("a search for what is nowhere did not end")
					}
				}
				testenv.DeepEqual(s, fmt.Sprintf("%+v", f), got, want)
			}
		}
	})
}

func TestAChartHasAtMostSixtyBuckets(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 10_000 {
		from := 1_700_000_000 + random.Int64N(1e8)
		to := from + random.Int64N(1<<random.IntN(30))
		if step := stepFor(from, to, 5); to/step-from/step >= maxBuckets {
			t.Fatalf("from %d to %d in steps of %d", from, to, step)
		}
	}
}

func TestUnused(t *testing.T) {
	eachScene(t, func(s *scene) {
		days := func(n int) time.Time { return s.now.AddDate(0, 0, n) }
		call := func(day int, decision audit.Decision, service, permission, host string, chain ...string) {
			testenv.Must(s, s.log.Record(&audit.Event{
				Time: days(day), Kind: audit.HTTP, Decision: decision, Connector: service, Permissions: []string{permission}, Host: host,
				Actor: audit.Actor{Run: "run", User: "ann", Agent: chain[len(chain)-1], Delegation: chain},
			}, audit.Committed))
		}
		unused := func(standing Standing, day int) (subjects []string) {
			s.Helper()
			testenv.Must(s, s.Settle(s.Context()))
			record, err := s.Record(s.Context(), standing.Agent, "")
			testenv.Must(s, err)
			history, err := record.Of(s.Context(), standing.Agent)
			testenv.Must(s, err)
			standing.Policy = policy.New(s.policy.File, standing.Grants)
			for _, p := range history.Permissions(&standing, days(day)) {
				if p.Unused {
					subjects = append(subjects, p.String())
				}
			}
			slices.Sort(subjects)
			return subjects
		}
		wiki, _ := origin.ParsePattern("*.wiki.test")
		agent := policy.Agent{Hosts: []origin.Pattern{wiki}, Permissions: map[string]map[string]policy.Verdict{"acme": {}}}
		s.declare(agent)
		lead := Standing{Principal: policy.Principal{Agent: "lead", User: "ann"}}
		call(0, audit.Allow, "acme", "items:write", "", "lead")
		testenv.DeepEqual(s, "while the agent is young", unused(lead, 29), nil)

		call(20, audit.Allow, "acme", "items:read", "", "lead", "helper")
		call(20, audit.Allow, "", "web.read", "en.wiki.test", "lead")
		call(20, audit.Deny, "", "web.write", "en.wiki.test", "lead")
		idle := []string{"acme items:write", "web.write (*.wiki.test)"}
		testenv.DeepEqual(s, "with a sub-agent's call and a refusal", unused(lead, 31), idle)

		lead.Grants = []policy.Grant{{
			ID: "g", Principal: policy.Principal{Agent: "lead", User: "bob", Project: "/p"}, Scope: policy.ForProject,
			Need: policytest.Item(connector.Mint), Verdict: policy.Ask, Basis: "default", Created: days(10),
		}}
		testenv.DeepEqual(s, "with a young grant", unused(lead, 31), idle)
		testenv.DeepEqual(s, "with an old grant in a project", unused(lead, 41), append([]string{"acme items:mint"}, idle...))

		// The file takes a permission away and gives it back, which makes it new.
		held, err := s.db.Holdings(s.Context(), "")
		testenv.Must(s, err)
		aged := map[store.Holding]int64{}
		for holding := range held {
			aged[holding] = days(-100).Unix()
		}
		testenv.Must(s, s.db.ChangeHoldings(s.Context(), held, aged))
		call(-100, audit.Allow, "acme", "items:read", "", "lead")
		lead.Grants = nil
		testenv.DeepEqual(s, "when held for long", unused(lead, 1), idle[1:])
		s.declare(policy.Agent{})
		testenv.DeepEqual(s, "when taken away", unused(lead, 1), nil)
		s.declare(agent)
		testenv.DeepEqual(s, "when given back", unused(lead, 1), nil)

		helper := Standing{Principal: policy.Principal{Agent: "helper", User: "ann"}}
		helper.Adopt("acme", days(40))
		testenv.DeepEqual(s, "for a young agent that is not declared", unused(helper, 49), nil)
		testenv.DeepEqual(s, "for an old one", unused(helper, 51), []string{"acme items:read", "acme items:write"})
	})
}

func TestPruneForgetsWholeTreesOfOldRuns(t *testing.T) {
	eachScene(t, func(s *scene) {
		_, err := s.db.Owner(s.Context(), "ann", s.now)
		testenv.Must(s, err)
		for _, r := range []struct {
			id, parent string
			endedDays  int
		}{{"old", "", 91}, {"old child", "old", 91}, {"live", "", 0}, {"its child", "live", 91}, {"recent", "", 89}} {
			testenv.Must(s, s.db.CreateRun(s.Context(), store.Run{ID: r.id, Parent: r.parent, User: "ann", Started: s.now.AddDate(0, 0, -100), HandleHash: []byte{1}}))
			testenv.Must(s, s.log.Record(&audit.Event{Time: s.now, Kind: audit.HTTP, Decision: audit.Allow, Actor: audit.Actor{Run: r.id}}, audit.Committed))
			testenv.Must(s, s.db.AddUntrustedRead(s.Context(), r.id, "example.org")) // its row refers to the run's
			if r.endedDays > 0 {
				testenv.Must(s, s.db.EndRun(s.Context(), r.id, "done", s.now.AddDate(0, 0, -r.endedDays), s.now))
			}
		}
		testenv.Must(s, s.Settle(s.Context()))
		testenv.Must(s, s.Prune(s.Context(), s.now))
		var kept []string
		for q := (store.RunQuery{Person: "ann", Limit: 2}); ; {
			runs, err := s.db.RecentRuns(s.Context(), q)
			if testenv.Must(s, err); len(runs) == 0 {
				break
			}
			for _, r := range runs {
				kept, q.Before = append(kept, fmt.Sprint(r.ID, "/", r.Root, "/", r.Reason, "/", r.Allowed)), r.ID
			}
		}
		testenv.DeepEqual(s, "runs", kept, []string{"recent/recent/done/1", "live/live//1", "its child/live/done/1"})
		below, err := s.db.RunsBelow(s.Context(), "live")
		testenv.Must(s, err)
		testenv.DeepEqual(s, "runs below", below, []string{"live", "its child"})
		counts, err := s.db.CountCalls(s.Context(), store.CallsOf("old child"), store.Hour, store.Span{Last: s.now.Unix()})
		testenv.Must(s, err)
		testenv.DeepEqual(s, "counts of a forgotten run", counts, nil)
	})
}

// The runs of tokens are not stored, so no tree takes their counts along.
func TestPruneForgetsTheCountsOfIdleRunsThatAreNotStored(t *testing.T) {
	eachScene(t, func(s *scene) {
		_, err := s.db.Owner(s.Context(), "ann", s.now)
		testenv.Must(s, err)
		testenv.Must(s, s.db.CreateRun(s.Context(), store.Run{ID: "stored", User: "ann", Started: s.now.AddDate(0, 0, -100), HandleHash: []byte{1}}))
		for run, daysAgo := range map[string][]int{"stored": {91}, "idle": {92, 91}, "busy": {91, 89}} {
			for _, days := range daysAgo {
				call := &audit.Event{Time: s.now.AddDate(0, 0, -days), Kind: audit.HTTP, Decision: audit.Allow, Actor: audit.Actor{Run: run}}
				testenv.Must(s, s.log.Record(call, audit.Committed))
			}
		}
		testenv.Must(s, s.Settle(s.Context()))
		testenv.Must(s, s.Prune(s.Context(), s.now))
		counts, err := s.db.CallsOfRuns(s.Context(), []string{"stored", "idle", "busy"})
		testenv.Must(s, err)
		testenv.DeepEqual(s, "counts", counts, map[string]store.Calls{"stored": {Allowed: 1}, "busy": {Allowed: 2}})
	})
}
