package main

import (
	"context"
	"fmt"
	"strings"
)

const (
	crowdCase = "crowd" // a large policy, beside the smallest

	crowdAgents   = 1000
	rulesPerAgent = 10
	minCrowdRatio = 0.95
)

// crowded adds agents to a configuration that has one. Their rules are of three kinds.
func crowded(config string) string {
	var agents strings.Builder
	for agent := range crowdAgents {
		hosts := make([]string, rulesPerAgent-3)
		for i := range hosts {
			hosts[i] = fmt.Sprintf("host%d.team%d.test", i, agent)
		}
		fmt.Fprintf(&agents, "  agent%d:\n    hosts: [%s]\n    tunnels: [\"db.team%[1]d.test:5432\"]\n", agent, strings.Join(hosts, ", "))
		agents.WriteString("    permission_policies:\n      bench: {\"items:read\": allow, \"orders:write\": ask}\n")
	}
	return strings.Replace(config, "\nagents:\n", "\nagents:\n"+agents.String(), 1)
}

// startLargePolicy starts a broker with the large policy, in a state folder of its own.
func (p *procura) startLargePolicy(ctx context.Context) (_ target, err error) {
	if p.crowd == nil {
		if p.crowd, err = newState(ctx, p.lab, p.binary, "crowd", crowded); err != nil {
			return target{}, err
		}
	}
	return p.crowd.start(ctx)
}
