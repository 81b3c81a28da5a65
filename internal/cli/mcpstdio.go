package cli

import (
	"context"
	"fmt"
	"net/url"
	"os"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/mcpclient"
)

func mcpStdioCommand() *cobra.Command {
	spec := api.RunSpec{Program: "mcp-client"}
	cmd := &cobra.Command{
		Use:   "stdio NAME [flags]",
		Short: "Serve an MCP server of the gateway on standard input and output",
		Long: `Serve an MCP server of the gateway on standard input and output, for a client that takes only a command.

Inside a run, the calls are that run's. Outside, they are those of a run that lasts as long as this command.`,
		Args: takes(1, 1), ValidArgsFunction: completeMCPServers,
		RunE: func(cmd *cobra.Command, args []string) error {
			if door, inside := doorOfRun(); inside {
				return door.relayStdio(cmd.Context(), args[0])
			}
			return withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
				return relayInOwnRun(ctx, link, spec, args[0])
			})(cmd, args)
		},
	}
	runFlags(cmd, &spec)
	return cmd
}

func relayInOwnRun(ctx context.Context, link daemon.Link, spec api.RunSpec, server string) error {
	if spec.Project = launch.Project(); server != connector.OwnServer {
		spec.MCPServer = server
	}
	running, end := context.WithCancelCause(ctx)
	defer end(nil)
	lease, err := launch.Acquire(ctx, link.Client, spec, tell)
	if err != nil {
		return err
	}
	defer lease.Release(ctx)
	go func() {
		<-lease.Ended()
		end(fmt.Errorf("run %s has ended", lease.ID))
	}()
	door := agentDoor{link.URL(), link.Transport(), lease.Handle.Value}
	if !link.Remote {
		door.url = lease.URL
		if door.transport, err = launch.Transport(lease.RunStarted); err != nil {
			return err
		}
	}
	return door.relayStdio(running, server)
}

func (d agentDoor) relayStdio(ctx context.Context, server string) error {
	address, err := url.Parse(d.url + gateway.Prefix + url.PathEscape(server))
	if err != nil {
		return fmt.Errorf("the broker's address is not a URL: %w", err)
	}
	return mcpclient.Relay(ctx, address, d, os.Stdin, os.Stdout)
}

func mcpLogsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "logs NAME", Short: "Show what a server that is a command has lately written to its standard error for you", Args: takes(1, 1), ValidArgsFunction: completeMCPServers,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			log, err := api.ReadMCPLog.One(ctx, link.Client, api.ByID{ID: args[0]})
			if err == nil && len(log.Lines) == 0 {
				say("%s has not run for you since the broker started", args[0])
			}
			for _, line := range log.Lines {
				printLine("%s", line)
			}
			return err
		}),
	}
}
