package mcpclient

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/procura-broker/procura/internal/mcpwire"
)

// maxRounds is how often one request may be answered with a wish for input.
const maxRounds = 32

// answerCopies is how often a client's answer is in memory while the server takes it: by itself, and in its message.
const answerCopies = 2

// Call returns the final result of a request. The server's questions go to the request's peer, whether they
// come as requests or as input_required. An error of type *jsonrpc.Error is the server's or the peer's.
func (s *Session) Call(ctx context.Context, r Request) (mcpwire.Object, error) {
	memory := r.Via.Share().Tab()
	defer memory.Close()
	for round := 1; ; round++ {
		result, err := s.once(ctx, &r)
		if err != nil || result.Text("resultType") != "input_required" {
			return result, err
		}
		if round > maxRounds {
			return nil, fmt.Errorf("it asked for input more than %d times in one call", maxRounds)
		}
		// The questions and the server's state are kept for as long as the client takes to answer.
		if err := memory.Hold(mcpwire.Response(nil, result, nil).Weight()); err != nil {
			return nil, fmt.Errorf("there is no room for its questions: %w", err)
		}
		r.Params = maps.Clone(r.Params)
		if _, canAsk := mcpwire.Subject(r.Method, r.Params); !canAsk || r.Peer == nil {
			return nil, fmt.Errorf("it asked for input in answer to %s", r.Method)
		}
		delete(r.Params, "inputResponses")
		delete(r.Params, "requestState")
		maps.Copy(r.Params, result.Only("requestState"))
		if questions, _ := mcpwire.Decode[map[string]Question](result["inputRequests"]); len(questions) > 0 {
			answers, err := r.Peer.Ask(ctx, questions)
			if err != nil {
				return nil, err
			}
			if err := memory.Add(answerCopies * answers.Size()); err != nil {
				return nil, fmt.Errorf("there is no room for the answers to its questions: %w", err)
			}
			r.Params["inputResponses"] = mcpwire.Encode(answers)
		} else if r.Params["requestState"] == nil {
			return nil, errors.New("it is busy; retry later")
		}
	}
}

// List collects the items that all pages of a list have under a member, up to a count and a size.
func (s *Session) List(ctx context.Context, via Sender, method, member string, maxItems, maxBytes int) ([]mcpwire.Value, error) {
	var all []mcpwire.Value
	r, memory := Request{Via: via, Method: method}, via.Share().Tab()
	defer memory.Close()
	for pages, size := 0, 0; pages <= maxItems; pages++ {
		page, err := s.Call(ctx, r)
		if err != nil {
			return nil, err
		}
		items, _ := mcpwire.Decode[[]mcpwire.Value](page[member])
		if all, size = append(all, items...), size+len(page[member]); len(all) > maxItems || size > maxBytes {
			break
		}
		if err := memory.Hold(size); err != nil {
			return nil, fmt.Errorf("there is no room for its list of %s: %w", member, err)
		}
		if page.Text("nextCursor") == "" {
			return all, nil
		}
		r.Params = mcpwire.Object{"cursor": page["nextCursor"]}
	}
	return nil, fmt.Errorf("its list of %s passes the limit of %d, or of %d MiB", member, maxItems, maxBytes>>20)
}
