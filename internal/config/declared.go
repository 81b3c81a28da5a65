package config

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Declarations is what the file says about each agent, in one line of YAML with no aliases or comments. It holds no secret.
type Declarations map[string]string

// Version names the declarations in the audit log.
func (d Declarations) Version() string {
	hash := sha256.New()
	for _, agent := range slices.Sorted(maps.Keys(d)) {
		fmt.Fprintln(hash, agent, d[agent])
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:4])
}

// Declarations returns them for the file.
func (c *Config) Declarations() Declarations { return c.declarations }

func (s source) declarations(root *yaml.Node) Declarations {
	all := Declarations{}
	for _, top := range s.sorted(root) {
		if top.key != "agents" {
			continue
		}
		for _, agent := range s.sorted(top.value) {
			all[agent.key] = s.inOneLine(agent.value)
		}
	}
	return all
}

// sorted lists the entries of a node that has been decoded, and so has no faults. Only a mapping has any.
func (s source) sorted(n *yaml.Node) []entry {
	if n == nil || n.Kind != yaml.MappingNode {
		return nil
	}
	entries, _ := s.entries(n, map[string]bool{})
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.key, b.key) })
	return entries
}

func (s source) inOneLine(n *yaml.Node) string {
	var parts []string
	switch {
	case n.Kind == yaml.SequenceNode:
		for _, item := range n.Content {
			parts = append(parts, s.inOneLine(follow(item)))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Kind == yaml.MappingNode:
		for _, e := range s.sorted(n) {
			parts = append(parts, word(e.key)+": "+s.inOneLine(e.value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case isNull(n):
		return "~"
	}
	return word(n.Value)
}

// word puts quotes round all but the plainest text.
func word(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyz0123456789_./-"
	if text == "" || strings.Trim(text, plain) != "" {
		return strconv.Quote(text)
	}
	return text
}
