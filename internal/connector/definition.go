// Package connector reads the definitions of services and finds the route that a request takes.
package connector

import (
	"reflect"

	"github.com/procura-broker/procura/internal/jsonscan"
)

// Definition describes one service, as written in the catalogue or under connectors: in procura.yaml.
type Definition struct {
	Title         string          `yaml:"title,omitempty" json:"title,omitempty"`
	Bases         []string        `yaml:"bases,omitempty" json:"bases,omitempty"`
	Auth          OneOrMore[Auth] `yaml:"auth,omitempty" json:"auth,omitempty"`
	OAuth         *OAuth          `yaml:"oauth,omitempty" json:"oauth,omitempty"`
	Login         []string        `yaml:"login,omitempty" json:"login,omitempty"`
	ModelOf       []string        `yaml:"model_of,omitempty" json:"model_of,omitempty"`
	ChoiceOf      []string        `yaml:"choice_of,omitempty" json:"choice_of,omitempty"`
	Anonymous     bool            `yaml:"anonymous,omitempty" json:"anonymous,omitempty"`
	SafeMethods   bool            `yaml:"safe_methods,omitempty" json:"safe_methods,omitempty"`
	Trusted       bool            `yaml:"trusted,omitempty" json:"trusted,omitempty"`
	Drop          Drop            `yaml:"drop,omitempty" json:"drop,omitzero"`
	TransferHosts []string        `yaml:"transfer_hosts,omitempty" json:"transfer_hosts,omitempty"`
	Telemetry     []string        `yaml:"telemetry,omitempty" json:"telemetry,omitempty"`
	GraphQL       string          `yaml:"graphql,omitempty" json:"graphql,omitempty"`
	Git           *Git            `yaml:"git,omitempty" json:"git,omitempty"`
	Batch         Batch           `yaml:"batch,omitempty" json:"batch,omitzero"`
	// Parameters are the parts of bases and user names that the user fills in, and With holds their values.
	Parameters map[string]Parameter `yaml:"parameters,omitempty" json:"parameters,omitempty"`
	With       map[string]string    `yaml:"with,omitempty" json:"with,omitempty"`
	// Disabled switches off the built-in connector of this name.
	Disabled bool   `yaml:"disabled,omitempty" json:"disabled,omitempty"`
	Shared   Shared `yaml:"shared,omitempty" json:"shared,omitzero"`
	// AllAuth says that a call carries the secret of every template, not of one.
	AllAuth bool `yaml:"all_auth,omitempty" json:"all_auth,omitempty"`
	// IgnoreCase says that the service reads its paths in any case.
	IgnoreCase bool `yaml:"ignore_case,omitempty" json:"ignore_case,omitempty"`
	// ScopePrefix goes before each scope of by_scope that is not a URL.
	ScopePrefix string `yaml:"scope_prefix,omitempty" json:"scope_prefix,omitempty"`
	// PartialScopes are patterns for the scopes that reach only some of the data, or that a person cannot grant.
	PartialScopes []string `yaml:"partial_scopes,omitempty" json:"partial_scopes,omitempty"`
	Labels        Labels   `yaml:"labels,omitempty" json:"labels,omitzero"`
	// SecretFields name the fields in which the service's replies carry credentials of its own making.
	SecretFields []string `yaml:"secret_fields,omitempty" json:"secret_fields,omitempty"`
	// SecretFieldsInReads are such fields that a call which changes something may see.
	SecretFieldsInReads []string `yaml:"secret_fields_in_reads,omitempty" json:"secret_fields_in_reads,omitempty"`
	// ArgumentHeaders say what a call acts on or does, so a person who is asked sees them.
	ArgumentHeaders []string      `yaml:"argument_headers,omitempty" json:"argument_headers,omitempty"`
	JSONArguments   JSONArguments `yaml:"json_arguments,omitempty" json:"json_arguments,omitzero"`
	// Targets are the arguments that limits and people's answers speak of.
	Targets map[string]*Target `yaml:"targets,omitempty" json:"targets,omitempty"`
	// InspectedQuery, if set, lists the only query keys that inspected routes take.
	InspectedQuery []string                        `yaml:"inspected_query,omitempty" json:"inspected_query,omitempty"`
	Permissions    map[string]PermissionDefinition `yaml:"permissions,omitempty" json:"permissions,omitempty"`
	// Schema follows the permissions in a catalogue file, and waits for the first GraphQL call.
	Schema *SchemaDefinition `yaml:"graphql_schema,omitempty" json:"graphql_schema,omitempty"`
	// Published is set by SkillsDefinition alone.
	Published bool `yaml:"-" json:"-"`
	// MCP is set by MCPServer.Definition alone.
	MCP *MCPEndpoint `yaml:"-" json:"-"`
	// Skills is set by SkillSource.Definition alone.
	Skills *SkillSource `yaml:"-" json:"-"`
}

// Shared names the hosts of bases that serve others too, and the paths below those bases that are the connector's.
type Shared struct {
	Hosts []string `yaml:"hosts" json:"hosts"`
	Paths []string `yaml:"paths" json:"paths"`
}

// Drop names the places, besides those of the auth templates, where a service takes a credential.
type Drop struct {
	Headers []string `yaml:"headers,omitempty" json:"headers,omitempty"`
	// Params are query, form, multipart and top-level JSON fields.
	Params []string `yaml:"params,omitempty" json:"params,omitempty"`
}

// JSONArguments names the header and the query parameter that hold a call's fields as JSON, where its body is a file.
type JSONArguments struct {
	Header string `yaml:"header,omitempty" json:"header,omitempty"`
	Param  string `yaml:"param,omitempty" json:"param,omitempty"`
}

// Batch has the paths at which a service takes calls that wrap others, by their format.
type Batch struct {
	Multipart []string `yaml:"multipart,omitempty" json:"multipart,omitempty"` // as Google has it
	JSON      []string `yaml:"json,omitempty" json:"json,omitempty"`           // as OData has it
}

// Git says where a service speaks git's smart HTTP, and which user name goes with the secret.
type Git struct {
	Base     string `yaml:"base" json:"base"`
	Username string `yaml:"username,omitempty" json:"username,omitempty"`
}

// PermissionDefinition describes one permission and the calls that need it.
type PermissionDefinition struct {
	Effect      Effect            `yaml:"effect" json:"effect"`
	Title       string            `yaml:"title,omitempty" json:"title,omitempty"`
	TitleES     string            `yaml:"title_es,omitempty" json:"title_es,omitempty"`
	Scopes      []string          `yaml:"scopes,omitempty" json:"scopes,omitempty"`
	Billable    bool              `yaml:"billable,omitempty" json:"billable,omitempty"`
	Arguments   []string          `yaml:"arguments,omitempty" json:"arguments,omitempty"`
	Inspect     bool              `yaml:"inspect,omitempty" json:"inspect,omitempty"`
	Routes      []RouteDefinition `yaml:"routes,omitempty" json:"routes,omitempty"`
	ByScope     []ScopedRoutes    `yaml:"by_scope,omitempty" json:"by_scope,omitempty"`
	GraphQL     []string          `yaml:"graphql,omitempty" json:"graphql,omitempty"`
	Data        []string          `yaml:"graphql_data,omitempty" json:"graphql_data,omitempty"`
	AWS         []string          `yaml:"aws,omitempty" json:"aws,omitempty"`
	Git         []string          `yaml:"git,omitempty" json:"git,omitempty"`
	PushOptions []string          `yaml:"push_options,omitempty" json:"push_options,omitempty"`
	JSON        []jsonscan.Rule   `yaml:"json,omitempty" json:"json,omitempty"`
	Says        []Saying          `yaml:"says,omitempty" json:"says,omitempty"`
	Trusted     bool              `yaml:"trusted,omitempty" json:"trusted,omitempty"`
	// Query and Metadata have the rules for the fields that make any of the connector's routes need this permission too.
	Query    []jsonscan.Rule `yaml:"query,omitempty" json:"query,omitempty"`
	Metadata []jsonscan.Rule `yaml:"metadata,omitempty" json:"metadata,omitempty"`
	// UntrustedIf has the rules for an inspected body whose reply is not trusted after all.
	UntrustedIf []jsonscan.Rule `yaml:"untrusted_if,omitempty" json:"untrusted_if,omitempty"`
}

// RouteDefinition is a route such as "GET /items/{id}", which YAML gives as a string or a mapping.
type RouteDefinition struct {
	Route    string `yaml:"route" json:"route"`
	Download bool   `yaml:"download,omitempty" json:"download,omitempty"`
	// Upload says that the service takes the body as a file, whatever its Content-Type.
	Upload   bool   `yaml:"upload,omitempty" json:"upload,omitempty"`
	Transfer string `yaml:"transfer,omitempty" json:"transfer,omitempty"`
	// Bearer says that the service takes the secret as a bearer token here, whatever the auth template.
	Bearer bool `yaml:"bearer,omitempty" json:"bearer,omitempty"`
	// Inspect is a permission's inspect, for this route alone.
	Inspect bool `yaml:"inspect,omitempty" json:"inspect,omitempty"`
}

// UnmarshalYAML decodes through the caller's decoder, which keeps its strictness and line numbers.
func (r *RouteDefinition) UnmarshalYAML(decode func(any) error) error {
	if !holds[map[string]any](decode) {
		return decode(&r.Route)
	}
	type fields RouteDefinition
	return decode((*fields)(r))
}

// MarshalYAML writes a route with no options as a string.
func (r RouteDefinition) MarshalYAML() (any, error) {
	if reflect.DeepEqual(r, RouteDefinition{Route: r.Route}) {
		return r.Route, nil
	}
	type fields RouteDefinition
	return fields(r), nil
}

// OneOrMore is a list that YAML may give as its only element.
type OneOrMore[T any] []T

// UnmarshalYAML decodes through the caller's decoder, which keeps its strictness and line numbers.
func (l *OneOrMore[T]) UnmarshalYAML(decode func(any) error) error {
	if holds[[]any](decode) {
		return decode((*[]T)(l))
	}
	*l = make([]T, 1)
	return decode(&(*l)[0])
}

// MarshalYAML writes an only element without its list.
func (l OneOrMore[T]) MarshalYAML() (any, error) {
	if len(l) == 1 {
		return l[0], nil
	}
	return []T(l), nil
}

// holds reports whether a YAML node has the shape T.
func holds[T any](decode func(any) error) bool {
	var value any
	err := decode(&value)
	_, ok := value.(T)
	return err == nil && ok
}
