package mcp

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/mcpclient"
	"github.com/procura-broker/procura/internal/mcpwire"
)

const (
	inputRequired = "input_required"
	// pauseLimit is how long a call waits for its client to come back with input.
	pauseLimit = 10 * time.Minute
)

// flight is a stateless client's call. When the server has a question, the client gets input_required and the call
// pauses here, with its decision and whatever state the server gave. The client's retry takes it up again.
type flight struct {
	ctx          context.Context
	cancel       context.CancelFunc
	capabilities mcpwire.Object
	events       *fair.Queue[*event]
	// retry is what the request that resumes it must be.
	retry  [sha256.Size]byte
	expiry *time.Timer
	// open has the questions that it has paused for.
	open fair.Queued[*event]
}

// event is a notification, questions with the place for their answers, or else the outcome.
type event struct {
	notice    *mcpwire.Message
	questions map[string]mcpclient.Question
	answers   chan<- mcpwire.Object
	result    mcpwire.Object
	err       error
}

// land hands over the outcome.
func (f *flight) land(result mcpwire.Object, err error) {
	weight := mcpwire.Response(nil, result, err).Weight()
	if over, isOver := errors.AsType[*fair.Exceeded](f.events.Put(f.ctx, &event{result: result, err: err}, weight)); isOver {
		f.land(nil, noRoomForResult(over))
	}
}

// Notify implements mcpclient.Peer.
func (f *flight) Notify(method string, params mcpwire.Object) {
	notice := &mcpwire.Message{Method: method, Params: params}
	_ = f.events.Offer(&event{notice: notice}, notice.Weight()) // the client is away or far behind
}

// Ask implements mcpclient.Peer.
func (f *flight) Ask(ctx context.Context, questions map[string]mcpclient.Question) (mcpwire.Object, error) {
	if err := checkQuestions(f.capabilities, questions); err != nil {
		return nil, err
	}
	answers, size := make(chan mcpwire.Object, 1), 0
	for _, question := range questions {
		size += question.Params.Size()
	}
	if err := f.events.Put(f.ctx, &event{questions: questions, answers: answers}, size); err != nil {
		return nil, fmt.Errorf("its questions cannot be passed on: %w", err)
	}
	select {
	case given := <-answers:
		return given, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-f.ctx.Done():
		return nil, f.ctx.Err()
	}
}

// fly starts or resumes a call, and follows it until it ends or pauses.
func (x *exchange) fly(s *session) {
	var f *flight
	if x.message.Params["requestState"] == nil {
		f = x.takeOff(s)
	} else if f = x.resume(s); f == nil {
		x.reject(http.StatusBadRequest, mcpwire.Errorf(jsonrpc.CodeInvalidParams,
			"The requestState is not for this call of this caller, has been used, or is over %d minutes old. Make the call afresh.", int(pauseLimit.Minutes())))
		return
	}
	for {
		select {
		case next := <-f.events.Items():
			switch e := next.Item; {
			case e.notice != nil:
				x.pass(e.notice)
				next.Done()
				continue
			case e.questions != nil:
				x.pause(s, f, next)
			default:
				next.Done()
				f.cancel()
				x.answer(e.result, e.err)
			}
			return
		case <-x.r.Context().Done():
			f.cancel()
			return
		case <-s.ctx.Done():
			x.answer(nil, errors.New("the run has ended"))
			return
		}
	}
}

func (x *exchange) takeOff(s *session) *flight {
	f := &flight{capabilities: s.capabilities, events: fair.NewQueue[*event](x.caller.Share(), backlog)}
	f.ctx, f.cancel = context.WithCancel(s.ctx)
	context.AfterFunc(f.ctx, f.events.Close)
	r, memory := x.request(f, x.logLevel()), x.memory
	x.memory = x.caller.Share().Tab() // the call keeps its message beyond this request
	go func() {
		result, err := s.Handle(f.ctx, r)
		if f.elicitsURL(r, err) {
			result, err = s.Handle(f.ctx, r)
		}
		memory.Close()
		f.land(result, err)
	}()
	return f
}

// elicitsURL turns a stateful server's "visit this page, then retry" into questions, and reports whether all were accepted.
func (f *flight) elicitsURL(r *gateway.Request, err error) bool {
	fault, ok := errors.AsType[*jsonrpc.Error](err)
	if _, canPause := mcpwire.Subject(r.Method, nil); !ok || !canPause || fault.Code != sdk.CodeURLElicitationRequired {
		return false
	}
	data, _ := mcpwire.Decode[map[string][]mcpwire.Object](mcpwire.Value(fault.Data))
	questions := map[string]mcpclient.Question{}
	for i, params := range data["elicitations"] {
		questions[fmt.Sprint("page", i+1)] = mcpclient.Question{Method: mcpwire.Elicit, Params: params}
	}
	if len(questions) == 0 {
		return false
	}
	answers, _ := f.Ask(f.ctx, questions)
	for key := range questions {
		if answers.Object(key).Text("action") != "accept" {
			return false
		}
	}
	return true
}

// pass gives the client what its present request has asked for, under that request's token.
func (x *exchange) pass(notice *mcpwire.Message) {
	if notice.Method == mcpwire.Log && (x.logLevel() == "" || !wantsLog(x.logLevel(), notice.Params)) {
		return
	}
	if notice.Method == mcpwire.Progress {
		if x.meta["progressToken"] == nil || notice.Params == nil {
			return
		}
		notice.Params["progressToken"] = x.meta["progressToken"]
	}
	_ = x.reply.send(notice) // a client that has left ends the call
}

// identity is the same for a call and its retries.
func (x *exchange) identity() [sha256.Size]byte {
	call := mcpwire.Encode(x.message.Params.Only("name", "uri", "arguments"))
	_ = call.Canonicalize() // it has been read strictly
	return sha256.Sum256(append(call, x.message.Method...))
}

// pause keeps a call under a random state, which says nothing and is good for one retry in this session.
func (x *exchange) pause(s *session, f *flight, e fair.Queued[*event]) {
	release, fits := x.load.take(x.caller, x.r.ContentLength)
	if !fits {
		f.cancel()
		x.answer(nil, mcpwire.Errorf(mcpwire.CodeRefused, "%s", overloaded))
		return
	}
	context.AfterFunc(f.ctx, release)
	state := x.newID()
	s.mu.Lock()
	f.retry, f.open, s.paused[state] = x.identity(), e, f
	f.expiry = time.AfterFunc(pauseLimit, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.paused[state] == f {
			delete(s.paused, state)
			f.cancel()
		}
	})
	s.mu.Unlock()
	x.answer(mcpwire.Object{"resultType": mcpwire.Encode(inputRequired), "inputRequests": mcpwire.Encode(e.Item.questions), "requestState": mcpwire.Encode(state)}, nil)
}

func (x *exchange) resume(s *session) *flight {
	state, retry := x.message.Params.Text("requestState"), x.identity()
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.paused[state]
	if f == nil || f.retry != retry {
		return nil
	}
	delete(s.paused, state)
	f.expiry.Stop()
	f.open.Done()
	f.open.Item.answers <- x.message.Params.Object("inputResponses").Only(slices.Collect(maps.Keys(f.open.Item.questions))...)
	return f
}
