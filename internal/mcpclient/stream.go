package mcpclient

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpwire"
)

// backlog is how many messages wait for a client that is slow or away. Later notifications are lost, as are those for which the share has no room.
const backlog = 256

// streamTransport shares one of the SDK's connections, such as a process's standard input and output, among requests.
type streamTransport struct {
	conn  mcp.Connection
	share *fair.Share
	// unrelated has what belongs to no request.
	unrelated *inbox
	ended     chan struct{}
	// fault says why it has ended, unless that was the other side's doing.
	fault error

	mu      sync.Mutex
	waiting []*waiter
}

type inbox = fair.Queue[*mcpwire.Message]

// waiter is a request that has not been answered.
type waiter struct {
	request            *mcpwire.Message
	incoming, response *inbox
}

// Stream returns the transport over a connection, which it closes in the end. Messages count for the share while they wait.
// Nothing on it is scrubbed: the other side must hold no secret.
func Stream(conn mcp.Connection, share *fair.Share) Transport {
	t := &streamTransport{conn: conn, share: share, unrelated: fair.NewQueue[*mcpwire.Message](share, backlog), ended: make(chan struct{})}
	go t.read()
	return t
}

func (*streamTransport) probeLimit() time.Duration { return 10 * time.Second }

func (t *streamTransport) read() {
	defer close(t.ended)
	defer t.unrelated.Close()
	for {
		received, err := t.conn.Read(context.Background())
		if err != nil {
			if !errors.Is(err, io.EOF) {
				t.fault = err
			}
			return
		}
		data, _ := jsonrpc.EncodeMessage(received)
		m, err := mcpwire.FromServer(data)
		if err != nil {
			return
		}
		if to := t.inboxFor(m); to != nil {
			t.deliver(to, m)
		}
	}
}

// deliver leaves nobody waiting for what there is no room for: a response gives way to an error, and a question gets one.
func (t *streamTransport) deliver(to *inbox, m *mcpwire.Message) {
	ctx := context.Background()
	if m.Method != "" {
		if over, isOver := errors.AsType[*fair.Exceeded](to.Offer(m, m.Weight())); isOver && m.IsRequest() {
			_ = t.write(ctx, mcpwire.Response(m.ID, nil, over)) // after a failure the next read fails too
		}
	} else if len(to.Items()) == 0 { // a second response would find no place
		if over, isOver := errors.AsType[*fair.Exceeded](to.Put(ctx, m, m.Weight())); isOver {
			_ = to.Put(ctx, mcpwire.Response(m.ID, nil, fmt.Errorf("there is no room for the server's reply: %w", over)), 0)
		}
	}
}

// take gives a message that has waited to a receiver.
func (r receiver) take(next fair.Queued[*mcpwire.Message]) error {
	defer next.Done()
	return r(next.Item)
}

// inboxFor goes by the ids in a message. A log line or a question has none, and is taken for the newest call's.
func (t *streamTransport) inboxFor(m *mcpwire.Message) *inbox {
	subscription := m.Params.Object(mcpwire.Meta)[mcp.MetaKeySubscriptionID]
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, w := range slices.Backward(t.waiting) {
		var belongs bool
		switch {
		case m.Method == "":
			if slices.Equal(m.ID, w.request.ID) {
				return w.response
			}
		case subscription != nil:
			belongs = slices.Equal(subscription, w.request.ID)
		case m.Method == mcpwire.Progress:
			belongs = slices.Equal(m.Params["progressToken"], w.request.Params.Object(mcpwire.Meta)["progressToken"])
		case m.Method == mcpwire.Log || m.IsRequest():
			_, belongs = mcpwire.Subject(w.request.Method, nil)
			belongs = belongs || m.Method == mcpwire.Ping
		}
		if belongs {
			return w.incoming
		}
	}
	if m.Method == "" {
		return nil
	}
	return t.unrelated
}

func (t *streamTransport) exchange(ctx context.Context, _ Sender, m *mcpwire.Message, _ http.Header, incoming receiver) (*mcpwire.Message, error) {
	if !m.IsRequest() {
		return nil, t.write(ctx, m)
	}
	w := &waiter{m, fair.NewQueue[*mcpwire.Message](t.share, backlog), fair.NewQueue[*mcpwire.Message](t.share, 1)}
	defer t.await(w)()
	if err := t.write(ctx, m); err != nil {
		return nil, err
	}
	for {
		select {
		case next := <-w.incoming.Items():
			if err := incoming.take(next); err != nil {
				return nil, err
			}
		case response := <-w.response.Items():
			for len(w.incoming.Items()) > 0 {
				_ = incoming.take(<-w.incoming.Items()) // the server has not waited
			}
			return response.Item, nil
		case <-t.ended:
			if len(w.response.Items()) == 0 {
				return nil, cmp.Or(t.fault, errors.New("it ended before it answered"))
			}
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (t *streamTransport) await(w *waiter) (done func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waiting = append(t.waiting, w)
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.waiting = slices.DeleteFunc(t.waiting, func(other *waiter) bool { return other == w })
		w.incoming.Close()
		w.response.Close()
	}
}

func (t *streamTransport) write(ctx context.Context, m *mcpwire.Message) error {
	select {
	case <-t.ended:
		return ErrGone
	default:
	}
	message, err := jsonrpc.DecodeMessage(m.Bytes())
	if err != nil {
		return err
	}
	return t.conn.Write(ctx, message)
}

func (t *streamTransport) listen(ctx context.Context, _ Sender, ready func(), incoming receiver) error {
	ready()
	for {
		select {
		case next := <-t.unrelated.Items():
			if err := incoming.take(next); err != nil {
				return err
			}
		case <-t.ended:
			return ErrGone
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (t *streamTransport) close(context.Context, Sender) { _ = t.conn.Close() }
