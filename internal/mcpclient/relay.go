package mcpclient

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/mcpwire"
)

// relay stands between a client that speaks stdio and the gateway.
type relay struct {
	transport *httpTransport
	via       Sender
	ctx       context.Context
	work      sync.WaitGroup
	// open has a way to cancel each request that waits, by its id.
	open sync.Map

	writing sync.Mutex
	output  io.Writer
}

// Relay carries a client's lines to a server of the gateway, and the answers back. It returns when the
// input has ended and every request is answered, or with ErrGone if the gateway has ended the session.
func Relay(ctx context.Context, address *url.URL, via Sender, input io.Reader, output io.Writer) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	r := &relay{transport: HTTP(address, nil).(*httpTransport), via: via, ctx: ctx, output: output}
	go func() {
		lines := bufio.NewScanner(input)
		lines.Buffer(nil, mcpwire.MaxFromClient)
		for lines.Scan() {
			r.take(bytes.TrimSpace(lines.Bytes()), end)
		}
		if lines.Err() != nil {
			end(fmt.Errorf("cannot read a message of up to %d MiB: %w", mcpwire.MaxFromClient>>20, lines.Err()))
		}
		r.work.Wait()
		end(io.EOF)
	}()
	<-ctx.Done()
	leaving, cancel := context.WithTimeout(context.Background(), farewell)
	defer cancel()
	r.transport.close(leaving, via)
	if err := context.Cause(ctx); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// take keeps the order of all that is no request, and of initialize, which the next message depends on.
func (r *relay) take(line []byte, end context.CancelCauseFunc) {
	if len(line) == 0 {
		return
	}
	m, fault := mcpwire.FromClient(bytes.Clone(line))
	switch {
	case fault != nil && m != nil && m.IsRequest():
		r.write(mcpwire.Response(m.ID, nil, fault))
	case fault != nil:
		r.write(mcpwire.Response(mcpwire.Value("null"), nil, fault))
	case m.Method == mcpwire.Initialize:
		r.exchange(r.ctx, m, end)
	case m.IsRequest():
		ctx, cancel := context.WithCancel(r.ctx)
		r.open.Store(string(m.ID), cancel)
		ask := func() {
			defer cancel()
			defer r.open.Delete(string(m.ID))
			r.exchange(ctx, m, end)
		}
		if m.Method == mcpwire.Listen {
			go ask() // it has no end to wait for
		} else {
			r.work.Go(ask)
		}
	default:
		r.exchange(r.ctx, m, end)
		if cancel, ok := r.open.Load(string(m.Params["requestId"])); ok && m.Method == mcpwire.Cancelled {
			cancel.(context.CancelFunc)()
		} else if m.Method == mcpwire.Initialized {
			go r.listen()
		}
	}
}

func (r *relay) exchange(ctx context.Context, m *mcpwire.Message, end context.CancelCauseFunc) {
	header := http.Header{}
	if revision := m.Params.Object(mcpwire.Meta).Text(mcp.MetaKeyProtocolVersion); revision != "" {
		header.Set(mcpwire.RevisionHeader, mcpwire.EncodeHeader(revision))
		header.Set(mcpwire.MethodHeader, mcpwire.EncodeHeader(m.Method))
		header.Set(mcpwire.UnmirroredHeader, "true")
		if name, has := mcpwire.Subject(m.Method, m.Params); has {
			header.Set(mcpwire.NameHeader, mcpwire.EncodeHeader(name))
		}
	}
	response, err := r.transport.exchange(ctx, r.via, m, header, r.pass)
	if err != nil {
		response = mcpwire.Response(m.ID, nil, fmt.Errorf("the call to Procura failed: %w", err))
	}
	if m.IsRequest() && ctx.Err() == nil {
		response.ID = m.ID // an error may come without it
		r.write(response)
	}
	if errors.Is(err, ErrGone) {
		end(err)
	}
}

func (r *relay) listen() {
	for r.ctx.Err() == nil && r.transport.listen(r.ctx, r.via, func() {}, r.pass) == nil {
		time.Sleep(time.Second)
	}
}

func (r *relay) write(m *mcpwire.Message) {
	r.writing.Lock()
	defer r.writing.Unlock()
	_, _ = r.output.Write(append(m.Bytes(), '\n')) // a client that has gone closes the input too
}

// pass leaves the server's questions to the client, whose answers come as messages of their own.
func (r *relay) pass(m *mcpwire.Message) error {
	r.write(m)
	return nil
}
