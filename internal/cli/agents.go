package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/when"
)

func agentsCommand() *cobra.Command {
	return listCommand("agents", "List every agent, declared or seen", api.SurveyAgents, api.None{}, table[api.AgentUse]{
		header: "AGENT\tDECLARED\tLAST SEEN\tLIVE RUNS\tUNUSED\tCONNECTORS",
		row: func(a api.AgentUse) []string {
			declared := map[bool]string{true: "yes", false: "no"}[a.Declared]
			return []string{a.Name, declared, clock(a.LastSeen), fmt.Sprint(a.LiveRuns), fmt.Sprint(a.Unused), cmp.Or(strings.Join(a.Connectors, ", "), "-")}
		},
		empty: "No agents yet. Start one with `procura run -- COMMAND`, or declare one in procura.yaml.",
	})
}

func connectionsCommand() *cobra.Command {
	return listCommand("connections", "List the stored credentials and who uses them", api.ListConnections, api.None{}, table[api.ConnectionUse]{
		header: "CONNECTOR\tACCOUNT\tOWNER\tSOURCE\tADDED\tLAST USED\tLIVE RUNS\tUSED BY",
		row: func(c api.ConnectionUse) []string {
			var agents []string
			for _, user := range c.Agents {
				agents = append(agents, user.Agent)
			}
			if c.Shared() {
				c.Owner = "shared with " + strings.Join(c.SharedWith, ", ")
			}
			if c.Ended != "" {
				c.Source += " (ended)"
			}
			return []string{c.Connector, cmp.Or(c.Account, "default"), c.Owner, c.Source, clock(c.Created), clock(c.LastUsed), fmt.Sprint(len(c.LiveRuns)), cmp.Or(strings.Join(agents, ", "), "-")}
		},
		empty: "Nothing is connected. Add a credential with `procura connect NAME`.",
	})
}

// subjectOf reads CONNECTOR PERMISSION, or HOST and a host's permission. An unknown endpoint follows its permission.
func subjectOf(where, permission string) policy.Subject {
	if permission == aap.WebRead || permission == aap.WebWrite || permission == aap.TCPConnect {
		return policy.Subject{Permission: permission, Target: where}
	}
	if endpoint, ok := strings.CutPrefix(permission, "unknown "); ok {
		return policy.Subject{Connector: where, Permission: "unknown", Target: endpoint}
	}
	return policy.Subject{Connector: where, Permission: permission}
}

func policySetCommand() *cobra.Command {
	var asJSON bool
	var scope, life string
	cmd := &cobra.Command{
		Use: "set AGENT CONNECTOR PERMISSION VERDICT", Short: "Set a verdict to allow, ask or deny, over what procura.yaml says", Args: takes(4, 4),
		Example: "  procura policy set researcher slack chat:write allow --for 8h\n  procura policy set researcher example.org web.read deny",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) (err error) {
			in := api.NewVerdict{Agent: args[0], Subject: subjectOf(args[1], args[2]), Scope: policy.Scope(scope), Project: launch.Project()}
			if err := in.Verdict.UnmarshalText([]byte(args[3])); err != nil {
				return err
			}
			if in.For, err = lifeOf(life); err != nil {
				return err
			}
			grants, err := api.SetVerdict.All(ctx, link.Client, in)
			if err != nil {
				return err
			}
			return printChanges(grants, asJSON)
		}),
	}
	reachFlags(cmd, &scope, &life)
	jsonFlag(cmd, &asJSON)
	return cmd
}

// lifeOf reads --for. Without it a change has no end.
func lifeOf(flag string) (time.Duration, error) {
	if flag == "" {
		return 0, nil
	}
	life, err := when.Duration(flag)
	if err != nil {
		return 0, fmt.Errorf("--for: %w", err)
	}
	return life, nil
}

func reachFlags(cmd *cobra.Command, scope, life *string) {
	cmd.Flags().StringVar(scope, "scope", "", "whose runs: project, person or everyone (default everyone, and person for a member)")
	cmd.Flags().StringVar(life, "for", "", "only for this `DURATION`, such as 1h or 7d")
	completeFlag(cmd, "scope", string(policy.ForProject), string(policy.ForPerson), string(policy.ForEveryone))
}

func policyTightenCommand() *cobra.Command {
	var asJSON, dryRun bool
	cmd := &cobra.Command{
		Use: "tighten AGENT [CONNECTOR PERMISSION]", Short: "Deny what an agent has not used for 30 days", ValidArgsFunction: completeAgents,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 3 {
				return nil
			}
			return takes(1, 1)(cmd, args)
		},
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			in := api.Tighten{Agent: args[0]}
			if len(args) == 3 {
				in.Subject = subjectOf(args[1], args[2])
			}
			if dryRun {
				return printUnused(ctx, link, in, asJSON)
			}
			grants, err := api.TightenAgent.All(ctx, link.Client, in)
			if err != nil {
				return err
			}
			return printChanges(grants, asJSON)
		}),
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "list what would be denied, and change nothing")
	jsonFlag(cmd, &asJSON)
	return cmd
}

const nothingUnused = "Nothing has gone unused for 30 days."

func printUnused(ctx context.Context, link daemon.Link, in api.Tighten, asJSON bool) error {
	agent, err := api.ShowAgent.One(ctx, link.Client, api.ByID{ID: in.Agent})
	if err != nil {
		return err
	}
	var unused []api.PolicyLine
	for _, p := range agent.Permissions {
		if in.Covers(p) {
			unused = append(unused, api.PolicyLine{Agent: agent.Name, Line: p.Line, LastUsed: p.LastUsed})
		}
	}
	return table[api.PolicyLine]{
		header: "PERMISSION\tLAST USED",
		row:    func(l api.PolicyLine) []string { return []string{l.Subject.String(), clock(l.LastUsed)} },
		empty:  nothingUnused,
	}.print(unused, asJSON)
}

func printChanges(grants []policy.Grant, asJSON bool) error {
	t := grantsTable
	t.empty = nothingUnused
	if len(grants) > 0 && !asJSON {
		defer say("in force from the next call on; `procura grants revoke ID` takes one back")
	}
	return t.print(grants, asJSON)
}

func policySuggestCommand() *cobra.Command {
	var asJSON bool
	var run string
	cmd := &cobra.Command{
		Use: "suggest --run RUN", Short: "Print the smallest policy that covers a run, for procura.yaml", Args: takes(0, 0),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			suggestion, err := api.SuggestPolicy.One(ctx, link.Client, api.ByID{ID: run})
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(suggestion)
			}
			_, err = fmt.Print(text.Block(suggestion.YAML, ""))
			return err
		}),
	}
	cmd.Flags().StringVar(&run, "run", "", "the `RUN`, live or ended; procura runs --all lists them")
	_ = cmd.MarkFlagRequired("run")
	jsonFlag(cmd, &asJSON)
	return cmd
}
