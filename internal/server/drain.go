package server

import (
	"context"
	"net"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/sleep"
)

const (
	// lull is how long no call must be open before idle connections are closed. A client
	// that has just had a reply, or has just connected, is about to send a request.
	lull = 250 * time.Millisecond
	// lastRequests is the time for requests that are no calls, some of which, like the dashboard's events, never end.
	lastRequests = 2 * time.Second
)

// ports are the listeners that a drain closes, and the Shutdown of each of their servers.
type ports struct {
	listeners []net.Listener
	shutdowns []func(context.Context) error
}

// Drain stops the broker once the calls that are open have ended, or their time is up. Stop cuts it short.
// The management socket stays open, so that a held call can still be approved.
func (s *Server) Drain() {
	defer s.Stop()
	watched := s.readiness.isWatched()
	s.mu.Lock()
	delay, patience := s.config.Drain.Notice(watched), s.config.Drain.Patience()
	s.mu.Unlock()
	s.Logger.Info("draining", "delay", delay, "timeout", patience)
	s.broker.Wind()
	s.networks.Drain()
	sleep.For(s.ctx, delay)
	for _, listener := range s.ports.listeners {
		_ = listener.Close()
	}
	ctx, cancel := context.WithTimeout(s.ctx, patience)
	defer cancel()
	s.awaitLull(ctx)

	grace, endGrace := context.WithTimeout(ctx, lastRequests)
	defer endGrace()
	var closing sync.WaitGroup
	for _, shutdown := range s.ports.shutdowns {
		closing.Go(func() { _ = shutdown(grace) })
	}
	closing.Wait()
	if s.openCalls() > 0 {
		s.awaitLull(ctx)
	}
	if open := s.openCalls(); open > 0 {
		s.Logger.Warn("the drain is over, and cuts calls short", "calls", open)
	}
}

func (s *Server) openCalls() int64 {
	calls, _ := s.broker.Open()
	return calls
}

func (s *Server) awaitLull(ctx context.Context) {
	for busy := time.Now(); ctx.Err() == nil; sleep.For(ctx, 10*time.Millisecond) {
		if s.openCalls() > 0 {
			busy = time.Now()
		} else if s.shares.Open() == 0 || time.Since(busy) > lull {
			return
		}
	}
}
