package launch

import (
	"cmp"
	"context"
	"iter"
	"os"
	"time"

	"github.com/procura-broker/procura/internal/api"
)

// Lease is a run that lives as long as this process holds it.
type Lease struct {
	*api.RunStarted
	client  *api.Client
	ended   chan struct{}
	summary *api.RunSummary
	// remote is nil if the broker is on this machine.
	remote *remoteRun
}

// Acquire starts a run. Until it ends, notify gets each line that the broker has for the person.
func Acquire(ctx context.Context, client *api.Client, spec api.RunSpec, notify func(string)) (*Lease, error) {
	next, stop := iter.Pull2(api.StartRun.Each(ctx, client, spec))
	first, err, _ := next()
	if first.Started == nil {
		stop()
		return nil, cmp.Or(err, api.ErrBrokerGone)
	}
	lease := &Lease{RunStarted: first.Started, client: client, ended: make(chan struct{})}
	go func() {
		defer close(lease.ended)
		defer stop()
		for {
			message, _, _ := next()
			if message.Notice == "" {
				lease.conclude(message.Ended, notify)
				return
			}
			notify(message.Notice)
		}
	}()
	return lease, nil
}

func (l *Lease) conclude(summary *api.RunSummary, notify func(string)) {
	switch l.summary = summary; {
	case summary == nil:
		notify("the broker has stopped, so this run has ended and its calls will fail")
	case summary.Reason != api.Finished:
		notify("this run has ended (" + summary.Reason + "), and its calls are refused")
	}
}

// network returns the channel over which a sandbox's init hands its sockets out.
func (l *Lease) network(ctx context.Context, a api.Attach) (*os.File, error) {
	if a.Run = l.ID; l.remote != nil {
		return l.remote.attach(a)
	}
	return api.AttachNetwork(ctx, l.client, a)
}

// Ended is closed when the run has ended.
func (l *Lease) Ended() <-chan struct{} { return l.ended }

// Release ends the run, and returns how it went, or nil if the broker cannot say.
func (l *Lease) Release(ctx context.Context) *api.RunSummary {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	if l.remote != nil {
		l.remote.release(ctx)
		return l.summary
	}
	l.finish(ctx)
	select {
	case <-l.ended:
		return l.summary
	case <-ctx.Done():
		return nil
	}
}

func (l *Lease) finish(ctx context.Context) {
	// If this fails the run has ended already, or does when this process exits.
	_, _ = api.FinishRun.One(ctx, l.client, api.EndRun{ID: l.ID, Finished: true})
}
