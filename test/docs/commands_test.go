package docs_test

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/procura-broker/procura/internal/cli"
)

// arguments returns those of procura, if a command is that or starts it.
func arguments(words []string) ([]string, bool) {
	isProcura := func(word string) bool { return path.Base(word) == "procura" }
	switch {
	case slices.Contains(words, `"$@"`):
		return nil, false
	case isProcura(words[0]):
		return words[1:], true
	case len(words) > 3 && words[0] == "sudo" && words[1] == "-u":
		return arguments(words[3:])
	case len(words) > 1 && words[0] == "sudo":
		return arguments(words[1:])
	case len(words) > 2 && words[0] == "go" && words[1] == "run":
		return arguments(words[2:])
	case words[0] == "kubectl" && slices.Contains(words, "--"):
		return arguments(words[slices.Index(words, "--")+1:])
	case words[0] == "docker" && slices.Contains(words, "exec") && slices.Contains(words, "procura"):
		return arguments(words[slices.Index(words, "procura"):])
	}
	return nil, false
}

func find(args []string) (*cobra.Command, []string, error) {
	root := cli.Root()
	root.InitDefaultCompletionCmd()
	cmd, rest, err := root.Find(args)
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	return cmd, rest, err
}

// parseCommand does all that procura does before it acts.
func parseCommand(args []string) error {
	cmd, rest, err := find(args)
	return cmp.Or(err, cmd.ParseFlags(rest), cmd.ValidateArgs(cmd.Flags().Args()), cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
}

// anyValue lets a word such as PORT stand for a flag's value.
type anyValue struct{ pflag.Value }

func (anyValue) Set(string) error { return nil }

// parseMention is for running text, which may leave out all arguments or the last flag's value, or break off with an ellipsis.
func parseMention(args []string) error {
	brokenOff := slices.Index(args, "…")
	if brokenOff >= 0 {
		args = args[:brokenOff]
	}
	cmd, rest, err := find(args)
	if err != nil {
		return err
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { flag.Value = anyValue{flag.Value} })
	err = cmd.ParseFlags(rest)
	if _, valueLeftOut := errors.AsType[*pflag.ValueRequiredError](err); err != nil && !valueLeftOut {
		return err
	}
	if cmd.Flags().NArg() == 0 || brokenOff >= 0 && !cmd.HasSubCommands() {
		return nil
	}
	return cmd.ValidateArgs(cmd.Flags().Args())
}

func TestEveryCommandParses(t *testing.T) {
	t.Parallel()
	check := func(script passage, statements []statement, parse func([]string) error) {
		for _, s := range statements {
			for _, words := range s.calls {
				if args, ok := arguments(words); ok {
					if err := parse(args); err != nil {
						t.Errorf("%s: %s: %v", script.at, s.text, err)
					}
				}
			}
		}
	}
	unbracketed := strings.NewReplacer("\n", " ", "[", "", "]", "")
	step, mention := regexp.MustCompile(`(?m)(?:- |run: )(procura .*)$`), regexp.MustCompile(`(^|[ /])procura\s`)
	for _, p := range manual(t) {
		for _, b := range p.in("sh", "console") {
			check(b.passage, b.statements(t), parseCommand)
		}
		for _, b := range p.in("yaml") {
			for _, match := range step.FindAllStringSubmatch(b.text, -1) {
				check(b.passage, parseShell(t, passage{b.at, match[1]}), parseCommand)
			}
		}
		for _, span := range p.spans {
			if span.text = unbracketed.Replace(span.text); mention.MatchString(span.text) && !strings.Contains(span.text, "COMMAND --help") {
				check(span, parseShell(t, span), parseMention)
			}
		}
	}
}

func TestAWrongCommandIsFound(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"aprove ID", "audit verfy", "approve ID --forever", "approve ID ID", "policy set bot slack allow"} {
		if args := strings.Fields(line); parseCommand(args) == nil || parseMention(args) == nil {
			t.Errorf("procura %s passes", line)
		}
	}
}
