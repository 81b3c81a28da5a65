package connector

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/origin"
)

// Connector is a checked definition. It never changes, and is safe for concurrent use.
type Connector struct {
	Name  string
	Title string
	// Bases have their parameters filled in. There are none while the connector is not Ready.
	Bases []string
	Auth  []*Auth
	// AllAuth says that a call carries the secret of every template.
	AllAuth   bool
	OAuth     *OAuth // nil unless people can connect in a browser
	Login     []string
	ModelOf   []string
	ChoiceOf  []string
	Anonymous bool
	Drop      Drop
	Labels    Labels
	// GitUsername goes with the secret on git's paths.
	GitUsername string
	// SecretFields are emptied in replies, and refused in GraphQL.
	SecretFields []string
	// ReadSecretFields are those and the ones that are emptied only in the reply to a read.
	ReadSecretFields []string
	// ArgumentHeaders are shown to a person who is asked.
	ArgumentHeaders []string
	JSONArguments   JSONArguments
	// InspectedQuery, unless nil, lists the only query keys that inspected routes take.
	InspectedQuery []string
	// MCP is set for an MCP server, whose calls go through the gateway.
	MCP *MCPEndpoint
	// Skills is set for a provider of remote skills.
	Skills *SkillSource

	head          Definition // as written, without permissions
	sites         []site     // the bases come first
	transferHosts []origin.Pattern
	*permissionMap
}

var (
	connectorName = lazy.Regexp(`^[a-z][a-z0-9_-]{0,62}$`)
	secretField   = lazy.Regexp(`^[\w-]+$`)
	reservedNames = []string{"web", "tcp", "mcp", "skill"}
)

// newConnector checks all of a definition but its permissions.
func newConnector(name string, head Definition, permissions *permissionMap) (*Connector, error) {
	head.Permissions = nil
	d, err := head.fillParameters()
	if err != nil {
		return nil, blame(name, err)
	}
	c := &Connector{
		Name: name, Title: cmp.Or(d.Title, name), Login: d.Login, ModelOf: d.ModelOf, ChoiceOf: d.ChoiceOf,
		Anonymous: d.Anonymous, Drop: d.Drop, Labels: d.Labels.Canonical(), SecretFields: d.SecretFields, ReadSecretFields: slices.Concat(d.SecretFields, d.SecretFieldsInReads), InspectedQuery: d.InspectedQuery, MCP: d.MCP, Skills: d.Skills,
		Bases: d.Bases, AllAuth: d.AllAuth, ArgumentHeaders: d.ArgumentHeaders, JSONArguments: d.JSONArguments, head: head, permissionMap: permissions,
	}
	if err := cmp.Or(c.check(d), d.Labels.Check(), c.setAuth(d), c.checkSigning(), c.setSites(d), c.setOAuth(d)); err != nil {
		return nil, blame(name, err)
	}
	return c, nil
}

func blame(name string, err error) error { return fmt.Errorf("connector %s: %w", name, err) }

func (c *Connector) check(d Definition) error {
	switch {
	case !connectorName().MatchString(c.Name):
		return errors.New("a name is a lower-case letter and then up to 62 lower-case letters, digits, - or _")
	case slices.Contains(reservedNames, c.Name) && !d.Published:
		return errors.New("this name is reserved; choose another")
	case len(c.head.Bases) == 0 && !d.Published && !d.isReviewed():
		return errors.New("bases: name at least one, such as https://api.example.org")
	case c.mapped && d.SafeMethods:
		return errors.New("safe_methods: applies only without permissions, whose effects decide")
	case !c.mapped && (d.GraphQL != "" || d.Git != nil):
		return errors.New("graphql and git need permissions that cover them")
	case d.Disabled:
		return errors.New("disabled: stands alone, under the name of a built-in connector")
	case d.AllAuth && d.OAuth != nil:
		return errors.New("all_auth: cannot go with oauth, whose token is sent alone")
	case d.AllAuth && slices.ContainsFunc(d.Auth, func(a Auth) bool { return a.Type != HeaderAuth || len(a.Env) == 0 }):
		return errors.New("all_auth: each template must have type header and an env")
	case slices.Contains(d.Drop.Params, ""):
		return errors.New("drop.params: a name is empty")
	}
	for _, name := range slices.Concat(d.SecretFields, d.SecretFieldsInReads) {
		name = strings.TrimSuffix(name, ".*")
		if !secretField().MatchString(name) {
			return fmt.Errorf("secret_fields: %q is not a name of letters, digits, - and _; a name counts at any depth", name)
		}
	}
	if name := d.JSONArguments.Header; name != "" && !httpguts.ValidHeaderFieldName(name) {
		return fmt.Errorf("json_arguments.header: %q is not a header name", name)
	}
	return cmp.Or(checkHeaderNames("drop.headers", d.Drop.Headers), checkHeaderNames("argument_headers", d.ArgumentHeaders))
}

func checkHeaderNames(key string, names []string) error {
	for _, name := range names {
		if !httpguts.ValidHeaderFieldName(name) {
			return fmt.Errorf("%s: %q is not a header name", key, name)
		}
	}
	return nil
}

func (c *Connector) setAuth(d Definition) error {
	if len(d.Auth) == 0 && !d.Anonymous {
		return errors.New("auth: say where the credential goes, such as {type: bearer}, or set anonymous: true")
	}
	for _, template := range d.Auth {
		a, err := template.complete()
		if err != nil {
			return fmt.Errorf("auth: %w", err)
		}
		c.Auth = append(c.Auth, a)
	}
	if d.Git != nil {
		if c.GitUsername = cmp.Or(d.Git.Username, "git"); strings.Contains(c.GitUsername, ":") {
			return errors.New("git.username: cannot hold a colon")
		}
	}
	return nil
}

func (c *Connector) table() *table {
	t, _ := c.load()
	return t
}

// Check compiles the permission map and the GraphQL schema now, and reports any fault in them.
func (c *Connector) Check() error {
	if _, err := c.targets(); err != nil {
		return blame(c.Name, err)
	}
	_, err := c.schema()
	return err
}

// Builtin reports whether the connector is one of the catalogue's files.
func (c *Connector) Builtin() bool { return c.builtin }

// Mapped reports whether the connector has a permission map.
func (c *Connector) Mapped() bool { return c.mapped }

// Permissions returns all permissions, sorted by name. The caller must not change the slice.
func (c *Connector) Permissions() []*Permission { return c.table().permissions }

// Permission finds a permission by name.
func (c *Connector) Permission(name string) (*Permission, bool) {
	all := c.Permissions()
	i, found := slices.BinarySearchFunc(all, name, func(p *Permission, name string) int { return strings.Compare(p.Name, name) })
	if !found {
		return nil, false
	}
	return all[i], true
}

// GitPermission finds the permission for GitFetch, GitPush or GitDelete.
func (c *Connector) GitPermission(operation string) (*Permission, bool) {
	p, ok := c.table().git[operation]
	return p, ok
}

// OptionPermissions returns what a push option of this name needs. Unless the connector maps any, all are known and need nothing.
func (c *Connector) OptionPermissions(name string) (needed []*Permission, known bool) {
	options := c.table().pushOptions
	return options[name], len(options) == 0 || options[name] != nil
}

// FieldPermissions returns what a GraphQL root field such as "query.viewer" needs: nothing if it is not mapped.
func (c *Connector) FieldPermissions(field string) []*Permission { return c.table().fields[field] }

// BodyPermissions returns the permissions whose JSON rules match a body, which must be strict JSON,
// and whether a rule of untrusted_if does.
func (c *Connector) BodyPermissions(body []byte) (needed []*Permission, untrusted bool, err error) {
	t := c.table()
	matched, err := t.rules.Match(body)
	for _, rule := range matched {
		if rule < len(t.ruleOwners) {
			needed = append(needed, t.ruleOwners[rule])
		} else {
			untrusted = true
		}
	}
	return needed, untrusted, err
}

// RulePermissions returns the permission of every JSON rule: what a call that cannot be inspected needs.
func (c *Connector) RulePermissions() []*Permission { return c.table().ruleOwners }

// UnknownAction is the AAP action of the endpoints that the connector does not map.
func (c *Connector) UnknownAction() string {
	return c.ActionPrefix() + c.Name + "." + Unknown
}

// BaseURL returns the first base, unless there is none or its host is a wildcard. The prefix has no final slash.
func (c *Connector) BaseURL() (o origin.Origin, pathPrefix string, ok bool) {
	if c.MCP != nil {
		return c.MCP.base()
	}
	if len(c.sites) == 0 || c.sites[0].role != baseSite || c.sites[0].host.Subdomains {
		return origin.Origin{}, "", false
	}
	base := c.sites[0]
	return origin.Origin{Host: base.host.Host, Port: cmp.Or(base.host.Port, httpsPort), TLS: true}, base.path, true
}

// IsTransferHost reports whether the service hands out signed URLs on o.
func (c *Connector) IsTransferHost(o origin.Origin) bool {
	return o.TLS && slices.ContainsFunc(c.transferHosts, func(p origin.Pattern) bool { return p.Matches(o) })
}
