package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/oauthclient"
)

func clientCommand() *cobra.Command {
	completeClients := completeFrom(api.ListClients, api.None{}, func(c api.OAuthClient) (string, string) { return c.ID, c.Name })
	list := listCommand("list", "List the OAuth clients", api.ListClients, api.None{}, table[api.OAuthClient]{
		header: "CLIENT\tKIND\tNAME\tAGENT\tOWNER\tAUTHENTICATION\tGRANTS",
		empty:  "No clients. Declare one under oauth.clients in procura.yaml, or let an MCP client register itself.",
		row: func(c api.OAuthClient) []string {
			kind, method := string(c.Kind), c.Method
			if c.Unused {
				kind += " (unused)"
			}
			if c.NeedsSecret {
				method = "no secret yet"
			}
			return []string{c.ID, kind, c.Name, c.Agent, cmp.Or(c.Owner, "-"), method, cmp.Or(strings.Join(c.Grants, ","), "-")}
		},
	})
	makeSecret := &cobra.Command{
		Use: "secret CLIENT", Short: "Make a declared client's secret, and print it this once", Args: takes(1, 1), ValidArgsFunction: completeClients,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			made, err := api.MakeClientSecret.One(ctx, link.Client, api.ByID{ID: args[0]})
			if err != nil {
				return err
			}
			say("this secret is not shown again, and any earlier one of %s has stopped working", args[0])
			keepOutputPrivate()
			_, err = fmt.Println(made.Secret.Reveal())
			return err
		}),
	}
	remove := &cobra.Command{
		Use: "remove CLIENT", Short: "End a client's tokens, consents, mandates and runs, and forget it", Args: takes(1, 1), ValidArgsFunction: completeClients,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			c, err := api.RemoveClient.One(ctx, link.Client, api.ByID{ID: args[0]})
			if err != nil {
				return err
			}
			printLine("The tokens, consents, mandates and runs of %s have ended.", c.ID)
			if c.Kind == oauthclient.Declared {
				printLine("It is still declared. To shut it out, take it out of oauth.clients in procura.yaml.")
			}
			return nil
		}),
	}
	return group("client", "List and remove OAuth clients, and make their secrets", list, makeSecret, remove)
}
