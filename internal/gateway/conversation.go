package gateway

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/mcpclient"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/run"
)

// Conversation is one client's dealings with one server. Nothing in it is shared with another,
// so no session or list crosses between people, or between runs. It is safe for concurrent use.
type Conversation struct {
	*Gateway
	// capabilities say what the client can be asked.
	capabilities mcpwire.Value
	// client hears what belongs to no request. It is nil for a review.
	client mcpclient.Peer

	ctx context.Context
	// caller is the run as it last came, since a token is renewed during a conversation.
	caller   atomic.Pointer[run.Run]
	watching atomic.Int64
	link     atomic.Pointer[link]
	linking  *semaphore.Weighted

	lastProgress atomic.Int64
}

// Begin starts a conversation that lasts until ctx ends. The server hears nothing before the first request.
func (g *Gateway) Begin(ctx context.Context, capabilities mcpwire.Value, client mcpclient.Peer) *Conversation {
	return &Conversation{Gateway: g, ctx: ctx, capabilities: capabilities, client: client, linking: semaphore.NewWeighted(1)}
}

// link is a session with the server under one credential.
type link struct {
	*mcpclient.Session
	server   string
	endpoint *connector.MCPEndpoint
	account  string // the credential's fingerprint
	ctx      context.Context
	drop     context.CancelFunc

	lists map[string]*list // by kind

	mu       sync.Mutex
	logLevel string
}

// patience is how long a server may take to begin a session or to give a list. A call may take any time.
const patience = 2 * time.Minute

// patientFor returns a context that ends when a server has taken too long to do something.
func patientFor(ctx context.Context, task string) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, patience, fmt.Errorf("it did not %s within the limit of %.0f minutes", task, patience.Minutes()))
}

// unlessLate names the cause of a failure under such a context.
func unlessLate(ctx context.Context, err error) error {
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return context.Cause(ctx)
	}
	return err
}

// use runs do on the link for the permit's credential. If the server has forgotten the session, it begins another, once.
func (c *Conversation) use(ctx context.Context, r *Request, permit *broker.Permit, do func(*link) error) (err error) {
	for range 2 {
		var l *link
		if l, err = c.connect(ctx, r, permit); err != nil {
			return err
		}
		if err = do(l); !errors.Is(err, mcpclient.ErrGone) {
			return err
		}
		l.drop()
	}
	return err
}

func (c *Conversation) current(server *connector.Connector) *link {
	if l := c.link.Load(); l != nil && l.ctx.Err() == nil && l.leadsTo(server) {
		return l
	}
	return nil
}

func (l *link) leadsTo(server *connector.Connector) bool {
	return l.endpoint == server.MCP || reflect.DeepEqual(l.endpoint.MCPServer, server.MCP.MCPServer)
}

func (c *Conversation) connect(ctx context.Context, r *Request, permit *broker.Permit) (*link, error) {
	if l := c.current(r.Server); l != nil && l.account == permit.Account() {
		return l, nil
	}
	if err := c.linking.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer c.linking.Release(1)
	if l := c.current(r.Server); l != nil && l.account == permit.Account() {
		return l, nil
	}
	if old := c.link.Load(); old != nil {
		old.drop()
	}
	l, err := c.open(ctx, r, permit)
	if err != nil {
		return nil, err
	}
	go c.supervise(l, permit)
	if c.client != nil {
		c.listen(ctx, r, l)
	}
	c.link.Store(l)
	return l, nil
}

func (c *Conversation) open(ctx context.Context, r *Request, permit *broker.Permit) (*link, error) {
	ctx, cancel := patientFor(ctx, "start and answer")
	defer cancel()
	l := &link{server: r.Server.Name, endpoint: r.Server.MCP, account: permit.Account(), lists: map[string]*list{Tool: newList(), Prompt: newList()}}
	l.ctx, l.drop = context.WithCancel(c.ctx)
	transport, err := c.transport(l.ctx, r)
	if err == nil {
		l.Session, err = mcpclient.Open(ctx, transport, permit, c.capabilities)
	}
	if err == nil {
		if err = c.offerServer(ctx, r, l); err != nil {
			l.Close(permit)
		}
	}
	if err = unlessLate(ctx, err); err != nil {
		l.drop()
		if transport != nil && len(r.Server.MCP.Command) > 0 {
			// Not ErrGone, on which a command that cannot start would be tried again.
			return nil, errors.New(ownWords(err).Error() + "; `procura mcp logs " + r.Server.Name + "` shows a person why, and `procura requests` what it was refused")
		}
		return nil, ownWords(err)
	}
	return l, nil
}

func (c *Conversation) transport(ctx context.Context, r *Request) (mcpclient.Transport, error) {
	if address := r.Server.MCP.Address; address != nil {
		return mcpclient.HTTP(address, r.Server.MCP.Headers), nil
	}
	if c.Launch == nil {
		return nil, errors.New("this broker starts no commands; give the server a url")
	}
	transport, err := c.Launch(ctx, r.Caller, r.Server)
	if err != nil {
		return nil, fmt.Errorf("it could not be started: %w", err)
	}
	conn, err := transport.Connect(ctx)
	if err != nil {
		return nil, fmt.Errorf("it could not be started: %w", err)
	}
	return mcpclient.Stream(conn, r.Caller.Share()), nil
}

// supervise ends a link with its conversation, its connection or its server.
func (c *Conversation) supervise(l *link, permit *broker.Permit) {
	defer l.Close(permit)
	defer l.drop()
	for {
		changed := c.Broker.Queue.Grants.Changed()
		if server, ok := c.Server(l.server); !ok || !l.leadsTo(server) {
			return
		}
		select {
		case <-changed:
		case <-permit.Disconnected():
			return
		case <-l.ctx.Done():
			return
		}
	}
}

// setLevel tells a stateful server what a stateless one reads in each request.
func (l *link) setLevel(ctx context.Context, permit *broker.Permit, level string) {
	if level == "" || l.Stateless() || l.Capabilities["logging"] == nil {
		return
	}
	l.mu.Lock()
	known := l.logLevel == level
	l.logLevel = level
	l.mu.Unlock()
	if !known {
		// A call is worth making without its log.
		_, _ = l.Call(ctx, mcpclient.Request{Via: permit, Method: mcpwire.SetLevel, Params: mcpwire.Object{"level": mcpwire.Encode(level)}})
	}
}
