package cli

import (
	"errors"
	"log/slog"
	"os"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/footprint"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/server"
	"github.com/procura-broker/procura/internal/vault"
)

func serveCommand() *cobra.Command {
	options := server.Options{Keyring: vault.SystemKeyring(), Logger: slog.New(slog.NewTextHandler(os.Stderr, nil))}
	var configFile string
	cmd := &cobra.Command{
		Use: "serve", Short: "Run the broker in the foreground (other commands start one by themselves)", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if daemon.InsideRun() {
				return errors.New("a broker is not started from inside a run; use a shell without PROCURA_RUN and PROCURA_TOKEN")
			}
			if options.Home, err = home.Find(); err != nil {
				return err
			}
			if configFile != "" {
				if err := options.Home.LinkConfig(configFile); err != nil {
					return err
				}
			}
			options.Environment = server.ReadEnvironment(os.Getenv)
			if !options.Detached {
				options.Telemetry = os.Getenv
			} else if options.Environment, err = daemon.ReadStarter(os.Stdin); err != nil {
				return err
			}
			ctx, started, stop := untilStopped(cmd.Context())
			defer stop()
			broker, err := server.Start(ctx, options)
			if options.Detached {
				daemon.TellStarter(os.Stdout, err)
			}
			if err != nil {
				return err
			}
			started <- broker
			status := broker.Status()
			options.Logger.Info("serving", "version", status.Version, "url", status.URL, "proxy", status.Proxy, "home", status.Home)
			footprint.Settle()
			return broker.Wait()
		},
	}
	cmd.Flags().StringVar(&configFile, "config", "", "use this `FILE` from now on, by making the state folder's procura.yaml a link to it")
	cmd.Flags().BoolVar(&options.Detached, daemon.DetachedFlag, false, "")
	_ = cmd.Flags().MarkHidden(daemon.DetachedFlag)
	return cmd
}

func stopCommand() *cobra.Command {
	return &cobra.Command{
		Use: "stop", Short: "Stop the broker, which ends the runs of `procura run`", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			dir, err := home.Find()
			if err != nil {
				return err
			}
			switch err := daemon.Stop(cmd.Context(), dir); {
			case errors.Is(err, api.ErrNoBroker):
				printLine("No broker is running.")
			case err != nil:
				return err
			default:
				printLine("The broker has stopped.")
			}
			return nil
		},
	}
}
