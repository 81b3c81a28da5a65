package tunnel

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/libp2p/go-yamux/v5"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/network"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/text"
)

// lastWords is how long a launcher has to hang up once the news has ended.
const lastWords = 2 * time.Second

// End is the broker's end of a tunnel. It trusts the launcher with nothing but its own run.
type End struct {
	Hub network.Hub
	// Watch writes the news of the run until ctx ends or there is no more, which ends the tunnel.
	Watch func(ctx context.Context, w io.Writer)
	// Finish ends the run, whose agent has exited.
	Finish func() error
	// Draining is closed when the launcher should go to another replica.
	Draining <-chan struct{}
}

// Serve upgrades a request, and carries its tunnel until that or ctx ends.
func (e End) Serve(ctx context.Context, w http.ResponseWriter, r *http.Request) {
	web, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	config := settings()
	config.MaxStreamWindowSize = config.InitialStreamWindowSize // what a stalled connection can hold of the broker's memory
	session, err := yamux.Server(socketOf(web), config, nil)
	if err != nil {
		_ = web.CloseNow()
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		defer session.Close()
		select {
		case <-e.Draining:
			_, _ = session.OpenStream(ctx) // if this fails, the tunnel is gone already
			<-ctx.Done()
		case <-ctx.Done():
		}
	}()
	// The news goes to one stream, and the tunnel ends with it.
	var watched sync.Once
	watch := func(s stream) {
		watched.Do(func() {
			e.Watch(ctx, s)
			time.AfterFunc(lastWords, cancel)
		})
	}
	for {
		accepted, err := session.AcceptStream()
		if err != nil {
			return
		}
		go e.take(stream{accepted, ctx, Address(r.RemoteAddr)}, watch)
	}
}

func (e End) take(s stream, watch func(stream)) {
	_ = s.SetReadDeadline(time.Now().Add(patience))
	o, err := receive[opening](s)
	if err != nil || !o.sound() {
		s.Reset()
		return
	}
	_ = s.SetReadDeadline(time.Time{})
	if o.Way != nil {
		e.Hub.Take(s, *o.Way)
		return
	}
	defer s.Close()
	switch {
	case o.Watch:
		watch(s)
		return
	case o.Carry != nil:
		e.Hub.Oversee(s.ctx, *o.Carry, func(_ context.Context, outcome *audit.Outcome) error { return awaitOutcome(s, outcome) })
		return
	case o.Open != nil:
		err = e.Hub.RecordPort(*o.Open, true)
	case o.Close != nil:
		err = e.Hub.RecordPort(*o.Close, false)
	case o.Finish:
		err = e.Finish()
	default:
		for _, seen := range o.Sightings {
			seen.Operation, seen.Reason = clip(seen.Operation), clip(seen.Reason)
			e.Hub.Note(seen)
		}
	}
	var answer receipt
	if err != nil {
		answer.Error = err.Error()
	}
	_ = send(s, answer) // a launcher that gets none asks again, or gives up
}

func awaitOutcome(s stream, outcome *audit.Outcome) error {
	if err := send(s, receipt{}); err != nil {
		return err
	}
	told, err := receive[audit.Outcome](s)
	if err != nil {
		return errors.New("the launcher did not say how the connection ended")
	}
	outcome.RequestBytes, outcome.ResponseBytes = max(0, told.RequestBytes), max(0, told.ResponseBytes)
	if told.Error != "" {
		return errors.New(clip(told.Error))
	}
	return nil
}

// sound reports whether an Edge could have sent this.
func (o opening) sound() bool {
	const maxCount = 1 << 32
	for _, s := range o.Sightings {
		if s.Kind != audit.DNS && s.Kind != audit.TCP && s.Kind != audit.Packet || min(s.Size, s.Lost) < 0 || max(s.Size, s.Lost) > maxCount {
			return false
		}
	}
	for _, port := range []*network.Port{o.Open, o.Close, o.Carry} {
		if port != nil && port.Direction != network.Publish && port.Direction != network.HostPort {
			return false
		}
	}
	if o.Way != nil && o.Way.Door == network.Direct {
		canonical, err := origin.Parse(o.Way.To.Address(), true)
		return err == nil && canonical == o.Way.To && !o.Way.Shared
	}
	return len(o.Sightings) <= maxSightings
}

func clip(told string) string {
	const longest = 200
	return text.Line(strings.ToValidUTF8(told[:min(len(told), longest)], ""))
}
