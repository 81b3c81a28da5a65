package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
)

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
				{"Master key", keySource(s.MasterKey)},
				{"Configuration", cmp.Or(s.ConfigError, "in force")},
				{"Live runs", fmt.Sprint(s.Runs)},
			}, replicaRows(s)...))
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func replicaRows(s api.Status) (rows [][]string) {
	if s.Behind != "" {
		rows = append(rows, []string{"Out of touch", "refusing every call: " + s.Behind})
	}
	for _, r := range s.Replicas {
		note := "differs from this one"
		if r.This {
			note = "this one"
		} else if r.Agrees {
			note = "agrees"
		}
		rows = append(rows, []string{"Replica", fmt.Sprintf("%s on %s, version %s, configuration %s (%s)", r.ID, r.Host, r.Version, r.Config, note)})
	}
	return rows
}
