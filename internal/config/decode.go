package config

import (
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/suggest"
)

// shapeShifter is a type that YAML may give in more than one shape.
type shapeShifter interface {
	UnmarshalYAML(decode func(any) error) error
}

// decode fills target from n, which keys lead to. The library's own decoder gives no line for
// a value that its type refuses, knows no nearest key, and quotes values that may be passwords.
func (s source) decode(n *yaml.Node, target reflect.Value, keys []string) error {
	var problem error
	switch custom := target.Addr().Interface().(type) {
	case shapeShifter:
		return custom.UnmarshalYAML(func(into any) error { return s.decode(n, reflect.ValueOf(into).Elem(), keys) })
	case encoding.TextUnmarshaler:
		problem = decodeText(n, custom)
	default:
		switch target.Kind() {
		case reflect.Pointer:
			target.Set(reflect.New(target.Type().Elem()))
			return s.decode(n, target.Elem(), keys)
		case reflect.Struct, reflect.Map:
			if problem = expect(n, yaml.MappingNode); problem == nil {
				return s.decodeMapping(n, target, keys)
			}
		case reflect.Slice:
			if problem = expect(n, yaml.SequenceNode); problem == nil {
				return s.decodeList(n, target, keys)
			}
		default:
			problem = decodePlain(n, target)
		}
	}
	if problem != nil {
		return s.errorOn(n.Line, problem, keys...)
	}
	return nil
}

func expect(n *yaml.Node, kind yaml.Kind) error {
	switch {
	case n.Kind == kind:
		return nil
	case kind == yaml.MappingNode:
		return errors.New("keys are needed here; write `key: value`, with a space after the colon, on indented lines or within { }")
	case kind == yaml.SequenceNode:
		return errors.New("a list is needed here; write it as [one, two]")
	default:
		return errors.New("a single value is needed here; put quotes round one that holds { } [ ] or a colon and a space")
	}
}

func (s source) decodeList(n *yaml.Node, target reflect.Value, keys []string) error {
	target.Set(reflect.MakeSlice(target.Type(), len(n.Content), len(n.Content)))
	for i, item := range n.Content {
		if isNull(follow(item)) {
			return s.errorOn(item.Line, errors.New("this item of the list is empty; fill it in or remove it"), keys...)
		}
		if err := s.decode(follow(item), target.Index(i), keys); err != nil {
			return err
		}
	}
	return nil
}

func (s source) decodeMapping(n *yaml.Node, target reflect.Value, keys []string) error {
	entries, err := s.entries(n, map[string]bool{})
	if err != nil {
		return err
	}
	decodeEntry := s.decodeField
	if target.Kind() == reflect.Map {
		target.Set(reflect.MakeMapWithSize(target.Type(), len(entries)))
		decodeEntry = s.decodeElement
	}
	for _, e := range entries {
		s.lines[place(append(keys, e.key))] = e.line
		if err := decodeEntry(e, target, keys); err != nil {
			return err
		}
	}
	return nil
}

// decodeElement takes a name with nothing after it for an empty mapping, but never for a value such as a verdict.
func (s source) decodeElement(e entry, target reflect.Value, keys []string) error {
	element := reflect.New(target.Type().Elem()).Elem()
	if isMapping := element.Kind() == reflect.Struct || element.Kind() == reflect.Map; !isMapping || !isNull(e.value) {
		if err := s.decode(e.value, element, append(keys, e.key)); err != nil {
			return err
		}
	}
	target.SetMapIndex(reflect.ValueOf(e.key).Convert(target.Type().Key()), element)
	return nil
}

func (s source) decodeField(e entry, target reflect.Value, keys []string) error {
	fields, isWord := map[string]reflect.Value{}, false
	for field, value := range target.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key != "" && key != "-" {
			fields[key] = value
			isWord = isWord || key == e.key && field.Tag.Get("case") == "lower"
		}
	}
	switch field, known := fields[e.key]; {
	case known && isNull(e.value), len(keys) == 0 && isExtension(e.key):
		return nil
	case known && isWord:
		word := *e.value
		word.Value = strings.ToLower(word.Value)
		return s.decode(&word, field, append(keys, e.key))
	case known:
		return s.decode(e.value, field, append(keys, e.key))
	}
	names := slices.Sorted(maps.Keys(fields))
	cure := suggest.Nearest(e.key, names)
	if cure == "" {
		cure = "; check its indentation, since the keys here are " + strings.Join(names, ", ")
	}
	return s.errorOn(e.line, fmt.Errorf("unknown %s%s", nameKey(e.key), cure), keys...)
}
