package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/launch"
)

var errNoAgent = misuse("name an agent from procura.yaml with --agent")

func envCommand() *cobra.Command {
	var spec api.RunSpec
	var format string
	var view containerView
	var remote remoteFlags
	cmd := &cobra.Command{
		Use:     "env --agent AGENT [flags]",
		Short:   "Start a run that expires, and print its variables, for a container or CI job",
		Example: "  procura env --agent nightly --ttl 30m --format dotenv > agent.env\n  procura env --agent nightly --address broker --files /procura --format json",
		Args:    takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if spec.Agent == "" && remote.url == "" {
				return errNoAgent
			}
			if err := view.check(); err != nil {
				return misuse("%w", err)
			}
			// Tried before the run starts, so that a misspelt format leaves none behind.
			if _, err := agentenv.Format(nil, format); err != nil {
				return misuse("%w", err)
			}
			var link daemon.Link
			if remote.url != "" {
				link, err = remote.connect(cmd.Context(), &spec)
			} else {
				link, err = connectAsPerson(cmd)
			}
			if err != nil {
				return err
			}
			if spec.Agent == "" {
				return errNoAgent
			}
			if err := view.prepare(cmd.Context(), link, &spec); err != nil {
				return err
			}
			reply, err := api.StartRun.One(cmd.Context(), link.Client, spec)
			if err != nil {
				return err
			}
			for _, note := range reply.Started.Notes {
				say("%s", note)
			}
			output, err := agentenv.Format(view.variables(*reply.Started, link.Status.Listeners), format)
			if err == nil {
				keepOutputPrivate()
				_, err = fmt.Print(output)
			}
			if err != nil {
				// Nobody has its handle.
				_, _ = api.FinishRun.One(cmd.Context(), link.Client, api.EndRun{ID: reply.Started.ID})
			}
			return err
		},
	}
	runFlags(cmd, &spec)
	remote.add(cmd)
	durationFlag(cmd, &spec.TTL, "ttl", "1h", "how long the run lives, such as 30m or 2d")
	cmd.Flags().StringVar(&format, "format", "shell", "json, shell or dotenv")
	cmd.Flags().StringVar(&view.host, "address", "", "the `HOST` name or IP address at which the container reaches the broker")
	cmd.Flags().StringVar(&view.files, "files", "", "the `FOLDER` on which the container mounts $PROCURA_HOME/public")
	completeFlag(cmd, "format", "json", "shell", "dotenv")
	return cmd
}

// containerView is where the broker and its public files are, seen from a container. An empty field means as from here.
type containerView struct {
	host, files string
	// copies stand in for the files of a broker on another machine.
	copies agentenv.Files
}

// prepare adopts this environment's secrets only for this machine's broker: a team's gets none unasked.
func (v *containerView) prepare(ctx context.Context, link daemon.Link, spec *api.RunSpec) error {
	if link.Remote {
		dir, err := home.Find()
		if err == nil {
			v.copies, err = launch.CopyFiles(ctx, link.Client, filepath.Join(string(dir), "team"))
		}
		return err
	}
	if err := daemon.Mismatch(link.Status); err != nil {
		return err
	}
	connectors, err := api.ListConnectors.All(ctx, link.Client, api.ConnectorQuery{})
	spec.Secrets = launch.Inherit(os.Environ(), connectors, nil).Secrets
	return err
}

func (v *containerView) check() error {
	if v.host != "" && !agentenv.IsHost(v.host) {
		return fmt.Errorf("--address takes a host name or an IP address with no port, not %q; the ports are those of listen in procura.yaml", v.host)
	}
	if v.files != "" && !path.IsAbs(v.files) {
		return fmt.Errorf("--files takes an absolute path in the container, not %q", v.files)
	}
	return nil
}

func (v *containerView) variables(run api.RunStarted, listeners api.Listeners) map[string]string {
	run.Files = cmp.Or(v.copies, run.Files).In(v.files)
	if v.host != "" {
		run.Through(listeners.At(v.host))
	}
	return launch.Variables(&run, nil)
}
