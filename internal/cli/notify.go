package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/notify"
)

func notifyCommand() *cobra.Command {
	var asJSON bool
	test := &cobra.Command{
		Use: "test", Short: "Send a trial message on each channel, and say how it went", Args: takes(0, 0),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			reports, err := api.TestNotifications.All(ctx, link.Client, api.None{})
			if err != nil {
				return err
			}
			err = table[notify.Report]{
				header: "CHANNEL\tRESULT\tDETAIL",
				row:    func(r notify.Report) []string { return []string{r.Channel, string(r.State), r.Detail} },
				empty:  "Every channel is off. Turn one on under `notifications` in procura.yaml.",
			}.print(reports, asJSON)
			if !notify.Worked(reports) {
				return exitStatus{1, err}
			}
			return err
		}),
	}
	jsonFlag(test, &asJSON)
	return group("notify", "Check how you are told of requests", test)
}
