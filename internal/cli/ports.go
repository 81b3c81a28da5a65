package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/network"
)

func portsCommand() *cobra.Command {
	var change api.PortChange
	var asJSON bool
	cmd := &cobra.Command{
		Use: "ports RUN [flags]", Short: "List, open and close the ports of a confined run", Args: takes(1, 1),
		Example:           "  procura ports RUN --publish 3000\n  procura ports RUN --host-port 5432\n  procura ports RUN --close 5432",
		ValidArgsFunction: completeFrom(api.ListRuns, api.None{}, func(r api.RunInfo) (string, string) { return r.ID, r.Agent }),
		RunE: func(cmd *cobra.Command, args []string) error {
			change.Run = args[0]
			ports, err := changePorts(cmd.Context(), change)
			if err != nil {
				return err
			}
			return table[network.Port]{header: "PORT\tFLAG\tMEANING", row: portRow, empty: "No ports are open."}.print(ports, asJSON)
		},
	}
	cmd.Flags().Var((*portList)(&change.Publish), "publish", "show the agent's server on `PORT` at 127.0.0.1 of the host")
	cmd.Flags().Var((*portList)(&change.HostPorts), "host-port", "let the agent reach `PORT` of the host's localhost")
	cmd.Flags().Var((*portList)(&change.Close), "close", "close `PORT` and its connections")
	jsonFlag(cmd, &asJSON)
	return cmd
}

// changePorts asks the run's launcher, if the run is a remote one, and else this machine's broker.
func changePorts(ctx context.Context, change api.PortChange) ([]network.Port, error) {
	dir, err := home.Find()
	if err != nil {
		return nil, err
	}
	if ports, err := api.ChangePorts.All(ctx, daemon.NewClient(launch.Office(dir, change.Run)), change); !errors.Is(err, api.ErrNoBroker) && !daemon.InsideRun() {
		return ports, err
	}
	link, err := connect(ctx)
	if err != nil {
		return nil, err
	}
	if err := daemon.Mismatch(link.Status); err != nil {
		say("%v", err)
	}
	return api.ChangePorts.All(ctx, link.Client, change)
}

func portRow(p network.Port) []string {
	meaning := "the agent reaches the host's localhost:%d"
	if p.Direction == network.Publish {
		meaning = "127.0.0.1:%d leads to the agent's server"
	}
	return []string{fmt.Sprint(p.Number), "--" + string(p.Direction), fmt.Sprintf(meaning, p.Number)}
}
