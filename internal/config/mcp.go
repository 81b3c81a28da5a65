package config

import (
	"fmt"
	"maps"
	"slices"

	"github.com/procura-broker/procura/connectors"
	"github.com/procura-broker/procura/internal/connector"
)

// Stored is what the database adds to the file's catalogue.
type Stored struct {
	Connectors map[string]connector.Definition
	MCPServers map[string]connector.MCPServer
	// Approved returns the permissions of an MCP server. It may be nil.
	Approved func(server string) map[string]connector.PermissionDefinition
	// ApprovedSkills does the same for each of SkillSources.
	SkillSources   map[string]connector.SkillSource
	ApprovedSkills func(source string) map[string]connector.PermissionDefinition
}

// addMCPServers makes each server a connector. The file's take the place of stored ones of the same name.
func (c *Config) addMCPServers(own map[string]connector.Definition, stored Stored) error {
	servers := map[string]connector.MCPServer{}
	maps.Copy(servers, stored.MCPServers)
	maps.Copy(servers, c.MCPServers)
	for _, name := range slices.Sorted(maps.Keys(servers)) {
		var permissions map[string]connector.PermissionDefinition
		if stored.Approved != nil {
			permissions = stored.Approved(name)
		}
		d, err := servers[name].Definition(permissions)
		if err == nil {
			_, err = connector.NewCatalogue(nil, map[string]connector.Definition{name: d})
		}
		_, inFile := c.MCPServers[name]
		// A stored server keeps its name when a release brings a connector of the same one.
		if _, taken := own[name]; taken || inFile && isBuiltIn(name) {
			err = fmt.Errorf("a connector is called %s too, and the policy has one name for both; call the MCP server %[1]s-mcp", name)
		}
		if name == connector.OwnServer {
			err = fmt.Errorf("/mcp/%s has Procura's own tools; pick another name", name)
		}
		if err != nil && inFile {
			return c.Blame(err, "mcp_servers", name)
		} else if err != nil {
			return fmt.Errorf("MCP server %s: %w", name, err)
		}
		own[name] = d
	}
	return nil
}

func isBuiltIn(name string) bool {
	file, err := connectors.Files.Open(name + ".yaml")
	return err == nil && file.Close() == nil
}
