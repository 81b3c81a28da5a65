package docs_test

import (
	"strings"
	"testing"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// A statement is one line of a shell example, with its continuations.
type statement struct {
	passage
	// calls has the words of each simple command in it.
	calls [][]string
	// prints is the output that a console block shows.
	prints string
}

// statements reads a block of sh, or one of console, in which only the lines after a prompt are commands.
func (b block) statements(t *testing.T) (all []statement) {
	t.Helper()
	if b.language != "console" {
		return parseShell(t, b.passage)
	}
	for _, exchange := range strings.Split("\n"+b.text, "\n$ ")[1:] {
		command, output, _ := strings.Cut(exchange, "\n")
		all = append(all, parseShell(t, passage{b.at, command})...)
		all[len(all)-1].prints = output
	}
	return all
}

func parseShell(t *testing.T, script passage) (all []statement) {
	t.Helper()
	file, err := syntax.NewParser().Parse(strings.NewReader(script.text), script.at)
	if err != nil {
		t.Fatal(err)
	}
	source := func(node syntax.Node) string { return script.text[node.Pos().Offset():node.End().Offset()] }
	for _, line := range file.Stmts {
		s := statement{passage: passage{script.at, source(line)}}
		for node := range syntax.Preorder(line) {
			call, ok := node.(*syntax.CallExpr)
			if !ok || len(call.Args) == 0 {
				continue
			}
			words := make([]string, len(call.Args))
			for i, word := range call.Args {
				if words[i] = source(word); !strings.ContainsAny(words[i], "$~<") {
					words[i], _ = expand.Literal(nil, word)
				}
			}
			s.calls = append(s.calls, words)
		}
		all = append(all, s)
	}
	return all
}
