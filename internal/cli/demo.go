package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/demo"
)

func demoCommand() *cobra.Command {
	return &cobra.Command{
		Use: "demo", Short: "Watch the whole loop against an example service, with no account or network", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			return demo.Play(ctx, os.Stdout)
		},
	}
}
