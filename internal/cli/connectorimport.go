package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"
	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/connectors"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/importer"
	"github.com/procura-broker/procura/internal/origin"
)

type importOptions struct {
	importer.Options
	auth, output string
	dryRun       bool
}

func importConnectorCommand() *cobra.Command {
	var o importOptions
	cmd := &cobra.Command{
		Use:   "import NAME FILE",
		Short: "Make or refresh a connector from OpenAPI 2 or 3, Google Discovery or a GraphQL schema (FILE - is standard input)",
		Example: `  procura connector import acme openapi.yaml
  procura connector import acme schema.graphql --base https://api.acme.test/graphql
  curl -s https://api.acme.test/openapi.json | procura connector import acme - --base https://api.acme.test`,
		Args: takes(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Name = args[0]
			if o.output != "" {
				return o.importTo(o.output, args[1], func([]byte) error { return nil })
			}
			return withBroker(func(ctx context.Context, link daemon.Link, _ []string) error { return o.install(ctx, link, args[1]) })(cmd, args)
		},
	}
	cmd.Flags().StringVar(&o.Base, "base", "", "the API's https `URL`, in place of the description's")
	cmd.Flags().StringVar(&o.auth, "auth", "", "where the token goes, in place of what the description says: bearer, header:NAME, basic[:USER] or query:NAME")
	cmd.Flags().StringVar(&o.Variable, "env", "", "the `VARIABLE` that gets the placeholder in a new connector (NAME_TOKEN by default)")
	cmd.Flags().StringVarP(&o.output, "output", "o", "", "make or refresh this `FILE`, and leave the broker alone")
	cmd.Flags().BoolVar(&o.Prune, "prune", false, "remove the routes that the description lacks")
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "show the changes, and write nothing")
	return cmd
}

// install writes the connector beside procura.yaml, and takes the change back if the broker refuses it.
func (o importOptions) install(ctx context.Context, link daemon.Link, source string) error {
	dir, err := home.Find()
	switch {
	case err != nil:
		return err
	case link.Remote:
		return errors.New("this broker is on another machine; write a file with --output, and put it in the folder connectors beside its procura.yaml")
	case link.Status.ConfigError != "":
		return fmt.Errorf("mend the configuration first: %s", link.Status.ConfigError)
	case filepath.Base(o.Name) != o.Name:
		return misuse("the connector's name comes first, and then the file")
	}
	file := config.ConnectorFile(dir.Config(), o.Name)
	if _, err := os.Stat(file); err != nil && !o.dryRun {
		if err := checkUnconnected(ctx, link, o.Name); err != nil {
			return err
		}
	}
	return o.importTo(file, source, func(previous []byte) error {
		status, err := api.GetStatus.One(ctx, link.Client, api.None{})
		if err != nil || status.ConfigError == "" {
			return err
		}
		if previous == nil {
			err = os.Remove(file)
		} else {
			err = renameio.WriteFile(file, previous, 0o600)
		}
		return errors.Join(fmt.Errorf("nothing was imported: %s", status.ConfigError), err)
	})
}

// checkUnconnected keeps a stored token from going to an address that only a description names.
func checkUnconnected(ctx context.Context, link daemon.Link, name string) error {
	all, err := api.ListConnectors.All(ctx, link.Client, api.ConnectorQuery{})
	if slices.ContainsFunc(all, func(c api.Connector) bool { return c.Name == name && c.Connected }) {
		return fmt.Errorf("%s is connected, and its token would go wherever the import says; run `procura disconnect %[1]s` first, or pick another name", name)
	}
	return err
}

func (o importOptions) importTo(file, source string, confirm func(previous []byte) error) error {
	previous, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	start := previous
	if start == nil {
		// Under a built-in connector's name, its reviewed effects are where the import starts.
		start, _ = connectors.Files.ReadFile(o.Name + ".yaml")
	}
	result, err := o.merge(file, start, source)
	if err != nil {
		return err
	}
	changed := !bytes.Equal(result.Text, start)
	if changed && !o.dryRun {
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return err
		}
		if err := renameio.WriteFile(file, result.Text, 0o600); err != nil {
			return err
		}
		if err := confirm(previous); err != nil {
			return err
		}
	}
	printImport(result)
	switch {
	case !changed:
		printLine("%s is up to date.", o.Name)
	case o.dryRun:
		printLine("Nothing was written.")
	default:
		printLine("Wrote %s. The effects of added routes are guesses: read them, and mend them there.", file)
		if previous == nil && o.output == "" {
			printLine("Next: procura connect %s", o.Name)
		}
	}
	return nil
}

func (o importOptions) merge(file string, text []byte, source string) (*importer.Result, error) {
	old, err := config.ParseConnector(file, text)
	if err != nil {
		return nil, err
	}
	if o.auth != "" {
		if o.Auth, err = parseAuth(o.auth); err != nil {
			return nil, err
		}
	}
	o.Variable, o.Base = cmp.Or(o.Variable, defaultVariable(o.Name)), origin.WithScheme(o.Base)
	description, err := readDescription(source)
	if err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", source, err)
	}
	return description.Import(o.Options, text, old)
}

func readDescription(source string) (*importer.Description, error) {
	if strings.Contains(source, "://") {
		return nil, errors.New("it must be a file; download it first, or pipe it in and give - as the file")
	}
	text, err := readInput(source, importer.MaxSize+1)
	if err != nil {
		return nil, err
	}
	return importer.Parse(text)
}

func printImport(result *importer.Result) {
	counts := map[string]int{}
	for i, c := range result.Changes {
		if counts[c.Mark]++; i == 0 || result.Changes[i-1].Permission != c.Permission {
			printLine("%s (%s)", c.Permission, c.Effect)
		}
		printLine("%s", strings.TrimRight("  "+c.Mark+" "+c.Route+"  "+c.Detail, " "))
	}
	for _, reason := range result.Skipped {
		printLine("Left out, so an unknown endpoint: %s", reason)
	}
	printLine("Routes: %d added, %d removed, %d with other scopes. The token goes to %s.",
		counts[importer.Added], counts[importer.Removed], counts[importer.Rescoped], strings.Join(result.Definition.Addresses(), ", "))
	if n := counts[importer.Unlisted]; n > 0 {
		printLine("The description lacks %d (marked ?), which --prune removes.", n)
	}
}
