package web

import (
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/usage"
)

// timeline is one page of events, newest first.
type timeline struct {
	Events []audit.Event
	Older  string
	// OneRun is true when the events need not say whose they are.
	OneRun bool
}

// question is the search that the URL asks for.
func (v visit) question() api.Search {
	return api.Search{
		Text: v.FormValue("q"), Zone: v.FormValue("zone"), Before: v.FormValue("before"),
		Filter: audit.Filter{Agent: v.FormValue("agent"), Run: v.FormValue("run"), Connector: v.FormValue("connector")},
	}
}

func search(v visit) (view, error) {
	question := v.question()
	found, searchErr := one(v, api.SearchAudit, question)
	bills, err := all(v, api.CountBillable, api.Period{})
	page := struct {
		Question api.Search
		api.SearchResult
		// Problem says why the question could not be answered.
		Problem    string
		Timeline   timeline
		Bills      []usage.Bill
		Verifiable bool
	}{Question: question, SearchResult: found, Timeline: timeline{Events: found.Events, Older: v.older(found.Next)}, Bills: bills, Verifiable: v.person.SeesAll()}
	if searchErr != nil {
		page.Problem = searchErr.Error()
	}
	return v.view("audit", v.text("section.audit"), page), err
}

// exportAudit exports all that the search selects, not only the page that it shows.
func exportAudit(v visit) (file, error) {
	format, question := v.FormValue("format"), v.question()
	if format != "jsonl" && format != "csv" {
		return file{}, problem.Invalid.Errorf("the format must be jsonl or csv")
	}
	question.Limit = 1
	found, err := one(v, api.SearchAudit, question)
	return file{"procura-audit." + format, api.ExportAudit.Each(v.Context(), v.client, api.Export{Filter: found.Filter, Format: format})}, err
}

func verifyAudit(v visit) (url.URL, notice, error) {
	report, err := one(v, api.VerifyAudit, api.None{})
	if len(report.Problems) > 0 {
		err = errors.New("the audit log has been damaged or tampered with: " + strings.Join(report.Problems, "; "))
	}
	said := v.done("audit.whole", report.Root)
	said.Detail = strings.Join(report.Notes, "; ")
	return url.URL{Path: "/audit"}, said, err
}

// proveAudit downloads what an auditor verifies offline. The form's days are whole days of UTC, the last included.
func proveAudit(v visit) (file, error) {
	switch v.FormValue("part") {
	case "key":
		return file{"procura-audit.pub", api.ShowAuditKey.Each(v.Context(), v.client, api.None{})}, nil
	case "checkpoint":
		return file{"procura-audit.checkpoint", api.SignCheckpoint.Each(v.Context(), v.client, api.None{})}, nil
	}
	var days [2]time.Time
	for i, name := range []string{"first", "last"} {
		if text := v.FormValue(name); text != "" {
			day, err := time.Parse(time.DateOnly, text)
			if err != nil {
				return file{}, problem.Invalid.Errorf("%.16q is not a day; write it like 2027-01-31", text)
			}
			days[i] = day.AddDate(0, 0, i)
		}
	}
	return file{"procura.audit", api.ProveAudit.Each(v.Context(), v.client, audit.Period{Since: days[0], Until: days[1]})}, nil
}
