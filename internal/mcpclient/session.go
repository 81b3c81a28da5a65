// Package mcpclient is the broker's side of a session with an MCP server, in whichever revision the server speaks.
// It holds no credential: each request brings its own way out.
package mcpclient

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/scrub"
)

// Sender adds a person's credential to a request and sends it. The scrubber is for all of the reply.
type Sender interface {
	Send(*http.Request) (*http.Response, *scrub.Scrubber, error)
	// Share is the one that replies count for while they are read, if any.
	Share() *fair.Share
}

// Peer is the client for whom a request is made. It must be safe for concurrent use.
type Peer interface {
	Notify(method string, params mcpwire.Object)
	// Ask puts a server's questions to the client, and returns its answers under the same keys.
	Ask(ctx context.Context, questions map[string]Question) (mcpwire.Object, error)
}

// Question is a request from a server to a client: for elicitation, sampling or roots.
type Question struct {
	Method string         `json:"method"`
	Params mcpwire.Object `json:"params,omitzero"`
}

// Transport carries messages to one server. HTTP and Stream make one.
type Transport interface {
	// exchange sends a message, and for a request returns its response. What the server sends meanwhile goes to incoming.
	exchange(ctx context.Context, via Sender, m *mcpwire.Message, header http.Header, incoming receiver) (*mcpwire.Message, error)
	// listen passes on what belongs to no request, until the context or the stream ends.
	listen(ctx context.Context, via Sender, ready func(), incoming receiver) error
	// probeLimit is how long a server that does not know server/discover may stay silent.
	probeLimit() time.Duration
	close(ctx context.Context, via Sender)
}

// ErrGone means that the server has forgotten the session, and has not acted on the request.
var ErrGone = errors.New("it has ended the session")

// Session is safe for concurrent use.
type Session struct {
	Revision     string
	Capabilities mcpwire.Object
	Instructions string

	transport Transport
	// offered is what the client can be asked.
	offered mcpwire.Value
	lastID  atomic.Int64

	mu sync.Mutex
	// open has the requests that wait for a stateful server, oldest first.
	open []*Request
	// watches has those who hear of a stateful server's resources, by URI.
	watches map[string][]*watch
}

// Request is one request to the server.
type Request struct {
	Via    Sender
	Method string
	Params mcpwire.Object
	// Header mirrors arguments, for a stateless server.
	Header http.Header
	// Peer is nil for the broker's own requests.
	Peer Peer
	// These two are the client's. LogLevel goes only to a stateless server.
	ProgressToken mcpwire.Value
	LogLevel      string
}

var self = sync.OnceValue(func() mcpwire.Value { return mcpwire.Implementation("procura") })

// Open finds the newest revision that the server speaks, and begins a session for a client with the given capabilities.
func Open(ctx context.Context, transport Transport, via Sender, capabilities mcpwire.Value) (*Session, error) {
	s := &Session{transport: transport, offered: capabilities, Revision: mcpwire.Stateless, watches: map[string][]*watch{}}
	result, err := s.discover(ctx, via)
	if result == nil && err == nil {
		result, err = s.initialize(ctx, via)
	}
	if err != nil {
		s.Close(via)
		return nil, err
	}
	s.Capabilities, s.Instructions = result.Object("capabilities"), result.Text("instructions")
	return s, nil
}

// Stateless reports whether the server keeps no session.
func (s *Session) Stateless() bool { return s.Revision == mcpwire.Stateless }

// discover returns neither a result nor an error for a server of an earlier revision.
func (s *Session) discover(ctx context.Context, via Sender) (mcpwire.Object, error) {
	probe, cancel := context.WithTimeout(ctx, s.transport.probeLimit())
	defer cancel()
	result, err := s.once(probe, &Request{Via: via, Method: mcpwire.Discover})
	if _, unsent := errors.AsType[unsentError](err); unsent && probe.Err() == nil {
		return nil, err
	}
	if revisions, _ := mcpwire.Decode[[]string](result["supportedVersions"]); !slices.Contains(revisions, mcpwire.Stateless) {
		return nil, ctx.Err()
	}
	return result, nil
}

func (s *Session) initialize(ctx context.Context, via Sender) (mcpwire.Object, error) {
	s.Revision = ""
	result, err := s.once(ctx, &Request{Via: via, Method: mcpwire.Initialize, Params: mcpwire.Object{
		"protocolVersion": mcpwire.Encode(mcpwire.Stateful), "capabilities": s.offered, "clientInfo": self(),
	}})
	if err != nil {
		return nil, err
	}
	// What the gateway uses of the two oldest revisions is the same in 2025-06-18, and many servers still name them.
	revision := result.Text("protocolVersion")
	if !slices.Contains(mcpwire.Revisions[1:], revision) && revision != "2025-03-26" && revision != "2024-11-05" {
		return nil, fmt.Errorf("it speaks revision %.20q of MCP, which Procura does not", revision)
	}
	s.Revision = revision
	return result, s.Notify(ctx, via, mcpwire.Initialized, nil)
}

// Notify sends a notification.
func (s *Session) Notify(ctx context.Context, via Sender, method string, params mcpwire.Object) error {
	return s.post(ctx, via, &mcpwire.Message{Method: method, Params: params})
}

func (s *Session) post(ctx context.Context, via Sender, m *mcpwire.Message) error {
	_, err := s.transport.exchange(ctx, via, m, s.header(), nil)
	return err
}

func (s *Session) header() http.Header {
	h := make(http.Header, 8)
	if s.Revision != "" {
		h[mcpwire.RevisionHeader] = []string{s.Revision}
	}
	return h
}

// farewell is how long a server may take to hear that a request or the session is over.
const farewell = 5 * time.Second

// Close tells the server that the session is over.
func (s *Session) Close(via Sender) {
	ctx, cancel := context.WithTimeout(context.Background(), farewell)
	defer cancel()
	s.transport.close(ctx, via)
}

// once sends a request and returns the server's first answer, which may ask for input.
func (s *Session) once(ctx context.Context, r *Request) (mcpwire.Object, error) {
	m := &mcpwire.Message{ID: strconv.AppendInt(nil, s.lastID.Add(1), 10), Method: r.Method, Params: s.params(r)}
	header := s.header()
	if s.Stateless() {
		maps.Copy(header, r.Header)
		header[mcpwire.MethodHeader] = []string{r.Method}
		if name, has := mcpwire.Subject(r.Method, r.Params); has {
			header[mcpwire.NameHeader] = []string{mcpwire.EncodeHeader(name)}
		}
	} else if r.Peer != nil {
		defer s.track(r)()
	}
	response, err := s.transport.exchange(ctx, r.Via, m, header, func(incoming *mcpwire.Message) error { return s.receive(ctx, r.Via, r.Peer, incoming) })
	if err == nil {
		return response.Outcome()
	}
	// Over HTTP, a stateless server takes the closing of the stream for this.
	if _, isHTTP := s.transport.(*httpTransport); ctx.Err() != nil && (!isHTTP || !s.Stateless()) && r.Method != mcpwire.Initialize {
		go s.cancel(r.Via, s.header(), m.ID)
	}
	return nil, err
}

func (s *Session) cancel(via Sender, header http.Header, id mcpwire.Value) {
	ctx, stop := context.WithTimeout(context.Background(), farewell)
	defer stop()
	_, _ = s.transport.exchange(ctx, via, &mcpwire.Message{Method: mcpwire.Cancelled, Params: mcpwire.Object{"requestId": id}}, header, nil)
}

var statelessRevision = mcpwire.Value(`"` + mcpwire.Stateless + `"`)

func (s *Session) params(r *Request) mcpwire.Object {
	meta := mcpwire.Object{}
	if r.ProgressToken != nil {
		meta["progressToken"] = r.ProgressToken
	}
	if s.Stateless() {
		meta[mcp.MetaKeyProtocolVersion], meta[mcp.MetaKeyClientInfo], meta[mcp.MetaKeyClientCapabilities] = statelessRevision, self(), s.offered
		if r.LogLevel != "" {
			meta[mcp.MetaKeyLogLevel] = mcpwire.Encode(r.LogLevel)
		}
	}
	if len(meta) == 0 {
		return r.Params
	}
	params := mcpwire.Object{mcpwire.Meta: mcpwire.Encode(meta)}
	maps.Copy(params, r.Params)
	return params
}

func (s *Session) track(r *Request) (done func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open = append(s.open, r)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.open = slices.DeleteFunc(s.open, func(other *Request) bool { return other == r })
	}
}

// receiver takes what a server sends other than a response. Its error ends the exchange.
type receiver func(*mcpwire.Message) error

// receive fails if it cannot deliver the answer to a question, for which the server would wait for ever.
func (s *Session) receive(ctx context.Context, via Sender, peer Peer, m *mcpwire.Message) error {
	if !m.IsRequest() {
		if peer != nil {
			peer.Notify(m.Method, m.Params)
		}
		return nil
	}
	var result mcpwire.Object
	var err error
	switch {
	case m.Method == mcpwire.Ping:
	case peer == nil:
		err = mcpwire.Errorf(jsonrpc.CodeMethodNotFound, "No client is there to answer.")
	default:
		const key = "input"
		result, err = peer.Ask(ctx, map[string]Question{key: {m.Method, m.Params}})
		if result = result.Object(key); result == nil && err == nil {
			err = mcpwire.Errorf(jsonrpc.CodeInvalidParams, "The client gave no answer.")
		}
		memory := via.Share().Tab()
		defer memory.Close()
		if over := memory.Add(answerCopies * result.Size()); over != nil {
			result, err = nil, over
		}
	}
	if err := s.post(ctx, via, mcpwire.Response(m.ID, result, err)); err != nil && m.Method != mcpwire.Ping {
		// Not wrapped: the request has been acted on, whatever the server now says of the session.
		return cmp.Or(ctx.Err(), errors.New("the answer to its question could not be delivered: "+err.Error()))
	}
	return nil
}
