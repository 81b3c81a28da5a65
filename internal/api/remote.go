package api

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/procura-broker/procura/internal/network/tunnel"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
)

var openTunnel = Operation[ByID, None]{
	path: "runs/tunnel", who: actors, forJobs: true, webSocket: true,
	summary: "Carry a remote run's network: a WebSocket, whose GET has the input in the query parameter input",
}

const (
	// remoteLife is how long a remote run lasts at most, as does the login that holds it.
	remoteLife = 7 * 24 * time.Hour
	tallyPause = 250 * time.Millisecond
	inputQuery = "input"
)

// RunNews is one line of what a replica tells the launcher of a remote run.
type RunNews struct {
	Notice string `json:"notice,omitempty"`
	// Tally is what the run has done at the process named Counter. It has a Reason when the run has ended.
	Tally   *RunSummary `json:"tally,omitempty"`
	Counter string      `json:"counter,omitempty"`
	// Roots changes with the certificates that the run is to trust.
	Roots int64 `json:"roots,omitempty"`
}

var thisProcess = sync.OnceValue(rand.Text)

// DialTunnel opens a tunnel for a remote run.
func DialTunnel(ctx context.Context, c *Client, id string) (*websocket.Conn, error) {
	request, err := newRequest(ctx, c, openTunnel.path, None{})
	if err != nil {
		return nil, err
	}
	input, _ := json.Marshal(ByID{ID: id})
	request.URL.RawQuery = url.Values{inputQuery: {string(input)}}.Encode()
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	conn, reply, err := websocket.Dial(ctx, request.URL.String(), &websocket.DialOptions{ //nolint:bodyclose // the library does
		HTTPClient: &http.Client{Transport: c.transport, CheckRedirect: stay}, HTTPHeader: request.Header,
	})
	if err == nil || reply == nil || reply.Body == nil {
		return conn, err
	}
	if err := refusalOf(reply); errors.As(err, new(problem.Kind)) {
		return nil, err
	}
	return nil, fmt.Errorf("%s answered %s; what stands before the broker must pass WebSockets", c.url, reply.Status)
}

// IsFinal reports whether the broker itself has refused a call, and would do so again.
func IsFinal(err error) bool {
	kind, refused := errors.AsType[problem.Kind](err)
	return refused && kind < problem.Failed && kind != http.StatusTooManyRequests
}

func (s *Server) openTunnel(w http.ResponseWriter, request *http.Request, c caller, in ByID) {
	r, err := s.tunnelled(request, c, in.ID)
	if err != nil {
		refuse(w, err)
		return
	}
	ctx, release := s.Leases.Hold(request.Context(), r.ID)
	defer release()
	tunnel.End{
		Hub: s.Networks.Remote(r), Draining: s.Networks.Draining(),
		Watch:  func(ctx context.Context, w io.Writer) { s.sendNews(ctx, r, json.NewEncoder(w)) },
		Finish: func() error { return s.Runs.End(r, Finished) },
	}.Serve(ctx, w, request)
}

// tunnelled gives a run's tunnel only to whoever has started it: not to an admin, and not for the handle that its agent holds.
func (s *Server) tunnelled(request *http.Request, c caller, id string) (*run.Run, error) {
	r, err := s.liveRun(c.person, id)
	switch {
	case err != nil:
		return nil, err
	case !r.Remote || !c.started(r) || c.fromRun && !isParent(c.inside, r):
		return nil, problem.Forbidden.Errorf("run %s is not one that you have started with `procura run --server`", id)
	case request.Header.Get("Upgrade") == "":
		return nil, problem.Invalid.Errorf("this request is no WebSocket; what stands before the broker must pass the headers Upgrade and Connection")
	}
	select {
	case <-s.Networks.Draining():
	case <-r.Context().Done():
	default:
		return r, nil
	}
	return nil, problem.Kind(http.StatusServiceUnavailable).Errorf("this replica is stopping")
}

func (s *Server) sendNews(ctx context.Context, r *run.Run, out *json.Encoder) {
	ticker := time.NewTicker(tallyPause)
	defer ticker.Stop()
	bundle, told := s.Host.AgentFiles().Bundle, RunNews{Tally: &RunSummary{}}
	for {
		var news RunNews
		select {
		case news.Notice = <-r.Notices:
		case <-ticker.C:
			if now := tally(r); now.Allowed != told.Tally.Allowed || now.Refused != told.Tally.Refused || now.Thwarted != told.Tally.Thwarted {
				news.Tally, news.Counter, told.Tally = now, thisProcess(), now
			}
			if info, err := os.Stat(bundle); err == nil && info.ModTime().UnixNano() != told.Roots {
				news.Roots, told.Roots = info.ModTime().UnixNano(), info.ModTime().UnixNano()
			}
		case <-r.Context().Done():
			news.Tally, news.Counter = s.summarize(ctx, r), thisProcess()
			if !s.hasEnded(ctx, r) {
				news.Tally.Reason = ""
			}
			_ = out.Encode(news)
			return
		case <-ctx.Done():
			return
		}
		if news != (RunNews{}) && out.Encode(news) != nil {
			return
		}
	}
}

// hasEnded tells a run's end from that of this replica's part in it, which cancels the run's context too.
func (s *Server) hasEnded(ctx context.Context, r *run.Run) bool {
	// The end is stored just after it has taken effect.
	for pause := 2 * time.Millisecond; pause < time.Second; pause *= 2 {
		_, err := s.DB.EndOfRun(ctx, r.ID)
		if _, listed := s.Runs.Find(r.ID); listed || !errors.Is(err, store.ErrNotFound) {
			return err == nil
		}
		time.Sleep(pause)
	}
	return false
}
