package mcpstdio

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/sync/semaphore"

	"github.com/procura-broker/procura/internal/command"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpclient"
	"github.com/procura-broker/procura/internal/mcpwire"
)

// process is a running server, as the SDK's Transport and Connection.
type process struct {
	*command.Process
	owner
	family fair.Party
	log    *log
	ctx    context.Context
	stop   context.CancelFunc
	idle   time.Duration

	incoming chan jsonrpc.Message
	writing  *semaphore.Weighted
	// fault is why it was stopped for something that it sent.
	fault atomic.Pointer[error]

	mu sync.Mutex
	// open has the requests that it is working on. It is idle since lastUsed if there are none.
	open     map[string]bool
	lastUsed time.Time
}

func newProcess(ctx context.Context, o owner, family fair.Party, idle time.Duration) *process {
	p := &process{owner: o, family: family, idle: idle, incoming: make(chan jsonrpc.Message), writing: semaphore.NewWeighted(1), open: map[string]bool{}}
	p.ctx, p.stop = context.WithCancel(ctx)
	return p
}

// serve reads what the server says until it has ended. Each line counts for the share of the run that it serves.
func (p *process) serve(share *fair.Share) {
	go p.stopWhenIdle()
	err := p.receiveAll(share.Tab())
	_, noRoom := errors.AsType[*fair.Exceeded](err)
	if noRoom || errors.Is(err, errTooLong) {
		p.log.note("%v", err)
		p.fault.Store(&err)
	}
	// A failure counts against the person's other runs too, and a full share is one run's doing.
	if p.ctx.Err() == nil && !noRoom {
		p.log.fail()
	}
	p.stop()
	_, _ = io.Copy(io.Discard, p.Stdout)
	if status, err := p.Wait(); err != nil {
		p.log.note("%s: %v", p.Run.ID, err)
	} else {
		p.log.note("%s ended with status %d", p.Run.ID, status)
	}
}

func (p *process) receiveAll(memory *fair.Tab) error {
	for lines := bufio.NewReader(p.Stdout); ; {
		line, ended := readLine(lines, memory)
		if m, err := mcpwire.FromServer(line); err == nil {
			p.receive(m)
		} else if len(line) > 0 {
			fmt.Fprintf(p.log, "%.2000s\n", line) // a banner, or what an installer prints
		}
		if memory.Close(); ended != nil {
			return ended
		}
	}
}

func (p *process) receive(m *mcpwire.Message) {
	if m.Method == "" {
		p.track(m.ID, false)
	}
	if opensPage(m) {
		p.log.note("it asked to open a page in a browser, which was refused; give it a credential with `procura connect`")
		refusal := mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "Procura: a server that is a command cannot open a page. It gets its credentials as placeholders in env.")
		if m.Method != "" {
			_ = p.send(p.ctx, mcpwire.Response(m.ID, nil, refusal).Bytes())
			return
		}
		m = mcpwire.Response(m.ID, nil, refusal)
	}
	if message, err := jsonrpc.DecodeMessage(m.Bytes()); err == nil {
		p.hand(message)
		p.hand(nil) // which is taken once the reader has dealt with the message, and counts it itself
	}
}

func (p *process) hand(message jsonrpc.Message) {
	select {
	case p.incoming <- message:
	case <-p.ctx.Done():
	}
}

// opensPage knows the three ways in which a server can send a person to a URL, where it could get a real token.
func opensPage(m *mcpwire.Message) bool {
	byURL := func(method string, params mcpwire.Object) bool {
		return method == mcpwire.Elicit && params.Text("mode") == "url"
	}
	questions, _ := mcpwire.Decode[map[string]mcpclient.Question](m.Result["inputRequests"])
	for _, q := range questions {
		if byURL(q.Method, q.Params) {
			return true
		}
	}
	return byURL(m.Method, m.Params) || m.Error != nil && m.Error.Code == mcp.CodeURLElicitationRequired
}

func (p *process) track(id mcpwire.Value, open bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if open {
		p.open[string(id)] = true
	} else if p.open[string(id)] {
		delete(p.open, string(id))
		p.lastUsed = time.Now()
	}
}

// idleFor is 0 for a process that is at work, or has yet to do any.
func (p *process) idleFor() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.open) > 0 || p.lastUsed.IsZero() {
		return 0
	}
	return time.Since(p.lastUsed)
}

func (p *process) stopWhenIdle() {
	for idle := time.Duration(0); idle < p.idle; idle = p.idleFor() {
		select {
		case <-time.After(p.idle - idle):
		case <-p.ctx.Done():
			return
		}
	}
	p.log.note("stopping %s, which is idle", p.Run.ID)
	p.stop()
}

func (p *process) Connect(context.Context) (mcp.Connection, error) { return p, nil }

func (p *process) Read(context.Context) (jsonrpc.Message, error) {
	for {
		select {
		case message := <-p.incoming:
			if message != nil {
				return message, nil
			}
		case <-p.ctx.Done():
			return nil, *cmp.Or(p.fault.Load(), &io.EOF)
		}
	}
}

func (p *process) Write(ctx context.Context, message jsonrpc.Message) error {
	line, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	if r, ok := message.(*jsonrpc.Request); ok && r.Method == mcpwire.Cancelled {
		params, _ := mcpwire.Decode[mcpwire.Object](mcpwire.Value(r.Params))
		p.track(params["requestId"], false)
	} else if ok && r.IsCall() && r.Method != mcpwire.Listen {
		p.track(mcpwire.Encode(r.ID.Raw()), true)
	}
	return p.send(ctx, line)
}

// send stops a server that does not take the whole line, since no other could follow it.
func (p *process) send(ctx context.Context, line []byte) error {
	if err := p.writing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer p.writing.Release(1)
	if p.ctx.Err() != nil {
		return mcpclient.ErrGone
	}
	const patience = time.Minute
	defer time.AfterFunc(patience, p.stop).Stop()
	if _, err := p.Stdin.Write(append(line, '\n')); err != nil {
		return mcpclient.ErrGone
	}
	return nil
}

func (p *process) Close() error {
	p.stop()
	return nil
}

func (p *process) SessionID() string { return "" }
