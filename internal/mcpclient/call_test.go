package mcpclient

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpwire"
)

// repeating is a server that gives every request the same result.
type repeating struct {
	result   mcpwire.Object
	requests int
}

func (r *repeating) exchange(_ context.Context, _ Sender, m *mcpwire.Message, _ http.Header, _ receiver) (*mcpwire.Message, error) {
	r.requests++
	return mcpwire.Response(m.ID, r.result, nil), nil
}

func (*repeating) listen(context.Context, Sender, func(), receiver) error { return ErrGone }
func (*repeating) probeLimit() time.Duration                              { return time.Minute }
func (*repeating) close(context.Context, Sender)                          {}

type sharing struct {
	Sender
	share *fair.Share
}

func (c sharing) Share() *fair.Share { return c.share }

// wordy answers each question at a length.
type wordy struct {
	Peer
	length int
}

func (w wordy) Ask(context.Context, map[string]Question) (mcpwire.Object, error) {
	return mcpwire.Object{"q": mcpwire.Encode(strings.Repeat("a", w.length))}, nil
}

func TestWhatACallKeepsBetweenRequestsCountsForItsShare(t *testing.T) {
	const half = 512 << 10
	asking := func(length int) mcpwire.Object {
		question := Question{mcpwire.Elicit, mcpwire.Object{"message": mcpwire.Encode(strings.Repeat("a", length))}}
		return mcpwire.Object{"resultType": mcpwire.Encode("input_required"), "inputRequests": mcpwire.Encode(map[string]Question{"q": question})}
	}
	for _, c := range []struct {
		kept, method string
		result       mcpwire.Object
		answer       int
		requests     int
	}{
		{"its list of tools", mcpwire.ListTools, mcpwire.Object{"tools": mcpwire.Encode([]string{strings.Repeat("a", half)}), "nextCursor": mcpwire.Encode("on")}, 0, 3},
		{"its questions", mcpwire.CallTool, asking(2 * half), 0, 1},
		{"the answers", mcpwire.CallTool, asking(0), 2 * half, 1},
	} {
		t.Run(c.kept, func(t *testing.T) {
			var book fair.Book
			book.Configure(fair.Limits{fair.ParsedMiB: 1})
			server, via := &repeating{result: c.result}, sharing{share: book.Of(fair.Party{Run: "r"})}
			s := &Session{transport: server, Revision: mcpwire.Stateless}
			var err error
			if c.method == mcpwire.ListTools {
				_, err = s.List(t.Context(), via, c.method, "tools", 100, 100*half)
			} else {
				_, err = s.Call(t.Context(), Request{Via: via, Method: c.method, Params: mcpwire.Object{"name": mcpwire.Encode("t")}, Peer: wordy{length: c.answer}})
			}
			if _, over := errors.AsType[*fair.Exceeded](err); !over || !strings.Contains(err.Error(), "no room for "+c.kept) {
				t.Errorf("the error is %v", err)
			}
			if server.requests != c.requests {
				t.Errorf("the server got %d requests, not %d", server.requests, c.requests)
			}
			if err := via.share.Tab().Add(2 * half); err != nil {
				t.Errorf("the share is not free again: %v", err)
			}
		})
	}
}
