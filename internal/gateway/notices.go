package gateway

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpclient"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/sleep"
)

// callPeer stands for the client during one request.
type callPeer struct {
	*Conversation
	link       *link
	request    *Request
	permit     *broker.Permit
	permission *connector.Permission
}

func (p *callPeer) Notify(method string, params mcpwire.Object) {
	if method == mcpwire.Progress {
		if params == nil || p.request.ProgressToken == nil {
			return
		}
		params["progressToken"] = p.request.ProgressToken
	}
	if method != mcpwire.Progress && method != mcpwire.Log {
		linkPeer{p.Conversation, p.link}.Notify(method, params)
	} else if p.permit.Returns(params.Size()) == nil {
		p.request.Peer.Notify(method, params)
	}
}

// Ask passes on no answer once the permission has been taken away: a person can take minutes to give it.
func (p *callPeer) Ask(ctx context.Context, questions map[string]mcpclient.Question) (mcpwire.Object, error) {
	for _, question := range questions {
		if err := p.permit.Returns(question.Params.Size()); err != nil {
			return nil, err
		}
	}
	answers, err := p.request.Peer.Ask(ctx, questions)
	if server, ok := p.Server(p.request.Server.Name); err == nil && (!ok || !sightOf(p.request.Caller, server).sees(p.permission.Name)) {
		return nil, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "Procura: the permission %s was taken away during the call.", p.permission.Name)
	}
	return answers, err
}

// linkPeer stands for the client outside any request.
type linkPeer struct {
	*Conversation
	link *link
}

func (p linkPeer) Notify(method string, params mcpwire.Object) {
	switch method {
	case mcpwire.ToolsChanged:
		p.link.lists[Tool].changes.Add(1)
		p.client.Notify(method, nil)
	case mcpwire.PromptsChanged:
		p.link.lists[Prompt].changes.Add(1)
		p.client.Notify(method, nil)
	case mcpwire.ResourcesChanged:
		p.client.Notify(method, nil)
	case mcpwire.Log, mcpwire.ElicitationComplete:
		p.client.Notify(method, params)
	}
}

// Ask lets a server put words before a model or a person only during a call that was allowed.
// Roots are the client's own words, so they go only from one that needs nobody's approval to reach the server.
func (p linkPeer) Ask(ctx context.Context, questions map[string]mcpclient.Question) (mcpwire.Object, error) {
	server, exists := p.Server(p.link.server)
	free := exists && sightOf(p.caller.Load(), server).allowsSome()
	for key, question := range questions {
		if questions[key] = (mcpclient.Question{Method: question.Method}); question.Method != mcpwire.ListRoots || !free {
			return nil, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "This can be asked only during a call.")
		}
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return p.client.Ask(ctx, questions)
}

// listen hears what the server says by itself for as long as the link lasts. Some send no header before they
// have something to say, so the request that made the link waits only a moment for that.
func (c *Conversation) listen(ctx context.Context, r *Request, l *link) {
	moment, cancel := context.WithTimeout(ctx, 500*time.Millisecond)
	defer cancel()
	heard := false
	_ = c.keepOpen(l.ctx, moment, r, func(ctx context.Context, _ *Request, permit *broker.Permit, ready func()) error {
		if permit.Account() != l.account {
			l.drop()
			return nil
		}
		err := l.Listen(ctx, permit, linkPeer{c, l}, func() {
			if heard { // something may have been missed
				l.lists[Tool].changes.Add(1)
				l.lists[Prompt].changes.Add(1)
			}
			heard = true
			ready()
		})
		// A server that has no such stream may say 404 too.
		if errors.Is(err, mcpclient.ErrGone) && heard {
			l.drop()
		} else if errors.Is(err, mcpclient.ErrGone) {
			return mcpclient.ErrSilent
		}
		return err
	})
}

// keepOpen opens a stream again whenever it ends, until life does, each time for the caller as it last came.
// It returns when the first is ready or has failed, or when wait ends.
func (c *Conversation) keepOpen(life, wait context.Context, first *Request, stream func(context.Context, *Request, *broker.Permit, func()) error) error {
	outcome := make(chan error, 1)
	report := func(err error) {
		select {
		case outcome <- err:
		default:
		}
	}
	r := Request{Server: first.Server, Account: first.Account}
	go func() {
		const shortest, longest = time.Second, time.Minute
		for pause := shortest; life.Err() == nil; pause = min(2*pause, longest) {
			began := time.Now()
			err := c.openOnce(life, r, func(ctx context.Context, r *Request, permit *broker.Permit) error {
				return stream(ctx, r, permit, sync.OnceFunc(func() { report(nil) }))
			})
			if report(err); errors.Is(err, mcpclient.ErrSilent) {
				return
			}
			if time.Since(began) > longest {
				pause = shortest
			}
			sleep.For(life, pause)
		}
	}()
	select {
	case err := <-outcome:
		return err
	case <-wait.Done():
		return wait.Err()
	}
}

func (c *Conversation) openOnce(ctx context.Context, r Request, stream func(context.Context, *Request, *broker.Permit) error) error {
	var exists bool
	r.Caller = c.caller.Load()
	if r.Server, exists = c.Server(r.Server.Name); !exists || !sightOf(r.Caller, r.Server).reaches() {
		return errors.New("the server is closed to this run")
	}
	permit, err := c.Broker.Admit(ctx, r.Caller, r.upkeep(mcpwire.Listen))
	if err != nil {
		return err
	}
	if err = stream(permit.Context(), &r, permit); permit.Context().Err() != nil || errors.Is(err, mcpclient.ErrSilent) {
		permit.Finish("")
		return err
	}
	return finish(permit, nil, err)
}

// maxWatches is how many resources one conversation can follow.
const maxWatches = 256

// Watch tells notify of each update to a resource, until stop is called or the conversation ends. It needs what reading needs.
func (c *Conversation) Watch(ctx context.Context, r *Request, uri string, notify func(method string, params mcpwire.Object)) (stop func(), _ error) {
	c.caller.Store(r.Caller)
	u, err := c.resource(r, uri)
	if err != nil {
		return nil, err
	}
	const copies = 3 // the URI itself, in params, and in the message to the server
	memory := r.Caller.Share().Tab()
	if over := memory.Add(copies * len(uri)); over != nil {
		return nil, c.invalid(r, "", mcpwire.CodeRefused, "There is no room to keep this subscription's URI. %v", over)
	}
	life, stop := context.WithCancel(c.ctx)
	context.AfterFunc(life, func() {
		memory.Close()
		c.watching.Add(-1)
	})
	if c.watching.Add(1) > maxWatches {
		stop()
		return nil, c.invalid(r, u.Name, jsonrpc.CodeInvalidRequest, "This client has reached the limit of %d subscriptions. End one first.", maxWatches)
	}
	permit, err := c.Broker.Admit(ctx, r.Caller, u.Operation)
	if err != nil {
		stop()
		return nil, err
	}
	updated := func(method string, params mcpwire.Object) {
		if method == mcpwire.ResourceUpdated {
			notify(method, params.Only("uri"))
		}
	}
	err = c.keepOpen(life, permit.Context(), r, func(ctx context.Context, r *Request, permit *broker.Permit, ready func()) error {
		return c.use(ctx, r, permit, func(l *link) error {
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			defer context.AfterFunc(l.ctx, cancel)()
			return l.Watch(ctx, permit, uri, updated, ready)
		})
	})
	if err = finish(permit, nil, err); err != nil {
		stop()
		return nil, err
	}
	return stop, nil
}

// RootsChanged passes on a client's word that its roots have changed.
func (c *Conversation) RootsChanged(ctx context.Context, r *Request) {
	if l := c.current(r.Server); l != nil && !l.Stateless() && sightOf(r.Caller, r.Server).reaches() {
		_ = c.upkeep(ctx, r, r.Method, func(ctx context.Context, l *link, permit *broker.Permit) error {
			return l.Notify(ctx, permit, r.Method, nil)
		})
	}
}

// Follow sends a caller the notices that it may hear, and tells it when a review or the policy changes its lists.
// It calls ready before the first, and returns when the context, the run or the server is gone, or send fails.
func (g *Gateway) Follow(ctx context.Context, caller *run.Run, name string, notices *fair.Queue[*mcpwire.Message], ready func() error, send func(*mcpwire.Message) error) {
	var changed <-chan struct{}
	var seen [sha256.Size]byte
	look := func() (differs bool) {
		changed = g.Broker.Queue.Grants.Changed()
		before := seen
		seen = g.outlook(caller, name)
		return seen != before
	}
	look()
	for err := ready(); err == nil; {
		select {
		case next := <-notices.Items():
			if server, ok := g.Server(name); ok && sightOf(caller, server).hears(next.Item.Method) {
				err = send(next.Item)
			}
			next.Done()
		case <-changed:
			if _, ok := g.Server(name); !ok {
				return
			}
			if look() {
				for _, method := range []string{mcpwire.ToolsChanged, mcpwire.PromptsChanged, mcpwire.ResourcesChanged} {
					err = errors.Join(err, send(&mcpwire.Message{Method: method}))
				}
			}
		case <-caller.Context().Done():
			return
		case <-ctx.Done():
			return
		}
	}
}

func (s sight) hears(method string) bool {
	if method == mcpwire.ResourceUpdated || method == mcpwire.ResourcesChanged {
		return s.sees(readResources)
	}
	return s.reaches()
}

// outlook changes with the approved definitions that a caller sees.
func (g *Gateway) outlook(caller *run.Run, name string) (digest [sha256.Size]byte) {
	server, ok := g.Server(name)
	if !ok {
		return digest
	}
	hash, sight := sha256.New(), sightOf(caller, server)
	for _, p := range g.Pins.Of(Source(name)).Sorted() {
		if sight.sees(PermissionName(p.PinKey)) {
			fmt.Fprintln(hash, p.Kind, p.Name, p.ApprovedAt.UnixNano())
		}
	}
	return [sha256.Size]byte(hash.Sum(nil))
}
