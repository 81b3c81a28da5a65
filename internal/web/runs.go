package web

import (
	"errors"
	"net/url"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
)

func runs(v visit) (view, error) {
	query := api.HistoryQuery{Agent: v.FormValue("agent"), Before: v.FormValue("before")}
	history, err := one(v, api.RunHistory, query)
	calls, chartErr := one(v, api.ChartCalls, api.ChartQuery{})
	status, statusErr := one(v, api.GetStatus, api.None{})
	return v.view("runs", v.text("section.runs"), struct {
		Agent    string
		Runs     []api.RunRecord
		Older    string
		Chart    chart
		Replicas []api.Replica
	}{query.Agent, history.Runs, v.older(history.Next), draw(calls), status.Replicas}), errors.Join(err, chartErr, statusErr)
}

func run(v visit) (view, error) {
	detail, err := one(v, api.ShowRun, api.ByID{ID: v.id()})
	if err != nil {
		return view{}, err
	}
	found, err := one(v, api.SearchAudit, api.Search{Filter: audit.Filter{Run: detail.ID}, Before: v.FormValue("before")})
	calls, chartErr := one(v, api.ChartCalls, api.ChartQuery{Run: detail.ID})
	tree, _ := nest(detail.Tree, 0, detail.ID)
	return v.view("run", detail.Agent, struct {
		api.RunDetail
		Branches  []branch
		Timeline  timeline
		Chart     chart
		Stoppable bool
	}{detail, tree, timeline{Events: found.Events, Older: v.older(found.Next), OneRun: true}, draw(calls), detail.Live && v.acts()}), errors.Join(err, chartErr)
}

// branch is a run with the runs that it started.
type branch struct {
	api.RunRecord
	Current bool
	Below   []branch
}

// nest takes the runs at a depth off the front of a flattened tree.
func nest(flat []api.RunRecord, depth int, current string) (branches []branch, rest []api.RunRecord) {
	for len(flat) > 0 && flat[0].Depth >= depth {
		b := branch{RunRecord: flat[0], Current: flat[0].ID == current}
		b.Below, flat = nest(flat[1:], b.Depth+1, current)
		branches = append(branches, b)
	}
	return branches, flat
}

func stopRun(v visit) (url.URL, notice, error) {
	_, err := one(v, api.FinishRun, api.EndRun{ID: v.id()})
	return v.at("/runs"), v.done("run.stopped"), err
}

func suggestPolicy(v visit) (file, error) {
	suggestion, err := one(v, api.SuggestPolicy, api.ByID{ID: v.id()})
	return textFile("policy.yaml", suggestion.YAML), err
}
