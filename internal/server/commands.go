package server

import (
	"net/http"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/command"
)

// openCommands lets the broker start programs in sandboxes, among them the MCP servers that are commands.
func (s *Server) openCommands() {
	own := s.status.Listeners
	inside := own.FromSandbox()
	s.commands = &command.Starter{
		Runs: s.runs, Networks: &s.networks, State: s.Home, Listeners: []string{own.HTTP, own.Proxy, own.Sandbox},
		Broker: func() agentenv.Broker {
			return agentenv.Broker{URL: "http://" + inside.HTTP, ProxyAddress: inside.Proxy, Files: s.AgentFiles()}
		},
	}
	s.stdio.Commands, s.mcp.Launch = s.commands, s.stdio.Launch
	s.node.Handle(mcpLogService, http.HandlerFunc(s.serveMCPLog))
}
