package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/browser"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/secret"
)

// browserPatience is how long a browser may take to start and use its link.
const browserPatience = 20 * time.Second

func uiCommand() *cobra.Command {
	var onlyPrint bool
	cmd := &cobra.Command{
		Use: "ui [PATH]", Short: "Open the dashboard, signed in", Args: takes(0, 1),
		Example: "  procura ui\n  procura ui /runs\n  procura ui --print",
		RunE: func(cmd *cobra.Command, args []string) error {
			page := "/" + strings.TrimPrefix(strings.Join(args, ""), "/")
			login, err := teamLogin(cmd)
			if errors.Is(err, daemon.ErrNoLogin) {
				return openOwnDashboard(cmd.Context(), page, onlyPrint)
			}
			// A team's dashboard signs people in by itself.
			if err == nil && (onlyPrint || browser.Open(login.URL+page) != nil) {
				printLine("%s", login.URL+page)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&onlyPrint, "print", false, "print the link, and open no browser")
	return cmd
}

func openOwnDashboard(ctx context.Context, page string, onlyPrint bool) error {
	broker, err := connect(ctx)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, browserPatience)
	defer cancel()
	var link secret.Value
	removeFile := func() {}
	defer func() { removeFile() }()
	for made, err := range api.CreateLink.Each(ctx, broker.Client, api.LinkQuery{Page: page, Wait: !onlyPrint}) {
		switch {
		case err != nil && link.IsZero():
			return err
		case err != nil:
			return printLink("the browser has not used the link", link)
		case onlyPrint:
			keepOutputPrivate()
			fmt.Println(made.URL.Reveal())
			return nil
		}
		link = made.URL.Value
		if removeFile, err = browser.OpenSecret(link, broker.Status.Home); err != nil {
			return printLink(err.Error(), link)
		}
	}
	printLine("Signed in at %s.", broker.Status.URL)
	return nil
}

func printLink(why string, link secret.Value) error {
	say("%s; open this link, which works once within five minutes", why)
	_, err := fmt.Println(link.Reveal())
	return err
}
