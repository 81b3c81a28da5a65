package tunnel

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/libp2p/go-yamux/v5"

	"github.com/procura-broker/procura/internal/network"
	"github.com/procura-broker/procura/internal/sleep"
)

const longestPause = 2 * time.Second

var errNoTunnel = errors.New("the broker cannot be reached")

// Options say how a Line reaches its broker.
type Options struct {
	// Dial makes a tunnel. Final reports whether its error is one that no later attempt could mend.
	Dial  func(context.Context) (*websocket.Conn, error)
	Final func(error) bool
	// Watch reads the news of one tunnel to its end. Those of two may overlap.
	Watch func(io.Reader)
	// Say tells the person one thing.
	Say func(note string)
}

// Line is a launcher's way to its run's Network: one tunnel after another, to whichever replica answers. It implements network.Hub.
type Line struct {
	Options
	ctx       context.Context
	end       context.CancelCauseFunc
	sightings chan network.Sighting
	unsent    sync.WaitGroup

	mu      sync.Mutex
	session *yamux.Session
	// replaced is closed when there is another session.
	replaced chan struct{}
}

// Open makes the first tunnel. The line lasts until ctx ends, or the broker refuses it for good.
func Open(ctx context.Context, o Options) (*Line, error) {
	const queued = 4096
	l := &Line{Options: o, sightings: make(chan network.Sighting, queued), replaced: make(chan struct{})}
	l.ctx, l.end = context.WithCancelCause(ctx)
	session, err := l.connect()
	// A balancer may still send a few connections to a replica that drains.
	for tries := 1; err != nil && !o.Final(err) && tries < 5; tries++ {
		time.Sleep(time.Duration(tries) * 100 * time.Millisecond)
		session, err = l.connect()
	}
	if err != nil {
		l.end(err)
		return nil, err
	}
	go l.keep(session)
	go l.report()
	return l, nil
}

// Context ends with the line, and has the reason as its cause.
func (l *Line) Context() context.Context { return l.ctx }

func (l *Line) connect() (*yamux.Session, error) {
	ctx, cancel := context.WithTimeout(l.ctx, keepAlive)
	defer cancel()
	web, err := l.Dial(ctx)
	if err != nil {
		return nil, err
	}
	session, err := yamux.Client(socketOf(web), settings(), nil)
	if err != nil {
		return nil, errors.Join(err, web.CloseNow())
	}
	news, err := begin(ctx, session, opening{Watch: true})
	if err != nil {
		return nil, errors.Join(err, session.Close())
	}
	go func() {
		defer session.Close()
		defer context.AfterFunc(l.ctx, func() { _ = session.Close() })()
		l.Watch(news)
	}()
	l.mu.Lock()
	defer l.mu.Unlock()
	close(l.replaced)
	l.session, l.replaced = session, make(chan struct{})
	return session, nil
}

// keep replaces each tunnel that breaks or whose replica drains. The latter is used until then.
func (l *Line) keep(session *yamux.Session) {
	for {
		if notice, err := session.AcceptStream(); err == nil {
			_ = notice.Reset()
		}
		next, err := l.reconnect(session)
		if err != nil {
			l.end(err)
			return
		}
		go retire(session)
		session = next
	}
}

func (l *Line) reconnect(last *yamux.Session) (*yamux.Session, error) {
	said := false
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, longestPause) {
		if !sleep.For(l.ctx, pause/2+rand.N(pause/2)) { // so that a replica's launchers do not all come at once
			return nil, l.ctx.Err()
		}
		switch session, err := l.connect(); {
		case err == nil && said:
			l.Say("the broker is in reach again")
			return session, nil
		case err == nil || l.Final(err):
			return session, err
		case pause == longestPause && last.IsClosed() && !said:
			l.Say("the broker is out of reach, and calls wait for it: " + err.Error())
			said = true
		}
	}
}

// retire closes a tunnel when only its news is left, and has had time to arrive.
func retire(session *yamux.Session) {
	defer session.Close()
	for idle := 0; idle < 2 && !session.IsClosed(); idle++ {
		time.Sleep(time.Second / 2)
		if session.NumStreams() > 1 {
			idle = -1
		}
	}
}

func begin(ctx context.Context, session *yamux.Session, o opening) (*yamux.Stream, error) {
	s, err := session.OpenStream(ctx)
	if err != nil {
		return nil, err
	}
	if err := send(s, o); err != nil {
		return nil, errors.Join(err, s.Reset())
	}
	return s, nil
}

// inTunnel calls try with one tunnel after another, until it succeeds.
func (l *Line) inTunnel(ctx context.Context, try func(context.Context, *yamux.Session) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		l.mu.Lock()
		session, replaced := l.session, l.replaced
		l.mu.Unlock()
		if try(ctx, session) == nil {
			return nil
		}
		select {
		case <-replaced:
		case <-ctx.Done():
			return errNoTunnel
		case <-l.ctx.Done():
			return errNoTunnel
		}
	}
}
