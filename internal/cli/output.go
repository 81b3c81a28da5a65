package cli

import (
	"context"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/text"
)

func printJSON[T any](item T) error {
	line, err := text.JSON(item)
	if err == nil {
		_, err = fmt.Println(line)
	}
	return err
}

// table is how a list looks to a person.
type table[T any] struct {
	header string // tab-separated
	row    func(T) []string
	empty  string
}

func (t table[T]) print(items []T, asJSON bool) error {
	if asJSON {
		for _, item := range items {
			if err := printJSON(item); err != nil {
				return err
			}
		}
		return nil
	}
	if len(items) == 0 {
		_, err := fmt.Println(t.empty)
		return err
	}
	rows := [][]string{strings.Split(t.header, "\t")}
	for _, item := range items {
		rows = append(rows, t.row(item))
	}
	return printRows(rows)
}

func printRows(rows [][]string) error {
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = text.Line(cell)
		}
		fmt.Fprintln(w, strings.Join(row, "\t"))
	}
	return w.Flush()
}

// printLine writes a line that may hold an agent's words to standard output.
func printLine(format string, args ...any) { fmt.Println(text.Line(fmt.Sprintf(format, args...))) }

func clock(t time.Time) string {
	if t.IsZero() {
		return "-"
	}
	return t.Local().Format(time.DateTime)
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// listCommand prints the items of an operation.
func listCommand[In, Out any](use, short string, op api.Operation[In, Out], in In, t table[Out]) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{Use: use, Short: short, Args: takes(0, 0), RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
		items, err := op.All(ctx, link.Client, in)
		if err != nil {
			return err
		}
		return t.print(items, asJSON)
	})}
	jsonFlag(cmd, &asJSON)
	return cmd
}

// say writes to standard error, where Procura's words stay apart from an agent's output.
func say(format string, args ...any) {
	fmt.Fprint(os.Stderr, text.Block(fmt.Sprintf(format, args...), "procura: "))
}

// tell is say for a note of one piece.
func tell(note string) { say("%s", note) }

// keepOutputPrivate comes before a secret is printed. A file that the shell has just made for it is open to all under the usual umask.
func keepOutputPrivate() {
	if info, err := os.Stdout.Stat(); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		_ = os.Stdout.Chmod(info.Mode().Perm() &^ 0o077) // another user's file stays as they have made it
	}
}
