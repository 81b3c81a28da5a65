// Package notify tells people of the requests that wait for them: on the desktop, in Slack and by webhook.
//
// It runs beside the queue, so no call ever waits for it, and a notification can answer nothing.
package notify

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/upstream"
)

// Options are what a Notifier needs of the broker.
type Options struct {
	Queue *approval.Queue
	// Node says whether this replica is the one that announces requests.
	Node *cluster.Node
	// URL is the dashboard's.
	URL    string
	Now    func() time.Time
	Logger *slog.Logger
}

// Notifier announces requests on each channel that is on. It is safe for concurrent use.
type Notifier struct {
	options                 Options
	screen                  sender
	desktop, slack, webhook *channel
	calls, leaks            calls
	reviews                 chan review
}

// New returns a Notifier with every channel off. The end of ctx disconnects it from the desktop.
func New(ctx context.Context, o Options) *Notifier {
	n := &Notifier{options: o, screen: &freedesktop{life: ctx, logger: o.Logger}, calls: calls{woken: make(chan struct{}, 1)}, leaks: calls{woken: make(chan struct{}, 1)}, reviews: make(chan review, maxReviews)}
	if runtime.GOOS == "darwin" {
		n.screen = macDesktop{"/usr/bin/osascript", "/bin/launchctl"}
	}
	named := func(name string) *channel {
		return &channel{name: name, ledger: o.Queue.DB, node: o.Node, word: n.word, now: o.Now, logger: o.Logger, woken: make(chan struct{}, 1)}
	}
	n.desktop, n.slack, n.webhook = named("desktop"), named("slack"), named("webhook")
	return n
}

func (n *Notifier) channels() []*channel { return []*channel{n.desktop, n.slack, n.webhook} }

func (n *Notifier) word(ctx context.Context, r store.Request, details bool) (_ approval.Entry, err error) {
	entry := approval.Entry{Request: r, Wording: approval.Outline(r)}
	if details {
		err = n.options.Queue.Reveal(ctx, &entry)
	}
	return entry, err
}

// Configure puts settings in force, and gives what a channel has refused another chance.
func (n *Notifier) Configure(settings config.Notifications, client *upstream.Client) {
	var toDesktop, toSlack, toWebhook route
	if wish := settings.Desktop; wish == nil || *wish {
		toDesktop = route{sender: n.screen, optional: wish == nil}
	}
	if s := settings.Slack; s != nil {
		toSlack = route{sender: newSlack(client, *s), details: s.Details}
	}
	if w := settings.Webhook; w != nil {
		toWebhook = route{sender: webhook{receiver{client, w.URL}, w.Secret, n.options.Now}, details: w.Details}
	}
	for c, r := range map[*channel]route{n.desktop: toDesktop, n.slack: toSlack, n.webhook: toWebhook} {
		r.base = n.options.URL
		c.configure(r)
	}
}

// Run announces what is pending and whatever is filed, until ctx ends.
func (n *Notifier) Run(ctx context.Context) {
	changes, stop := n.options.Queue.Subscribe()
	defer stop()
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { n.tellOfCalls(ctx, &n.calls, ofCalls, "Procura: an agent has acted") })
	running.Go(func() { n.tellOfCalls(ctx, &n.leaks, ofLeaks, "Procura: an agent tried to send a secret") })
	running.Go(func() { n.tellOfReviews(ctx) })
	for _, c := range n.channels() {
		running.Go(func() { c.run(ctx) })
	}
	for {
		select {
		case change := <-changes:
			for _, c := range n.channels() {
				c.notice(*change)
			}
		case <-ctx.Done():
			return
		}
	}
}

// State is how the last attempt on a channel went.
type State string

// The states.
const (
	Untried   State = "untried"
	Delivered State = "delivered"
	// Absent is a desktop that does not exist, and that nobody has asked for.
	Absent State = "absent"
	Failed State = "failed"
)

// Report is the state of one channel.
type Report struct {
	Channel string `json:"channel"`
	State   State  `json:"state"`
	// Detail says it in words, with the cause of a failure.
	Detail string `json:"detail"`
}

// Reports describes each channel that is on.
func (n *Notifier) Reports() (reports []Report) {
	for _, c := range n.channels() {
		if report, on := c.report(); on {
			reports = append(reports, report)
		}
	}
	return reports
}

// Test sends one trial message on each channel that is on, and reports.
func (n *Notifier) Test(ctx context.Context) []Report {
	var trials sync.WaitGroup
	for _, c := range n.channels() {
		trials.Go(func() { c.try(ctx) })
	}
	trials.Wait()
	return n.Reports()
}

func (c *channel) try(ctx context.Context) {
	if c.sendOnce(ctx, func(r route) message { return trialMessage(r.base, c.now()) }) {
		c.resume() // whatever was wrong has been mended
	}
}

func (c *channel) sendOnce(ctx context.Context, compose func(route) message) (delivered bool) {
	c.mu.Lock()
	r := c.route
	c.mu.Unlock()
	if r.sender == nil {
		return false
	}
	err := r.attempt(ctx, compose(r))
	if ctx.Err() != nil {
		return false
	}
	c.settle(err)
	return err == nil
}

func (c *channel) report() (_ Report, on bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	state, when := Failed, c.tried.Local().Format(time.DateTime)
	detail := fmt.Sprintf("at %s: %v", when, c.failure)
	switch {
	case c.tried.IsZero():
		state, detail = Untried, "nothing has been sent yet"
	case c.failure == nil:
		state, detail = Delivered, "delivered at "+when
	case c.route.optional && errors.Is(c.failure, errNoDesktop):
		state, detail = Absent, errNoDesktop.Error()
	}
	return Report{c.name, state, detail}, c.route.sender != nil
}

// Worked reports whether a trial has reached somebody, and failed on no channel.
func Worked(reports []Report) bool {
	some := func(state State) bool {
		return slices.ContainsFunc(reports, func(r Report) bool { return r.State == state })
	}
	return some(Delivered) && !some(Failed)
}
