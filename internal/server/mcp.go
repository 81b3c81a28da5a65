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
	"github.com/procura-broker/procura/internal/vault"
)

// openGateway must come before the policy is first compiled, since approved tools are part of that.
func (s *Server) openGateway(ctx context.Context, safe *vault.Vault) error {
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
	s.servers = storedServers{s.db, safe}
	s.stored.MCPServers, err = s.servers.all(ctx)
	return err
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

// changeStored puts an edit in force, if the policy compiles with it and it can be kept.
func (s *Server) changeStored(edit func(*config.Stored), keep func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored := s.stored
	edit(&stored)
	if _, err := s.config.Policy(stored); err != nil {
		return problem.Conflict.Errorf("nothing was changed, as the policy would then be wrong: %w", err)
	}
	if err := keep(); err != nil {
		return s.doubtLocked(err)
	}
	file, err := s.config.Policy(stored) // with the pins as keep has left them
	if err != nil {
		return err
	}
	s.stored = stored
	s.declare(file)
	if s.problem != nil {
		s.reloadLocked() // the file may have been waiting for this server
	}
	return nil
}

// DeclaresMCPServer implements api.MCPHost.
func (s *Server) DeclaresMCPServer(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, declared := s.config.MCPServers[name]
	return declared
}
