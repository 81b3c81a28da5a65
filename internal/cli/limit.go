package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/policy"
)

func policyLimitCommand() *cobra.Command {
	var asJSON bool
	var scope, life string
	cmd := &cobra.Command{
		Use: "limit AGENT CONNECTOR [PERMISSION] NAME=VALUES...", Short: "Limit an agent to some channels, repositories or other values", Args: takes(3, -1),
		Example: "  procura policy limit claude github repository=acme/app 'ref=agent/*'\n  procura policy limit claude slack chat:write channel=C024BE91L,C061EG9T2",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) (err error) {
			in, limits := api.NewLimit{Agent: args[0], Connector: args[1], Scope: policy.Scope(scope), Project: launch.Project()}, args[2:]
			if len(limits) > 1 && !strings.Contains(limits[0], "=") {
				in.Permission, limits = limits[0], limits[1:]
			}
			for _, limit := range limits {
				name, values, _ := strings.Cut(limit, "=")
				if err := in.Allow(name, values); err != nil {
					return fmt.Errorf("%q: %w", limit, err)
				}
			}
			if in.For, err = lifeOf(life); err != nil {
				return err
			}
			grants, err := api.SetLimit.All(ctx, link.Client, in)
			if err != nil {
				return err
			}
			return printChanges(grants, asJSON)
		}),
	}
	reachFlags(cmd, &scope, &life)
	jsonFlag(cmd, &asJSON)
	return cmd
}
