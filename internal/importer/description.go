// Package importer turns the description of an API into a connector's file, or brings such a file up to date.
package importer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/document"
)

// MaxSize is the limit on a description.
const MaxSize = 64 << 20

// Description is what a connector needs to know of an API, whatever the format that told it.
type Description struct {
	title string
	// base is as the description gives it, so it may be relative or not HTTPS.
	base       string
	auth       connector.Auth // zero if the description names none that can be used
	shared     connector.Shared
	operations []operation
	schema     *schema // in place of operations
	// skipped says what cannot be imported, and why.
	skipped []string
}

type operation struct {
	method string
	// path follows the base, unless it is a URL.
	path             string
	id, group        string
	scopes           string // in the form of by_scope
	upload, download bool
}

// Parse reads OpenAPI 2 or 3 or a Google Discovery document, in JSON or YAML, or a GraphQL schema, as SDL or introspected.
func Parse(text []byte) (*Description, error) {
	if len(text) > MaxSize {
		return nil, errors.New("it is larger than the limit of 64 MiB")
	}
	// A stray byte in prose should stop nothing.
	text = bytes.ToValidUTF8(charset.Decode(text), []byte("\ufffd"))
	root, err := parseTree(text)
	var d *Description
	switch version := scalar(root, "openapi"); {
	case strings.HasPrefix(version, "3"), strings.HasPrefix(scalar(root, "swagger"), "2"):
		d, err = fromOpenAPI(root)
	case scalar(root, "discoveryVersion") != "", scalar(root, "kind") == "discovery#restDescription":
		d, err = fromDiscovery(root)
	case introspectionIn(root) != nil:
		return fromIntrospection(introspectionIn(root))
	case looksLikeSDL(text):
		return fromSDL(text)
	case err == nil:
		err = errors.New("it is not OpenAPI 2 or 3 or Google Discovery, which have the key swagger, openapi or discoveryVersion at the top, nor a GraphQL schema")
	}
	if err != nil {
		return nil, err
	}
	if len(d.operations) == 0 {
		return nil, fmt.Errorf("it describes no operation that can be imported%s", strings.Join(append([]string{""}, d.skipped[:min(len(d.skipped), 1)]...), ": "))
	}
	slices.SortStableFunc(d.operations, func(a, b operation) int { return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.method, b.method)) })
	return d, nil
}

func parseTree(text []byte) (*yaml.Node, error) {
	// JSON has escapes and long keys that YAML lacks.
	var value any
	if json.Unmarshal(text, &value) == nil {
		return nodeOf(value), nil
	}
	if commented, err := document.Parse(".json", text); err == nil && len(commented) > 0 {
		return nodeOf(map[string]any(commented)), nil
	}
	var root *yaml.Node
	for documents := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var next yaml.Node
		switch err := documents.Decode(&next); {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, errors.New("it is empty")
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, fmt.Errorf("it is neither JSON nor YAML: %w", err)
		case next.Content[0].ShortTag() == "!!null":
		case root != nil:
			return nil, fmt.Errorf("a second YAML document starts on line %d; import each from a file of its own", next.Line)
		default:
			root = next.Content[0]
		}
	}
}

func nodeOf(value any) *yaml.Node {
	switch value := value.(type) {
	case map[string]any:
		n := &yaml.Node{Kind: yaml.MappingNode}
		for key, member := range value {
			n.Content = append(n.Content, nodeOf(key), nodeOf(member))
		}
		return n
	case []any:
		n := &yaml.Node{Kind: yaml.SequenceNode}
		for _, item := range value {
			n.Content = append(n.Content, nodeOf(item))
		}
		return n
	case string:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value}
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)}
	}
}

// member returns the value of a mapping's key, or nil.
func member(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; mapping != nil && mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return cmp.Or(mapping.Content[i+1].Alias, mapping.Content[i+1])
		}
	}
	return nil
}

func scalar(mapping *yaml.Node, key string) string {
	if n := member(mapping, key); n != nil {
		return strings.TrimSpace(n.Value)
	}
	return ""
}

// joinScopes writes alternatives in one order, so that operations with the same scopes are grouped.
func joinScopes(alternatives [][]string) string {
	var texts []string
	for _, set := range alternatives {
		if len(set) > 0 && !slices.ContainsFunc(set, func(scope string) bool { return strings.TrimSpace(scope) == "" || strings.ContainsAny(scope, "|+") }) {
			texts = append(texts, strings.Join(slices.Compact(slices.Sorted(slices.Values(set))), " + "))
		}
	}
	slices.Sort(texts)
	return strings.Join(slices.Compact(texts), " | ")
}
