package server

import (
	"context"
	"errors"
	"maps"
	"net/http"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/door/mcp"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/problem"
)

// openGateway must come before the policy is first compiled, since approved tools are part of that.
func (s *Server) openGateway(ctx context.Context) error {
	pins, err := pin.Open(ctx, s.db, s.log)
	if err != nil {
		return err
	}
	s.mcp = &mcp.Door{Gateway: &gateway.Gateway{Broker: s.broker, Runs: s.runs, Pins: pins, Announce: s.notifier.TellOfReview}, Identity: s.identity, Node: s.node, Life: s.ctx}
	s.node.Handle(mcp.Service, http.HandlerFunc(s.mcp.ServeForwarded))
	s.broker.Gateway, s.stored.Approved = s.mcp.Serve, s.mcp.Permissions
	s.openCommands()
	s.oauth.Resources.Add(func(url string) (consent.Resource, bool) {
		server, ok := s.mcp.ServerAt(url)
		if !ok {
			return consent.Resource{}, false
		}
		return consent.ConnectorResource(url, server), true
	})
	s.servers = storedServers{s.db, s.vault}
	return nil
}

// AddMCPServer implements api.MCPHost.
func (s *Server) AddMCPServer(ctx context.Context, name string, server connector.MCPServer, record func() error) error {
	return s.changeMCP(func(servers map[string]connector.MCPServer) { servers[name] = server }, func() error {
		if err := record(); err != nil {
			return err
		}
		// An earlier server of this name may have been in the file, and what was approved of it says nothing of this one.
		if err := s.mcp.Forget(ctx, name); err != nil {
			return err
		}
		return s.servers.add(ctx, name, server)
	})
}

// RemoveMCPServer implements api.MCPHost.
func (s *Server) RemoveMCPServer(ctx context.Context, name string, record func() error) error {
	if s.DeclaresMCPServer(name) {
		return problem.Conflict.Errorf("%s is declared in %s; take it out of mcp_servers there", name, s.Home.Config())
	}
	return s.changeMCP(func(servers map[string]connector.MCPServer) { delete(servers, name) }, func() error {
		if err := record(); err != nil {
			return err
		}
		return errors.Join(s.db.DeleteMCPServer(ctx, name), s.mcp.Forget(ctx, name))
	})
}

// Recompile implements api.MCPHost.
func (s *Server) Recompile() error {
	return s.changeMCP(func(map[string]connector.MCPServer) {}, func() error { return nil })
}

func (s *Server) changeMCP(edit func(map[string]connector.MCPServer), keep func() error) error {
	return s.changeStored(func(stored *config.Stored) {
		stored.MCPServers = maps.Clone(stored.MCPServers)
		edit(stored.MCPServers)
	}, keep)
}

// DeclaresMCPServer implements api.MCPHost.
func (s *Server) DeclaresMCPServer(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, declared := s.config.MCPServers[name]
	return declared
}
