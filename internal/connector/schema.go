package connector

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// SchemaDefinition tells what lies below the root fields of a GraphQL service.
// Open and Elsewhere, like a permission's graphql_data, hold patterns for a Type or a Type.field, with one * in each half.
type SchemaDefinition struct {
	// Open is what any call may see of the objects that it reaches, such as an ID or an author's name.
	Open []string `yaml:"open,omitempty" json:"open,omitempty"`
	// Elsewhere are the fields, and the types as a field's result, that lead away from what a root field's arguments name.
	Elsewhere []string `yaml:"elsewhere,omitempty" json:"elsewhere,omitempty"`
	// Glimpsed are the fields that a limit on arguments lets a call see of an object elsewhere, once it has reached that.
	Glimpsed []string `yaml:"glimpsed,omitempty" json:"glimpsed,omitempty"`
	// Results are unions, such as a search's, of which only the members that are elsewhere by themselves lead away.
	Results []string `yaml:"results,omitempty" json:"results,omitempty"`
	// Types has for each type the words "field", "field:Type" and, for an interface or a union, "=Member".
	// The members of query and mutation are the root types.
	Types map[string]string `yaml:"types" json:"types"`
}

// Schema is a compiled SchemaDefinition, by type name.
type Schema map[string]*Type

// Type is an object, interface or union.
type Type struct {
	Name    string
	Fields  map[string]*Field
	Members []*Type
	// Elsewhere is true if an object of this type, or of one of its members, leads away as a result.
	Elsewhere bool
}

// Field is what a selection needs and where it leads. On an interface it stands for the field of every member.
type Field struct {
	Type        *Type // nil for a scalar
	Permissions []*Permission
	Elsewhere   bool
	Glimpsed    bool
	// Unmapped names a root field that no permission lists. A nested field can lead back to the root.
	Unmapped string

	rank int // of the pattern that gave the permissions
}

// Schema returns the connector's GraphQL types, which are compiled on first use. It is nil if there are none.
func (c *Connector) Schema() (Schema, error) { return c.schema() }

func (t *table) compileSchema(d *SchemaDefinition) (Schema, error) {
	if d == nil {
		if i := slices.IndexFunc(t.permissions, func(p *Permission) bool { return len(p.Data) > 0 }); i >= 0 {
			return nil, fmt.Errorf("permissions: %s: graphql_data: the connector has no graphql_schema; import one", t.permissions[i].Name)
		}
		return nil, nil
	}
	s, err := parseTypes(d.Types)
	if err != nil {
		return nil, fmt.Errorf("graphql_schema: types: %w", err)
	}
	for _, p := range t.permissions {
		if err := s.each(p.Data, func(f *Field, rank int) { f.claim(p, rank) }); err != nil {
			return nil, fmt.Errorf("permissions: %s: graphql_data: %w", p.Name, err)
		}
	}
	s.guardRoots(t.fields)
	open := func(f *Field, _ int) { f.Permissions, f.Unmapped = nil, "" }
	if err := cmp.Or(s.each(d.Open, open), s.each(d.Glimpsed, func(f *Field, _ int) { f.Glimpsed = true }), s.markElsewhere(d.Elsewhere, d.Results)); err != nil {
		return nil, fmt.Errorf("graphql_schema: %w", err)
	}
	for _, abstract := range s {
		abstract.gather()
	}
	return s, nil
}

func parseTypes(types map[string]string) (Schema, error) {
	s := make(Schema, len(types))
	for name := range types {
		s[name] = &Type{Name: name, Fields: map[string]*Field{}}
	}
	for name, words := range types {
		for word := range strings.FieldsSeq(words) {
			field, target, nests := strings.Cut(word, ":")
			member, isMember := strings.CutPrefix(word, "=")
			switch {
			case isMember && s[member] != nil:
				s[name].Members = append(s[name].Members, s[member])
			case isMember, nests && s[target] == nil:
				return nil, fmt.Errorf("%s: %q names a type that is not listed", name, word)
			default:
				s[name].Fields[field] = &Field{Type: s[target]}
			}
		}
	}
	if s.Root("query") == nil {
		return nil, errors.New(`name the root type, as in query: "=Query"`)
	}
	return s, nil
}

// Root returns the type on which a query or a mutation starts, or nil.
func (s Schema) Root(operation string) *Type {
	if t := s[operation]; t != nil && len(t.Members) == 1 {
		return t.Members[0]
	}
	return nil
}

// Ranks put a field's pattern above a type's, and a whole name above one with a *. Then the longer pattern wins.
const (
	rankWhole = 1 << 10
	rankField = 1 << 11
)

// each visits the fields that patterns cover. One that covers none is likely misspelt, and would guard nothing.
func (s Schema) each(patterns []string, visit func(f *Field, rank int)) error {
	for _, pattern := range patterns {
		typeName, fieldName, namesField := strings.Cut(pattern, ".")
		rank, found := len(pattern), false
		if namesField {
			rank += rankField
		}
		if !strings.Contains(pattern, "*") {
			rank += rankWhole
		}
		for _, t := range s.matching(typeName) {
			for name, f := range t.Fields {
				if !namesField || fits(fieldName, name) {
					visit(f, rank)
					found = true
				}
			}
		}
		if !found {
			return errNotInSchema(pattern)
		}
	}
	return nil
}

func errNotInSchema(pattern string) error {
	return fmt.Errorf("%q matches no type or field in graphql_schema; mend or remove it", pattern)
}

func (s Schema) matching(pattern string) (types []*Type) {
	if t := s[pattern]; t != nil {
		return []*Type{t}
	}
	for name, t := range s {
		if fits(pattern, name) {
			types = append(types, t)
		}
	}
	return types
}

func (f *Field) claim(p *Permission, rank int) {
	if rank > f.rank {
		f.Permissions, f.rank = nil, rank
	}
	if rank == f.rank {
		f.need(p)
	}
}

func (f *Field) need(permissions ...*Permission) {
	for _, p := range permissions {
		if !slices.Contains(f.Permissions, p) {
			f.Permissions = append(f.Permissions, p)
		}
	}
}

// guardRoots makes a root field need the same wherever it is reached.
func (s Schema) guardRoots(fields map[string][]*Permission) {
	for _, operation := range []string{"query", "mutation"} {
		root := s.Root(operation)
		if root == nil {
			continue
		}
		for name, f := range root.Fields {
			name = operation + "." + name
			if f.need(fields[name]...); len(fields[name]) == 0 {
				f.Unmapped = name
			}
		}
	}
}

func (s Schema) markElsewhere(patterns, results []string) error {
	away := map[*Type]bool{s.Root("query"): true, s.Root("mutation"): true}
	for _, pattern := range patterns {
		if strings.Contains(pattern, ".") {
			if err := s.each([]string{pattern}, func(f *Field, _ int) { f.Elsewhere = true }); err != nil {
				return err
			}
			continue
		}
		types := s.matching(pattern)
		if len(types) == 0 {
			return errNotInSchema(pattern)
		}
		for _, t := range types {
			away[t] = true
		}
	}
	for _, t := range s {
		away[t] = away[t] || slices.ContainsFunc(t.Members, func(member *Type) bool { return away[member] })
		t.Elsewhere = away[t]
	}
	for _, name := range results {
		union := s[name]
		if union == nil || len(union.Fields) > 0 {
			return fmt.Errorf("results: %q is not a union in graphql_schema; mend or remove it", name)
		}
		away[union] = false
	}
	for _, t := range s {
		for _, f := range t.Fields {
			f.Elsewhere = f.Elsewhere || f.Type != nil && away[f.Type]
		}
	}
	return nil
}

// gather gives an interface's fields the needs of its members' fields, since the object may be any of them.
func (t *Type) gather() {
	for _, member := range t.Members {
		for name, f := range t.Fields {
			if own := member.Fields[name]; own != nil {
				f.need(own.Permissions...)
				f.Elsewhere, f.Unmapped = f.Elsewhere || own.Elsewhere, cmp.Or(f.Unmapped, own.Unmapped)
			}
		}
	}
}
