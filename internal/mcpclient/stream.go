package mcpclient

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/mcpwire"
)

// backlog is how many messages wait for a client that is slow or away. Later notifications are lost.
const backlog = 256

// streamTransport shares one of the SDK's connections, such as a process's standard input and output, among requests.
type streamTransport struct {
	conn mcp.Connection
	// unrelated has what belongs to no request.
	unrelated chan *mcpwire.Message
	ended     chan struct{}

	mu      sync.Mutex
	waiting []*waiter
}

// waiter is a request that has not been answered.
type waiter struct {
	request  *mcpwire.Message
	incoming chan *mcpwire.Message
	response chan *mcpwire.Message
}

// Stream returns the transport over a connection, which it closes in the end.
// Nothing on it is scrubbed: the other side must hold no secret.
func Stream(conn mcp.Connection) Transport {
	t := &streamTransport{conn: conn, unrelated: make(chan *mcpwire.Message, backlog), ended: make(chan struct{})}
	go t.read()
	return t
}

func (*streamTransport) probeLimit() time.Duration { return 10 * time.Second }

func (t *streamTransport) read() {
	defer close(t.ended)
	for {
		received, err := t.conn.Read(context.Background())
		if err != nil {
			return
		}
		data, _ := jsonrpc.EncodeMessage(received)
		m, err := mcpwire.FromServer(data)
		if err != nil {
			return
		}
		select {
		case t.inboxFor(m) <- m:
		default:
		}
	}
}

// inboxFor goes by the ids in a message. A log line or a question has none, and is taken for the newest call's.
func (t *streamTransport) inboxFor(m *mcpwire.Message) chan<- *mcpwire.Message {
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
	w := &waiter{m, make(chan *mcpwire.Message, backlog), make(chan *mcpwire.Message, 1)}
	defer t.await(w)()
	if err := t.write(ctx, m); err != nil {
		return nil, err
	}
	for {
		select {
		case next := <-w.incoming:
			if err := incoming(next); err != nil {
				return nil, err
			}
		case response := <-w.response:
			for len(w.incoming) > 0 {
				_ = incoming(<-w.incoming) // the server has not waited
			}
			return response, nil
		case <-t.ended:
			if len(w.response) == 0 {
				return nil, errors.New("it ended before it answered")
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
		case m := <-t.unrelated:
			if err := incoming(m); err != nil {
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
