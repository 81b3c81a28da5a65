package connector

import (
	"fmt"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/suggest"
)

// CheckArgument refuses a limit that no call with one of the permissions could be found to keep.
func (c *Connector) CheckArgument(name string, patterns []string, permissions []*Permission) error {
	for _, pattern := range patterns {
		switch target := c.Targets()[name]; {
		case target != nil && target.Kind == MailTarget && !strings.ContainsAny(pattern, "@*"):
			return fmt.Errorf("%s: %q is no address; for a whole domain write @%[2]s", name, pattern)
		case target != nil && c.Builtin() && strings.Contains(pattern, "://"):
			return fmt.Errorf("%s: %q is a URL; write only the name or ID", name, pattern)
		case target != nil && strings.Contains(pattern, ", "):
			return fmt.Errorf("%s: %q is one value; write several as a list, such as [%[2]s]", name, pattern)
		}
	}
	var names []string
	for _, p := range permissions {
		for known, target := range c.Targets() {
			if target.Covers(p.Name) {
				names = append(names, known)
			}
		}
	}
	offered := slices.Compact(slices.Sorted(slices.Values(names)))
	// GitHub's routes have a {repo}, which is only half of a repository.
	if i := slices.IndexFunc(offered, func(whole string) bool { return strings.HasPrefix(whole, name) }); i >= 0 && name != "" && c.Builtin() && c.Targets()[name] == nil {
		return fmt.Errorf("%s has no argument %q there; use %s", c.Name, name, offered[i])
	}
	for _, p := range permissions {
		for _, known := range p.ArgumentNames() {
			if c.Targets()[known] == nil {
				names = append(names, known)
			}
		}
	}
	// A server's tools are known only once they are approved.
	if top, _, _ := strings.Cut(name, "."); c.IsReviewed() && name != "" || slices.Contains(names, name) || c.Targets()[top] == nil && slices.Contains(names, top) {
		return nil
	}
	hint := suggest.Nearest(name, names)
	if hint == "" && len(offered) > 0 {
		hint = "; use " + strings.Join(offered, " or ")
	}
	return fmt.Errorf("%s has no argument %q there%s", c.Name, name, hint)
}

// ArgumentNames lists the permission's declared fields and the parameters of its routes.
func (p *Permission) ArgumentNames() []string {
	names := slices.Clone(p.Arguments)
	for _, route := range p.Routes {
		names = append(names, route.pattern.names()...)
	}
	return names
}
