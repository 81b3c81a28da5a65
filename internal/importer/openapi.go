package importer

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/connector"
)

// openAPI holds the few parts of versions 2 and 3 that matter here, so a flaw in a schema stops nothing.
type openAPI struct {
	Info struct{ Title string }
	// Version 2.
	Host                string
	BasePath            string `yaml:"basePath"`
	Schemes             []string
	SecurityDefinitions map[string]securityScheme `yaml:"securityDefinitions"`
	// Version 3.
	Servers    servers
	Components struct {
		SecuritySchemes map[string]securityScheme `yaml:"securitySchemes"`
	}

	Security requirements
	Paths    map[string]yaml.Node
}

type securityScheme struct{ Type, Scheme, In, Name string }

// requirements are alternatives, each of which gives scopes by scheme.
type requirements []map[string][]string

type servers []struct {
	URL       string
	Variables map[string]struct {
		Default string
		Enum    []string
	}
}

type pathItem struct {
	Servers                                      servers
	Get, Head, Options, Post, Put, Patch, Delete *openAPIOperation
}

type openAPIOperation struct {
	ID       string `yaml:"operationId"`
	Tags     []string
	Security *requirements
	Servers  servers
}

func fromOpenAPI(root *yaml.Node) (*Description, error) {
	var api openAPI
	if err := root.Decode(&api); err != nil {
		return nil, err
	}
	d := &Description{title: api.Info.Title, base: api.base(), auth: api.auth()}
	for _, path := range slices.Sorted(maps.Keys(api.Paths)) {
		if strings.HasPrefix(path, "x-") {
			continue
		}
		node := api.Paths[path]
		target := &node
		if ref := scalar(target, "$ref"); ref != "" {
			if target = follow(root, ref); target == nil || member(target, "$ref") != nil {
				d.skipped = append(d.skipped, fmt.Sprintf("%s is described in %s; bundle the description into one file", path, ref))
				continue
			}
		}
		for i := 0; target.Kind == yaml.MappingNode && i < len(target.Content); i += 2 {
			target.Content[i].Value = strings.ToLower(target.Content[i].Value) // or GET would be passed over
		}
		var item pathItem
		if err := target.Decode(&item); err != nil {
			return nil, fmt.Errorf("paths: %s: %w", path, err)
		}
		d.addPath(path, item, api.Security)
	}
	return d, nil
}

func (d *Description) addPath(path string, item pathItem, security requirements) {
	for method, o := range map[string]*openAPIOperation{
		"GET": item.Get, "HEAD": item.Head, "OPTIONS": item.Options, "POST": item.Post, "PUT": item.Put, "PATCH": item.Patch, "DELETE": item.Delete,
	} {
		if o == nil {
			continue
		}
		op := operation{method: method, path: path, id: o.ID, scopes: cmp.Or(o.Security, &security).scopes()}
		if len(o.Tags) > 0 {
			op.group = o.Tags[0]
		}
		if own := cmp.Or(o.Servers.first(), item.Servers.first()); own != d.base && strings.HasPrefix(own, https) {
			op.path = own + path
		}
		d.operations = append(d.operations, op)
	}
}

// follow finds what a JSON pointer within the file names.
func follow(root *yaml.Node, ref string) *yaml.Node {
	pointer, local := strings.CutPrefix(ref, "#/")
	pointer, err := url.PathUnescape(pointer)
	if !local || err != nil {
		return nil
	}
	for step := range strings.SplitSeq(pointer, "/") {
		root = member(root, strings.NewReplacer("~1", "/", "~0", "~").Replace(step))
	}
	return root
}

func (api openAPI) base() string {
	path := strings.TrimSuffix(api.BasePath, "/")
	switch {
	case len(api.Servers) > 0:
		return api.Servers.first()
	case api.Host == "":
		return path
	case len(api.Schemes) > 0 && !slices.Contains(api.Schemes, "https"):
		return "http://" + api.Host + path
	}
	return https + api.Host + path
}

// first returns the first HTTPS server, or else the first: the others are often for tests, with other credentials.
// A free variable in a host stays open, since its default is an example that may be somebody else's tenant.
func (list servers) first() (first string) {
	for _, server := range list {
		address := strings.TrimSuffix(strings.TrimSpace(server.URL), "/")
		host, _ := splitBase(address)
		for name, variable := range server.Variables {
			if len(variable.Enum) > 0 || !strings.Contains(host, "{"+name+"}") {
				address = strings.ReplaceAll(address, "{"+name+"}", variable.Default)
			}
		}
		if strings.HasPrefix(address, https) {
			return address
		}
		first = cmp.Or(first, address)
	}
	return first
}

func (r requirements) scopes() string {
	var alternatives [][]string
	for _, requirement := range r {
		alternatives = append(alternatives, slices.Concat(slices.Collect(maps.Values(requirement))...))
	}
	return joinScopes(alternatives)
}

// auth prefers a scheme that the whole API requires, and then a bearer, a header, Basic and a query, in that order.
func (api openAPI) auth() connector.Auth {
	schemes := api.Components.SecuritySchemes
	if len(schemes) == 0 {
		schemes = api.SecurityDefinitions
	}
	var required []string
	for _, requirement := range api.Security {
		required = slices.AppendSeq(required, maps.Keys(requirement))
	}
	for _, names := range [][]string{slices.Sorted(slices.Values(required)), slices.Sorted(maps.Keys(schemes))} {
		for _, kind := range []string{connector.BearerAuth, connector.HeaderAuth, connector.BasicAuth, connector.QueryAuth} {
			for _, name := range names {
				if auth := schemes[name].template(); auth.Type == kind {
					return auth
				}
			}
		}
	}
	return connector.Auth{}
}

func (s securityScheme) template() connector.Auth {
	switch kind, in := strings.ToLower(cmp.Or(s.Scheme, s.Type)), strings.ToLower(s.In); {
	case kind == "bearer", kind == "oauth2", kind == "openidconnect":
		return connector.Auth{Type: connector.BearerAuth}
	case kind == "basic":
		return connector.Auth{Type: connector.BasicAuth}
	case strings.EqualFold(s.Type, "apiKey") && (in == connector.HeaderAuth || in == connector.QueryAuth):
		return connector.Auth{Type: in, Name: s.Name}
	}
	return connector.Auth{}
}
