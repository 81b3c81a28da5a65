package classify

import (
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/procura-broker/procura/internal/connector"
)

// rootField is one use of a root field in a GraphQL request.
type rootField struct {
	name      string
	arguments ast.ArgumentList
	variables map[string]any
	// permissions are its own and those of the nested data that its arguments speak for.
	permissions []*connector.Permission
	// nests is true if the selection reaches further objects than the field's own.
	nests bool
}

// scope is a selection set's place in an operation.
type scope struct {
	operation ast.Operation
	// root is the root field above, as an index into the call's, or atRoot.
	root int
	// on is the type, and name its name, or the way to it if the schema does not know it.
	on   *connector.Type
	name string
	// unjudged is set where only the root field counts: without a schema, and in the schema's own description.
	unjudged bool
	// elsewhere is set where the data may be anyone's, whatever the root field's arguments name.
	elsewhere bool
	// inResults is set on a union that leaves it to each type condition whether the data is elsewhere.
	inResults bool
}

const atRoot = -1

// selections ignores directives: a field that may run counts.
func (w *walker) selections(at scope, set ast.SelectionSet) error {
	for _, selection := range set {
		err := w.count()
		if err != nil {
			return err
		}
		switch s := selection.(type) {
		case *ast.Field:
			err = w.field(at, s)
		case *ast.InlineFragment:
			err = w.selections(w.narrow(at, s.TypeCondition), s.SelectionSet)
		case *ast.FragmentSpread:
			err = w.spread(at, s.Name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) count() error {
	if w.selected++; w.selected > maxSelections {
		return tooLarge("With its fragments written out, the GraphQL request is past the limit of %d selections and values.", maxSelections)
	}
	return nil
}

func (w *walker) spread(at scope, name string) error {
	fragment := w.fragments[name]
	switch {
	case fragment == nil:
		return ambiguous("A GraphQL fragment is used but not defined.")
	case w.within[fragment]:
		return ambiguous("A GraphQL fragment is used within itself.")
	}
	w.within[fragment] = true
	defer delete(w.within, fragment)
	return w.selections(w.narrow(at, fragment.TypeCondition), fragment.SelectionSet)
}

// narrow applies a type condition. An object stays what it is under one of its interfaces.
func (w *walker) narrow(at scope, condition string) scope {
	if t := w.schema[condition]; condition != "" && (t == nil || !slices.Contains(t.Members, at.on)) {
		at.on, at.name = t, condition
		at.elsewhere = at.elsewhere || at.inResults && (t == nil || t.Elsewhere)
	}
	return at
}

func (w *walker) field(at scope, field *ast.Field) (err error) {
	switch {
	case at.root == atRoot:
		at, err = w.rootField(at, field)
	case !at.unjudged && field.Name != "__typename":
		at, err = w.nestedField(at, field.Name)
	}
	if err != nil {
		return err
	}
	return w.selections(at, field.SelectionSet)
}

func (w *walker) rootField(at scope, field *ast.Field) (scope, error) {
	c, operation := w.call, string(at.operation)
	if field.Name == "__typename" && at.operation == ast.Mutation {
		operation = string(ast.Query)
	}
	name := operation + "." + field.Name
	permissions := c.Connector.FieldPermissions(name)
	if len(c.roots) == maxRootUses || !slices.Contains(w.fields, name) && len(w.fields) == maxRootFields {
		return at, tooLarge("The GraphQL request is past the limit of %d root fields, or of %d different ones.", maxRootUses, maxRootFields)
	}
	for _, argument := range field.Arguments {
		if err := w.measureArgument(argument.Value); err != nil {
			return at, err
		}
	}
	if !slices.Contains(w.fields, name) {
		w.fields = append(w.fields, name)
	}
	if c.need(permissions...); len(permissions) == 0 {
		c.needUnknown(name)
	}
	for _, p := range permissions {
		w.noteArguments(p.Arguments, field.Arguments)
	}
	below := scope{root: len(c.roots), name: name, unjudged: w.schema == nil || strings.HasPrefix(field.Name, "__")}
	c.roots = append(c.roots, rootField{name: name, arguments: field.Arguments, variables: w.variables, permissions: slices.Clip(permissions)})
	if root := w.schema.Root(operation); root != nil && root.Fields[field.Name] != nil {
		below = below.enter(root.Fields[field.Name])
	}
	return below, nil
}

func (w *walker) nestedField(at scope, name string) (scope, error) {
	var field *connector.Field
	if at.on != nil {
		field = at.on.Fields[name]
	}
	if field == nil {
		at.on, at.name, at.elsewhere = nil, at.name+"."+name, true
		return at, w.needUnknown(at.name)
	}
	w.call.need(field.Permissions...)
	if at.elsewhere && !field.Glimpsed {
		w.call.strays = union(w.call.strays, field.Permissions)
	} else {
		root := &w.call.roots[at.root]
		root.permissions = union(root.permissions, field.Permissions)
	}
	at.elsewhere = at.elsewhere || field.Elsewhere
	at.inResults = field.Type != nil && field.Type.Elsewhere
	w.call.roots[at.root].nests = w.call.roots[at.root].nests || field.Type != nil
	if field.Unmapped != "" {
		return at.enter(field), w.needUnknown(field.Unmapped)
	}
	return at.enter(field), nil
}

func (at scope) enter(field *connector.Field) scope {
	if at.on = field.Type; at.on != nil {
		at.name = at.on.Name
	}
	return at
}

func (w *walker) needUnknown(name string) error {
	if len(name) > 2*maxFieldName {
		return errLongName
	}
	before := len(w.call.Needs)
	w.call.needUnknown(name)
	if w.unknown += len(w.call.Needs) - before; w.unknown > maxUnknownFields {
		return tooLarge("The GraphQL request is past the limit of %d fields that are not in the connector's schema, such as %s.", maxUnknownFields, name)
	}
	return nil
}

func union(have, more []*connector.Permission) []*connector.Permission {
	for _, p := range more {
		if !slices.Contains(have, p) {
			have = append(have, p)
		}
	}
	return have
}
