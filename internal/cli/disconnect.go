package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
)

func disconnectCommand() *cobra.Command {
	var removal api.Removal
	cmd := &cobra.Command{
		Use: "disconnect NAME [flags]", Short: "Delete a stored credential, stop its use at once, and revoke a consent", Args: takes(1, 1), ValidArgsFunction: completeConnectors,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			removal.ID = args[0]
			removed, err := api.Disconnect.One(ctx, link.Client, removal)
			switch names := strings.Join(append(args, removed.Also...), ", "); {
			case err != nil:
			case removed.Revoked:
				printLine("Disconnected %s. The provider has revoked the tokens.", names)
			case removed.Problem != "":
				printLine("Disconnected %s. The tokens are deleted, but not revoked: %s", names, removed.Problem)
			default:
				printLine("Disconnected %s. The token itself stays valid until you revoke it at the service.", names)
			}
			return err
		}),
	}
	cmd.Flags().StringVar(&removal.Account, "account", "", "the `NAME` of the account, if there are several")
	cmd.Flags().BoolVar(&removal.Shared, "shared", false, "remove the shared service credential (admins only)")
	return cmd
}
