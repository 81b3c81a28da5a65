package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
)

func agentsCommand() *cobra.Command {
	return listCommand("agents", "List every agent, declared or seen", api.SurveyAgents, api.None{}, table[api.AgentUse]{
		header: "AGENT\tDECLARED\tLAST SEEN\tLIVE RUNS\tUNUSED\tCONNECTORS",
		row: func(a api.AgentUse) []string {
			return []string{a.Name, yesOrNo(a.Declared), clock(a.LastSeen), fmt.Sprint(a.LiveRuns), fmt.Sprint(a.Unused), cmp.Or(strings.Join(a.Connectors, ", "), "-")}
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
