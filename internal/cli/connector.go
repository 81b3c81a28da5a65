package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/connectors"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/daemon"
)

func connectorCommand() *cobra.Command {
	return group("connector", "See the services that Procura knows, and add your own",
		listCommand("list", "List the connectors, and how finely each tells calls apart", api.ListConnectors, api.ConnectorQuery{Resolution: true}, table[api.Connector]{
			header: "NAME\tCONNECTED\tRESOLUTION\tVARIABLES",
			row: func(c api.Connector) []string {
				return []string{c.Name, yesOrNo(c.Connected), c.Resolution, strings.Join(c.Variables, " ")}
			},
		}),
		showConnectorCommand(), setConnectorCommand(), lintConnectorCommand(), importConnectorCommand())
}

func showConnectorCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "show NAME [PERMISSION]", Short: "List a connector's permissions, or the routes and scopes of one", Args: takes(1, 2), ValidArgsFunction: completeConnectors,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			c, err := api.ShowConnector.One(ctx, link.Client, api.ByID{ID: args[0]})
			switch {
			case err != nil:
				return err
			case len(args) == 2:
				return printPermission(c, args[1], asJSON)
			case asJSON:
				return printJSON(c)
			}
			return printConnector(c)
		}),
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printConnector(c api.ConnectorDetail) error {
	rows := [][]string{
		{"Service", c.Title}, {"Bases", cmp.Or(strings.Join(c.Bases, " "), "none")},
		{"Variables", cmp.Or(strings.Join(c.Variables, " "), "none")}, {"Resolution", c.Resolution},
	}
	for _, name := range slices.Sorted(maps.Keys(c.Parameters)) {
		rows = append(rows, []string{"Parameter " + name, cmp.Or(c.Parameters[name], "not set")})
	}
	if err := printRows(rows); err != nil {
		return err
	}
	fmt.Println()
	return table[api.PermissionDetail]{
		header: "PERMISSION\tEFFECT\tOPERATIONS\tTITLE", empty: "It has no permissions.",
		row: func(p api.PermissionDetail) []string {
			return []string{p.Name, string(p.Effect), fmt.Sprint(len(p.Routes) + len(p.GraphQL)), p.Title}
		},
	}.print(c.Permissions, false)
}

func printPermission(c api.ConnectorDetail, name string, asJSON bool) error {
	i := slices.IndexFunc(c.Permissions, func(p api.PermissionDetail) bool { return p.Name == name })
	if i < 0 {
		return fmt.Errorf("%s has no permission %q; `procura connector show %[1]s` lists them", c.Name, name)
	}
	p := c.Permissions[i]
	if asJSON {
		return printJSON(p)
	}
	printLine("%s (%s): %s", p.Name, p.Effect, p.Title)
	printLine("Scopes to ask for: %s", cmp.Or(strings.Join(p.Scopes, " "), "none are published"))
	for _, route := range p.Routes {
		printLine("  %s", route.Route)
	}
	for _, field := range p.GraphQL {
		printLine("  GraphQL %s", field)
	}
	if len(p.Data) > 0 {
		printLine("  GraphQL data, wherever it is reached: %s", strings.Join(p.Data, ", "))
	}
	return nil
}

func setConnectorCommand() *cobra.Command {
	return &cobra.Command{
		Use: "set NAME PARAMETER=VALUE...", Short: "Name your tenant or host of a built-in connector", Args: takes(2, 16), ValidArgsFunction: completeConnectors,
		Example: "  procura connector set jira site=acme\n  procura connector set gitlab host=git.acme.test",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			return setParameters(ctx, link, args[0], args[1:])
		}),
	}
}

func setParameters(ctx context.Context, link daemon.Link, name string, pairs []string) error {
	if len(pairs) == 0 {
		return nil
	}
	values := map[string]string{}
	for _, pair := range pairs {
		parameter, value, ok := strings.Cut(pair, "=")
		if !ok {
			return misuse("write PARAMETER=VALUE; `procura connector show %s` lists the parameters", name)
		}
		values[parameter] = value
	}
	c, err := api.ShowConnector.One(ctx, link.Client, api.ByID{ID: name})
	// Only an admin may set them, but anyone may name the values in force.
	maps.DeleteFunc(values, func(parameter, value string) bool { return value != "" && c.Parameters[parameter] == value })
	if err == nil && len(values) > 0 {
		if _, err = api.SetConnector.One(ctx, link.Client, api.ConnectorValues{Connector: name, With: values}); err == nil {
			c, err = api.ShowConnector.One(ctx, link.Client, api.ByID{ID: name})
		}
	}
	if err == nil {
		printLine("%s is reached at: %s", name, cmp.Or(strings.Join(c.Bases, " "), "no address yet"))
	}
	return err
}

func lintConnectorCommand() *cobra.Command {
	return &cobra.Command{
		Use: "lint FILE|NAME...", Short: "Check connectors for errors and likely mistakes", Args: takes(1, 1000),
		RunE: func(cmd *cobra.Command, args []string) error {
			clean := true
			for _, arg := range args {
				findings, err := lint(cmd, arg)
				if err != nil {
					return err
				}
				for _, finding := range findings {
					printLine("%s", finding)
				}
				if len(findings) == 0 {
					printLine("%s: no problems found", arg)
				}
				clean = clean && len(findings) == 0
			}
			if !clean {
				return errors.New("lint found problems")
			}
			return nil
		},
	}
}

// lint needs a broker only for a name.
func lint(cmd *cobra.Command, arg string) (findings []string, err error) {
	if strings.ContainsAny(arg, "."+string(filepath.Separator)) {
		text, err := os.ReadFile(arg)
		if err != nil {
			return nil, err
		}
		d, fault := config.ParseConnector(arg, text)
		if fault != nil {
			return []string{fault.Error()}, nil //nolint:nilerr // a fault in the file is a finding
		}
		findings = lintDefinition(config.ConnectorName(arg), d)
	} else {
		err = withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			c, err := api.ShowConnector.One(ctx, link.Client, api.ByID{ID: arg})
			if findings = c.Warnings; link.Status.ConfigError != "" {
				findings = append(findings, link.Status.ConfigError)
			}
			return err
		})(cmd, nil)
	}
	for i := range findings {
		findings[i] = arg + ": " + findings[i]
	}
	return findings, err
}

func lintDefinition(name string, d connector.Definition) []string {
	catalogue, err := connector.NewCatalogue(connectors.Files, map[string]connector.Definition{name: d})
	if err != nil {
		return []string{err.Error()}
	}
	if c, enabled := catalogue.Get(name); enabled {
		return c.Lint()
	}
	return nil
}
