package api

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/suggest"
)

// checkedCall is a call that is only asked about. Its fault says why it has no needs.
type checkedCall struct {
	to    origin.Origin
	r     *http.Request
	needs []policy.Need
	class *classify.Call
	fault error
}

// classifyCheck takes an HTTP call, a JSON-RPC message to an MCP server by either of its URLs, "MCP SERVER/PERMISSION" or "SKILL PROVIDER/ID".
func (s *Server) classifyCheck(authority *run.Authority, in Check) (c checkedCall, err error) {
	if strings.EqualFold(in.Method, "mcp") {
		name, permission, _ := strings.Cut(in.URL, "/")
		server, err := s.findMCPServer(name)
		if err != nil {
			return c, err
		}
		return checkedOperation(authority, server, permission, in.Body), nil
	}
	if strings.EqualFold(in.Method, "skill") {
		k, err := s.Skills.Find(in.URL, s.Skills.All())
		if err != nil {
			return c, problem.NotFound.Errorf("%w", err)
		}
		return s.checkedSkill(authority, k, in.Body), nil
	}
	if c.r, c.to, err = in.request(); err != nil {
		return c, err
	}
	server, _ := s.Gateway.ServerAt(strings.TrimSuffix(c.r.URL.String(), "/"))
	if server == nil || server.MCP == nil {
		c.needs, c.class, c.fault = classifyWhole(authority, c.to, c.r)
		if server = authority.Policy.Catalogue.PlainMCP(c.to, c.r.URL.Path); c.class != nil {
			server = cmp.Or(server, c.class.Connector)
		}
	}
	if server == nil && s.Broker.Skills.Claims(c.r, c.to) {
		return s.checkedInvocation(authority, c, in.Body)
	}
	if server == nil || server.MCP == nil {
		return c, nil
	}
	if m, fault := mcpwire.FromClient(in.Body); fault == nil && gateway.PermissionFor(m) != "" {
		input := m.Params["arguments"]
		if m.Params["uri"] != nil {
			input = mcpwire.Encode(m.Params.Only("uri"))
		}
		return checkedOperation(authority, server, gateway.PermissionFor(m), input), nil
	}
	return c, errors.New("an MCP server's calls are judged by their tool, prompt or resource; give such a request as the body, or check MCP " + server.Name + "/TOOL")
}

func checkedOperation(authority *run.Authority, server *connector.Connector, permission string, input []byte) checkedCall {
	to, path, _ := server.BaseURL()
	if len(input) == 0 {
		input = []byte(`{}`)
	}
	r := &http.Request{Method: http.MethodPost, URL: &url.URL{Path: path}, ContentLength: int64(len(input))}
	c := checkedCall{to: to, r: r, class: &classify.Call{Connector: server}}
	if p, known := server.Permission(permission); known {
		c.needs, c.class.Needs = []policy.Need{policy.NeedPermission(server, p)}, []classify.Need{{Permission: p, Effect: p.Effect}}
		c.class.SetInput(input)
		c.fault = broker.NoteArguments(authority, c.class, c.needs)
		return c
	}
	var approved []string
	for _, p := range server.Permissions() {
		approved = append(approved, p.Name)
	}
	c.fault = fmt.Errorf("%s has no approved definition %.200q%s; `procura mcp review %[1]s` shows what waits", server.Name, permission, suggest.Nearest(permission, approved))
	return c
}
