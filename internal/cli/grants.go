package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/policy"
)

var grantsTable = table[policy.Grant]{
	header: "ID\tAGENT\tPERMISSION\tVERDICT\tREACH\tEXPIRES",
	row: func(g policy.Grant) []string {
		return []string{g.ID, g.Agent, g.String(), g.Word(), reach(g), clock(g.Expires)}
	},
	empty: "No grants. They come from `procura approve`, `procura policy set` and `procura policy limit`.",
}

func grantsCommand() *cobra.Command {
	cmd := listCommand("grants", "List what people have changed in the policy", api.ListGrants, api.None{}, grantsTable)
	cmd.Args = noSubcommand
	cmd.AddCommand(&cobra.Command{
		Use: "revoke ID", Short: "Take a grant back", Args: takes(1, 1),
		ValidArgsFunction: completeFrom(api.ListGrants, api.None{}, func(g policy.Grant) (string, string) { return g.ID, g.Agent + ": " + g.String() }),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			if _, err := api.RevokeGrant.One(ctx, link.Client, api.ByID{ID: args[0]}); err != nil {
				return err
			}
			printLine("Grant %s is gone, from the next call on.", args[0])
			return nil
		}),
	})
	return cmd
}

func reach(g policy.Grant) string {
	return cmp.Or(map[policy.Scope]string{
		policy.ForRun:     "in " + g.Root,
		policy.ForProject: "in " + g.Project,
		policy.ForPerson:  "in all runs for " + g.User,
	}[g.Scope], "for everyone")
}
