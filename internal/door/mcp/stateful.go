package mcp

import (
	"context"
	"crypto/rand"
	"maps"
	"net/http"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpclient"
	"github.com/procura-broker/procura/internal/mcpwire"
)

// stateful is the part of a session that only the revisions with initialize have.
type stateful struct {
	notices *noticeQueue

	mu       sync.Mutex
	logLevel string
	// hangUp ends the stream that takes the notices.
	hangUp context.CancelFunc
	// calls has the client's open requests, and questions those put to it, by id.
	calls     map[string]context.CancelFunc
	questions map[string]chan *mcpwire.Message
	watches   map[string]func() // by URI
}

func newStateful(share *fair.Share) *stateful {
	return &stateful{
		notices: fair.NewQueue[*mcpwire.Message](share, backlog), hangUp: func() {},
		calls: map[string]context.CancelFunc{}, questions: map[string]chan *mcpwire.Message{}, watches: map[string]func(){},
	}
}

func (s *stateful) level() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.logLevel
}

// claim adds an entry to one of the maps, unless its key is taken.
func claim[T any](s *stateful, entries map[string]T, key string, entry T) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, taken := entries[key]
	if !taken {
		entries[key] = entry
	}
	return !taken
}

// take removes an entry from one of the maps.
func take[T any](s *stateful, entries map[string]T, key string) (T, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	entry, ok := entries[key]
	delete(entries, key)
	return entry, ok
}

// inSession finds the caller's session. Another's id gets the same answer as one that has expired.
func (x *exchange) inSession(do func(*session)) {
	id := x.r.Header.Get(mcpwire.SessionHeader)
	if id == "" {
		x.reject(http.StatusBadRequest, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "Begin with initialize, and send its Mcp-Session-Id; or speak revision %s.", mcpwire.Stateless))
		return
	}
	s, release := x.hold(x.sessionKey(id, nil), nil)
	if s == nil {
		x.reject(http.StatusNotFound, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "This caller has no such session. Begin another with initialize."))
		return
	}
	defer release()
	do(s)
}

func (x *exchange) manageSession() {
	if x.r.Header.Get(mcpwire.SessionHeader) == "" {
		x.wrongMethod()
		return
	}
	x.inSession(func(s *session) {
		if x.r.Method == http.MethodDelete {
			s.end()
			x.reply.w.WriteHeader(http.StatusNoContent)
			return
		}
		ctx, cancel := x.within(s)
		defer cancel()
		// A client that comes back may have left a stream that nobody knows to be dead.
		s.stateful.mu.Lock()
		s.stateful.hangUp()
		s.stateful.hangUp = cancel
		s.stateful.mu.Unlock()
		x.reply.keepAlive()
		x.Follow(ctx, x.caller, x.server.Name, s.stateful.notices, x.reply.open, x.reply.send)
	})
}

// within returns a context that ends with the request or the session.
func (x *exchange) within(s *session) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(x.r.Context())
	stop := context.AfterFunc(s.ctx, cancel)
	return ctx, func() {
		stop()
		cancel()
	}
}

func (x *exchange) postStateful() {
	if x.message.IsRequest() && x.message.Method == mcpwire.Initialize {
		x.initialize()
		return
	}
	x.inSession(func(s *session) {
		if x.message.IsRequest() {
			x.callStateful(s)
			return
		}
		switch m := &x.message; m.Method {
		case "":
			if answered, ok := take(s.stateful, s.stateful.questions, string(m.ID)); ok {
				answered <- m
			}
		case mcpwire.Cancelled:
			if cancel, ok := take(s.stateful, s.stateful.calls, string(m.Params["requestId"])); ok {
				cancel()
			}
		case mcpwire.RootsChanged:
			s.RootsChanged(x.r.Context(), x.request(nil, ""))
		}
		x.reply.w.WriteHeader(http.StatusAccepted)
	})
}

func (x *exchange) initialize() {
	id := x.newID()
	s, release := x.hold(x.sessionKey(id, nil), carried(x.message.Params.Object("capabilities")))
	if s == nil {
		x.noRoom()
		return
	}
	defer release()
	result := s.Describe(x.r.Context(), x.request(nil, ""))
	result["protocolVersion"], result["serverInfo"] = mcpwire.Encode(x.agreedRevision()), mcpwire.Implementation(x.server.Name)
	x.reply.w.Header().Set(mcpwire.SessionHeader, id)
	x.answer(result, nil)
}

func (x *exchange) callStateful(s *session) {
	ctx, cancel := x.within(s)
	defer cancel()
	id := string(x.message.ID)
	if !claim(s.stateful, s.stateful.calls, id, cancel) {
		x.reject(http.StatusBadRequest, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "Another open request has this id."))
		return
	}
	x.reply.keepAlive()
	result, err := x.dispatchStateful(ctx, s)
	if _, open := take(s.stateful, s.stateful.calls, id); !open {
		_ = x.reply.open() // a cancelled request gets no response
		return
	}
	x.answer(result, err)
}

func (x *exchange) dispatchStateful(ctx context.Context, s *session) (mcpwire.Object, error) {
	state, params := s.stateful, x.message.Params
	switch x.message.Method {
	case mcpwire.Ping:
	case mcpwire.SetLevel:
		if !slices.Contains(logLevels, params.Text("level")) {
			return nil, mcpwire.Errorf(jsonrpc.CodeInvalidParams, "The level is one of %v.", logLevels)
		}
		state.mu.Lock()
		defer state.mu.Unlock()
		state.logLevel = params.Text("level")
	case mcpwire.Subscribe:
		stop, err := s.Watch(ctx, x.request(nil, ""), params.Text("uri"), s.Notify)
		if err == nil && !claim(state, state.watches, params.Text("uri"), stop) {
			stop()
		}
		return nil, err
	case mcpwire.Unsubscribe:
		if stop, ok := take(state, state.watches, params.Text("uri")); ok {
			stop()
		}
	default:
		return s.Handle(ctx, x.request(statefulCall{s, x.reply}, state.level()))
	}
	return nil, nil
}

// statefulCall is a client during one of its requests, whose reply carries all that the server says meanwhile.
type statefulCall struct {
	session *session
	reply   *reply
}

func (c statefulCall) Notify(method string, params mcpwire.Object) {
	if method != mcpwire.Log || wantsLog(c.session.stateful.level(), params) {
		_ = c.reply.send(&mcpwire.Message{Method: method, Params: params}) // a client that has left ends the call
	}
}

func (c statefulCall) Ask(ctx context.Context, questions map[string]mcpclient.Question) (mcpwire.Object, error) {
	return c.session.askOver(ctx, questions, c.reply.send)
}

// askOver puts each question as a request of its own.
func (s *session) askOver(ctx context.Context, questions map[string]mcpclient.Question, send func(*mcpwire.Message) error) (mcpwire.Object, error) {
	if err := checkQuestions(s.capabilities, questions); err != nil {
		return nil, err
	}
	answers := mcpwire.Object{}
	for _, key := range slices.Sorted(maps.Keys(questions)) {
		answer, err := s.stateful.ask(ctx, questions[key], send)
		if err != nil {
			return nil, err
		}
		answers[key] = mcpwire.Encode(answer)
	}
	return answers, nil
}

func (s *stateful) ask(ctx context.Context, q mcpclient.Question, send func(*mcpwire.Message) error) (mcpwire.Object, error) {
	id, answered := mcpwire.Encode(rand.Text()), make(chan *mcpwire.Message, 1)
	if q.Params.Text("mode") == "url" && q.Params["elicitationId"] == nil {
		q.Params["elicitationId"] = id
	}
	claim(s, s.questions, string(id), answered)
	defer take(s, s.questions, string(id))
	if err := send(&mcpwire.Message{ID: id, Method: q.Method, Params: q.Params}); err != nil {
		return nil, err
	}
	select {
	case m := <-answered:
		return m.Outcome()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
