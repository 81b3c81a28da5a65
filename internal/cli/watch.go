package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/term"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/terminal"
)

// queueView is the queue at one moment.
type queueView struct {
	entries []approval.Entry
	// lost is true while the broker does not answer.
	lost bool
}

// watchRequests follows the queue until it is interrupted.
func watchRequests(ctx context.Context, client *api.Client, asJSON bool) error {
	// The broker knows a run's processes even without their variables, and shows them no request.
	if _, err := api.ShowRequest.One(ctx, client, api.ByID{}); errors.Is(err, api.ErrForbidden) || daemon.InsideRun() {
		return errors.New("--watch is for a person, and this is inside a run; use another terminal")
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	show := streamRequests
	if !asJSON {
		if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
			return misuse("--watch asks at a terminal, and this is none; add --json to stream the requests instead")
		}
		keyboard, err := terminal.OpenKeyboard(os.Stdin)
		if err != nil {
			return err
		}
		defer keyboard.Close()
		signal.Ignore(syscall.SIGTSTP) // Ctrl-Z would hand the shell a terminal without echo
		show = (&watcher{client: client, keyboard: keyboard}).watch
	}
	views := make(chan queueView, 1)
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return followQueue(running, client, views) })
	group.Go(func() error { return show(running, views) })
	if err := group.Wait(); ctx.Err() == nil && !errors.Is(err, errQuit) {
		return err
	}
	return nil
}

// followQueue keeps the newest view in views. It waits for a broker that has gone, and starts none: a person may have stopped it.
func followQueue(ctx context.Context, client *api.Client, views chan queueView) error {
	offer := func(view queueView) {
		select {
		case <-views:
		default:
		}
		views <- view
	}
	for {
		err := followConnection(ctx, client, offer)
		if ctx.Err() != nil || errors.Is(err, api.ErrForbidden) || errors.Is(err, api.ErrUnidentified) || errors.Is(err, api.ErrNotFound) {
			return err
		}
		offer(queueView{lost: true})
		sleep.For(ctx, 500*time.Millisecond)
	}
}

func followConnection(ctx context.Context, client *api.Client, offer func(queueView)) error {
	for change, err := range api.WatchChanges.Each(ctx, client, api.None{}) {
		if err != nil {
			return err
		}
		if begins := (change == api.Change{}); !begins && !change.Requests && !change.Runs {
			continue
		}
		entries, err := api.ListRequests.All(ctx, client, api.None{})
		if err != nil {
			return err
		}
		offer(queueView{entries: entries})
	}
	return api.ErrBrokerGone
}

// contact tells the person when the broker goes, and when it is back.
type contact struct{ lost bool }

func (c *contact) note(view queueView) {
	switch {
	case view.lost && !c.lost:
		say("the broker does not answer; waiting for it")
	case c.lost && !view.lost:
		say("the broker is back")
	}
	c.lost = view.lost
}

// streamRequests prints each request once.
func streamRequests(ctx context.Context, views <-chan queueView) error {
	var broker contact
	var printed map[string]bool
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case view := <-views:
			if broker.note(view); view.lost {
				continue
			}
			pending := map[string]bool{}
			for _, e := range view.entries {
				if pending[e.ID] = true; printed[e.ID] {
					continue
				}
				if err := printJSON(e); err != nil {
					return fmt.Errorf("cannot print a request: %w", err)
				}
			}
			printed = pending
		}
	}
}
