package cli

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/when"
)

func auditProofCommands() []*cobra.Command {
	return []*cobra.Command{
		exportAuditCommand(), pruneAuditCommand(),
		{
			Use: "checkpoint", Short: "Print a signed checkpoint, which later exports must be consistent with", Args: takes(0, 0),
			Example: "  procura audit checkpoint > january.checkpoint",
			RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
				return printPieces(ctx, link, api.SignCheckpoint, api.None{})
			}),
		},
		{
			Use: "key", Short: "Print the public key that verifies exports and checkpoints", Args: takes(0, 0),
			Example: "  procura audit key > audit.pub",
			RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
				return printPieces(ctx, link, api.ShowAuditKey, api.None{})
			}),
		},
	}
}

// printPieces prints the file that an operation streams.
func printPieces[In any](ctx context.Context, link daemon.Link, op api.Operation[In, string], in In) error {
	for piece, err := range op.Each(ctx, link.Client, in) {
		if err == nil {
			_, err = fmt.Print(piece)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func exportAuditCommand() *cobra.Command {
	var since, until string
	var period audit.Period
	cmd := &cobra.Command{
		Use: "export [flags]", Short: "Print the log, or a period of it, as a signed file that verifies offline", Args: takes(0, 0),
		Example: "  procura audit export > all.audit\n  procura audit export --since 2027-01-01 --until 2027-04-01 > q1.audit",
		PreRunE: func(*cobra.Command, []string) (err error) {
			period.Since, period.Until, err = parsePeriod(since, until, time.Now())
			return err
		},
		RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			if term.IsTerminal(int(os.Stdout.Fd())) {
				return misuse("an export is a file that holds agents' exact words; add > FILE")
			}
			return printPieces(ctx, link, api.ProveAudit, period)
		}),
	}
	cmd.Flags().StringVar(&since, "since", "", "from this `TIME`: 90d, 2027-01-01, 2027-01-31T15:00:00Z")
	cmd.Flags().StringVar(&until, "until", "", "up to this `TIME`")
	return cmd
}

func pruneAuditCommand() *cobra.Command {
	var before string
	var prune api.Prune
	cmd := &cobra.Command{
		Use: "prune --before TIME", Short: "Remove old records for good, so that the rest still verifies", Args: takes(0, 0),
		Example: "  procura audit prune --before 400d",
		PreRunE: func(*cobra.Command, []string) (err error) {
			if before == "" {
				return misuse("say what to remove, such as --before 400d or --before 2027-01-01")
			}
			if prune.Before, err = when.Parse(before, time.Now()); err != nil {
				return misuse("--before: %w", err)
			}
			if _, err := when.Duration(before); err == nil && strings.HasSuffix(strings.ToLower(before), "m") {
				return misuse("--before: m stands for minutes, not months; write days, such as 180d")
			}
			return nil
		},
		RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			pruned, err := api.PruneAudit.One(ctx, link.Client, prune)
			if err != nil {
				return err
			}
			printLine("Removed %s from before %s.", text.Count(pruned.Events, "event"), clock(prune.Before))
			if pruned.Undelivered {
				say("others stay until the collector has taken them; if the export is off for good, add --abandon-export")
			}
			return nil
		}),
	}
	cmd.Flags().StringVar(&before, "before", "", "remove what was written before this `TIME`: 400d, 2027-01-01")
	cmd.Flags().BoolVar(&prune.AbandonExport, "abandon-export", false, "also remove what an export that is now off never delivered")
	return cmd
}
