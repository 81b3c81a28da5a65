package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
)

func metricsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "metrics", Short: "Print the broker's metrics, in Prometheus's text format", Args: takes(0, 0),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			metrics, err := api.ReadMetrics.One(ctx, link.Client, api.None{})
			if err == nil {
				_, err = os.Stdout.WriteString(metrics.Text)
			}
			return err
		}),
	}
}
