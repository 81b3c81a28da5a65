package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/document"
	"github.com/procura-broker/procura/internal/mcpconfig"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

type importMCPOptions struct {
	client               string
	only, pass           []string
	hosts, auths, inputs map[string]string
	dryRun               bool
	review               reviewOptions
}

func mcpImportCommand() *cobra.Command {
	var o importMCPOptions
	cmd := &cobra.Command{
		Use:   "import FILE|CLIENT [flags]",
		Short: "Take over a client's MCP servers, seal their secrets, and print its new config",
		Long: `Take over a client's MCP servers, seal their secrets, and print its new config.

The file is not changed. CLIENT stands for your own file of ` + clientNames() + `.`,
		Example: `  procura mcp import cursor > mcp.json.new
  procura mcp import .vscode/mcp.json --input api-key=ACME_KEY
  procura mcp import claude-desktop --host ACME_TOKEN=api.acme.test --auth ACME_TOKEN=header:X-Api-Key`,
		Args: takes(1, 1),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error { return o.run(ctx, link, args[0]) }),
	}
	flags := cmd.Flags()
	flags.StringVar(&o.client, "client", "", "read the file as this client's, if its place and its keys do not tell")
	flags.StringSliceVar(&o.only, "only", nil, "import only the server of this `NAME` (repeatable)")
	flags.StringToStringVar(&o.hosts, "host", nil, "say where a command sends a secret that no connector knows: `NAME=HOST`")
	flags.StringToStringVar(&o.auths, "auth", nil, "with --host, say how, if not as a bearer: `NAME=AUTH`, as for procura connect")
	flags.StringSliceVar(&o.pass, "pass", nil, "give the server the value of this `NAME` as it is, unbrokered (repeatable)")
	flags.StringToStringVar(&o.inputs, "input", nil, "take one of VS Code's inputs from the environment: `ID=VARIABLE`")
	flags.BoolVar(&o.dryRun, "dry-run", false, "say what would be imported, and store nothing")
	flags.BoolVar(&o.review.approve, "approve", false, "approve the definitions that each server offers, without asking")
	flags.BoolVar(&o.review.trustHints, "trust-hints", false, "believe the tools that say they only read")
	return cmd
}

func clientNames() string {
	var names []string
	for _, c := range mcpconfig.Clients() {
		names = append(names, c.Name)
	}
	return strings.Join(names, ", ")
}

func (o importMCPOptions) open(path string) (*mcpconfig.File, error) {
	client, known := mcpconfig.ClientNamed(o.client)
	if !known && o.client != "" {
		return nil, misuse("--client takes one of %s", clientNames())
	}
	if named, ok := mcpconfig.ClientNamed(path); ok {
		client = named
		path = client.Locate(client.Own[max(0, slices.IndexFunc(client.Own, func(file string) bool { return paths.Exists(client.Locate(file)) }))])
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	content, err := paths.Read(paths.Trace(path).Real, mcpconfig.MaxSize)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s (%w); name a config file of up to %d MiB, or one of %s", path, err, mcpconfig.MaxSize>>20, clientNames())
	}
	file, err := mcpconfig.Parse(path, content, client)
	if err != nil {
		return nil, err
	}
	if len(file.Entries) == 0 {
		return nil, fmt.Errorf("%s has no MCP server where %s keeps them; if it is another client's, add --client", path, file.Client.Name)
	}
	for _, name := range o.only {
		if !slices.ContainsFunc(file.Entries, func(e mcpconfig.Entry) bool { return e.Name == name }) {
			return nil, fmt.Errorf("--only: %s has no server %q", path, name)
		}
	}
	return file, nil
}

func (o importMCPOptions) complete(s *mcpconfig.Setting) error {
	s.Pass, s.Destinations = o.pass, map[string]mcpconfig.Destination{}
	for name := range o.auths {
		if o.hosts[name] == "" {
			return misuse("--auth %s needs --host %[1]s=HOST", name)
		}
	}
	for name, host := range o.hosts {
		auth, err := parseAuth(o.auths[name])
		if err != nil {
			return err
		}
		s.Destinations[name] = mcpconfig.Destination{Host: host, Auth: auth}
	}
	given := map[string]string{}
	s.Input = func(id, description string) string {
		if variable, named := o.inputs[id]; named {
			return os.Getenv(variable)
		}
		if _, asked := given[id]; !asked && personAtTerminal() {
			typed, _ := readSecret(text.Line(description)) // no answer is reported as a missing input
			given[id] = typed.Reveal()
		}
		return given[id]
	}
	return nil
}

func (o importMCPOptions) run(ctx context.Context, link daemon.Link, path string) error {
	file, err := o.open(path)
	if err != nil {
		return err
	}
	t, err := newTakeover(ctx, link)
	if err == nil {
		err = o.complete(&t.setting)
	}
	if err != nil {
		return err
	}
	var edits []document.Edit
	failed := 0
	for _, e := range file.Entries {
		if len(o.only) > 0 && !slices.Contains(o.only, e.Name) {
			continue
		}
		switch name, err := o.take(ctx, t, file, e); {
		case err == nil:
			edits = append(edits, file.Through(e, lastingPath(t.setting.Program), name))
		case isSettled(err):
			say("%s stays as it is: %v", text.Line(e.Name), err)
		default:
			failed++
			say("%s was not imported: %s", text.Line(e.Name), text.Line(err.Error()))
		}
	}
	content, withheld, err := file.Rewrite(edits)
	if err != nil {
		return err
	}
	if _, err := os.Stdout.Write(content); err != nil {
		return err
	}
	if len(withheld) > 0 {
		say("these values may be secrets and are not in the vault, so the new config has %q for them: %s", mcpconfig.Withheld, text.Line(strings.Join(withheld, ", ")))
	}
	for _, e := range file.Entries {
		if e.Lost(withheld) && !e.Disabled {
			say("%s will not work with the new config until you copy those values from the old one", text.Line(e.Name))
		}
	}
	say("%s is unchanged, and still has any secrets and comments; put the new config in its place when you have checked it", text.Line(file.Path))
	if failed > 0 {
		return fmt.Errorf("%s could not be imported", text.Count(failed, "server"))
	}
	return nil
}

// lastingPath prefers the name on PATH, since a package manager keeps each version in a folder of its own.
func lastingPath(program string) string {
	if found, err := exec.LookPath("procura"); err == nil && paths.Trace(found).Real == program {
		return found
	}
	return program
}

func isSettled(err error) bool {
	return errors.Is(err, mcpconfig.ErrDisabled) || errors.Is(err, mcpconfig.ErrBrokered)
}

func (o importMCPOptions) take(ctx context.Context, t *takeover, file *mcpconfig.File, e mcpconfig.Entry) (string, error) {
	c, err := t.consider(file, e)
	if server, reached := t.servers[c.Reaches]; reached && !o.dryRun {
		keep(ctx, t.link, tieKey(file, e, server), true)
	}
	if err != nil {
		return "", err
	}
	label := text.Line(e.Name)
	switch {
	case c.exists:
		say("%s is imported already, as %s", label, c.name)
	case o.dryRun:
		say("%s would become %s:\n%s", label, c.name, c.Describe())
	default:
		say("%s becomes %s:\n%s", label, c.name, c.Describe())
	}
	if o.dryRun {
		return c.name, nil
	}
	if err := t.adopt(ctx, c); err != nil {
		return "", err
	}
	keep(ctx, t.link, tieKey(file, e, t.servers[c.name]), true)
	if server := t.servers[c.name]; server.Permissions == 0 || server.Waiting > 0 {
		t.review(ctx, c.name, o.review)
	}
	return c.name, nil
}
