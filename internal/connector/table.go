package connector

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/origin"
)

// table is a connector's compiled permission map.
type table struct {
	permissions     []*Permission
	relative        node
	absolute        map[origin.Pattern]*node
	routeCount      int
	ignoreCase      bool
	scopePrefix     string
	scopeReach      map[string]int // the gravity of the routes that take each scope
	fields          map[string][]*Permission
	pushOptions     map[string][]*Permission
	git             map[string]*Permission
	query, metadata Raisers
	aws             awsTable
	rules           *jsonscan.Rules
	ruleOwners      []*Permission // by rule index; the rules after them are those of untrusted_if
}

var (
	permissionName = lazy.Regexp(`^[a-z0-9][a-z0-9.:_-]*$`)
	rootField      = lazy.Regexp(`^(query|mutation)\.[A-Za-z_]\w*$`)
	methodName     = lazy.Regexp(`^[A-Z]+$`)
)

func compile(connector string, d Definition, mapped bool) (*table, error) {
	t := &table{
		absolute: map[origin.Pattern]*node{}, fields: map[string][]*Permission{}, git: map[string]*Permission{},
		ignoreCase: d.IgnoreCase, scopePrefix: d.ScopePrefix, scopeReach: map[string]int{}, pushOptions: map[string][]*Permission{},
	}
	if !mapped {
		d.Permissions = implicitPermissions(cmp.Or(d.Title, connector), d.SafeMethods)
	}
	if err := t.addSpecialRoutes(d); err != nil {
		return nil, err
	}
	var actions aap.Actions
	var rules, distrusting []jsonscan.Rule
	for _, name := range slices.Sorted(maps.Keys(d.Permissions)) {
		def := d.Permissions[name]
		action, err := d.action(&actions, connector, name)
		if err != nil {
			return nil, fmt.Errorf("permissions: %s: %w", name, err)
		}
		p := &Permission{
			Name: name, Title: cmp.Or(def.Title, name), TitleES: def.TitleES, Action: action, Effect: def.Effect,
			Billable: def.Billable, Scopes: slices.Clip(def.Scopes), Arguments: def.Arguments, Inspect: def.Inspect,
			Trusted: def.Trusted || d.Trusted, Says: def.Says, Fields: def.GraphQL, Operations: def.AWS, Data: def.Data,
		}
		if err := cmp.Or(checkPermission(name, def, d), t.addPermission(p, def), t.aws.add(p)); err != nil {
			return nil, fmt.Errorf("permissions: %s: %w", name, err)
		}
		distrusting = append(distrusting, def.UntrustedIf...)
		for _, rule := range def.JSON {
			if _, err := jsonscan.Compile([]jsonscan.Rule{rule}); err != nil {
				return nil, fmt.Errorf("permissions: %s: json: %w", name, err)
			}
			rules = append(rules, rule)
			t.ruleOwners = append(t.ruleOwners, p)
		}
	}
	if len(rules) > 0 && !slices.ContainsFunc(t.permissions, inspects) {
		return nil, fmt.Errorf("permissions: %s: json: no permission has inspect: true, so these rules would never apply", t.ruleOwners[0].Name)
	}
	var err error
	if t.query, err = compileRaisers("query", t.permissions, func(name string) []jsonscan.Rule { return d.Permissions[name].Query }); err != nil {
		return nil, err
	}
	if t.metadata, err = compileRaisers("metadata", t.permissions, func(name string) []jsonscan.Rule { return d.Permissions[name].Metadata }); err != nil {
		return nil, err
	}
	if t.rules, err = jsonscan.Compile(append(rules, distrusting...)); err != nil {
		return nil, fmt.Errorf("permissions: json: %w", err)
	}
	return t, nil
}

func inspects(p *Permission) bool {
	return p.Inspect || slices.ContainsFunc(p.Routes, func(r *Route) bool { return r.Inspect })
}

func implicitPermissions(title string, safeMethods bool) map[string]PermissionDefinition {
	if !safeMethods {
		return map[string]PermissionDefinition{ImplicitWrite: {Effect: Write, Title: "Call " + title, TitleES: "Llamar a " + title}}
	}
	return map[string]PermissionDefinition{
		ImplicitRead:  {Effect: Read, Title: "Read from " + title, TitleES: "Leer de " + title},
		ImplicitWrite: {Effect: Write, Title: "Write to " + title, TitleES: "Escribir en " + title},
	}
}

func checkPermission(name string, p PermissionDefinition, d Definition) error {
	switch {
	case !permissionName().MatchString(name) && !d.Published && !d.isReviewed():
		return errors.New("a name is made of lower-case letters, digits and . : _ -")
	case name == Unknown:
		return errors.New("this name is reserved for the endpoints that are not mapped")
	case !slices.Contains(Effects, p.Effect):
		return fmt.Errorf("effect: %q is not read, write, destructive, admin or mint", p.Effect)
	case len(p.GraphQL) > 0 && d.GraphQL == "":
		return errors.New("graphql: the connector names no graphql endpoint")
	case len(p.Git)+len(p.PushOptions) > 0 && d.Git == nil:
		return errors.New("git: the connector names no git base")
	case len(p.UntrustedIf) > 0 && !p.Inspect:
		return errors.New("untrusted_if: needs inspect: true")
	}
	for _, saying := range p.Says {
		if err := saying.check(p); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) addSpecialRoutes(d Definition) error {
	if d.GraphQL != "" {
		if _, err := t.addRoute(anyMethod+" "+d.GraphQL, GraphQL); err != nil || d.GraphQL[0] != '/' {
			return fmt.Errorf("graphql: %q is not a path such as /graphql", d.GraphQL)
		}
	}
	for kind, paths := range map[Kind][]string{MultipartBatch: d.Batch.Multipart, JSONBatch: d.Batch.JSON} {
		for _, path := range paths {
			if _, err := t.addRoute(http.MethodPost+" "+path, kind); err != nil || path[0] != '/' {
				return fmt.Errorf("batch: %q is not a path of its own, such as /batch", path)
			}
		}
	}
	for _, text := range d.Telemetry {
		if _, err := t.addRoute(text, Telemetry); err != nil {
			return fmt.Errorf("telemetry: %q: %w", text, err)
		}
	}
	return nil
}

func (t *table) addPermission(p *Permission, def PermissionDefinition) error {
	t.permissions = append(t.permissions, p)
	if err := t.addRoutes(p, def.Routes, nil); err != nil {
		return err
	}
	for _, group := range def.ByScope {
		if err := t.addScoped(p, group); err != nil {
			return fmt.Errorf("by_scope: %w", err)
		}
	}
	for _, field := range def.GraphQL {
		if !rootField().MatchString(field) {
			return fmt.Errorf("graphql: %q is not query.FIELD or mutation.FIELD", field)
		}
		t.fields[field] = append(t.fields[field], p)
	}
	for _, option := range def.PushOptions {
		t.pushOptions[option] = append(t.pushOptions[option], p)
	}
	for _, operation := range def.Git {
		if !slices.Contains([]string{GitFetch, GitPush, GitDelete}, operation) {
			return fmt.Errorf("git: %q is not fetch, push or delete", operation)
		}
		if other := t.git[operation]; other != nil {
			return fmt.Errorf("git: %s already belongs to %s", operation, other.Name)
		}
		t.git[operation] = p
	}
	return nil
}

func (t *table) addScoped(p *Permission, group ScopedRoutes) error {
	scopes, err := parseScopes(group.Scopes, t.scopePrefix)
	if err != nil {
		return fmt.Errorf("scopes: %q: %w", group.Scopes, err)
	}
	p.scoped = append(p.scoped, scopes)
	for _, scope := range slices.Concat(scopes...) {
		if t.scopeReach[scope] += len(group.Routes) * gravity(scope, p.Effect); !slices.Contains(p.Scopes, scope) {
			p.Scopes = append(p.Scopes, scope)
		}
	}
	return t.addRoutes(p, group.Routes, scopes)
}

func (t *table) addRoutes(p *Permission, routes []RouteDefinition, scopes Scopes) error {
	for _, route := range routes {
		r, err := t.addRoute(route.Route, REST)
		if err != nil {
			return fmt.Errorf("routes: %q: %w", route.Route, err)
		}
		if len(r.Permissions) == 0 {
			t.routeCount++
		}
		if !slices.Contains(r.Permissions, p) {
			r.Permissions, p.Routes = append(r.Permissions, p), append(p.Routes, r)
		}
		if r.Scopes == nil {
			r.Scopes = scopes
		}
		r.Download, r.Upload, r.Bearer = r.Download || route.Download, r.Upload || route.Upload, r.Bearer || route.Bearer
		r.Transfer, r.Inspect = cmp.Or(r.Transfer, route.Transfer), r.Inspect || route.Inspect || p.Inspect
		if r.Upload && r.Inspect {
			return fmt.Errorf("routes: %q: an upload streams unread, so it cannot be under a permission with inspect: true", route.Route)
		}
	}
	return nil
}

func (t *table) addRoute(text string, kind Kind) (*Route, error) {
	method, path, _ := strings.Cut(text, " ")
	if !methodName().MatchString(method) || path == "" {
		return nil, errors.New(`write an upper-case method or ANY, a space and a path, such as "GET /items/{id}"`)
	}
	trie := &t.relative
	if !strings.HasPrefix(path, "/") && strings.Contains(path, "://") {
		host, rest, err := splitURL(path)
		if err != nil {
			return nil, err
		}
		if t.absolute[host] == nil {
			t.absolute[host] = &node{}
		}
		trie, path = t.absolute[host], rest
	}
	p, err := parsePattern(path)
	if err != nil {
		return nil, err
	}
	if t.ignoreCase {
		p.ignoreCase()
	}
	r, isNew := trie.add(method, p)
	if isNew {
		r.Text, r.Kind = text, kind
	}
	if r.Kind != kind {
		return nil, errors.New("it is already telemetry or the GraphQL endpoint, or takes batches")
	}
	return r, nil
}

// CheckRoute reports why a text is not a route.
func CheckRoute(text string) error {
	t := table{absolute: map[origin.Pattern]*node{}}
	_, err := t.addRoute(text, REST)
	return err
}

// gitRoutes are the paths below a git base that belong to its connector.
var gitRoutes = sync.OnceValue(func() *node {
	var t table
	for text, kind := range map[string]Kind{
		http.MethodGet + " /{repository...}/info/refs":                     GitRefs,
		http.MethodPost + " /{repository...}/git-upload-pack":              GitUploadPack,
		http.MethodPost + " /{repository...}/git-receive-pack":             GitReceivePack,
		http.MethodPost + " /{repository...}/info/lfs/objects/batch":       LFSBatch,
		http.MethodGet + " /{repository...}/info/lfs/locks":                LFSLocks,
		http.MethodPost + " /{repository...}/info/lfs/locks":               LFSLock,
		http.MethodPost + " /{repository...}/info/lfs/locks/verify":        LFSVerifyLocks,
		http.MethodPost + " /{repository...}/info/lfs/locks/{lock}/unlock": LFSUnlock,
		anyMethod + " /{repository...}/info/lfs/{path...}":                 GitOther,
	} {
		// With .git as well, as that form is more specific than the catch-all below.
		for _, text := range []string{text, strings.Replace(text, "...}/", "...}.git/", 1)} {
			_, _ = t.addRoute(text, kind) // fixed text
		}
	}
	_, _ = t.addRoute(anyMethod+" /{repository...}.git/{path...}", GitOther)
	return &t.relative
})
