package broker

import (
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
)

// ErrNotHTTP is the cause for dropping a connection that only a tunnel could carry.
var ErrNotHTTP = errors.New("a protocol other than HTTP needs tcp.connect for its host and port")

// NewSighting returns a refusal of something that is no call, on a host as the agent wrote it.
func NewSighting(kind audit.Kind, caller *run.Run, host string) audit.Event {
	event := newEvent(kind, caller, origin.Origin{})
	event.Host, event.Decision = loggable(host), audit.Deny
	withhold(&event, caller.Known())
	return event
}

// Dropped records a connection that is closed with no request to answer, such as a failed TLS handshake.
// For ErrNotHTTP it also asks a person for the tunnel. It does neither if absorb, which may be nil, takes the event.
func (b *Broker) Dropped(caller *run.Run, to origin.Origin, cause error, absorb func(*audit.Event) bool) {
	event := newEvent(audit.TCP, caller, to)
	event.Decision, event.Reason = audit.Deny, loggable(cause.Error())
	if broken, ok := errors.AsType[*aap.Error](cause); ok {
		event.Constraint = loggable(broken.Cause)
	}
	if errors.Is(cause, ErrNotHTTP) {
		caller.NoteThwarted()
	}
	b.observeConnection(&event)
	leaked := caller.Known().InName(to.Host)
	if leaked == "" && absorb != nil && absorb(&event) {
		caller.Refused.Add(1)
		return
	}
	b.pace(caller.Context(), caller, &event, func() {
		if leaked == "" && errors.Is(cause, ErrNotHTTP) {
			b.requestTunnel(&event, caller, to)
		}
		b.recordRefused(&event, caller, event.Reason, leaked)
	})
}

// carry records an allowed connection, and then copies bytes both ways between client and what dial
// returns, until either side is done, ctx ends or the terms are broken. It closes client.
func (b *Broker) carry(ctx context.Context, caller *run.Run, event *audit.Event, client net.Conn, terms streamTerms, dial func(context.Context) (net.Conn, error)) {
	defer client.Close()
	b.Oversee(caller, event, func() error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer b.Node.AfterFunc(context.Background(), cancel)()
		server, err := dial(ctx)
		if err != nil {
			return err
		}
		return splice(ctx, terms, &event.Outcome, client, server, copyAll)
	})
}

// Splice copies bytes both ways, and counts them, until the server is done or ctx ends.
func Splice(ctx context.Context, outcome *audit.Outcome, client, server net.Conn) error {
	return splice(ctx, streamTerms{allowed: func() bool { return true }}, outcome, client, server, copyAll)
}

func copyAll(w io.Writer, r io.Reader) error {
	_, err := io.Copy(w, r)
	return err
}

// Oversee records an allowed connection, then calls carry, and records how that went.
func (b *Broker) Oversee(caller *run.Run, event *audit.Event, carry func() error) {
	caller.Opened(1)
	defer caller.Opened(-1)
	b.active.Add(1)
	defer b.active.Add(-1)
	event.Decision = audit.Allow
	err := caller.MarkUntrusted(event.Host)
	if err == nil {
		err = b.Log.Record(event, audit.Synced)
	}
	if err != nil {
		caller.Refused.Add(1)
		caller.NoteThwarted()
		b.complain("a connection cannot be recorded", err)
		return
	}
	caller.Allowed.Add(1)
	b.streams.Add(1)
	defer b.streams.Add(-1)
	if err := carry(); err != nil && !errors.Is(err, context.Canceled) {
		event.Error = err.Error()
	}
	event.DurationMS = milliseconds(time.Since(event.Time))
	b.Log.Finish(event)
	b.observeConnection(event)
}

// ExpectsHTTP reports whether a destination is a web server, by its port or by the run's policy.
func ExpectsHTTP(caller *run.Run, to origin.Origin) bool {
	if isWebPort(to) {
		return true
	}
	authority, err := caller.Authority(time.Now())
	return err == nil && offers(authority, policy.NeedWeb(to, connector.Read))
}

func isWebPort(to origin.Origin) bool { return to.Port == 80 || to.Port == 443 }

func offers(authority *run.Authority, need policy.Need) bool {
	ruling, _ := authority.Decide(need)
	return ruling.Verdict >= policy.Ask
}

// Reaches reports whether the run's policy allows or asks about anything on a canonical host.
func Reaches(caller *run.Run, host string) bool {
	authority, err := caller.Authority(time.Now())
	if err != nil {
		return false
	}
	to, catalogue := origin.Origin{Host: host, Port: 443, TLS: true}, authority.Policy.Catalogue
	owners := catalogue.Host(host).Owners
	// What a delegated run has is in every view of its chain, so any one of them lists it.
	_, view := authority.Decide(policy.NeedWeb(to, connector.Read))
	return slices.ContainsFunc(view.Lines(), func(line policy.Line) bool {
		if service, ok := catalogue.Get(line.Connector); ok {
			return (slices.Contains(owners, service) || service.IsTransferHost(to)) && offers(authority, line.Need)
		}
		pattern, err := origin.ParsePattern(line.Target)
		line.Origin.Host = host
		line.Target = line.Origin.Authority()
		return err == nil && pattern.MatchesHost(host) && offers(authority, line.Need)
	})
}
