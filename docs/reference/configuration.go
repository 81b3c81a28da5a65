package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/procura-broker/procura/internal/config/schema"
)

// keyPage has a table for each block of keys, named after the first place that takes it.
type keyPage struct {
	*page
	blocks  map[string]*jsonschema.Schema
	places  map[string]string
	waiting []string
}

func configuration() ([]byte, error) {
	root, err := schema.Config.Schema()
	if err != nil {
		return nil, err
	}
	p := keyPage{blocks: root.Defs, places: map[string]string{}, page: newPage("Keys of procura.yaml",
		"[Configuration](../configuration.md) says where the file is and how it is read. A connector's own file has the keys of `connectors.NAME`.\n"+
			"The same is in JSON Schema, [for editors](../configuration.md#in-an-editor).")}
	p.block(root, "")
	for len(p.waiting) > 0 {
		name := p.waiting[0]
		p.waiting = p.waiting[1:]
		fmt.Fprintf(p, "\n## %s\n", code(p.places[name]))
		p.block(p.blocks[name], p.places[name]+".")
	}
	return p.bytes(), nil
}

// block lists one block's keys. The blocks within it come next, before those that waited already.
func (p *keyPage) block(block *jsonschema.Schema, prefix string) {
	later := p.waiting
	p.waiting = nil
	p.table("Key", "Value", "Meaning")
	for _, key := range block.PropertyOrder {
		p.row(code(key), p.shape(block.Properties[key], prefix+key), prose(block.Properties[key].Description))
	}
	p.waiting = append(p.waiting, later...)
}

func (p *keyPage) shape(s *jsonschema.Schema, place string) string {
	var ways []string
	switch {
	case s.Ref != "":
		return p.link(strings.TrimPrefix(s.Ref, schema.RefPrefix), place)
	case s.Items != nil:
		return "list of " + p.shape(s.Items, place)
	case s.AdditionalProperties != nil:
		return "name → " + p.shape(s.AdditionalProperties, place+".NAME")
	case s.Enum != nil:
		for _, value := range s.Enum {
			if word, ok := value.(string); ok {
				ways = append(ways, code(word))
			}
		}
		return strings.Join(ways, ", ")
	case s.AnyOf != nil:
		for _, way := range s.AnyOf {
			if way.Type != "null" {
				ways = append(ways, p.shape(way, place))
			}
		}
		return strings.Join(ways, ", or ")
	}
	for _, name := range [][2]string{{"string", "text"}, {"integer", "whole number"}, {"number", "number"}, {"boolean", "`true`, `false`"}} {
		if s.Type == name[0] || slices.Contains(s.Types, name[0]) {
			return name[1]
		}
	}
	return "anything"
}

func (p *keyPage) link(block, place string) string {
	if p.places[block] == "" {
		p.places[block], p.waiting = place, append(p.waiting, block)
	}
	return "[keys](#" + strings.ToLower(strings.ReplaceAll(p.places[block], ".", "")) + ")"
}
