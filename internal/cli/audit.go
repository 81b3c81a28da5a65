package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/when"
)

type auditOptions struct {
	api.AuditQuery
	since, until, decision, kind string
	asJSON, asCSV                bool
}

func auditCommand() *cobra.Command {
	var o auditOptions
	cmd := &cobra.Command{
		Use:     "audit [flags]",
		Short:   "Read the log of every call and change",
		Example: "  procura audit --agent claude --since \"tuesday 15:00\" --until \"tuesday 16:00\"\n  procura audit --decision deny --since 2h\n  procura audit --follow",
		Args:    noSubcommand,
		PreRunE: func(*cobra.Command, []string) error { return o.parse(time.Now()) },
		RunE:    withBroker(func(ctx context.Context, link daemon.Link, _ []string) error { return o.print(ctx, link) }),
	}
	flags := cmd.Flags()
	flags.StringVar(&o.Agent, "agent", "", "only this agent")
	flags.StringVar(&o.Run, "run", "", "only this run")
	flags.StringVar(&o.User, "user", "", "only what was done for this person")
	flags.StringVar(&o.User, "person", "", "the same as --user")
	flags.StringVar(&o.Connector, "connector", "", "only this connector")
	flags.StringVar(&o.decision, "decision", "", "only allow, or only deny")
	flags.StringVar(&o.kind, "kind", "", "only this kind: "+strings.Join(auditKinds(), ", "))
	flags.StringVar(&o.since, "since", "", "from this `TIME`: 2h, \"tuesday 15:00\", 2027-01-31T15:00:00Z")
	flags.StringVar(&o.until, "until", "", "up to this `TIME`")
	flags.IntVar(&o.Last, "last", 0, "only the newest `N` events")
	flags.BoolVarP(&o.Follow, "follow", "f", false, "go on printing events as they happen")
	jsonFlag(cmd, &o.asJSON)
	flags.BoolVar(&o.asCSV, "csv", false, "print CSV, in which a spreadsheet sees no formula")
	exclusive(cmd, "csv", "json")
	exclusive(cmd, "csv", "follow")
	completeFlag(cmd, "decision", string(audit.Allow), string(audit.Deny))
	completeFlag(cmd, "kind", auditKinds()...)
	_ = cmd.RegisterFlagCompletionFunc("agent", completeAgents)
	_ = cmd.RegisterFlagCompletionFunc("connector", completeConnectors)
	cmd.AddCommand(searchCommand(), verifyCommand())
	cmd.AddCommand(auditProofCommands()...)
	return cmd
}

func auditKinds() (names []string) {
	for _, kind := range audit.Kinds {
		names = append(names, string(kind))
	}
	return names
}

func (o *auditOptions) parse(now time.Time) (err error) {
	o.Decision, o.Kind = audit.Decision(strings.ToLower(o.decision)), audit.Kind(strings.ToLower(o.kind))
	switch {
	case o.Decision != "" && o.Decision != audit.Allow && o.Decision != audit.Deny:
		return misuse("--decision: %q is neither allow nor deny", o.decision)
	case o.Kind != "" && !slices.Contains(auditKinds(), string(o.Kind)):
		return misuse("--kind: %q is not one of %s", o.kind, strings.Join(auditKinds(), ", "))
	case o.Last < 0:
		return misuse("--last takes a number of 1 or more")
	}
	o.Since, o.Until, err = parsePeriod(o.since, o.until, now)
	return err
}

// parsePeriod reads --since and --until, and leaves a zero time for one that is not given.
func parsePeriod(sinceFlag, untilFlag string, now time.Time) (since, until time.Time, err error) {
	if sinceFlag != "" {
		if since, err = when.Parse(sinceFlag, now); err != nil {
			return since, until, misuse("--since: %w", err)
		}
	}
	if untilFlag != "" {
		if until, err = when.Parse(untilFlag, now); err != nil {
			return since, until, misuse("--until: %w", err)
		}
		if until.Before(since) {
			return since, until, misuse("--until (%s) is before --since (%s)", clock(until), clock(since))
		}
	}
	return since, until, nil
}

func (o *auditOptions) print(ctx context.Context, link daemon.Link) error {
	if o.asCSV {
		return printPieces(ctx, link, api.ExportAudit, api.Export{Filter: o.Filter, Format: "csv"})
	}
	found := false
	for event, err := range api.ReadAudit.Each(ctx, link.Client, o.AuditQuery) {
		if found = true; err == nil {
			err = printEvent(event.Time, event, o.asJSON)
		}
		if err != nil {
			return err
		}
	}
	if !found && !o.asJSON {
		say("no events match")
	}
	return nil
}

func printEvent(at time.Time, event fmt.Stringer, asJSON bool) error {
	if asJSON {
		return printJSON(event)
	}
	_, err := fmt.Println(text.Line(clock(at) + "  " + event.String()))
	return err
}
