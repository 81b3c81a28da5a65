package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
)

func mandateCommand() *cobra.Command {
	backends := listCommand("backends", "List the backends that you can give a mandate", api.ListBackends, api.None{}, table[api.Backend]{
		header: "BACKEND\tNAME\tOWNER\tAGENTS",
		empty:  "No backends. A client in procura.yaml becomes one with mandate_agents.",
		row:    func(b api.Backend) []string { return []string{b.ID, b.Name, b.Owner, strings.Join(b.Agents, ",")} },
	})
	list := listCommand("list", "List the mandates in force", api.ListMandates, api.None{}, table[api.MandateUse]{
		header: "MANDATE\tBACKEND\tUSER\tAGENTS\tGIVEN\tEXPIRES\tRUNS",
		empty:  "No mandates.",
		row: func(m api.MandateUse) []string {
			return []string{m.ID, m.Client, m.Person, strings.Join(m.Agents, ","), clock(m.Created), clock(m.Expires), strconv.Itoa(m.LiveRuns)}
		},
	})
	revoke := &cobra.Command{
		Use: "revoke BACKEND|MANDATE", Short: "Take a mandate back, and end its runs", Args: takes(1, 1),
		ValidArgsFunction: completeFrom(api.ListMandates, api.None{}, func(m api.MandateUse) (string, string) { return m.ID, m.Client + " for " + m.Person }),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			m, err := api.RevokeMandate.One(ctx, link.Client, api.ByID{ID: args[0]})
			if err == nil {
				printLine("%s no longer acts for %s, and those runs have ended.", m.Client, m.Person)
			}
			return err
		}),
	}
	return group("mandate", "Let a backend start agents that act for you, and take that back", backends, giveMandateCommand(), list, revoke)
}

func giveMandateCommand() *cobra.Command {
	var wish api.NewMandate
	cmd := &cobra.Command{
		Use: "give BACKEND --agent AGENT [flags]", Short: "Let a backend start these agents for you, in place of those you named before", Args: takes(1, 1),
		Example:           "  procura mandate give worker --agent digest --for 90d",
		ValidArgsFunction: completeFrom(api.ListBackends, api.None{}, func(b api.Backend) (string, string) { return b.ID, b.Name }),
		PreRunE: func(*cobra.Command, []string) error {
			if len(wish.Agents) == 0 {
				return misuse("name the agents with --agent; `procura mandate backends` lists them")
			}
			return nil
		},
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			wish.Client = args[0]
			m, err := api.GiveMandate.One(ctx, link.Client, wish)
			if err == nil {
				printLine("%s may now start %s for %s. `procura mandate revoke %[1]s` takes that back.", m.Client, strings.Join(m.Agents, ", "), m.Person)
			}
			return err
		}),
	}
	cmd.Flags().StringSliceVar(&wish.Agents, "agent", nil, "an `AGENT` that the backend may start; give it again for more")
	durationFlag(cmd, &wish.For, "for", "", "end the mandate after this `DURATION`, such as 90d")
	return cmd
}
