package cli

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/policy"
)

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

// changeFlags are those of the commands that set a verdict or a limit.
type changeFlags struct {
	scope  policy.Scope
	life   time.Duration
	asJSON bool
}

func (f *changeFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar((*string)(&f.scope), "scope", "", "whose runs: project, person or everyone (default everyone, and person for a member)")
	durationFlag(cmd, &f.life, "for", "", "only for this `DURATION`, such as 1h or 7d")
	completeFlag(cmd, "scope", string(policy.ForProject), string(policy.ForPerson), string(policy.ForEveryone))
	jsonFlag(cmd, &f.asJSON)
}

func policySetCommand() *cobra.Command {
	var f changeFlags
	cmd := &cobra.Command{
		Use: "set AGENT CONNECTOR PERMISSION VERDICT", Short: "Set a verdict to allow, ask or deny, over what procura.yaml says", Args: takes(4, 4),
		Example: "  procura policy set researcher slack chat:write allow --for 8h\n  procura policy set researcher example.org web.read deny",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			in := api.NewVerdict{Agent: args[0], Subject: subjectOf(args[1], args[2]), Scope: f.scope, Project: launch.Project(), For: f.life}
			if err := in.Verdict.UnmarshalText([]byte(args[3])); err != nil {
				return err
			}
			return changePolicy(ctx, link, api.SetVerdict, in, f.asJSON)
		}),
	}
	f.addTo(cmd)
	return cmd
}

func policyLimitCommand() *cobra.Command {
	var f changeFlags
	cmd := &cobra.Command{
		Use: "limit AGENT CONNECTOR [PERMISSION] NAME=VALUES...", Short: "Limit an agent to some channels, repositories or other values", Args: takes(3, -1),
		Example: "  procura policy limit claude github repository=acme/app 'ref=agent/*'\n  procura policy limit claude slack chat:write channel=C024BE91L,C061EG9T2",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			in, limits := api.NewLimit{Agent: args[0], Connector: args[1], Scope: f.scope, Project: launch.Project(), For: f.life}, args[2:]
			if len(limits) > 1 && !strings.Contains(limits[0], "=") {
				in.Permission, limits = limits[0], limits[1:]
			}
			for _, limit := range limits {
				name, values, _ := strings.Cut(limit, "=")
				if err := in.Allow(name, values); err != nil {
					return misuse("%q: %w", limit, err)
				}
			}
			return changePolicy(ctx, link, api.SetLimit, in, f.asJSON)
		}),
	}
	f.addTo(cmd)
	return cmd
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
			return changePolicy(ctx, link, api.TightenAgent, in, asJSON)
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

// changePolicy calls an operation, and prints the grants that it has made.
func changePolicy[In any](ctx context.Context, link daemon.Link, op api.Operation[In, policy.Grant], in In, asJSON bool) error {
	grants, err := op.All(ctx, link.Client, in)
	if err != nil {
		return err
	}
	t := grantsTable
	t.empty = nothingUnused
	if len(grants) > 0 && !asJSON {
		defer say("in force from the next call on; `procura grants revoke ID` takes one back")
	}
	return t.print(grants, asJSON)
}
