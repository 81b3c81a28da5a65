package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/text"
)

func policyCommand() *cobra.Command {
	return group("policy", "See and change what agents may do", policyShowCommand(), policyCheckCommand(), policySetCommand(), policyLimitCommand(), policyTightenCommand(), policySuggestCommand())
}

// fromHere describes an agent as `procura run` would start it in this folder and environment.
func fromHere(ctx context.Context, link daemon.Link, agent string) (api.PolicyQuery, error) {
	connectors, err := api.ListConnectors.All(ctx, link.Client, api.ConnectorQuery{})
	if err != nil {
		return api.PolicyQuery{}, err
	}
	variables, err := launch.AdoptedVariables(connectors, func(key string) bool { return recall(ctx, link, key) == accepted })
	return api.PolicyQuery{Agent: agent, Project: launch.Project(), Variables: variables}, err
}

func policyShowCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "show [AGENT]", Short: "List each verdict of an agent, or of all, and where it comes from", Args: takes(0, 1), ValidArgsFunction: completeAgents,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			query, err := fromHere(ctx, link, strings.Join(args, ""))
			if err != nil {
				return err
			}
			lines, err := api.ShowPolicy.All(ctx, link.Client, query)
			if err != nil {
				return err
			}
			err = table[api.PolicyLine]{
				header: "AGENT\tPERMISSION\tEFFECT\tVERDICT\tSOURCE\tLAST USED",
				row: func(l api.PolicyLine) []string {
					return []string{l.Agent, l.Subject.String(), string(l.Effect), l.Verdict.String(), l.Source, clock(l.LastUsed)}
				},
				empty: "Nothing is declared or granted. An agent that is not declared has its model's connector and those of the\n" +
					"credentials adopted for it: reads pass, writes ask, and all else is denied with a request.",
			}.print(lines, asJSON)
			if err != nil || asJSON {
				return err
			}
			return printTerms(ctx, link, query.Agent)
		}),
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printTerms(ctx context.Context, link daemon.Link, agent string) error {
	agents, err := api.ListAgents.All(ctx, link.Client, api.ByID{ID: agent})
	for _, a := range agents {
		if a.Terms != nil {
			printLine("")
			printLine("Agent %s also declares:", a.Name)
		}
		for _, term := range a.Terms {
			printLine("  %s: %s", term.Key, term.Value)
		}
	}
	return err
}

func policyCheckCommand() *cobra.Command {
	var asJSON bool
	var data, contentType, task string
	cmd := &cobra.Command{
		Use: "check AGENT METHOD URL", Short: "Say what would happen to a call, and why, without making it", Args: takes(3, 3),
		Example: "  procura policy check researcher POST https://slack.com/api/chat.postMessage\n  procura policy check researcher MCP notes/create_note\n  procura policy check researcher SKILL acme/translate",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			query, err := fromHere(ctx, link, args[0])
			if err != nil {
				return err
			}
			check := api.Check{PolicyQuery: query, Method: args[1], URL: args[2], Body: []byte(data), Task: task}
			if data != "" {
				check.ContentType = contentType
			}
			result, err := api.CheckPolicy.One(ctx, link.Client, check)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(result)
			}
			printCheck(args[0], result)
			return nil
		}),
	}
	jsonFlag(cmd, &asJSON)
	cmd.Flags().StringVar(&data, "data", "", "the body, for calls that are judged by it, such as GraphQL")
	cmd.Flags().StringVar(&task, "task", "", "the purpose to judge by, for an agent that declares some")
	cmd.Flags().StringVar(&contentType, "content-type", "application/json", "the type of --data")
	return cmd
}

var consequences = map[policy.Verdict]string{
	policy.Allow: "the call would pass",
	policy.Ask:   "the call would wait for a person's approval",
	policy.Deny:  "the call would be refused",
	policy.Never: "the call would be refused, and nobody can grant it",
}

func printCheck(agent string, r api.CheckResult) {
	printLine("%s: %s", r.Verdict, consequences[r.Verdict])
	if len(r.Needs) == 0 {
		printLine("  %s", r.Reason)
	}
	for _, line := range r.Needs {
		printLine("  %s [%s]: %s, from %s", line.Subject, line.Effect, line.Verdict, line.Source)
	}
	if r.Constraint != "" {
		printLine("  but it breaks the constraint %s", r.Constraint)
	}
	for _, limit := range r.Limits {
		printLine("  constraints on %s: %s", cmp.Or(string(limit.On), "all actions"), limit)
	}
	if r.Purposes != nil {
		printLine("  for the purposes: %s", strings.Join(r.Purposes, ", "))
	}
	if r.UsePost {
		printLine("  the WebSocket would get 426 and nobody would be asked: its calls can be sent as POSTs, which are judged one by one")
	}
	if r.Unconnected && r.Verdict >= policy.Ask {
		printLine("  but %s has no credential yet: procura connect %s", r.Connector, r.Connector)
	}
	if !r.Declared {
		printLine("  agent %s is not declared in procura.yaml, so it has the defaults", agent)
	}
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
	checkFirst(cmd, func() error {
		if run == "" {
			return misuse("name the run with --run; `procura runs --all` lists them")
		}
		return nil
	})
	jsonFlag(cmd, &asJSON)
	return cmd
}
