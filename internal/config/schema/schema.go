// Package schema describes procura.yaml and connector files in JSON Schema, from the types that the loader fills.
package schema

import (
	_ "embed"
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/skills"
)

// File is a kind of file that has a schema.
type File string

// The kinds of file.
const (
	Config    File = "procura"
	Connector File = "connector"
	// Catalogue is a built-in connector, which has one key more.
	Catalogue File = "catalogue"
)

// Files lists them all.
var Files = []File{Config, Connector, Catalogue}

// RefPrefix starts a reference to a block of keys, which is named after its Go type.
const RefPrefix = "#/$defs/"

//go:embed keys.yaml
var keys []byte

// meanings has, for each Go type, the description of each key.
type meanings map[string]map[string]string

func readMeanings() (m meanings, err error) {
	err = yaml.Unmarshal(keys, &m)
	return m, err
}

// Schema describes the file's keys and their types. The loader checks more, such as that a name is declared.
func (f File) Schema() (*jsonschema.Schema, error) {
	m, err := readMeanings()
	if err != nil {
		return nil, err
	}
	b := builder{meanings: m, blocks: map[string]*jsonschema.Schema{}}
	var root *jsonschema.Schema
	switch f {
	case Config:
		root = b.block(reflect.TypeFor[config.Config]())
		root.Title = "procura.yaml"
		root.PatternProperties = map[string]*jsonschema.Schema{"^x-": {Description: "Ignored; a place for anchors."}}
	case Connector, Catalogue:
		root = b.block(reflect.TypeFor[connector.Definition]())
		root.Title = "A connector for Procura"
	default:
		return nil, fmt.Errorf("there is no schema for %q; the kinds of file are %s", f, Files)
	}
	if f == Catalogue {
		root.Properties["rules_of"] = &jsonschema.Schema{Type: "string", Description: "Another connector, whose permissions with `json` rules apply here too."}
	}
	root.Schema, root.Defs = "https://json-schema.org/draft/2020-12/schema", b.blocks
	return root, nil
}

// JSON is the schema as the text of a file.
func (f File) JSON() ([]byte, error) {
	schema, err := f.Schema()
	if err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(schema, "", "  ")
	return append(text, '\n'), err
}

// builder follows the cases of the loader's decoder.
type builder struct {
	meanings meanings
	blocks   map[string]*jsonschema.Schema
}

type shapeShifter interface {
	UnmarshalYAML(decode func(any) error) error
}

func is[Interface any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[Interface]())
}

func (b builder) of(t reflect.Type) *jsonschema.Schema {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[config.JSON]():
		return &jsonschema.Schema{}
	case t == reflect.TypeFor[time.Duration]():
		return &jsonschema.Schema{Type: "string"}
	case choices(t) != nil:
		return &jsonschema.Schema{Enum: choices(t)}
	case is[shapeShifter](t) && kind == reflect.Slice:
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{b.of(t.Elem()), b.list(t)}}
	case is[shapeShifter](t):
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "string"}, b.reference(t)}}
	case is[encoding.TextUnmarshaler](t):
		return &jsonschema.Schema{Types: []string{"string", "number"}}
	case kind == reflect.String: // taken as it is typed
		return &jsonschema.Schema{Types: []string{"string", "number", "boolean"}}
	case kind == reflect.Pointer:
		return b.of(t.Elem())
	case kind == reflect.Struct:
		return b.reference(t)
	case kind == reflect.Map:
		return b.mapping(t)
	case kind == reflect.Slice:
		return b.list(t)
	default:
		return plain(t)
	}
}

func plain(t reflect.Type) *jsonschema.Schema {
	switch zero := reflect.Zero(t); {
	case zero.CanUint():
		return &jsonschema.Schema{Type: "integer", Minimum: new(0.0), Maximum: new(math.Exp2(float64(t.Bits())) - 1)}
	case zero.CanInt():
		return &jsonschema.Schema{Type: "integer"}
	case zero.CanFloat():
		return &jsonschema.Schema{Type: "number"}
	default:
		return &jsonschema.Schema{Type: "boolean"}
	}
}

func (b builder) list(t reflect.Type) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "array", Items: b.of(t.Elem())}
}

func (b builder) mapping(t reflect.Type) *jsonschema.Schema {
	element := b.of(t.Elem())
	if kind := t.Elem().Kind(); kind == reflect.Struct || kind == reflect.Map {
		element = orEmpty(element)
	}
	return &jsonschema.Schema{Type: "object", AdditionalProperties: element}
}

func (b builder) reference(t reflect.Type) *jsonschema.Schema {
	if _, begun := b.blocks[t.String()]; !begun {
		b.blocks[t.String()] = nil
		b.blocks[t.String()] = b.block(t)
	}
	// A block may be empty, but not where the reference narrows it.
	return &jsonschema.Schema{Type: "object", Ref: RefPrefix + t.String()}
}

func (b builder) block(t reflect.Type) *jsonschema.Schema {
	block := orEmpty(&jsonschema.Schema{
		Type: "object", Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	})
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key != "" && key != "-" {
			block.Properties[key] = orEmpty(b.of(field.Type))
			block.Properties[key].Description = b.meanings[t.String()][key]
			block.PropertyOrder = append(block.PropertyOrder, key)
		}
	}
	return block
}

// orEmpty lets a key be written with no value.
func orEmpty(s *jsonschema.Schema) *jsonschema.Schema {
	switch {
	case s.Type != "":
		s.Type, s.Types = "", []string{s.Type, "null"}
	case s.Types != nil:
		s.Types = append(s.Types, "null")
	case s.Enum != nil:
		s.Enum = append(s.Enum, nil)
	case s.AnyOf != nil:
		s.AnyOf = append(s.AnyOf, &jsonschema.Schema{Type: "null"})
	}
	return s
}

// choices returns the values of a type that has only a few.
func choices(t reflect.Type) []any {
	switch t {
	case reflect.TypeFor[policy.Verdict]():
		return words(policy.Allow, policy.Ask, policy.Deny, policy.Never)
	case reflect.TypeFor[policy.Wariness]():
		return words(policy.Allow, policy.Ask)
	case reflect.TypeFor[connector.Effect]():
		return words(connector.Effects...)
	case reflect.TypeFor[people.Role]():
		return words(people.Roles...)
	case reflect.TypeFor[skills.Capability]():
		return words(skills.API, skills.Knowledge, skills.Task, skills.Plugin)
	case reflect.TypeFor[skills.Access]():
		return words(skills.Public, skills.Restricted, skills.Private)
	case reflect.TypeFor[skills.AuthType]():
		return words(skills.AuthAPIKey, skills.AuthOAuth2, skills.AuthCustom, skills.AuthNone)
	default:
		return nil
	}
}

func words[T any](values ...T) (all []any) {
	for _, value := range values {
		all = append(all, fmt.Sprint(value))
	}
	return all
}
