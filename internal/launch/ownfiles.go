package launch

import (
	"os"
	"slices"

	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/secretstore"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

const withheldFile = "# Procura hides this file: it holds the broker's settings or one of its secrets.\n"

// brokersFiles covers procura.yaml and the files that it names, where a link or a path puts them in an agent's reach.
func (c *Confinement) brokersFiles(plan sandbox.Plan) (rules sandbox.Rules, _ error) {
	files, err := secretstore.Settings(plan.State)
	named := c.named()
	rules.Replaced = map[string][]byte{}
	for _, file := range files {
		route := paths.Trace(file.Path)
		info, missing := os.Lstat(route.Real)
		for _, link := range route.Links {
			if plan.Shows(link.Path) {
				rules.Protected = append(rules.Protected, link.Path)
			}
		}
		switch shown := plan.Shows(route.Real); {
		case missing != nil || slices.Contains(named, route.Real) || paths.Within(route.Real, plan.State):
		case shown && file.Secret && info.Mode().IsRegular():
			rules.Replaced[route.Real] = []byte(withheldFile)
		case shown:
			rules.Protected = append(rules.Protected, route.Real)
		case file.Secret && paths.Within(route.Real, resolved(sandbox.System)...):
			rules.Hidden = append(rules.Hidden, route.Real)
		}
	}
	return rules, err
}

// named returns the real paths that the person has opened, which lifts their own rules.
func (c *Confinement) named() (named []string) {
	for _, path := range slices.Concat(c.Widening.Read, c.Widening.Write) {
		named = append(named, paths.Trace(absolute(path, c.personHome, c.workspace.Dir)).Real)
	}
	return named
}
