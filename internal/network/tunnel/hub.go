package tunnel

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/libp2p/go-yamux/v5"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/network"
)

// linger is how long an agent may go on sending after a door has closed, so that it gets the reply rather than a reset.
const linger = 500 * time.Millisecond

// ask sends an opening until it has a receipt, so one whose receipt was lost is recorded twice. The caller closes the stream.
func (l *Line) ask(ctx context.Context, o opening) (s *yamux.Stream, _ error) {
	var answer receipt
	err := l.inTunnel(ctx, func(ctx context.Context, session *yamux.Session) (err error) {
		if s, err = begin(ctx, session, o); err != nil {
			return err
		}
		asked := s
		defer context.AfterFunc(ctx, func() { _ = asked.Reset() })()
		if answer, err = receive[receipt](s); errors.Is(err, io.EOF) {
			answer.Error = "the broker has refused it"
			return nil
		} else if err != nil {
			_ = s.Reset()
		}
		return err
	})
	if err == nil && answer.Error != "" {
		_ = s.Close()
		err = errors.New(answer.Error)
	}
	return s, err
}

func (l *Line) tell(ctx context.Context, o opening) error {
	s, err := l.ask(ctx, o)
	if err == nil {
		_ = s.Close()
	}
	return err
}

// Note implements network.Hub.
func (l *Line) Note(s network.Sighting) {
	l.unsent.Add(1)
	select {
	case l.sightings <- s:
	case <-l.ctx.Done():
		l.unsent.Done()
	}
}

func (l *Line) report() {
	for {
		var batch []network.Sighting
		select {
		case first := <-l.sightings:
			batch = append(batch, first)
		case <-l.ctx.Done():
			return
		}
		for len(l.sightings) > 0 && len(batch) < maxSightings {
			batch = append(batch, <-l.sightings)
		}
		for errors.Is(l.tell(l.ctx, opening{Sightings: batch}), errNoTunnel) {
			if l.ctx.Err() != nil {
				return
			}
		}
		l.unsent.Add(-len(batch))
	}
}

// Finish tells the broker that the agent has exited, once it has every sighting. The edge must have closed.
func (l *Line) Finish(ctx context.Context) error {
	sent := make(chan struct{})
	go func() {
		l.unsent.Wait()
		close(sent)
	}()
	select {
	case <-sent:
		return l.tell(ctx, opening{Finish: true})
	case <-l.ctx.Done():
	case <-ctx.Done():
	}
	return errNoTunnel
}

// Take implements network.Hub.
func (l *Line) Take(c network.Conn, way network.Way) {
	var s *yamux.Stream
	err := l.inTunnel(c.Context(), func(ctx context.Context, session *yamux.Session) (err error) {
		s, err = begin(ctx, session, opening{Way: &way})
		return err
	})
	if err != nil {
		c.Reset()
		return
	}
	defer c.Close()
	defer context.AfterFunc(c.Context(), func() { _ = s.Reset() })()
	sent := make(chan struct{})
	go func() {
		defer close(sent)
		if _, err := io.Copy(s, c); err != nil {
			_ = s.Reset()
		} else {
			_ = s.CloseWrite()
		}
	}()
	if _, err := io.Copy(c, s); err != nil {
		c.Reset()
	}
	// A door closes for writing only when it is done.
	_ = c.CloseWrite()
	select {
	case <-sent:
	case <-time.After(linger):
	}
	_ = s.Reset()
}

// RecordPort implements network.Hub.
func (l *Line) RecordPort(port network.Port, open bool) error {
	if open {
		return l.tell(l.ctx, opening{Open: &port})
	}
	return l.tell(l.ctx, opening{Close: &port})
}

// Oversee implements network.Hub. A connection outlasts a broken tunnel, though not the line.
func (l *Line) Oversee(ctx context.Context, port network.Port, carry func(context.Context, *audit.Outcome) error) {
	s, err := l.ask(ctx, opening{Carry: &port})
	if err != nil {
		return
	}
	defer s.Close()
	var outcome audit.Outcome
	if err := carry(ctx, &outcome); err != nil && !errors.Is(err, context.Canceled) {
		outcome.Error = err.Error()
	}
	if send(s, outcome) == nil {
		_ = s.SetReadDeadline(time.Now().Add(linger))
		_, _ = io.Copy(io.Discard, s) // the broker closes when it has the outcome
	}
}
