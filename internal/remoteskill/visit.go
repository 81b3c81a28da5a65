package remoteskill

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/upstream"
	"github.com/procura-broker/procura/skills"
)

// visit is the requests of one admitted operation.
type visit struct {
	ctx    context.Context
	permit *broker.Permit
	client *skills.Client
	// abort ends the visit, so that the client does not try again what the broker has refused.
	abort context.CancelCauseFunc
	room
}

// room is where the latest reply of a visit counts.
type room struct {
	memory *fair.Tab
	// decoded is set where a reply is checked against a schema, and so becomes a tree.
	decoded bool
}

// read counts a reply in place of the one before.
func (r room) read(reply *http.Response) ([]byte, error) {
	const copies = 3 // as it came, as the client reads it, and as an execution; later that and the answer to the caller
	body, err := r.memory.ReadAll(reply.Body, reply.ContentLength, skills.MaxReply)
	if err != nil {
		return nil, err
	}
	size := copies * len(body)
	if r.decoded {
		size += jsonscan.TreeSize(body)
	}
	return body, r.memory.Hold(size)
}

// visit admits an operation, does it, and records how it went. Its error is a broker.Refused or a *skills.Error.
func (s *Service) visit(ctx context.Context, caller *run.Run, op broker.Operation, in room, do func(visit) error) error {
	defer s.load.add(caller, -1)
	if s.load.add(caller, 1) > maxVisits {
		return s.Broker.Decline(caller, op, overloaded())
	}
	permit, err := s.Broker.Admit(ctx, caller, op)
	if err != nil {
		return err
	}
	v := visit{permit: permit, room: in}
	v.ctx, v.abort = context.WithCancelCause(permit.Context())
	defer v.abort(nil)
	v.client = clientOf(*op.Service.Skills, v.send)
	v.client.Caller = skills.Caller{ID: permit.CallerID(), Type: "service"}
	err = do(v)
	switch fault, isProtocols := errors.AsType[*skills.Error](err); {
	case isProtocols:
		permit.Finish(knownCode(fault))
	case err != nil:
		return permit.Fail(err)
	default:
		permit.Finish("")
	}
	return err
}

// knownCode keeps the provider's own words out of the log.
func knownCode(fault *skills.Error) string {
	if slices.Contains([]string{
		skills.CodeValidation, skills.CodeAuthRequired, skills.CodePermissionDenied, skills.CodeNotFound, skills.CodeTimeout, skills.CodeUnreachable, skills.CodeVersion,
	}, fault.Code) {
		return fault.Code
	}
	return skills.CodeFailed
}

// send hands the client nothing that has not been scrubbed.
func (v visit) send(r *http.Request) (*http.Response, error) {
	reply, scrubber, err := v.permit.Send(r)
	if _, refused := errors.AsType[broker.Refused](err); refused || errors.Is(err, upstream.ErrForbiddenAddress) {
		v.abort(err)
	}
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	body, err := v.read(reply)
	if over, isOver := errors.AsType[*fair.Exceeded](err); isOver {
		v.abort(fmt.Errorf("the call was sent, but there is no room for its reply: %w", over))
	}
	if err != nil {
		return nil, err
	}
	// Needless escapes would hide a secret from the scrubber, but not from whoever decodes the JSON. The client refuses what is not JSON.
	_ = (*jsontext.Value)(&body).Format(jsontext.PreserveRawStrings(false))
	return &http.Response{
		StatusCode: reply.StatusCode, Header: http.Header{"Retry-After": reply.Header["Retry-After"]}, Body: io.NopCloser(bytes.NewReader(scrubber.Bytes(body))),
	}, nil
}
