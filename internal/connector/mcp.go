package connector

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/origin"
)

// MCPServer describes one MCP server, as written under mcp_servers: in procura.yaml. It has a URL or a command.
type MCPServer struct {
	Title   string            `yaml:"title,omitempty" json:"title,omitempty"`
	URL     string            `yaml:"url,omitempty" json:"url,omitempty"`
	Command []string          `yaml:"command,omitempty" json:"command,omitempty"`
	Env     map[string]string `yaml:"env,omitempty" json:"env,omitempty"`
	// Pass names the variables in Env that a command gets as they are, though they look like secrets.
	Pass []string `yaml:"pass,omitempty" json:"pass,omitempty"`
	// Dir is a command's working folder. Read and Write are the other paths that it has.
	Dir   string   `yaml:"dir,omitempty" json:"dir,omitempty"`
	Read  []string `yaml:"read,omitempty" json:"read,omitempty"`
	Write []string `yaml:"write,omitempty" json:"write,omitempty"`
	// Idle is how long a command runs on without a request.
	Idle time.Duration `yaml:"idle,omitempty" json:"idle,omitempty"`
	// Headers go with each request to a URL.
	Headers map[string]string `yaml:"headers,omitempty" json:"headers,omitempty"`
	// Auth is the header that takes a person's token. The default is a bearer.
	Auth OneOrMore[Auth] `yaml:"auth,omitempty" json:"auth,omitempty"`
	// OAuth is for what discovery cannot find, such as a client that was registered by hand.
	OAuth *OAuth `yaml:"oauth,omitempty" json:"oauth,omitempty"`
	// Trusted says that no stranger writes what the server returns.
	Trusted bool `yaml:"trusted,omitempty" json:"trusted,omitempty"`
}

// MCPEndpoint is a checked MCPServer. Address is nil for a command.
type MCPEndpoint struct {
	MCPServer
	Address *url.URL
	Origin  origin.Origin
}

// OwnServer is the name at which the broker serves its own tools. No other MCP server can have it.
const OwnServer = "procura"

// IsReserved reports whether no MCP server can have a name.
func IsReserved(name string) bool { return name == OwnServer || slices.Contains(reservedNames, name) }

// mcpAction is the first part of an MCP server's actions.
const mcpAction = "mcp"

// MCPAgent names the agent whose policy holds for the calls of a server that is a command.
func MCPAgent(server string) string { return mcpAction + "." + server }

// MCPAction returns the action for a server's permission, or why it can have none beside those in taken.
func MCPAction(taken *aap.Actions, server, permission string) (string, error) {
	return taken.Add(mcpAction, server, permission)
}

func (d Definition) action(taken *aap.Actions, connector, permission string) (string, error) {
	if d.MCP != nil {
		return MCPAction(taken, connector, permission)
	}
	if d.Skills != nil {
		return SkillAction(taken, connector, permission)
	}
	return taken.Add(connector, permission)
}

// Definition makes the server a connector with the permissions that people have approved.
// A server may need no credential, so calls go out without one until a person connects.
func (s MCPServer) Definition(permissions map[string]PermissionDefinition) (Definition, error) {
	d := Definition{Title: s.Title, Anonymous: true, Trusted: s.Trusted, Permissions: permissions, MCP: &MCPEndpoint{MCPServer: s}}
	if err := s.checkHeaders(); err != nil {
		return d, err
	}
	if s.URL == "" {
		return d, s.checkCommand()
	}
	if err := d.MCP.parseURL(); err != nil {
		return d, err
	}
	if d.Auth = s.Auth; len(d.Auth) == 0 {
		d.Auth = []Auth{{Type: BearerAuth}}
	}
	if slices.ContainsFunc(d.Auth, func(a Auth) bool { return a.Type == PathAuth }) {
		return d, errors.New("auth: an MCP server takes bearer, header, basic or query")
	}
	if s.OAuth != nil || len(s.Auth) == 0 {
		d.OAuth = new(*cmp.Or(s.OAuth, &OAuth{}))
		d.OAuth.Resource = cmp.Or(d.OAuth.Resource, strings.TrimSpace(s.URL))
	}
	if d.MCP.Origin.TLS {
		d.Bases = []string{d.MCP.Origin.String() + d.MCP.Address.EscapedPath()}
	}
	return d, nil
}

func (s MCPServer) checkCommand() error {
	switch {
	case len(s.Command) == 0 || s.Command[0] == "":
		return errors.New("give the server a url, such as https://mcp.example.org/mcp, or a command, such as [notes-server, --stdio]")
	case len(s.Auth) > 0 || s.OAuth != nil:
		return errors.New("auth and oauth belong to a server with a url; one with a command gets placeholders in env")
	case s.Idle < 0 || s.Idle > 0 && s.Idle < time.Second:
		return errors.New("idle: give a second or more, such as 10m")
	}
	for _, path := range slices.Concat([]string{cmp.Or(s.Dir, "/")}, s.Read, s.Write) {
		if !strings.HasPrefix(path, "/") && !strings.HasPrefix(path, "~/") {
			return fmt.Errorf("dir, read and write: %q must start with / or ~/", path)
		}
	}
	for _, name := range s.Pass {
		if _, set := s.Env[name]; !set {
			return fmt.Errorf("pass: %q is not in env", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		if !variableName().MatchString(name) {
			return fmt.Errorf("env: %q is not the name of a variable", name)
		}
	}
	return nil
}

// parseURL never quotes the URL, in which people are apt to put a key.
func (e *MCPEndpoint) parseURL() (err error) {
	if len(e.Command) > 0 || len(e.Env) > 0 {
		return errors.New("a server with a url has no command or env; keep one of the two")
	}
	if len(e.Pass)+len(e.Dir)+len(e.Read)+len(e.Write) > 0 || e.Idle != 0 {
		return errors.New("pass, dir, read, write and idle belong to a server with a command")
	}
	if e.Address, err = url.Parse(strings.TrimSpace(e.URL)); err != nil || e.Address.Scheme != "https" && e.Address.Scheme != "http" {
		return errors.New("url: write one that starts with https://")
	}
	if e.Address.User != nil || e.Address.Fragment != "" {
		return errors.New("url: cannot hold a user name, a password or a #; store a key with `procura connect NAME --token-stdin`")
	}
	if e.Origin, err = origin.Parse(e.Address.Host, e.Address.Scheme == "https"); err != nil {
		return fmt.Errorf("url: %w", err)
	}
	if !e.Origin.TLS && !origin.IsLoopback(e.Origin.Host) {
		return errors.New("url: plain http is only for a server on this machine's loopback; use https://")
	}
	e.Address.Host, e.Address.Path = e.Origin.Authority(), cmp.Or(e.Address.Path, "/")
	return nil
}

func (e *MCPEndpoint) base() (o origin.Origin, pathPrefix string, ok bool) {
	if e.Address == nil {
		return o, "", false
	}
	return e.Origin, strings.TrimSuffix(e.Address.EscapedPath(), "/"), true
}

// PlainMCP finds the MCP server that is reached at o without TLS, where no base can claim a call.
// Of several it prefers the one at path: all of such an origin is theirs.
func (c *Catalogue) PlainMCP(o origin.Origin, path string) (found *Connector) {
	if o.TLS {
		return nil
	}
	for _, server := range c.all {
		if server.MCP != nil && server.MCP.Origin == o && (found == nil || server.MCP.Address.Path == path) {
			found = server
		}
	}
	return found
}

// Digest is the same for two servers only if they are described alike.
func (s MCPServer) Digest() string {
	text, _ := json.Marshal(s) // strings and numbers alone
	return fmt.Sprintf("%x", sha256.Sum256(text))
}

// checkHeaders keeps a fixed header from standing in for a credential, or for what the gateway judges by.
func (s MCPServer) checkHeaders() error {
	for _, name := range slices.Sorted(maps.Keys(s.Headers)) {
		canonical := http.CanonicalHeaderKey(name)
		switch {
		case s.URL == "":
			return errors.New("headers belong to a server with a url")
		case !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(s.Headers[name]):
			return fmt.Errorf("headers: %.100q must be the name of a header, with one line as its value", name)
		case canonical == "Authorization" || canonical == "Cookie":
			return fmt.Errorf("headers: %s is a credential; use auth, and store it with `procura connect`", name)
		case slices.Contains(transportHeaders, canonical) || strings.HasPrefix(canonical, "Mcp-") || strings.HasPrefix(canonical, "Content-") || strings.HasPrefix(canonical, "Accept"):
			return fmt.Errorf("headers: the gateway sets %s itself", name)
		}
	}
	return nil
}
