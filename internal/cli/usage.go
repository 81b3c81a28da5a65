package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/usage"
)

func usageCommand() *cobra.Command {
	var asJSON, recount bool
	var since, until string
	cmd := &cobra.Command{
		Use: "usage", Short: "Count the billable calls of each agent and connector", Args: takes(0, 0),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) (err error) {
			var period api.Period
			if period.Since, period.Until, err = parsePeriod(since, until, time.Now()); err != nil {
				return err
			}
			if recount {
				if _, err := api.RecountUsage.One(ctx, link.Client, api.None{}); err != nil {
					return err
				}
			}
			bills, err := api.CountBillable.All(ctx, link.Client, period)
			if err != nil {
				return err
			}
			return table[usage.Bill]{
				header: "AGENT\tCONNECTOR\tBILLABLE CALLS",
				row:    func(b usage.Bill) []string { return []string{b.Agent, b.Connector, fmt.Sprint(b.Calls)} },
				empty:  "No billable calls in this period. Calls to a model are billable; --since looks further back.",
			}.print(bills, asJSON)
		}),
	}
	cmd.Flags().StringVar(&since, "since", "", "from the hour of this `TIME` (default 30 days before --until)")
	cmd.Flags().StringVar(&until, "until", "", "up to the hour of this `TIME` (default now)")
	cmd.Flags().BoolVar(&recount, "recount", false, "first rebuild all counts and last uses from the audit log")
	jsonFlag(cmd, &asJSON)
	return cmd
}
