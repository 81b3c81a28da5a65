// Package docs_test holds the manual to the product. It reads the Markdown itself, and copies no example.
package docs_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

var repository = os.DirFS(testenv.Root())

// A passage is a part of a page, with the file and line at which it starts.
type passage struct{ at, text string }

type block struct {
	passage
	language string
}

type page struct {
	name     string
	blocks   []block
	spans    []passage
	links    []passage
	headings []string
}

func glob(t *testing.T, patterns ...string) (names []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := fs.Glob(repository, pattern)
		harness.Must(t, err)
		names = append(names, found...)
	}
	return names
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	content, err := fs.ReadFile(repository, name)
	harness.Must(t, err)
	return content
}

func manual(t *testing.T) (pages []page) {
	t.Helper()
	for _, name := range glob(t, "*.md", "docs/*.md", "docs/*/*.md", "examples/*/*.md") {
		pages = append(pages, parsePage(name, read(t, name)))
	}
	return pages
}

func parsePage(name string, source []byte) page {
	p, at := page{name: name}, name
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		if node.Type() == ast.TypeBlock && node.Lines().Len() > 0 {
			at = fmt.Sprint(name, ":", bytes.Count(source[:node.Lines().At(0).Start], []byte("\n"))+1)
		}
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			p.blocks = append(p.blocks, block{passage{at, string(node.Lines().Value(source))}, string(node.Language(source))})
		case *ast.CodeSpan:
			p.spans = append(p.spans, passage{at, plain(node, source)})
		case *ast.Link:
			p.links = append(p.links, passage{at, string(node.Destination)})
		case *ast.Image:
			p.links = append(p.links, passage{at, string(node.Destination)})
		case *ast.Heading:
			p.headings = append(p.headings, plain(node, source))
		}
		return ast.WalkContinue, nil
	})
	return p
}

func plain(node ast.Node, source []byte) string {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	var all strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(plain(child, source))
	}
	return all.String()
}

func (p page) in(languages ...string) []block {
	return slices.DeleteFunc(slices.Clone(p.blocks), func(b block) bool { return !slices.Contains(languages, b.language) })
}
