package api

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/usage"
)

// The operations on runs, live and ended. A run's timeline is SearchAudit with its ID in the filter.
var (
	// RunHistory replies with one page of runs, newest first.
	RunHistory = Operation[HistoryQuery, RunPage]{path: "runs/history", who: anyone, summary: "List live and ended runs, newest first"}
	// ShowRun describes a run and its tree.
	ShowRun = Operation[ByID, RunDetail]{path: "runs/show", who: anyone, summary: "Show a run in its tree of sub-agents"}
	// ChartCalls counts calls and refusals over time.
	ChartCalls = Operation[ChartQuery, usage.Chart]{path: "runs/chart", who: anyone, summary: "Count calls and refusals over time"}
	// SuggestPolicy proposes the smallest policy that covers a run and those below it.
	SuggestPolicy = Operation[ByID, usage.Suggestion]{path: "policy/suggest", who: anyone, summary: "Propose the smallest policy that covers a run"}
	// WatchChanges sends one empty Change when it has begun to watch, and then at most four a second.
	WatchChanges = Operation[None, Change]{path: "changes", who: anyone, summary: "Stream a line whenever requests, runs, the policy or the log change"}
)

// HistoryQuery selects a page of runs.
type HistoryQuery struct {
	Agent string `json:"agent,omitempty"`
	// Before is the Next of the page before.
	Before string `json:"before,omitempty"`
	// Limit is 50 by default, and 500 at most.
	Limit int `json:"limit,omitempty"`
}

// RunPage is one page of runs.
type RunPage struct {
	Runs []RunRecord `json:"runs"`
	// Next is empty on the last page.
	Next string `json:"next,omitempty"`
}

// RunRecord is a run that is live or has ended.
type RunRecord struct {
	store.Run
	Live   bool      `json:"live"`
	Ended  time.Time `json:"ended,omitzero"`
	Reason string    `json:"reason,omitempty"`
	// Allowed and Refused count its own calls and connections, without those of the runs below it.
	Allowed int64 `json:"allowed"`
	Refused int64 `json:"refused"`
	// Depth is 0 for the root of a tree, and is set only in RunDetail.Tree.
	Depth int `json:"depth,omitempty"`
}

// RunDetail is a run in its tree of sub-agents.
type RunDetail struct {
	RunRecord
	// Tree starts with the root, and each run is followed by those below it, oldest first.
	Tree []RunRecord `json:"tree"`
	// TreeCut is true if the tree has more than the 500 runs that are listed.
	TreeCut bool `json:"tree_cut,omitempty"`
}

// ChartQuery selects what to chart: one run over its life, or else all runs of the last Span, by default a day.
type ChartQuery struct {
	Run  string        `json:"run,omitempty"`
	Span time.Duration `json:"span,omitempty"`
}

const (
	defaultPage = 50
	// MaxPage is the most items that one page holds.
	MaxPage = 500
	maxSpan = 10 * 366 * 24 * time.Hour
)

func pageSize(limit int) (int, error) {
	if limit < 0 || limit > MaxPage {
		return 0, problem.Invalid.Errorf("a page holds from 1 to the limit of %d items", MaxPage)
	}
	return cmp.Or(limit, defaultPage), nil
}

func (s *Server) recordOf(past store.PastRun) RunRecord {
	r := RunRecord{Run: past.Run, Ended: past.Ended, Reason: past.Reason, Allowed: past.Allowed, Refused: past.Refused}
	_, r.Live = s.Runs.Find(r.ID)
	r.Placeholders = nil
	return r
}

func (s *Server) runHistory(ctx context.Context, q HistoryQuery, x exchange[RunPage]) error {
	limit, err := pageSize(q.Limit)
	if err != nil {
		return err
	}
	s.Usage.Freshen(ctx)
	runs, err := s.DB.RecentRuns(ctx, store.RunQuery{Person: only(x.person), Agent: q.Agent, Before: q.Before, Limit: limit + 1})
	if err != nil {
		return err
	}
	page := RunPage{Runs: []RunRecord{}}
	if len(runs) > limit {
		runs, page.Next = runs[:limit], runs[limit-1].ID
	}
	if q.Before == "" {
		runs = append(s.tokenRuns(ctx, x.person, func(r *run.Run) bool { return q.Agent == "" || r.Agent == q.Agent }), runs...)
	}
	for _, r := range runs {
		page.Runs = append(page.Runs, s.recordOf(r))
	}
	return x.send(page)
}

// pastRun finds a run, live or ended. Another person's is as unknown to a member as one that never was.
func (s *Server) pastRun(ctx context.Context, person people.Person, id string) (store.PastRun, error) {
	if live := s.tokenRuns(ctx, person, func(r *run.Run) bool { return r.ID == id }); live != nil {
		return live[0], nil
	}
	r, err := s.DB.FindRun(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && !person.Sees(r.User) {
		return store.PastRun{}, problem.NotFound.Errorf("there is no run %q; `procura runs --all` lists them", id)
	}
	return r, err
}

func (s *Server) showRun(ctx context.Context, in ByID, x exchange[RunDetail]) error {
	s.Usage.Freshen(ctx)
	r, err := s.pastRun(ctx, x.person, in.ID)
	if err != nil {
		return err
	}
	tree, err := s.DB.RunTree(ctx, r.Root, MaxPage+1)
	if err != nil {
		return err
	}
	tree = append(tree, s.tokenRuns(ctx, x.person, func(member *run.Run) bool { return member.Root().ID == r.Root })...)
	detail := RunDetail{RunRecord: s.recordOf(r), TreeCut: len(tree) > MaxPage}
	below := map[string][]store.PastRun{}
	for _, member := range tree[:min(len(tree), MaxPage)] {
		below[member.Parent] = append(below[member.Parent], member)
	}
	var descend func(parent string, depth int)
	descend = func(parent string, depth int) {
		for _, child := range below[parent] {
			record := s.recordOf(child)
			record.Depth = depth
			detail.Tree = append(detail.Tree, record)
			descend(child.ID, depth+1)
		}
	}
	descend("", 0)
	return x.send(detail)
}

func (s *Server) chartCalls(ctx context.Context, q ChartQuery, x exchange[usage.Chart]) error {
	now := time.Now()
	if q.Span < 0 || q.Span > maxSpan {
		return problem.Invalid.Errorf("a chart spans more than zero, up to the limit of 10 years")
	}
	if q.Run == "" {
		return x.result(s.Usage.ChartRecent(ctx, only(x.person), cmp.Or(q.Span, 24*time.Hour), now))
	}
	r, err := s.pastRun(ctx, x.person, q.Run)
	if err != nil {
		return err
	}
	return x.result(s.Usage.ChartRun(ctx, r.ID, r.Started, cmp.Or(r.Ended, now)))
}

func (s *Server) suggestPolicy(ctx context.Context, in ByID, x exchange[usage.Suggestion]) error {
	r, err := s.pastRun(ctx, x.person, in.ID)
	if err != nil {
		return err
	}
	runs, err := s.DB.RunsBelow(ctx, r.ID)
	if err != nil {
		return err
	}
	draft := usage.NewDraft(s.Runs.Policy().File, r.ID, r.Agent)
	for _, id := range runs {
		if err := s.Log.Query(ctx, audit.Filter{Run: id}, func(e audit.Event) error {
			draft.Add(e)
			return nil
		}); err != nil {
			return err
		}
	}
	return x.send(draft.Suggestion())
}
