package config

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/procura-broker/procura/connectors"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/suggest"
)

// Policy joins the built-in connectors, the stored ones and the file's own, and checks every agent against them.
func (c *Config) Policy(stored Stored) (policy.File, error) {
	own := map[string]connector.Definition{}
	maps.Copy(own, stored.Connectors)
	maps.Copy(own, c.Connectors)
	if err := c.addMCPServers(own, stored); err != nil {
		return policy.File{}, err
	}
	if err := c.addSkills(own); err != nil {
		return policy.File{}, err
	}
	if err := addSkillSources(own, stored); err != nil {
		return policy.File{}, err
	}
	catalogue, err := connector.NewCatalogue(connectors.Files, own)
	if err != nil {
		return policy.File{}, c.placeConnectorError(err)
	}
	file := policy.File{Catalogue: catalogue, Agents: c.Agents, Sandbox: c.Sandbox, Declared: c.declarations.Version()}
	if err := c.checkSandbox(c.Sandbox); err != nil {
		return policy.File{}, err
	}
	for _, name := range file.AgentNames() {
		if err := cmp.Or(c.checkAgent(catalogue, name), c.checkLimits(file, name)); err != nil {
			return policy.File{}, err
		}
	}
	if file.Places, err = c.places(); err != nil {
		return policy.File{}, err
	}
	// The digest is logged, so it covers the policy alone and no password elsewhere in the file.
	hash := sha256.New()
	encoder := json.NewEncoder(hash)
	if err := errors.Join(encoder.Encode(own), encoder.Encode(c.Agents), encoder.Encode(c.Sandbox), encoder.Encode(file.Places)); err != nil {
		return policy.File{}, err
	}
	file.Digest = fmt.Sprintf("%x", hash.Sum(nil))
	return file, nil
}

// placeConnectorError points at the first of the file's connectors that is at fault on its own, if one is.
func (c *Config) placeConnectorError(err error) error {
	for _, name := range slices.Sorted(maps.Keys(c.Connectors)) {
		if _, alone := connector.NewCatalogue(connectors.Files, map[string]connector.Definition{name: c.Connectors[name]}); alone != nil && alone.Error() == err.Error() {
			if file, ok := c.connectorFiles[name]; ok {
				return fmt.Errorf("%s: %w", file, err)
			}
			return c.Blame(err, "connectors", name)
		}
	}
	if _, inFile := connector.NewCatalogue(connectors.Files, c.Connectors); inFile == nil {
		return err // one that was made by command is at fault
	}
	return c.Blame(err, "connectors")
}

func (c *Config) checkAgent(catalogue *connector.Catalogue, name string) error {
	if err := policy.CheckAgentName(name); err != nil {
		return c.Blame(err, "agents", name)
	}
	agent := c.Agents[name]
	if err := c.checkSandbox(agent.Sandbox, "agents", name); err != nil {
		return err
	}
	for _, tunnel := range agent.Tunnels {
		if !tunnel.Subdomains && catalogue.OwnsHost(tunnel.Host) {
			return c.Blame(fmt.Errorf("%s belongs to a connector, whose calls must be inspected; take it out of tunnels, or switch that connector off with disabled: true under its name in connectors", tunnel), "agents", name, "tunnels")
		}
	}
	for _, service := range slices.Sorted(maps.Keys(agent.Permissions)) {
		place := []string{"agents", name, "permission_policies", service}
		keys, err := verdictKeys(catalogue, service)
		if err != nil {
			return c.Blame(err, place...)
		}
		if server, _ := catalogue.Get(service); server != nil && server.IsReviewed() {
			continue // the file can name a tool before anyone has reviewed it
		}
		for _, key := range slices.Sorted(maps.Keys(agent.Permissions[service])) {
			if !slices.Contains(keys(), key) {
				return c.Blame(fmt.Errorf("%s has no permission %q%s", service, key, suggest.Nearest(key, keys())), append(place, key)...)
			}
		}
	}
	return nil
}

func (c *Config) checkSandbox(s policy.Sandbox, place ...string) error {
	place = append(place, "sandbox")
	for _, path := range slices.Concat(s.Read, s.Write) {
		if strings.TrimSpace(path) == "" {
			return c.Blame(errors.New("a path is empty"), place...)
		}
	}
	if slices.Contains(slices.Concat(s.Publish, s.HostPorts), 0) {
		return c.Blame(errors.New("a port is a number from 1 to 65535"), place...)
	}
	return nil
}

// verdictKeys returns what may stand under a connector in permission_policies.
// It is a function, so that a built-in connector is parsed only if the file names one of its permissions.
func verdictKeys(catalogue *connector.Catalogue, service string) (func() []string, error) {
	keys := []string{policy.Everything, string(connector.Read), string(connector.Write)}
	if service == policy.Web {
		return func() []string { return keys }, nil
	}
	c, err := policy.FindConnector(catalogue, service)
	if err != nil {
		return nil, fmt.Errorf("%w. If the broker is stopped, comment out the lines that name it until it is added", err)
	}
	return func() []string {
		all := append(slices.Clone(keys), string(connector.Destructive), string(connector.Admin), string(connector.Mint), connector.Unknown)
		for _, p := range c.Permissions() {
			all = append(all, p.Name)
		}
		return all
	}, nil
}
