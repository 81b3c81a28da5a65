package api

import (
	"context"
	"errors"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
)

// The operations on MCP servers.
var (
	ListMCPServers  = Operation[None, MCPServer]{path: "mcp/servers", who: anyone, summary: "List the MCP servers, and how many definitions wait for a review"}
	AddMCPServer    = Operation[NewMCPServer, MCPServer]{path: "mcp/add", who: admins, forPeople: true, summary: "Put an MCP server behind the gateway"}
	RemoveMCPServer = Operation[ByID, None]{path: "mcp/remove", who: admins, forPeople: true, summary: "Remove an MCP server, with its definitions and everyone's connections to it"}
	FetchMCPServer  = Operation[ByID, MCPFetch]{path: "mcp/fetch", who: actors, forPeople: true, summary: "Ask an MCP server what it offers the caller, for a review"}
	ReviewMCPServer = Operation[ByID, pin.Review]{path: "mcp/review", who: overseers, forPeople: true, summary: "Show an MCP server's definitions, and how those that wait differ"}
	DecideMCPServer = Operation[MCPDecision, MCPServer]{path: "mcp/decide", who: admins, forPeople: true, summary: "Approve or decline definitions of an MCP server, and set their effects"}
)

// MCPHost is the part of the process that compiles the policy.
type MCPHost interface {
	// AddMCPServer and RemoveMCPServer check the change, call record, and then store it and put it in force.
	AddMCPServer(ctx context.Context, name string, server connector.MCPServer, record func() error) error
	RemoveMCPServer(ctx context.Context, name string, record func() error) error
	// Recompile puts approved definitions in force.
	Recompile() error
	// DeclaresMCPServer reports whether a server comes from procura.yaml.
	DeclaresMCPServer(name string) bool
	// MCPLog returns the last lines of the standard error of a person's processes of a server.
	MCPLog(person, server string) []string
}

// MCPServer is a server as people see it.
type MCPServer struct {
	Name string `json:"name"`
	// Upstream is its URL without the query, or its program.
	Upstream  string `json:"upstream"`
	IsCommand bool   `json:"is_command"`
	// URL is what MCP clients are given.
	URL       string `json:"url"`
	InFile    bool   `json:"in_file"`
	Connected bool   `json:"connected"`
	// Permissions counts the approved tools and prompts, and the resources as one.
	Permissions int `json:"permissions"`
	Waiting     int `json:"waiting"`
	// Digest stands for all that describes the server. Only those who can add servers get it.
	Digest string `json:"digest,omitempty"`
}

// NewMCPServer adds a server. Without a name it gets a free one from its host.
type NewMCPServer struct {
	Name string `json:"name,omitempty"`
	connector.MCPServer
}

// MCPFetch says why a server could not be asked, if it could not.
type MCPFetch struct {
	Problem string `json:"problem,omitempty"`
	// Unconnected is true if the caller must connect first, and InBrowser if that is done by consent and not with a key.
	Unconnected bool `json:"unconnected,omitempty"`
	InBrowser   bool `json:"in_browser,omitempty"`
}

// MCPDecision answers the review of a server.
type MCPDecision struct {
	ID string `json:"id"`
	pin.Decision
}

func (s *Server) mcpServers() reviewed[MCPServer] {
	return reviewed[MCPServer]{
		Server: s, kind: "mcp", find: s.findMCPServer, describe: s.describeMCP,
		is:     func(c *connector.Connector) bool { return c.MCP != nil },
		review: func(c *connector.Connector) pin.Review { return s.Gateway.Review(c.Name) },
		decide: func(ctx context.Context, c *connector.Connector, by string, d pin.Decision) error {
			return s.Gateway.Decide(ctx, c.Name, by, d)
		},
		remove: func(ctx context.Context, name string, record func() error) error {
			return s.MCP.RemoveMCPServer(ctx, name, record)
		},
	}
}

func (s *Server) registerMCP() {
	servers := s.mcpServers()
	ListMCPServers.serve(s, servers.serveList)
	AddMCPServer.serve(s, s.addMCPServer)
	RemoveMCPServer.serve(s, servers.serveRemoval)
	FetchMCPServer.serve(s, s.fetchMCPServer)
	ReviewMCPServer.serve(s, servers.serveReview)
	DecideMCPServer.serve(s, servers.serveDecision)
	ReadMCPLog.serve(s, s.readMCPLog)
}

func (s *Server) describeMCP(c *connector.Connector, viewer people.Person) MCPServer {
	digest := ""
	if viewer.Administers() {
		digest = c.MCP.Digest()
	}
	return MCPServer{
		Digest: digest, Name: c.Name, Upstream: upstreamOf(c.MCP), IsCommand: c.MCP.Address == nil, URL: s.Gateway.URL(c.Name), InFile: s.MCP.DeclaresMCPServer(c.Name),
		Connected: s.isConnected(viewer.ID, c.Name), Permissions: len(c.Permissions()), Waiting: s.Gateway.Pins.Of(gateway.Source(c.Name)).Waiting(),
	}
}

func upstreamOf(e *connector.MCPEndpoint) string {
	if e.Address == nil {
		return e.Command[0]
	}
	return e.Origin.String() + e.Address.EscapedPath()
}

func (s *Server) findMCPServer(name string) (*connector.Connector, error) {
	server, ok := s.Gateway.Server(name)
	if !ok {
		return nil, problem.NotFound.Errorf("there is no MCP server %q; `procura mcp list` shows those that there are", name)
	}
	return server, nil
}

func (s *Server) addMCPServer(ctx context.Context, in NewMCPServer, x exchange[MCPServer]) error {
	switch {
	case len(in.Command) > 0 && !x.local:
		return onlyLocal("adding a server that is a command")
	case len(in.Command) > 0 && in.Name == "":
		return problem.Invalid.Errorf("give the server a name")
	}
	d, err := in.Definition(nil)
	if err != nil {
		return err
	}
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if in.Name == "" {
		in.Name = s.freeName(d.MCP.Address.Hostname(), "mcp")
	}
	if _, taken := s.Runs.Policy().Catalogue.Get(in.Name); taken {
		return problem.Conflict.Errorf("a connector or MCP server is called %s already; pick another name, such as %[1]s-mcp", in.Name)
	}
	if len(s.connectionsTo(in.Name)) > 0 {
		return problem.Conflict.Errorf("people still have credentials for an earlier %s, which would go to this server; pick another name", in.Name)
	}
	err = s.MCP.AddMCPServer(context.WithoutCancel(ctx), in.Name, in.MCPServer, func() error {
		return s.recordConnection(x.person.ID, "mcp.add", in.Name, map[string]string{"url": upstreamOf(d.MCP)})
	})
	if err != nil {
		return err
	}
	return s.mcpServers().send(in.Name, x)
}

func (s *Server) fetchMCPServer(ctx context.Context, in ByID, x exchange[MCPFetch]) error {
	server, err := s.findMCPServer(in.ID)
	if err != nil {
		return err
	}
	err = s.inShortRun(ctx, run.Spec{Program: "mcp-review", Task: "review " + server.Name, User: x.person.ID}, func(r *run.Run) error {
		return s.Gateway.Survey(ctx, r, server)
	})
	refused, isRefusal := errors.AsType[broker.Refused](err)
	switch {
	case !isRefusal:
		return x.result(MCPFetch{}, err)
	case refused.ConnectURL != "":
		return x.send(MCPFetch{Problem: server.Name + " needs a credential of yours", Unconnected: true, InBrowser: server.OAuth != nil})
	}
	return x.send(MCPFetch{Problem: refused.Message})
}
