package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/demo"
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

// untilStopped has the first SIGTERM drain the broker, once that is sent. Any other signal
// that would end the process ends the context, and one more after that ends the process.
func untilStopped(ctx context.Context) (_ context.Context, _ chan<- *server.Server, stop context.CancelFunc) {
	ctx, stop = context.WithCancel(ctx)
	started, signals := make(chan *server.Server, 1), make(chan os.Signal, 2)
	signal.Notify(signals, endingSignals()...)
	go func() {
		defer stop()
		defer signal.Stop(signals)
		if <-signals != syscall.SIGTERM {
			return
		}
		select {
		case broker := <-started:
			go broker.Drain()
			<-signals
		default: // it has no calls yet
		}
	}()
	return ctx, started, stop
}

func endingSignals() []os.Signal {
	signal.Ignore(syscall.SIGPIPE) // whoever read its output may be gone
	signals := []os.Signal{syscall.SIGINT, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

// untilInterrupted lets a command clean up after the first signal that would end it. A second one ends it at once.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, endingSignals()...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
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

func statusCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "status", Short: "Show the running broker; exit with 3 if there is none", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			dir, err := home.Find()
			if err != nil {
				return err
			}
			if login, err := teamLogin(cmd); err == nil {
				say("logged in to %s as %s; what follows is about this machine's broker", login.URL, login.Person)
			}
			s, err := daemon.Status(cmd.Context(), daemon.NewClient(dir))
			if errors.Is(err, api.ErrNoBroker) {
				return exitStatus{3, fmt.Errorf("%w for %s; `procura run` starts one when it needs it", err, dir)}
			}
			if err != nil {
				return err
			}
			if err := daemon.Mismatch(s); err != nil {
				say("%v", err)
			}
			if asJSON {
				return printJSON(s)
			}
			return printRows(append([][]string{
				{"Broker", fmt.Sprintf("running since %s, process %d, version %s", clock(s.Started), s.PID, s.Version)},
				{"HTTP", s.URL},
				{"Proxy", s.Proxy},
				{"State", s.Home},
				{"Database", s.Database},
				{"Master key", "from the " + s.MasterKey},
				{"Configuration", cmp.Or(s.ConfigError, "in force")},
				{"Live runs", fmt.Sprint(s.Runs)},
			}, replicaRows(s)...))
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func demoCommand() *cobra.Command {
	return &cobra.Command{
		Use: "demo", Short: "Watch the whole loop against an example service, with no account or network", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			return demo.Play(ctx, os.Stdout)
		},
	}
}
