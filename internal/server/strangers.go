package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/meter"
	"github.com/procura-broker/procura/internal/signin"
)

// bodyPatience is how long somebody who is not signed in may take over a request's body.
const bodyPatience = time.Minute

// arrive is the first that any request to the HTTP port meets.
func (s *Server) arrive(rest http.Handler) http.Handler {
	probed := s.probed(rest)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.broker.Winding() {
			broker.Farewell(w, r)
		}
		next := probed
		if _, confined := door.Inside(r.Context()); confined {
			next = rest
		}
		next.ServeHTTP(w, s.broker.Tracer.Join(r))
	})
}

type strangerKey struct{}

// amongStrangers holds the requests that are for none of the agents' doors to the limits of their address.
func (s *Server) amongStrangers(rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn := fair.ConnOf(r.Context()); conn != nil {
			conn.Heard()
		}
		if r.ContentLength != 0 {
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(bodyPatience))
		}
		if r.ProtoMajor == 2 {
			peer := s.shares.Of(fair.Party{Peer: meter.Peer(r)})
			if over := peer.Take(fair.PeerStreams, 1); over != nil {
				w.Header().Set("Retry-After", "1")
				http.Error(w, over.Error(), http.StatusTooManyRequests)
				return
			}
			leave := sync.OnceFunc(func() { peer.Return(fair.PeerStreams, 1) })
			defer leave()
			r = r.WithContext(context.WithValue(r.Context(), strangerKey{}, leave))
		}
		rest.ServeHTTP(w, r)
	})
}

// unlessSignedIn lifts those limits for a person, whose open streams no stranger at the same address may crowd out.
func (s *Server) unlessSignedIn(rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if person, known := signin.Person(r); known {
			s.welcome(w, r, person.ID)
		}
		rest.ServeHTTP(w, r)
	})
}

func (s *Server) welcome(w http.ResponseWriter, r *http.Request, user string) {
	// Past the person's own limit, the request stays a stranger's.
	if conn := fair.ConnOf(r.Context()); conn != nil && conn.Claim(s.shares.Of(fair.Party{User: user})) != nil {
		return
	}
	if leave, counted := r.Context().Value(strangerKey{}).(func()); counted {
		leave()
	}
	if r.ContentLength != 0 {
		_ = http.NewResponseController(w).SetReadDeadline(time.Time{})
	}
}
