package policy

import (
	"fmt"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/suggest"
)

var agentName = lazy.Regexp(`^[\pL\pN_][\pL\pN_.+@-]*$`)

// CheckAgentName refuses a name that would not stay plain text in a token, log or command.
func CheckAgentName(name string) error {
	if len(name) > 128 || !agentName().MatchString(name) {
		return fmt.Errorf("%q is not an agent name; use up to 128 letters, digits and _ . + @ -", name)
	}
	return nil
}

// FindConnector returns a connector, or an error with the nearest name.
func FindConnector(catalogue *connector.Catalogue, name string) (*connector.Connector, error) {
	if c, ok := catalogue.Get(name); ok {
		return c, nil
	}
	var names []string
	for _, c := range catalogue.All() {
		names = append(names, c.Name)
	}
	return nil, fmt.Errorf("there is no connector %q%s (add it with `procura connect %s --host HOST` before you name it)", name, suggest.Nearest(name, names), name)
}

var notInAgentName = lazy.Regexp(`^[.+@-]|[^\pL\pN_.+@-]`)

// AgentNameFor names an undeclared agent after its program.
func AgentNameFor(program string) string {
	return notInAgentName().ReplaceAllLiteralString(program[:min(len(program), 128)], "_")
}
