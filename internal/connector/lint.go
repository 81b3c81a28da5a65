package connector

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
)

// Lint returns what is allowed in a connector but is likely a mistake. Check reports what is not allowed.
func (c *Connector) Lint() (warnings []string) {
	for i, auth := range c.Auth {
		for _, variable := range auth.Env {
			if slices.ContainsFunc(c.Auth[:i], func(earlier *Auth) bool { return slices.Contains(earlier.Env, variable) }) {
				warnings = append(warnings, "auth: two templates have the variable "+variable+", so their tokens cannot be told apart; give each its own")
			}
		}
	}
	for _, p := range c.Permissions() {
		warn := func(format string, args ...any) {
			warnings = append(warnings, "permissions: "+p.Name+": "+fmt.Sprintf(format, args...))
		}
		if p.Title == p.Name {
			warn("it has no title, so people are asked by its name alone")
		}
		if c.mapped && !c.table().uses(p) {
			warn("no call needs it; give it routes, or remove it")
		}
		for _, r := range p.Routes {
			changes := r.method == http.MethodPut || r.method == http.MethodPatch || r.method == http.MethodDelete
			if changes && !slices.ContainsFunc(r.Permissions, func(p *Permission) bool { return p.Effect != Read }) {
				warn("%s is a read, so it passes unasked; move it if it changes anything", r.Text)
			}
			if names := r.pattern.names(); len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
				warn("%s has a parameter's name twice, so only one value is shown and logged", r.Text)
			}
		}
		for _, s := range p.Says {
			if strings.Count(s.English, "{") != strings.Count(s.English, "}") {
				warn("says: %s: a brace has no partner", s.For)
			}
		}
	}
	return warnings
}

func (t *table) uses(p *Permission) bool {
	needed := slices.Concat(t.ruleOwners, t.query.Permissions, t.metadata.Permissions, slices.Collect(maps.Values(t.git)))
	for _, permissions := range t.pushOptions {
		needed = append(needed, permissions...)
	}
	return len(p.Routes)+len(p.Operations)+len(p.Fields)+len(p.Data) > 0 || slices.Contains(needed, p)
}
