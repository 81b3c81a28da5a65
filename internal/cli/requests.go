package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/text"
)

var completeRequests = completeFrom(api.ListRequests, api.None{}, func(e approval.Entry) (string, string) { return e.ID, e.Agent + ": " + subjects(e.Request) })

type requestsOptions struct{ asJSON, raw, watch, rejected bool }

func requestsCommand() *cobra.Command {
	var o requestsOptions
	cmd := &cobra.Command{
		Use: "requests [ID]", Short: "List what agents are asking for, or show one request in full", Args: takes(0, 1), ValidArgsFunction: completeRequests,
		PreRunE: func(_ *cobra.Command, args []string) error {
			switch {
			case o.watch && len(args) > 0:
				return misuse("--watch follows the whole queue, and takes no ID")
			case o.rejected && len(args) > 0:
				return misuse("--rejected lists them all, and takes no ID")
			}
			return nil
		},
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			switch {
			case o.watch:
				return watchRequests(ctx, link.Client, o.asJSON)
			case o.rejected:
				return printRejections(ctx, link.Client, o.asJSON)
			case len(args) == 0:
				return printQueue(ctx, link.Client, o.asJSON)
			case o.raw:
				return printRaw(ctx, link, args[0], o.asJSON)
			}
			return printRequest(ctx, link.Client, args[0], o.asJSON)
		}),
	}
	jsonFlag(cmd, &o.asJSON)
	cmd.Flags().BoolVar(&o.raw, "raw", false, "with an ID, print all that is kept of the call as the agent sent it")
	cmd.Flags().BoolVar(&o.watch, "watch", false, "show each request as it comes, and answer it with one key; with --json, only stream them")
	cmd.Flags().BoolVar(&o.rejected, "rejected", false, "list the rejections that still answer a run's retries")
	exclusive(cmd, "watch", "rejected")
	return cmd
}

func printQueue(ctx context.Context, client *api.Client, asJSON bool) error {
	entries, err := api.ListRequests.All(ctx, client, api.None{})
	if err != nil {
		return err
	}
	defer pointToReviews(ctx, client)
	return table[approval.Entry]{
		header: "ID\tKIND\tAGENT\tSTATE\tNEEDS\tCALL",
		row: func(e approval.Entry) []string {
			return []string{e.ID, string(e.Kind), e.Agent, waitState(e), subjects(e.Request), e.Summary}
		},
		empty: "Nothing is waiting for an answer.",
	}.print(entries, asJSON)
}

func subjects(r store.Request) string {
	var names []string
	for _, need := range r.Needs {
		names = append(names, need.String())
	}
	return strings.Join(names, ", ")
}

func waitState(e approval.Entry) string {
	state := "refused"
	switch {
	case e.Held:
		state = "held"
	case e.RunEnded:
		state = "run ended"
	}
	if !e.Confined {
		state += ", unconfined"
	}
	return state
}

func printRequest(ctx context.Context, client *api.Client, id string, asJSON bool) error {
	detail, err := api.ShowRequest.One(ctx, client, api.ByID{ID: id})
	switch {
	case err != nil:
		return err
	case asJSON:
		return printJSON(detail)
	}
	return cmp.Or(printEntry(detail.Entry), printCall(detail.Call))
}

// printEntry ends with the effect, so that no amount of the agent's text scrolls that off the screen.
func printEntry(e approval.Entry) error {
	rows := [][]string{
		{"Request", fmt.Sprintf("%s (%s, %s), since %s", e.ID, e.Kind, waitState(e), clock(e.Created))},
		{"Agent", strings.Join(e.Delegation, " > ") + ", for " + e.User},
		{"Run", e.Run + ", task: " + e.Task},
		{"Project", cmp.Or(e.Project, "-")},
		{"Account", cmp.Or(e.Auth, "none")},
	}
	if len(e.Delegation) > 1 {
		rows = append(rows, []string{"Delegated", "a grant goes to each of these agents that lacks it"})
	}
	if len(e.Untrusted) > 0 {
		rows = append(rows, []string{"Has read", "untrusted content from " + strings.Join(e.Untrusted, ", ")})
	}
	if e.AfterUntrustedRead {
		rows = append(rows, []string{"Asks", "by after_untrusted_read: ask, which --always does not lift"})
	}
	if o := e.Oversight; o != nil {
		rows = append(rows, []string{"Oversight", strings.TrimSpace("each call is approved on its own, until " + clock(e.Expires) + "  " + o.Reference + "  " + o.Supervisor)})
	}
	if e.Unattended {
		rows = append(rows, []string{"Unattended", "the call was refused at once; your answer is for later runs"})
	}
	if e.Claim != "" {
		rows = append(rows, []string{"It claims", fmt.Sprintf("%q (the agent's words, not checked)", e.Claim)})
	}
	for _, field := range e.Wording.Fields {
		rows = append(rows, []string{"Field", fmt.Sprintf("%q = %q", field.Name, field.Value)})
	}
	for _, need := range e.Needs {
		rows = append(rows, []string{"Needs", fmt.Sprintf("%s [%s] %s", need.Subject, need.Effect, need.Title)})
	}
	if only := e.Wording.Only; only != nil {
		rows = append(rows, []string{"--only", only.English.String()})
	}
	rows = append(rows, []string{"Call", e.Summary}, []string{"Effect", e.Wording.Effect.English.String()})
	for _, caution := range e.Wording.Cautions {
		rows = append(rows, []string{"Caution", caution.English.String()})
	}
	if e.BodySize > approval.PreviewSize {
		rows = append(rows, []string{"More", "procura requests " + e.ID + " --raw"})
	}
	return printRows(rows)
}

func printCall(call string) error {
	_, err := fmt.Printf("\nAs the agent wrote it:\n%s", text.Block(call, "  | "))
	return err
}

// printRaw escapes the call even in a pipe, which often ends in a terminal. JSON has the exact bytes.
func printRaw(ctx context.Context, link daemon.Link, id string, asJSON bool) error {
	raw, err := api.RawRequest.One(ctx, link.Client, api.ByID{ID: id})
	if err != nil {
		return err
	}
	if asJSON {
		return printJSON(raw)
	}
	return printCall(raw.Text(approval.MaxKept))
}

func printRejections(ctx context.Context, client *api.Client, asJSON bool) error {
	entries, err := api.ListRejections.All(ctx, client, api.None{})
	if err != nil {
		return err
	}
	return table[approval.Entry]{
		header: "ID\tAGENT\tREJECTED BY\tUNTIL\tCALL",
		row: func(e approval.Entry) []string {
			return []string{e.ID, e.Agent, e.AnsweredBy, clock(e.Expires), e.Summary}
		},
		empty: "No rejection is in force.",
	}.print(entries, asJSON)
}
