package audit

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/store"
)

func TestPagesOfASearchAreTheQueryBackwards(t *testing.T) {
	eachLog(t, func(t *testing.T, l *Log) {
		random := rand.New(rand.NewPCG(1, 2))
		for i := range 900 {
			e := event(fmt.Sprint(i))
			e.Time, e.Agent = noon.Add(time.Duration(i/3-random.IntN(2))*time.Second), fmt.Sprint("agent", random.IntN(2))
			if e.Run = e.Agent; random.IntN(50) == 0 {
				e.Decision, e.Status = Deny, 403
			}
			commit, err := l.enqueue(e, Synced)
			must(t, err)
			if i%7 == 0 {
				must(t, commit.wait())
			}
			if e.Decision == Allow {
				finish(l, e)
			}
		}
		for _, f := range []Filter{{}, {Agent: "agent1"}, {Decision: Deny}, {Connector: "none"}, {Run: "agent0", Since: noon.Add(time.Minute), Until: noon.Add(2 * time.Minute)}} {
			want := query(t, l, f)
			slices.Reverse(want)
			for _, deadline := range []time.Time{{}, time.Now().Add(time.Hour)} {
				var got []Event
				for s := (Search{Filter: f, Limit: 17, Deadline: deadline}); ; {
					page, err := l.Search(t.Context(), s)
					must(t, err)
					if short := page.Next != "" && len(page.Events) < s.Limit; short == page.Reached.IsZero() || short && !deadline.IsZero() {
						t.Fatalf("%+v: a page of %d has next %q and reached %v", f, len(page.Events), page.Next, page.Reached)
					}
					if got, s.Before = append(got, page.Events...), page.Next; page.Next == "" {
						break
					}
				}
				if !reflect.DeepEqual(got, want) {
					t.Errorf("%+v: the pages hold %d events and the query %d, or they differ", f, len(got), len(want))
				}
			}
		}
		for _, place := range []string{"x", "1.2.3", "1.2.3.-1", "1.2.3.4 "} {
			if _, err := l.Search(t.Context(), Search{Before: place, Limit: 1}); err == nil || !strings.Contains(err.Error(), "not a place") {
				t.Errorf("from %q: got %v", place, err)
			}
		}
	})
}

func rowOf(tb rapid.TB, e *Event) *store.AuditRow {
	line, err := appendEvent(nil, e)
	if err != nil {
		tb.Fatal(err)
	}
	return &store.AuditRow{ID: 1, Second: e.Time.Unix(), Actor: appendActor(nil, &e.Actor), Events: line}
}

// An agent chooses paths and arguments, and must not be able to pass them off as the fields that are counted.
func TestATallyReadsWhatJSONWould(t *testing.T) {
	pieces := []string{`"`, `\`, `\\`, `,`, `}`, `{`, `]`, `[`, `:`, "\n", `","billable":true,"`, `count`, `connector`, `é`, `a`}
	tricky := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 4), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		want := Event{
			Actor: Actor{Agent: tricky.Draw(t, "agent")}, Kind: HTTP, Connector: tricky.Draw(t, "connector"), Auth: tricky.Draw(t, "auth"),
			Decision: rapid.SampledFrom([]Decision{Allow, Deny}).Draw(t, "decision"), Billable: rapid.Bool().Draw(t, "billable"),
			Permissions: append([]string(nil), rapid.SliceOfN(tricky, 0, 2).Draw(t, "permissions")...), Count: rapid.Int64Range(0, 3).Draw(t, "count"),
		}
		e := want
		e.Time, e.Host, e.Path, e.Arguments = noon, tricky.Draw(t, "host"), tricky.Draw(t, "path"), rapid.MapOf(tricky, tricky).Draw(t, "arguments")
		if want.Count = max(want.Count, 1); e.Decision == Allow && e.Connector == "" && len(e.Permissions) > 0 {
			want.Host = e.Host
		}
		row, tally := rowOf(t, &e), NewTally(0)
		tally.Add(row)
		if got := slices.Collect(tally.Sums()); !reflect.DeepEqual(got, []Sum{{want, noon.Unix(), noon.Unix()}}) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		for cut := range row.Events {
			appendGist(nil, row.Events[:cut]) // damage must not make it panic
		}
	})
}

func TestAgentTextStaysTextInARow(t *testing.T) {
	path := slices.Index(Columns, "path")
	for typed, want := range map[string]string{
		"/plain;a=1": "/plain;a=1", "=cmd|'/c calc'!A1": "'=cmd|'/c calc'!A1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", " =1": "' =1", "＝1": "'＝1",
		"/a;=1+1": "/a;'=1+1", "\t=1": `\t=1`, "a\r\n=1": `a\r\n=1`, "\x1b[2J\u202e": `\x1b[2J\u202e`,
	} {
		if row := (Event{Path: typed}).Row(); len(row) != len(Columns) || row[path] != want {
			t.Errorf("%q: got %q, want %q", typed, row[path], want)
		}
	}
}
