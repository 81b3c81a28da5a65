package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
)

func runsCommand() *cobra.Command {
	var all bool
	cmd := listCommand("runs", "List the live runs, or with --all the ended ones too", api.ListRuns, api.None{}, table[api.RunInfo]{
		header: "RUN\tAGENT\tUSER\tPARENT\tSTARTED\tEXPIRES\tALLOWED\tREFUSED\tTASK",
		row: func(r api.RunInfo) []string {
			return []string{r.ID, r.Agent, r.User, cmp.Or(r.Parent, "-"), clock(r.Started), clock(r.Expires), fmt.Sprint(r.Allowed), fmt.Sprint(r.Refused), r.Task}
		},
		empty: "No live runs. Start one with `procura run -- COMMAND`.",
	})
	cmd.Flags().BoolVar(&all, "all", false, "also the runs that have ended, newest first")
	live := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !all {
			return live(cmd, args)
		}
		return withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			asJSON, _ := cmd.Flags().GetBool("json")
			return printHistory(ctx, link, asJSON)
		})(cmd, args)
	}
	return cmd
}

func printHistory(ctx context.Context, link daemon.Link, asJSON bool) error {
	var runs []api.RunRecord
	for query := (api.HistoryQuery{Limit: api.MaxPage}); ; {
		page, err := api.RunHistory.One(ctx, link.Client, query)
		if err != nil {
			return err
		}
		if runs, query.Before = append(runs, page.Runs...), page.Next; page.Next == "" {
			break
		}
	}
	return table[api.RunRecord]{
		header: "RUN\tAGENT\tUSER\tPARENT\tSTARTED\tENDED\tALLOWED\tREFUSED\tBECAUSE\tTASK",
		row: func(r api.RunRecord) []string {
			return []string{
				r.ID, r.Agent, r.User, cmp.Or(r.Parent, "-"), clock(r.Started), clock(r.Ended),
				fmt.Sprint(r.Allowed), fmt.Sprint(r.Refused), cmp.Or(r.Reason, "-"), r.Task,
			}
		},
		empty: "No runs yet. Start one with `procura run -- COMMAND`.",
	}.print(runs, asJSON)
}

func revokeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "revoke RUN", Short: "End a run and all that it delegated", Args: takes(1, 1),
		ValidArgsFunction: completeFrom(api.ListRuns, api.None{}, func(r api.RunInfo) (string, string) { return r.ID, r.Agent }),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			if _, err := api.FinishRun.One(ctx, link.Client, api.EndRun{ID: args[0]}); err != nil {
				return err
			}
			printLine("Run %s has ended. Its handle is void and its open calls are cut.", args[0])
			return nil
		}),
	}
}
