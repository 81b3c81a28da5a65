package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"time"
	_ "time/tzdata" // a container may have no zones of its own

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/usage"
)

// The operations that search the audit log.
var (
	// SearchAudit replies with what it understood, and one page of events, newest first.
	SearchAudit = Operation[Search, SearchResult]{path: "audit/search", who: anyone, summary: "Search the audit log in plain words, newest first"}
	// ExportAudit streams all that a filter selects, oldest first. The items, joined, are the file.
	ExportAudit = Operation[Export, string]{path: "audit/export", who: anyone, summary: "Export events as JSON Lines or CSV, in pieces of text"}
	// CountBillable counts the billable calls of each agent and connector, the most first.
	CountBillable = Operation[Period, usage.Bill]{path: "usage", who: anyone, summary: "Count billable calls by agent and connector"}
	// RecountUsage rebuilds the sums behind charts, bills and last uses from the log.
	RecountUsage = Operation[None, None]{path: "usage/recount", who: admins, forPeople: true, summary: "Count the whole audit log again"}
)

// Search asks for a page of events.
type Search struct {
	// Text is a question in English or Spanish, such as "claude tuesday 3pm". What it says overrides Filter.
	Text string `json:"text,omitempty"`
	// Zone is the caller's time zone, as Europe/Madrid or +01:00. The default is the broker's.
	Zone   string       `json:"zone,omitempty"`
	Filter audit.Filter `json:"filter,omitzero"`
	// Before is the Next of the page before.
	Before string `json:"before,omitempty"`
	// Limit is 50 by default, and 500 at most.
	Limit int `json:"limit,omitempty"`
}

// SearchResult is one page of a search.
type SearchResult struct {
	// Filter is what was searched for, with its times in the caller's zone.
	Filter audit.Filter `json:"filter"`
	// Ignored lists the words of Text that were not understood.
	Ignored []string      `json:"ignored,omitempty"`
	Events  []audit.Event `json:"events"`
	// Next is empty when there is nothing older to look at.
	Next string `json:"next,omitempty"`
	// Reached is set if the search ran out of time before the page was full: what is older is still to be searched, from Next.
	Reached time.Time `json:"reached,omitzero"`
}

// Export asks for events as a file.
type Export struct {
	Filter audit.Filter `json:"filter"`
	// Format is "jsonl" or "csv".
	Format string `json:"format"`
}

// Period is a span of time. A zero Since is 30 days before Until, and a zero Until is now.
type Period struct {
	Since time.Time `json:"since,omitzero"`
	Until time.Time `json:"until,omitzero"`
}

const (
	// searchPatience leaves half of the 200 ms in which a page must answer.
	searchPatience = 100 * time.Millisecond
	maxQuestion    = 1000
)

func findZone(name string) (*time.Location, error) {
	if offset, err := time.Parse("-07:00", name); err == nil {
		_, seconds := offset.Zone()
		return time.FixedZone(name, seconds), nil
	}
	zone, err := time.LoadLocation(cmp.Or(name, "Local"))
	if err != nil {
		return nil, problem.Invalid.Errorf("%.64q is not a time zone; write it like Europe/Madrid or +01:00", name)
	}
	return zone, nil
}

func (s *Server) understand(ctx context.Context, person people.Person, in Search) (result SearchResult, err error) {
	zone, err := findZone(in.Zone)
	if err != nil {
		return result, err
	}
	if len(in.Text) > maxQuestion {
		return result, problem.Invalid.Errorf("the search is longer than the limit of %d bytes", maxQuestion)
	}
	if result.Filter = in.Filter; in.Text != "" {
		v, err := s.survey(ctx, person, "")
		if err != nil {
			return result, err
		}
		names := usage.Names{Agents: v.names()}
		for _, c := range v.policy.Catalogue.All() {
			names.Connectors = append(names.Connectors, c.Name)
		}
		for _, other := range s.People.All() {
			if person.Sees(other.ID) {
				names.People = append(names.People, other.ID)
			}
		}
		result.Filter, result.Ignored = usage.Understand(in.Text, in.Filter, names, time.Now().In(zone))
	}
	result.Filter.Since, result.Filter.Until = result.Filter.Since.In(zone), result.Filter.Until.In(zone)
	return result, nil
}

func (s *Server) searchAudit(ctx context.Context, in Search, x exchange[SearchResult]) error {
	search := audit.Search{Before: in.Before, Deadline: time.Now().Add(searchPatience)}
	result, err := s.understand(ctx, x.person, in)
	if err == nil {
		search.Limit, err = pageSize(in.Limit)
	}
	if err != nil {
		return err
	}
	result.Events, search.Filter = []audit.Event{}, result.Filter
	if !narrowTo(x.person, &search.Filter) {
		return x.send(result)
	}
	// How far a search of another person's run gets would show when that run was at work.
	if r, err := s.DB.FindRun(ctx, search.Run); err == nil && !x.person.Sees(r.User) {
		return x.send(result)
	}
	search.Guide = s.Usage.Guide(ctx, search.Filter)
	page, err := s.Log.Search(ctx, search)
	if err != nil {
		return err
	}
	result.Events, result.Next, result.Reached = append(result.Events, page.Events...), page.Next, page.Reached
	return x.send(result)
}

func (s *Server) exportAudit(ctx context.Context, in Export, x exchange[string]) error {
	file := &pieces{to: x}
	var write func(audit.Event) error
	switch in.Format {
	case "jsonl":
		write = func(e audit.Event) error {
			line, err := text.JSON(e)
			return cmp.Or(err, file.add([]byte(line+"\n")))
		}
	case "csv":
		var line bytes.Buffer
		table := csv.NewWriter(&line)
		row := func(cells []string) error {
			return cmp.Or(table.WriteAll([][]string{cells}), file.add(line.Next(line.Len())))
		}
		write = func(e audit.Event) error { return row(e.Row()) }
		if err := row(audit.Columns); err != nil {
			return err
		}
	default:
		return problem.Invalid.Errorf("%.16q is not a format; use jsonl or csv", in.Format)
	}
	if !narrowTo(x.person, &in.Filter) {
		return file.flush()
	}
	err := s.Log.Query(ctx, in.Filter, write)
	return cmp.Or(file.flush(), err)
}

func (s *Server) countBillable(ctx context.Context, in Period, x exchange[usage.Bill]) error {
	if in.Until.IsZero() {
		in.Until = time.Now()
	}
	if in.Since.IsZero() {
		in.Since = in.Until.AddDate(0, 0, -30)
	}
	return x.results(s.Usage.Bills(ctx, only(x.person), in.Since, in.Until))
}

func (s *Server) recountUsage(ctx context.Context, _ None, _ exchange[None]) error {
	return s.Usage.Rebuild(ctx)
}
