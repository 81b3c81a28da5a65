package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/text"
)

var completeMCPServers = completeFrom(api.ListMCPServers, api.None{}, func(s api.MCPServer) (string, string) { return s.Name, s.Upstream })

func mcpCommand() *cobra.Command {
	return group("mcp", "Put MCP servers behind Procura, and review their tools", mcpAddCommand(), mcpImportCommand(), mcpListCommand(), mcpReviewCommand(), mcpStdioCommand(), mcpLogsCommand(), removeReviewedCommand("server", api.RemoveMCPServer, completeMCPServers))
}

func mcpListCommand() *cobra.Command {
	return listCommand("list", "List the MCP servers, with the URL to give a client", api.ListMCPServers, api.None{}, table[api.MCPServer]{
		header: "NAME\tCREDENTIAL\tAPPROVED\tTO REVIEW\tCLIENTS USE\tUPSTREAM",
		row: func(s api.MCPServer) []string {
			return []string{s.Name, yesOrNo(s.Connected), strconv.Itoa(s.Permissions), strconv.Itoa(s.Waiting), s.URL, s.Upstream}
		},
		empty: "There is no MCP server. Add one with `procura mcp add URL`.",
	})
}

func mcpAddCommand() *cobra.Command {
	var name, auth string
	var tokenStdin bool
	var review reviewOptions
	cmd := &cobra.Command{
		Use:   "add [NAME] URL [flags]",
		Short: "Add a server, connect to it if it needs that, and review what it offers",
		Example: `  procura mcp add https://mcp.linear.app/mcp
  procura mcp add notes https://mcp.acme.test/mcp --auth header:X-Api-Key --token-stdin < key.txt`,
		Args: takes(1, 2),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			wish := api.NewMCPServer{Name: name, MCPServer: connector.MCPServer{URL: args[len(args)-1]}}
			if len(args) == 2 {
				wish.Name = args[0]
			}
			if auth != "" {
				template, err := parseAuth(auth)
				if err != nil {
					return err
				}
				wish.Auth = []connector.Auth{template}
			}
			server, err := api.AddMCPServer.One(ctx, link.Client, wish)
			if err != nil {
				return err
			}
			printLine("Added %s. Give MCP clients this URL: %s", server.Name, server.URL)
			if tokenStdin || auth != "" && personAtTerminal() {
				if err := connectWithKey(ctx, link, server.Name, tokenStdin); err != nil {
					return err
				}
			}
			return review.run(ctx, link, server.Name, true)
		}),
	}
	cmd.Flags().StringVar(&name, "name", "", "what to call the server; by default it is named after its host")
	cmd.Flags().StringVar(&auth, "auth", "", "for a server that takes a key and no OAuth, where the key goes: bearer, header:NAME, basic:USER or query:NAME")
	cmd.Flags().BoolVar(&tokenStdin, "token-stdin", false, "read your key for the server from standard input")
	review.addFlags(cmd)
	return cmd
}

func connectWithKey(ctx context.Context, link daemon.Link, name string, fromStdin bool) (err error) {
	wish := api.Connect{Connector: name}
	if wish.Token.Value, err = (connectOptions{tokenStdin: fromStdin}).token(api.Connector{Name: name, Title: name}); err == nil {
		_, err = api.AddConnection.One(ctx, link.Client, wish)
	}
	return err
}

// fetchDefinitions has the broker ask a server what it offers. With connect, it first gets the consent that this turns out to need.
func fetchDefinitions(ctx context.Context, link daemon.Link, name string, connect bool) (problem, _ error) {
	fetch, err := api.FetchMCPServer.One(ctx, link.Client, api.ByID{ID: name})
	switch {
	case err != nil || fetch.Problem == "":
		return nil, err
	case fetch.InBrowser && connect:
		if err := connectInBrowser(ctx, link, name); err != nil {
			return fmt.Errorf("%s could not be connected: %w; if it takes a key, run `procura connect %[1]s --token-stdin`, and then `procura mcp review %[1]s`", name, err), nil
		}
		return fetchDefinitions(ctx, link, name, false)
	case fetch.Unconnected:
		return fmt.Errorf("%s; run `procura connect %s`, and then `procura mcp review %[2]s`", fetch.Problem, name), nil
	}
	return errors.New(fetch.Problem), nil
}

func removeReviewedCommand(noun string, remove api.Operation[api.ByID, api.None], complete cobra.CompletionFunc) *cobra.Command {
	return &cobra.Command{
		Use: "remove NAME", Short: "Remove a " + noun + ", what was approved of it, and everyone's connections to it", Args: takes(1, 1), ValidArgsFunction: complete,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			if _, err := remove.One(ctx, link.Client, api.ByID{ID: args[0]}); err != nil {
				return err
			}
			printLine("Removed %s.", args[0])
			return nil
		}),
	}
}

// pointToReviews tells whoever looks at the queue of the definitions that wait beside it.
func pointToReviews(ctx context.Context, client *api.Client) {
	servers, _ := api.ListMCPServers.All(ctx, client, api.None{}) // an older broker has none
	for _, s := range servers {
		pointToReview("mcp", s.Name, s.Waiting, "definition")
	}
	sources, _ := api.ListSkillSources.All(ctx, client, api.None{})
	for _, s := range sources {
		pointToReview("skill", s.Name, s.Waiting, "descriptor")
	}
}

func pointToReview(command, name string, waiting int, noun string) {
	if waiting > 0 {
		say("%s has %s to review: procura %s review %[1]s", name, text.Count(waiting, "new or changed "+noun), command)
	}
}
