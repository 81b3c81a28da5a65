package cli

import (
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/daemon"
)

func searchCommand() *cobra.Command {
	var asJSON bool
	var last int
	cmd := &cobra.Command{
		Use: "search TEXT...", Short: "Ask the log a question, in English or Spanish", Args: takes(1, -1),
		Example: "  procura audit search claude tuesday 3pm\n  procura audit search denied slack yesterday",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			if last < 1 {
				return misuse("--last takes a number of 1 or more")
			}
			events, err := search(ctx, link, strings.Join(args, " "), last)
			for _, event := range slices.Backward(events) {
				if err := printEvent(event.Time, event, asJSON); err != nil {
					return err
				}
			}
			return err
		}),
	}
	cmd.Flags().IntVar(&last, "last", 1000, "only the newest `N` events")
	jsonFlag(cmd, &asJSON)
	return cmd
}

// search returns the newest events, newest first, and says what was understood and whether there are more.
func search(ctx context.Context, link daemon.Link, question string, last int) (events []audit.Event, _ error) {
	for query := (api.Search{Text: question, Zone: localZone()}); ; {
		query.Limit = min(last-len(events), api.MaxPage)
		page, err := api.SearchAudit.One(ctx, link.Client, query)
		if err != nil {
			return events, err
		}
		if query.Before == "" {
			say("searching %s", describeFilter(page.Filter))
		}
		if len(page.Ignored) > 0 {
			say("not understood: %s", strings.Join(page.Ignored, " "))
		}
		switch events = append(events, page.Events...); {
		case page.Next == "" && len(events) == 0:
			say("no events match")
		case page.Next != "" && len(events) == last:
			say("these are the newest %d, and there may be more; raise --last", last)
		case page.Next != "":
			query = api.Search{Filter: page.Filter, Before: page.Next}
			continue
		}
		return events, nil
	}
}

func describeFilter(f audit.Filter) string {
	var parts []string
	for _, field := range [][2]string{
		{"agent", f.Agent}, {"run", f.Run}, {"user", f.User}, {"connector", f.Connector}, {"decision", string(f.Decision)}, {"kind", string(f.Kind)},
	} {
		if field[1] != "" {
			parts = append(parts, field[0]+" "+field[1])
		}
	}
	if !f.Since.IsZero() {
		parts = append(parts, "since "+clock(f.Since))
	}
	if !f.Until.IsZero() {
		parts = append(parts, "until "+clock(f.Until))
	}
	if len(parts) == 0 {
		return "all events"
	}
	return strings.Join(parts, ", ")
}

// localZone names this terminal's time zone, since its offset now may not be that of last week.
func localZone() string {
	name, set := os.LookupEnv("TZ")
	if !set {
		name, _ = os.Readlink("/etc/localtime")
	}
	if _, inFolder, ok := strings.Cut(name, "zoneinfo/"); ok {
		name = inFolder
	}
	name = strings.TrimPrefix(name, ":")
	if _, err := time.LoadLocation(name); err != nil || name == "" {
		return time.Now().Format("-07:00")
	}
	return name
}
