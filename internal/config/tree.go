package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/charset"
)

// maxValues bounds a file with its aliases written out, since a few lines of them can stand for billions.
const maxValues = 2_000_000

// parse returns the top of the file's one document, or nil if it has none.
func (s source) parse(text []byte) (root *yaml.Node, err error) {
	text = charset.Decode(text)
	if line := charset.BadLine(text); line > 0 {
		return nil, s.errorOn(line, errors.New("this is not UTF-8 text; save the file as UTF-8"))
	}
	for documents := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		switch err := documents.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, s.explain(err, text)
		case isNull(document.Content[0]):
			continue
		case root != nil:
			return nil, s.errorOn(document.Line, errors.New("a second YAML document starts here; remove the --- line"))
		}
		root = document.Content[0]
		if _, err := s.measure(root, map[*yaml.Node]int{}); err != nil {
			return nil, err
		}
	}
}

// measure counts the values in and below n. It refuses what would make the tree unsafe to walk or wrong to take
// at its word: aliases that expand too far or for ever, tags and false quotes. Sizes remembers anchored nodes.
func (s source) measure(n *yaml.Node, sizes map[*yaml.Node]int) (int, error) {
	if n.Kind == yaml.AliasNode {
		size, complete := sizes[n.Alias]
		if !complete {
			return 0, s.errorOn(n.Line, errors.New("this alias is inside the value that it stands for"))
		}
		return size, nil
	}
	if n.Style&yaml.TaggedStyle != 0 && n.ShortTag() != "!!str" {
		return 0, s.errorOn(n.Line, errors.New("YAML tags such as !env are not supported; write the value itself, and put quotes round one that has a leading ! sign"))
	}
	if hasTypographicQuotes(n) {
		return 0, s.errorOn(n.Line, errors.New(`YAML takes typographic quotes for part of the value; replace them with "`))
	}
	total := 1
	for _, child := range n.Content {
		size, err := s.measure(child, sizes)
		if err != nil {
			return 0, err
		}
		if total += size; total > maxValues {
			return 0, s.errorOn(child.Line, errors.New("with its aliases written out, the file has more than the limit of 2,000,000 values"))
		}
	}
	if n.Anchor != "" {
		sizes[n] = total
	}
	return total, nil
}

// entry is one key of a mapping, as it was typed, and its value.
type entry struct {
	key   string
	line  int
	value *yaml.Node
}

// entries lists a mapping's own entries, then those that it merges with <<. The first of a key counts, and joins taken.
func (s source) entries(mapping *yaml.Node, taken map[string]bool) (entries []entry, err error) {
	var merged []*yaml.Node
	own := map[string]int{}
	for i := 0; i < len(mapping.Content); i += 2 {
		key, value, line := follow(mapping.Content[i]), follow(mapping.Content[i+1]), mapping.Content[i].Line
		if key.Kind != yaml.ScalarNode {
			return nil, s.errorOn(line, errors.New("a key must be text; put quotes round it"))
		}
		if first, twice := own[key.Value]; twice {
			return nil, s.errorOn(line, fmt.Errorf("the %s is also on line %d; keep one, or join the two", nameKey(key.Value), first))
		}
		own[key.Value] = line
		switch merges := key.ShortTag() == "!!merge"; {
		case merges && value.Kind == yaml.SequenceNode:
			merged = value.Content
		case merges:
			merged = mapping.Content[i+1 : i+2]
		case !taken[key.Value]:
			taken[key.Value] = true
			entries = append(entries, entry{key.Value, line, value})
		}
	}
	for _, other := range merged {
		if follow(other).Kind != yaml.MappingNode {
			return nil, s.errorOn(other.Line, errors.New("<< takes the alias of a mapping, or a list of them"))
		}
		more, err := s.entries(follow(other), taken)
		if err != nil {
			return nil, err
		}
		entries = append(entries, more...)
	}
	return entries, nil
}

func follow(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.ShortTag() == "!!null" }

// isExtension reports whether a top-level key is only there to hold anchors.
func isExtension(key string) bool { return strings.HasPrefix(key, "x-") }
