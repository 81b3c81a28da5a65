package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/sources"
)

// packageHost is a host that a tool uses or that is open as a package source.
type packageHost struct {
	Tool   string `json:"tool,omitempty"`
	Source string `json:"source,omitempty"`
	Host   string `json:"host"`
	State  string `json:"state"`
}

var packageTable = table[packageHost]{
	header: "TOOL\tHOST\tSTATE\tFOR",
	row: func(h packageHost) []string {
		if h.Tool == "" {
			return []string{"-", h.Host, h.State, "no tool now"}
		}
		return []string{h.Tool, h.Host, h.State, h.Source}
	},
	empty: "No npm, go, pip or cargo on PATH names a package source.",
}

func packagesCommand() *cobra.Command {
	var open, takeBack, asJSON bool
	cmd := &cobra.Command{
		Use:   "packages [--open | --close]",
		Short: "Show, open or close the package sources that your npm, go, pip and cargo use",
		Long: `Show, open or close the package sources that your npm, go, pip and cargo use.

All your agents can download from an open source. They cannot publish to it, and get none
of your logins. After a change to a tool's settings, run --open again.`,
		Args: takes(0, 0),
		RunE: withLocalBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			packages := launch.Packages{Client: link.Client, State: home.Dir(link.Status.Home), Say: tell}
			if takeBack {
				err := packages.Close(ctx)
				if err == nil {
					say("no package source is open, from the next call on")
				}
				return err
			}
			setup := packages.Discover(ctx)
			if open {
				if err := packages.Open(ctx, setup); err != nil {
					return err
				}
			}
			grants, err := api.ListGrants.All(ctx, link.Client, api.None{})
			if err != nil {
				return err
			}
			grants = slices.DeleteFunc(grants, func(g policy.Grant) bool { return g.Agent != policy.AnyAgent || g.User != link.Status.Owner })
			return packageTable.print(packageHosts(setup, grants), asJSON)
		}),
	}
	cmd.Flags().BoolVar(&open, "open", false, "open the sources that the tools use now, and close any others")
	cmd.Flags().BoolVar(&takeBack, "close", false, "close all sources")
	exclusive(cmd, "open", "close")
	jsonFlag(cmd, &asJSON)
	return cmd
}

func packageHosts(setup sources.Setup, grants []policy.Grant) (hosts []packageHost) {
	for _, s := range setup.Sources() {
		for _, o := range slices.Concat([]origin.Origin{s.Origin}, s.Files) {
			host := packageHost{Tool: s.Tool, Source: s.URL, Host: o.Authority(), State: "closed"}
			if s.OnLoopback() {
				host.State = fmt.Sprint("needs --host-port ", o.Port)
			} else if slices.ContainsFunc(grants, func(g policy.Grant) bool { return g.Target == host.Host }) {
				host.State = "open"
			}
			hosts = append(hosts, host)
		}
	}
	for _, g := range grants {
		if !slices.ContainsFunc(hosts, func(h packageHost) bool { return h.Host == g.Target }) {
			hosts = append(hosts, packageHost{Host: g.Target, State: "open"})
		}
	}
	return hosts
}
