package classify

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/wording"
)

// Limits on the values of one argument in one call.
const (
	maxValues     = 1000
	maxValueBytes = 64 << 10
)

var errManyValues = tooLarge("The call is past the limit of %d values, or %d KiB, for one argument.", maxValues, maxValueBytes>>10)

// Found is what a call gives a named argument. With neither values nor references, the call acts on no such thing.
type Found struct {
	// Values are whole, and spelt as they are judged. Where the call does not tell, one of them is connector.Unnamed.
	Values []string
	// References stand for more values, which only the service knows.
	References []Reference
	// Decoded is true if a person could not read the values off the call.
	Decoded bool
}

// Reference is an ID in a call, and the read that tells what it stands for.
type Reference struct {
	ID     string
	Lookup *connector.Lookup
	URL    string
}

// Find returns every value that an inspected call gives an argument, as far as a permission of the call goes.
// It may read the body, which it leaves to be forwarded. Its errors are of type *Error.
func (c *Call) Find(p *connector.Permission, name string) (Found, error) {
	f := &finder{call: c, permission: p, name: name, target: c.Connector.Targets()[name]}
	seek := f.inRequest
	if len(c.roots) > 0 {
		seek = f.inRoots
	} else if c.AWS != nil {
		seek = f.inAWS
	}
	err := seek()
	slices.Sort(f.Values)
	f.Values = slices.Compact(f.Values)
	return f.Found, err
}

// finder gathers one argument.
type finder struct {
	Found
	call       *Call
	permission *connector.Permission
	name       string
	target     *connector.Target // nil for a plain field or parameter
	parameters map[string]string // of the path
	count      int
	size       int
	steps      int
}

// place is where a rule's sources are sought: a request, or a GraphQL field's arguments.
type place interface {
	parameter(name string) (string, error)
	// each visits the values of a source's fields and body. A value is sure if the service is known to read it.
	each(source connector.Source, visit visitor) error
}

type visitor func(text string, sure bool) error

// unsure visits a value from a place that the service may ignore.
func (visit visitor) unsure(text string, _ bool) error { return visit(text, false) }

func (f *finder) inRequest() error {
	c, operation := f.call, f.call.Operation
	if c.gitPath {
		operation = "git"
	}
	f.parameters = c.pathParameters()
	rule := f.rule(operation, f.name)
	if _, inPath := f.parameters[f.name]; inPath && f.target == nil {
		rule = &connector.TargetRule{In: []connector.Source{{Join: "{" + f.name + "}"}}}
	}
	return f.apply(rule, inRequest{f}, cmp.Or(c.Operation, c.endpoint()))
}

func (f *finder) inRoots() error {
	if f.isAmong(f.call.strays) {
		f.unnamed("nested GraphQL data")
	}
	for _, root := range f.call.roots {
		if f.isAmong(root.permissions) {
			rule := f.rule(root.name, f.name, "input."+f.name)
			// That a field acts on no such thing says nothing of the objects below it.
			if rule != nil && len(rule.In) == 0 && root.nests {
				rule = nil
			}
			if err := f.apply(rule, inRoot{f, root}, root.name); err != nil {
				return err
			}
		}
	}
	return nil
}

// isAmong goes by name, as the catalogue may have been compiled anew since the call was classified.
func (f *finder) isAmong(permissions []*connector.Permission) bool {
	return slices.ContainsFunc(permissions, func(p *connector.Permission) bool { return p.Name == f.permission.Name })
}

// rule seeks a field only where the connector declares it: elsewhere the service would ignore it, and it would be a decoy.
func (f *finder) rule(operation string, fields ...string) *connector.TargetRule {
	if f.target != nil {
		return f.target.Rule(f.permission.Name, operation)
	}
	if top, _, _ := strings.Cut(f.name, "."); slices.Contains(f.permission.Arguments, top) || slices.Contains(f.permission.Arguments, f.name) {
		return &connector.TargetRule{In: []connector.Source{{Fields: fields}}}
	}
	return nil
}

func (f *finder) apply(rule *connector.TargetRule, at place, operation string) error {
	if rule == nil {
		f.unnamed(operation)
		return nil
	}
	named, diverted := rule.Optional, false
	for _, source := range rule.In {
		err := f.read(source, at, func(text string, sure bool) error {
			values, err := f.call.decode(source, text)
			// Mail goes nowhere by default, so a recipient that the service overlooks hides no other.
			named = named || len(values) > 0 && (sure || f.target != nil && f.target.Kind == connector.MailTarget)
			return cmp.Or(err, f.add(source, values))
		})
		if err != nil {
			return err
		}
	}
	err := at.each(connector.Source{Fields: rule.Unless}, func(string, bool) error { diverted = true; return nil })
	if !named || diverted {
		f.unnamed(operation)
	}
	return err
}

func (f *finder) read(source connector.Source, at place, visit visitor) error {
	if p := f.call.push; source.Push && p != nil {
		refs := p.refs
		if deletes, _ := f.call.Connector.GitPermission(connector.GitDelete); deletes != nil && deletes.Name == f.permission.Name {
			refs = p.deleted
		}
		for _, ref := range refs {
			if err := visit(ref, true); err != nil {
				return err
			}
		}
	}
	if source.Stored {
		return visit(unescape(path.Base(path.Dir(strings.TrimSuffix(f.call.Path, "/")))), true)
	}
	var pairs []string
	for _, name := range wording.Slots(source.Join) {
		value, err := at.parameter(name)
		if value == "" || err != nil {
			return err
		}
		pairs = append(pairs, "{"+name+"}", value)
	}
	if source.Join != "" {
		return visit(strings.NewReplacer(pairs...).Replace(source.Join), true)
	}
	return at.each(source, visit)
}

func (f *finder) add(source connector.Source, values []string) error {
	f.Decoded = f.Decoded || len(values) > 0 && (source.As == connector.AsMessage || source.As == connector.AsMessage64)
	var lookup *connector.Lookup
	if source.Lookup != "" {
		lookup = f.target.Lookups[source.Lookup]
	}
	for _, value := range values {
		if f.count, f.size = f.count+1, f.size+len(value); f.count > maxValues || f.size > maxValueBytes {
			return errManyValues
		}
		if connector.IsUnnamed(value) {
			return ambiguous("An argument that is checked cannot begin with a bracket.")
		}
		if !lookup.Takes(value) {
			f.Values = append(f.Values, f.target.Canonical(value))
		} else if reference := f.call.Refer(lookup, value); !slices.Contains(f.References, reference) {
			f.References, f.Decoded = append(f.References, reference), true
		}
	}
	return nil
}

func (f *finder) unnamed(what string) { f.Values = append(f.Values, connector.Unnamed(clip(what))) }

// Refer returns the read that tells what an ID in the call stands for. It goes to the call's own service.
func (c *Call) Refer(lookup *connector.Lookup, id string) Reference {
	if lookup.GraphQL != "" {
		return Reference{id, lookup, c.BaseURL + c.Connector.GraphQLPath()}
	}
	pairs := []string{"{value}", escapeID(id), "{parent}", c.origin.String() + path.Dir(strings.TrimSuffix(c.Path, "/"))}
	for name, value := range c.pathParameters() {
		pairs = append(pairs, "{"+name+"}", escapeID(value))
	}
	address := strings.NewReplacer(pairs...).Replace(lookup.Get)
	if strings.HasPrefix(lookup.Get, "/") {
		address = c.BaseURL + address
	}
	return Reference{id, lookup, address}
}

// escapeID keeps an agent's text to one segment or one query value.
func escapeID(id string) string {
	if strings.Trim(id, ".") == "" {
		return "-"
	}
	return strings.ReplaceAll(url.QueryEscape(id), "+", "%20")
}

// pathParameters are looked up anew, as the call's Arguments are clipped and mixed with its fields.
func (c *Call) pathParameters() map[string]string {
	if c.catalogue == nil {
		return nil
	}
	return parametersAt(c.catalogue, c.origin, c.method, c.Path)
}

func parametersAt(cat *connector.Catalogue, o origin.Origin, method, escaped string) map[string]string {
	plain := split(escaped)
	for i, segment := range plain.Segments {
		plain.Segments[i] = unescape(segment)
	}
	m, _ := cat.Host(o.Host).Resolve(o, method, plain) // a call that was classified resolves
	return m.Arguments
}

// SetInput gives a call that is not relayed HTTP its arguments, as a JSON object.
func (c *Call) SetInput(input []byte) {
	c.content = &bodyContent{text: input, media: mediaType{name: jsonType}}
}

// Reveal has Facts and Summary show values that a person could not read off the call.
func (c *Call) Reveal(name string, values []string) {
	if c.revealed == nil {
		c.revealed = map[string][]string{}
	}
	c.revealed[name] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.revealed[name], values))))
	for _, value := range values {
		c.note(name, value)
	}
}
