// Package cli is the procura command. Apart from serve, restore and demo, it is only a client of the management API.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/suggest"
)

// exitStatus ends the program with a status, and with a message if it wraps an error.
type exitStatus struct {
	status int
	error
}

// misuse is the error of a command line that is wrong.
func misuse(format string, args ...any) error { return exitStatus{2, fmt.Errorf(format, args...)} }

// Main runs the command and returns its exit status.
func Main(args []string) int {
	sandbox.BecomeInit()
	launch.BecomeKeeper()
	// Libraries write what they read from the network to the standard logger.
	log.SetOutput(io.Discard)
	err := secret.ShieldProcess()
	if err == nil {
		root := Root()
		root.SetArgs(args)
		err = root.Execute()
	}
	if err == nil {
		return 0
	}
	exit, ok := errors.AsType[exitStatus](err)
	if !ok {
		exit = exitStatus{1, err}
	}
	if exit.error != nil {
		say("%v", exit.error)
	}
	return exit.status
}

// Root returns the tree of commands, from which their references, man pages and completions are made too.
func Root() *cobra.Command {
	root := &cobra.Command{
		Use:           "procura",
		Short:         "Let AI agents act for you without holding your credentials",
		Example:       "  procura demo\n  procura run -- claude",
		Version:       build.Version(),
		Args:          noSubcommand,
		RunE:          showHelp,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.PersistentFlags().Bool(localFlag, false, "use this machine's broker, also after procura login")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return misuse("%w; see `%s --help`", err, cmd.CommandPath())
	})
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Run agents:", []*cobra.Command{runCommand(), envCommand(), runsCommand(), portsCommand(), revokeCommand(), promptCommand(), demoCommand()}},
		{"Decide what they may do:", []*cobra.Command{uiCommand(), requestsCommand(), approveCommand(), rejectCommand(), grantsCommand(), packagesCommand(), policyCommand()}},
		{"See what they did:", []*cobra.Command{agentsCommand(), auditCommand(), usageCommand()}},
		{"Connect services, MCP servers and skills:", []*cobra.Command{connectCommand(), disconnectCommand(), connectionsCommand(), connectorCommand(), mcpCommand(), skillCommand()}},
		{"Give tokens to agents elsewhere:", []*cobra.Command{tokenCommand(), clientCommand(), consentsCommand(), mandateCommand()}},
		{"Work in a team:", []*cobra.Command{loginCommand(), logoutCommand(), userCommand()}},
		{"Operate the broker:", []*cobra.Command{serveCommand(), stopCommand(), statusCommand(), metricsCommand(), doctorCommand(), backupCommand(), restoreCommand(), keysCommand(), notifyCommand(), configCommand(), apiCommand(), trustCommand(), caCommand()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, command := range group.commands {
			command.GroupID = group.title
			root.AddCommand(command)
		}
	}
	return root
}

// action is the body of a command that needs the broker.
type action func(ctx context.Context, link daemon.Link, args []string) error

// withBroker uses the broker of `procura login`, or else this machine's.
func withBroker(do action) func(*cobra.Command, []string) error { return linkedBy(connectAsPerson, do) }

// withLocalBroker is for commands about this machine.
func withLocalBroker(do action) func(*cobra.Command, []string) error {
	return linkedBy(func(cmd *cobra.Command) (daemon.Link, error) { return connect(cmd.Context()) }, do)
}

// linkedBy warns of a local broker of another version, which still answers.
func linkedBy(reach func(*cobra.Command) (daemon.Link, error), do action) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		link, err := reach(cmd)
		if err != nil {
			return err
		}
		if err := daemon.Mismatch(link.Status); err != nil && !link.Remote {
			say("%v", err)
		}
		return do(cmd.Context(), link, args)
	}
}

// connect reaches this machine's broker, and starts it if need be.
func connect(ctx context.Context) (daemon.Link, error) {
	dir, err := home.Find()
	if err != nil {
		return daemon.Link{}, err
	}
	link, err := daemon.Connect(ctx, dir)
	if err != nil {
		return link, err
	}
	if link.Replaced != "" {
		say("restarted an idle broker of version %s as version %s", link.Replaced, link.Status.Version)
	}
	if link.Status.ConfigError != "" {
		say("%s", link.Status.ConfigError)
	}
	return link, nil
}

// takes checks the number of arguments, and shows the command's form if it is wrong. A most of -1 is no limit.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return misuse("usage: %s", cmd.UseLine())
		}
		return nil
	}
}

// noSubcommand takes an argument that is left over for a misspelt command.
func noSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	if cmd.Flags().Lookup(args[0]) != nil {
		names = []string{"--" + args[0]}
	}
	cure := cmp.Or(suggest.Nearest(args[0], names), fmt.Sprintf("; see `%s --help`", cmd.CommandPath()))
	return misuse("unknown command %q%s", args[0], cure)
}

func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

// group is a command that only holds others.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: noSubcommand, RunE: showHelp}
	cmd.AddCommand(commands...)
	return cmd
}
