package mcpclient

import (
	"context"
	"errors"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/mcpwire"
)

// ErrSilent means that the server has nothing to say outside a request.
var ErrSilent = errors.New("it sends nothing by itself")

// Listen gives peer what the server says outside any request, until the context or the stream ends.
// It calls ready, at most once, when nothing more can be missed.
func (s *Session) Listen(ctx context.Context, via Sender, peer Peer, ready func()) error {
	if !s.Stateless() {
		return s.transport.listen(ctx, via, ready, func(m *mcpwire.Message) error { return s.route(ctx, via, peer, m) })
	}
	changes := func(list string) bool { return string(s.Capabilities.Object(list)["listChanged"]) == "true" }
	wanted := mcp.NotificationSubscriptions{ToolsListChanged: changes("tools"), PromptsListChanged: changes("prompts"), ResourcesListChanged: changes("resources")}
	if !wanted.ToolsListChanged && !wanted.PromptsListChanged && !wanted.ResourcesListChanged {
		return ErrSilent
	}
	return s.subscribe(ctx, via, wanted, peer.Notify, ready)
}

// route finds whom a stateful server means. Some send what belongs to a request on the stream that belongs to none.
func (s *Session) route(ctx context.Context, via Sender, peer Peer, m *mcpwire.Message) error {
	s.mu.Lock()
	var watches []*watch
	switch m.Method {
	case mcpwire.ResourceUpdated:
		watches, peer = slices.Clone(s.watches[m.Params.Text("uri")]), nil
	case mcpwire.Progress, mcpwire.Log, mcpwire.Elicit, mcpwire.Sample, mcpwire.ListRoots:
		for _, r := range s.open {
			if m.Method != mcpwire.Progress || slices.Equal(r.ProgressToken, m.Params["progressToken"]) {
				peer = r.Peer
			}
		}
	}
	s.mu.Unlock()
	for _, w := range watches {
		w.notify(m.Method, m.Params)
	}
	return s.receive(ctx, via, peer, m)
}

// watch is one wish to hear of a resource.
type watch struct {
	notify func(method string, params mcpwire.Object)
}

// Watch tells notify of updates to a resource until the context or the stream ends, and calls ready as Listen does.
// From a stateful server they arrive only while Listen runs.
func (s *Session) Watch(ctx context.Context, via Sender, uri string, notify func(method string, params mcpwire.Object), ready func()) error {
	if s.Stateless() {
		return s.subscribe(ctx, via, mcp.NotificationSubscriptions{ResourceSubscriptions: []string{uri}}, notify, ready)
	}
	w, params := &watch{notify}, mcpwire.Object{"uri": mcpwire.Encode(uri)}
	s.mu.Lock()
	s.watches[uri] = append(s.watches[uri], w)
	s.mu.Unlock()
	_, err := s.once(ctx, &Request{Via: via, Method: mcpwire.Subscribe, Params: params})
	if err == nil {
		ready()
		<-ctx.Done()
	}
	if s.unwatch(uri, w) && err == nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), farewell)
		defer cancel()
		_, _ = s.once(ctx, &Request{Via: via, Method: mcpwire.Unsubscribe, Params: params})
	}
	return err
}

func (s *Session) unwatch(uri string, w *watch) (wasLast bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watches[uri] = slices.DeleteFunc(s.watches[uri], func(other *watch) bool { return other == w })
	if wasLast = len(s.watches[uri]) == 0; wasLast {
		delete(s.watches, uri)
	}
	return wasLast
}

func (s *Session) subscribe(ctx context.Context, via Sender, wanted mcp.NotificationSubscriptions, notify func(string, mcpwire.Object), ready func()) error {
	_, err := s.once(ctx, &Request{
		Via: via, Method: mcpwire.Listen, Params: mcpwire.Object{"notifications": mcpwire.Encode(wanted)}, Peer: &subscriber{notify, ready},
	})
	return err
}

// subscriber is the peer of a stateless server's stream of notifications.
type subscriber struct {
	notify func(string, mcpwire.Object)
	ready  func()
}

func (s *subscriber) Notify(method string, params mcpwire.Object) {
	if method != mcpwire.Acknowledged {
		s.notify(method, params)
	} else if s.ready != nil {
		s.ready()
		s.ready = nil
	}
}

func (*subscriber) Ask(context.Context, map[string]Question) (mcpwire.Object, error) {
	return nil, errors.New("a stream of notifications takes no questions")
}
