package faults_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// reportReach compares the statements that were seen with those in the store's source.
func (a *arbiter) reportReach(t *testing.T, shared bool, counts map[promise]int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	var all, reached, failed int
	var missed []string
	for function, literals := range writingStatements(t) {
		for _, literal := range literals {
			var seen, hit bool
			fixed, _, _ := strings.Cut(literal, "%")
			for statement, wasFailed := range a.failed {
				if strings.HasPrefix(statement, fixed) {
					seen, hit = true, hit || wasFailed
				}
			}
			if all++; !seen {
				missed = append(missed, function)
				continue
			}
			if reached++; hit {
				failed++
			}
		}
	}
	slices.Sort(missed)
	store := map[bool]string{false: "SQLite", true: "PostgreSQL"}[shared]
	report(t, figures.notes, "\nOn %s the stories reach %d of the store's %d writing statements, and %d were in a failed write. "+
		"%d further changes and %d single uses were checked. Not reached: those of %s.",
		store, reached, all, failed, counts[changes], counts[singleUse], strings.Join(slices.Compact(missed), ", "))
}

func namesTable(text string) bool {
	match := writing.FindStringSubmatch(text)
	return match != nil && match[2] != ""
}

// writingStatements returns, by the name of its function, each string in the store that begins a write to a named table.
func writingStatements(t *testing.T) map[string][]string {
	paths, err := filepath.Glob(filepath.Join(testenv.Root(), "internal", "store", "*.go"))
	harness.Must(t, err)
	found := map[string][]string{}
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		harness.Must(t, err)
		var function string
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncDecl:
				function = node.Name.Name
			case *ast.BasicLit:
				if text, err := strconv.Unquote(node.Value); err == nil && namesTable(text) {
					found[function] = append(found[function], text)
				}
			}
		}
	}
	return found
}
