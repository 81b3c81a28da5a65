package usage_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/usage"
	"github.com/procura-broker/procura/test/harness"
)

func total(chart usage.Chart) (sum [2]int64) {
	for _, b := range chart.Buckets {
		sum = [2]int64{sum[0] + b.Allowed, sum[1] + b.Refused}
	}
	return sum
}

func TestCountsSurviveAKilledBroker(t *testing.T) {
	w := newWorld(t)
	bot := w.Agent("bot")
	first := w.Child(bot, "aide")
	second, below := w.Child(bot, "aide"), w.Child(first, "bot")
	w.expect(bot, "allow", think)
	w.Procura("usage")
	w.expect(bot, "allow", think, read)
	w.expect(bot, "deny", drop)
	w.expect(first, "allow", think)
	w.Procura("revoke", runOf(first))
	w.kill()

	bills := []usage.Bill{{Agent: "bot", Connector: "acme", Calls: 2}, {Agent: "aide", Connector: "acme", Calls: 1}}
	testenv.DeepEqual(t, "bills", harness.List[usage.Bill](w.World, "usage"), bills)
	testenv.DeepEqual(t, "bills counted again", harness.List[usage.Bill](w.World, "usage", "--recount"), bills)
	testenv.DeepEqual(t, "bills of yesterday", len(harness.List[usage.Bill](w.World, "usage", "--until", "24h")), 0)
	testenv.DeepEqual(t, "the chart of the run", total(one(w, w.owner, api.ChartCalls, api.ChartQuery{Run: runOf(bot)})), [2]int64{3, 1})
	testenv.DeepEqual(t, "the chart of all", total(one(w, w.owner, api.ChartCalls, api.ChartQuery{})), [2]int64{4, 1})

	describe := func(r api.RunRecord) string { return fmt.Sprint(r.ID, r.Depth, r.Allowed, r.Refused, r.Live, r.Reason) }
	testenv.DeepEqual(t, "the tree", each(one(w, w.owner, api.ShowRun, api.ByID{ID: runOf(second)}).Tree, describe), []string{
		runOf(bot) + "0 3 1 true", runOf(first) + "1 1 0 falserevoked by " + w.Status().Owner,
		runOf(below) + "2 0 0 falseits parent ended", runOf(second) + "1 0 0 true",
	})
	id := func(r api.RunRecord) string { return r.ID }
	newest := []string{runOf(below), runOf(second), runOf(first), runOf(bot)}
	testenv.DeepEqual(t, "all runs", each(harness.List[api.RunRecord](w.World, "runs", "--all"), id), newest)
	page := one(w, w.owner, api.RunHistory, api.HistoryQuery{Limit: 3})
	last := one(w, w.owner, api.RunHistory, api.HistoryQuery{Limit: 3, Before: page.Next})
	testenv.DeepEqual(t, "pages", append(each(append(page.Runs, last.Runs...), id), last.Next), append(newest, ""))

	connection := harness.List[api.ConnectionUse](w.World, "connections")[0]
	testenv.DeepEqual(t, "users of the connection", slices.Sorted(slices.Values(each(connection.Agents, func(u api.ConnectionUser) string { return u.Agent }))), []string{"aide", "bot"})
	testenv.DeepEqual(t, "its live runs", connection.LiveRuns, []string{runOf(bot), runOf(second)})
}

func TestARunHasALimitOfLiveRunsBelowIt(t *testing.T) {
	w := newWorld(t)
	root := w.Agent("bot")
	middle := w.Child(root, "aide")
	start := func(parent *harness.Agent) error {
		inside := api.NewClient(w.home(), secret.New(parent.Env["PROCURA_TOKEN"]))
		_, err := api.StartRun.One(t.Context(), inside, api.RunSpec{Agent: "aide", TTL: time.Hour})
		return err
	}
	for range 99 {
		harness.Must(t, start(middle))
	}
	contains(t, fmt.Sprint(start(root)), "limit of 100 live runs")
	w.Procura("revoke", runOf(middle))
	harness.Eventually(t, "room for another", func() bool { return start(root) == nil })
}

func TestSearchAndExport(t *testing.T) {
	w := newWorld(t)
	const task = "=HYPERLINK(\"x\")\x1b[2J\u202e"
	bot := w.Agent("bot", "--task", task)
	w.expect(bot, "allow", read, think)
	w.expect(bot, "deny", drop)
	w.expect(w.Agent("aide"), "deny", drop)
	found := func(question string) []string {
		events := harness.List[audit.Event](w.World, "audit", "search", question)
		return each(events, func(e audit.Event) string { return fmt.Sprint(e.Agent, " ", e.Method, " ", e.Status) })
	}
	testenv.DeepEqual(t, "calls", found("what did bot do with acme in the last hour?"), []string{"bot GET 200", "bot POST 200", "bot DELETE 403"})
	testenv.DeepEqual(t, "refusals", found("llamadas denegadas"), []string{"bot DELETE 403", "aide DELETE 403"})
	testenv.DeepEqual(t, "long ago", found("bot 2020-01-01"), nil)
	contains(t, w.Procura("audit", "search", "bot", "bananas", "--last", "1").Stderr, "searching agent bot", "not understood: bananas", "raise --last")

	understood := one(w, w.owner, api.SearchAudit, api.Search{Text: "2026-07-07 3pm", Zone: "America/Mexico_City"}).Filter
	testenv.DeepEqual(t, "the hour", understood.Since.Format(time.RFC3339), "2026-07-07T15:00:00-06:00")
	_, err := api.SearchAudit.One(t.Context(), w.owner, api.Search{Zone: "../../etc/passwd"})
	contains(t, fmt.Sprint(err), "not a time zone")

	rows, err := csv.NewReader(strings.NewReader(w.Procura("audit", "--csv", "--agent", "bot", "--kind", "http").Stdout)).ReadAll()
	harness.Must(t, err)
	testenv.DeepEqual(t, "the column of tasks", each(rows, func(row []string) string { return row[slices.Index(audit.Columns, "task")] }),
		append([]string{"task"}, slices.Repeat([]string{`'=HYPERLINK("x")\x1b[2J\u202e`}, 3)...))
	for range 150 { // more than one piece
		w.expect(bot, "allow", read)
	}
	pieces := all(w, w.owner, api.ExportAudit, api.Export{Format: "jsonl", Filter: audit.Filter{Agent: "bot"}})
	if len(pieces) < 2 || strings.Join(pieces, "") != w.Procura("audit", "--json", "--agent", "bot").Stdout {
		t.Errorf("the export, in %d pieces, differs from the listing", len(pieces))
	}
}

func TestAMemberSeesOnlyTheirOwn(t *testing.T) {
	w := newWorld(t)
	clients := w.signIn(people.Member, people.Auditor)
	member, auditor := clients[0], clients[1]
	one(w, member, api.AddConnection, api.Connect{Connector: "acme", Token: api.Secret{Value: secret.New("acme-members-0123456789abcdef")}})
	theirs, owners := w.agentOf(member, "bot"), w.Agent("bot")
	w.expect(theirs, "allow", think)
	w.expect(owners, "allow", think, think, users)
	one(w, w.owner, api.StartRun, api.RunSpec{Program: "private", TTL: time.Hour})

	seen := func(c *api.Client) string {
		agent := one(w, c, api.ShowAgent, api.ByID{ID: "bot"})
		used := slices.DeleteFunc(agent.Permissions, func(p usage.Permission) bool { return p.LastUsed.IsZero() })
		calls := audit.Filter{Kind: audit.HTTP}
		return fmt.Sprintf("agents %d, live %d, used %d, runs %d, chart %v, billed %d, connections %d, found %d, of the run %d, exported %d",
			len(all(w, c, api.SurveyAgents, api.None{})), agent.LiveRuns, len(used), len(one(w, c, api.RunHistory, api.HistoryQuery{}).Runs),
			total(one(w, c, api.ChartCalls, api.ChartQuery{})), one(w, c, api.CountBillable, api.Period{}).Calls, len(all(w, c, api.ListConnections, api.None{})),
			len(one(w, c, api.SearchAudit, api.Search{Filter: calls}).Events), len(one(w, c, api.SearchAudit, api.Search{Text: "http " + runOf(owners)}).Events),
			strings.Count(strings.Join(all(w, c, api.ExportAudit, api.Export{Filter: calls, Format: "jsonl"}), ""), "\n"))
	}
	testenv.DeepEqual(t, "the member", seen(member), "agents 2, live 1, used 1, runs 1, chart [1 0], billed 1, connections 1, found 1, of the run 0, exported 1")
	testenv.DeepEqual(t, "the auditor", seen(auditor), "agents 3, live 2, used 2, runs 3, chart [4 0], billed 3, connections 2, found 4, of the run 3, exported 4")
	testenv.DeepEqual(t, "by name", len(one(w, member, api.SearchAudit, api.Search{Text: "user:" + w.Status().Owner}).Events), 0)

	_, shown := api.ShowRun.One(t.Context(), member, api.ByID{ID: runOf(owners)})
	_, charted := api.ChartCalls.One(t.Context(), member, api.ChartQuery{Run: runOf(owners)})
	_, suggested := api.SuggestPolicy.One(t.Context(), member, api.ByID{ID: runOf(owners)})
	_, named := api.ShowAgent.One(t.Context(), member, api.ByID{ID: "private"})
	for _, err := range []error{shown, charted, suggested, named} {
		if !errors.Is(err, api.ErrNotFound) {
			t.Errorf("got %v, want not found", err)
		}
	}

	next, stop := iter.Pull2(api.WatchChanges.Each(t.Context(), member, api.None{}))
	defer stop()
	change := func() api.Change {
		c, err, _ := next()
		harness.Must(t, err)
		return c
	}
	testenv.DeepEqual(t, "at first", change(), api.Change{})
	w.expect(w.Agent("bot"), "deny", drop)
	w.expect(theirs, "allow", read)
	testenv.DeepEqual(t, "after another's run and request, and their own call", change(), api.Change{Log: true})
	w.expect(theirs, "deny", drop)
	for !change().Requests {
		continue
	}
}
