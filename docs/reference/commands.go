package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/procura-broker/procura/internal/cli"
)

func commands() ([]byte, error) { //nolint:unparam // all pages' makers have one type
	root := cli.Root()
	p := newPage("Commands", "`procura COMMAND --help` and `man procura-COMMAND` say the same, some with examples. Every command takes "+flags(root.PersistentFlags())+".\n\n"+
		"A command exits with 2 if its command line cannot be read, and with 1 if it fails or the broker refuses it. `run` passes on its program's status.")
	for _, group := range root.Groups() {
		fmt.Fprintf(p, "\n## %s\n", strings.TrimSuffix(group.Title, ":"))
		p.table("`procura …`", "Does", "Flags")
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID {
				p.command(cmd)
			}
		}
	}
	return p.bytes(), nil
}

func (p *page) command(cmd *cobra.Command) {
	if !cmd.IsAvailableCommand() {
		return
	}
	use := strings.TrimSuffix(strings.TrimPrefix(cmd.UseLine(), "procura "), " [flags]")
	p.row(code(use), prose(cmd.Short), flags(cmd.NonInheritedFlags()))
	for _, sub := range cmd.Commands() {
		p.command(sub)
	}
}

func flags(set *pflag.FlagSet) string {
	var lines []string
	set.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		name := strings.TrimSpace("--" + flag.Name + " " + value)
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if !slices.Contains([]string{"", "false", "0", "0s", "[]"}, flag.DefValue) {
			usage += " (default " + flag.DefValue + ")"
		}
		lines = append(lines, code(name)+": "+prose(usage))
	})
	return strings.Join(lines, "<br>")
}
