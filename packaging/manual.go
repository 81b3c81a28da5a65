package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/procura-broker/procura/internal/cli"
)

// writeManual adds the completions and a man page for each command.
func (r *release) writeManual(stage string) error {
	root := cli.Root()
	var bash, zsh, fish bytes.Buffer
	if err := errors.Join(root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh), root.GenFishCompletion(&fish, true)); err != nil {
		return err
	}
	return errors.Join(
		write(stage, "completions/procura.bash", bash.Bytes()),
		write(stage, "completions/_procura", zsh.Bytes()),
		write(stage, "completions/procura.fish", fish.Bytes()),
		r.writeManPages(stage, root),
	)
}

func (r *release) writeManPages(stage string, cmd *cobra.Command) error {
	if !cmd.IsAvailableCommand() {
		return nil
	}
	// The generator reads these as Markdown.
	cmd.Use, cmd.Short, cmd.Long, cmd.DisableAutoGenTag = strings.ReplaceAll(cmd.Use, "<", `\<`), plain(cmd.Short), plain(cmd.Long), true
	cmd.NonInheritedFlags().VisitAll(func(flag *pflag.Flag) { flag.Usage = plain(flag.Usage) })
	var page bytes.Buffer
	if err := doc.GenMan(cmd, &doc.GenManHeader{Date: &r.date, Source: "Procura " + r.version, Manual: "Procura"}, &page); err != nil {
		return err
	}
	err := write(stage, "man/man1/"+strings.ReplaceAll(cmd.CommandPath(), " ", "-")+".1.gz", compress(page.Bytes()))
	for _, sub := range cmd.Commands() {
		err = errors.Join(err, r.writeManPages(stage, sub))
	}
	return err
}

var codeOrMarkup = regexp.MustCompile("`[^`]*`|[<*_]")

func plain(text string) string {
	return codeOrMarkup.ReplaceAllStringFunc(text, func(found string) string {
		if len(found) > 1 {
			return found
		}
		return `\` + found
	})
}

// compress is gzip -9n, as Debian asks.
func compress(content []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // it fails only for a bad level, and a buffer takes all
	_, _ = w.Write(content)
	_ = w.Close()
	return packed.Bytes()
}

func write(stage, name string, content []byte) error {
	path := filepath.Join(stage, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
