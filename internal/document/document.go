// Package document reads and edits other programs' settings files, whose shapes only those programs know.
package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/tailscale/hujson"
	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/charset"
)

// Document is a tree of objects. Lists and scalars are its leaves.
type Document map[string]any

// Path leads to a value, one key at a time.
type Path []string

// At reads a path written with dots.
func At(dotted string) Path { return strings.Split(dotted, ".") }

// ErrMalformed stands for any fault in a file. A parser's own message could quote a secret.
var ErrMalformed = errors.New("it is not well-formed")

// Parse reads text in the format that name's extension says: TOML, YAML, or else JSON with or without comments.
func Parse(name string, text []byte) (Document, error) {
	var root map[string]any
	var err error
	switch text = charset.Decode(text); {
	case nestsTooDeep(text):
		err = ErrMalformed
	case len(bytes.TrimSpace(text)) == 0:
	case filepath.Ext(name) == ".toml":
		err = toml.Unmarshal(text, &root)
	case IsYAML(name):
		err = yaml.Unmarshal(text, (*Document)(&root))
	default:
		err = parseJSON(text, &root)
	}
	if err != nil || deeper(root, maxDepth) {
		return nil, ErrMalformed
	}
	if root == nil {
		return Document{}, nil
	}
	return root, nil
}

// IsYAML reports whether Parse takes a file for YAML.
func IsYAML(name string) bool { return filepath.Ext(name) == ".yml" || filepath.Ext(name) == ".yaml" }

// UnmarshalYAML gives a tree of the same types as JSON does. Left to itself, the library
// makes times of dates, and other types of map for inner objects and for those with a number as a key.
func (d *Document) UnmarshalYAML(n *yaml.Node) error {
	keepAsText(n, false)
	return n.Decode((*map[string]any)(d))
}

func keepAsText(n *yaml.Node, isKey bool) {
	if n.Kind == yaml.ScalarNode && (isKey && n.ShortTag() != "!!merge" || n.ShortTag() == "!!timestamp") {
		n.Tag = "!!str"
	}
	for i, child := range n.Content {
		keepAsText(child, n.Kind == yaml.MappingNode && i%2 == 0)
	}
}

func parseJSON(text []byte, into *map[string]any) (err error) {
	if !json.Valid(text) {
		if text, err = hujson.Standardize(append(bytes.Clone(text), '\n')); err != nil {
			return err
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return decoder.Decode(into)
}

const maxDepth = 64

// nestsTooDeep keeps a recursive parser's stack small. It counts all opening brackets, as closing ones may be quoted.
func nestsTooDeep(text []byte) bool {
	const maxBrackets = 200_000
	return bytes.Count(text, []byte("["))+bytes.Count(text, []byte("{")) > maxBrackets
}

func deeper(value any, levels int) bool {
	if levels < 0 {
		return true
	}
	switch v := value.(type) {
	case map[string]any:
		for _, child := range v {
			if deeper(child, levels-1) {
				return true
			}
		}
	case []any:
		for _, child := range v {
			if deeper(child, levels-1) {
				return true
			}
		}
	}
	return false
}

// Encode writes d in the format that Parse reads from a file of this name.
func (d Document) Encode(name string) ([]byte, error) {
	switch root := map[string]any(d); {
	case filepath.Ext(name) == ".toml":
		return toml.Marshal(root)
	case IsYAML(name):
		return yaml.Dump(root, yaml.WithLineWidth(-1))
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(d)
	return text.Bytes(), err
}
