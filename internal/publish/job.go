package publish

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/skills"
)

// The pauses between attempts to store an end.
const firstPause, longestPause = 20 * time.Millisecond, time.Second

var (
	errTimeout   = errors.New("it ran out of time")
	errWithdrawn = errors.New("its caller's credential was revoked")
)

func (j *job) run() {
	defer j.working.Done()
	o, logged := j.attempt()
	if err := j.permit.Returns(len(o.output)); err != nil {
		o, logged = failed("The output is larger than the caller's max_response_size.", err.Error()), err.Error()
	}
	j.permit.Finish(logged)
	j.execution.reply = j.conclude(&j.row, o)
	if err := j.storeEnd(); err != nil {
		j.Logger.Error("cannot store the end of an execution yet", "execution", j.row.ID, "error", err)
		if !j.insist() {
			return // the next broker settles it
		}
	}
	j.ledger.ended(j.execution, j.row.Size())
	j.release()
	close(j.execution.done)
}

func (j *job) storeEnd() error {
	j.execution.storing.Lock()
	defer j.execution.storing.Unlock()
	err := j.ledger.put(j.row)
	if err == nil {
		j.execution.unstored = nil
	}
	return err
}

// insist tries to store the end until the broker stops. Meanwhile the execution keeps its place and reads as running,
// so that nobody is told of an end that a crash would undo.
func (j *job) insist() (stored bool) {
	for pause := firstPause; sleep.For(j.life, pause); pause = min(2*pause, longestPause) {
		if j.storeEnd() != nil {
			continue
		}
		// Another replica may have given this one up for dead, and stored another end.
		if e, err := j.read(j.life, j.row.ID); err == nil {
			j.execution.reply = e.reply
			return true
		}
	}
	return false
}

// attempt also returns what the audit log may say of a failure: that never quotes the backend.
func (j *job) attempt() (_ outcome, logged string) {
	began := time.Now()
	open, withdraw := context.WithCancelCause(j.life)
	defer withdraw(nil)
	ctx, cancel := context.WithTimeoutCause(open, j.timeout, errTimeout)
	defer cancel()
	defer context.AfterFunc(j.caller.Context(), func() {
		// Long work outlasts a token's expiry, and a renewed one reads the result.
		if !j.caller.HasToken() || time.Now().Before(j.caller.Expires) {
			withdraw(errWithdrawn)
		}
	})()
	output, err := j.perform(broker.Patient(ctx))
	switch cause := context.Cause(ctx); {
	case err == nil:
		return outcome{output: output}, ""
	case j.life.Err() != nil:
		return interrupted(), "the broker stopped"
	case errors.Is(cause, errTimeout), time.Since(began) >= j.timeout:
		return outcome{fault: errTimeout.Error(), failure: &skills.Error{
			Code: skills.CodeTimeout, Message: fmt.Sprintf("The skill did not finish within %d ms.", j.timeout.Milliseconds()),
			Details: &skills.Details{TimeoutMS: float64(j.timeout.Milliseconds()), ElapsedMS: float64(time.Since(began).Milliseconds())},
		}}, errTimeout.Error()
	case cause != nil:
		return failed("The caller's credential was revoked.", cause.Error()), cause.Error()
	}
	known, ok := errors.AsType[fault](err)
	if !ok {
		known = fault{"its backend could not be used", err.Error()}
	}
	return failed("The skill failed: "+known.summary+".", known.Error()), known.summary
}

// fault is a failure with a summary that anyone may read. The detail is for the provider's people alone.
type fault struct{ summary, detail string }

func (f fault) Error() string {
	if f.detail == "" {
		return f.summary
	}
	return fmt.Sprintf("%s: %.1000s", f.summary, f.detail)
}

func (j *job) perform(ctx context.Context) (json.RawMessage, error) {
	if j.skill.Ask {
		if err := j.ask(ctx); err != nil {
			return nil, err
		}
	}
	j.begin(ctx)
	reply, err := j.skill.backend.do(ctx, j)
	if err != nil {
		return nil, err
	}
	return j.skill.outputOf(reply)
}

// ask puts the invocation to the provider's people, as the skill's own agent: a caller never answers for it.
func (j *job) ask(ctx context.Context) error {
	worker, err := j.worker(ctx)
	if err != nil {
		return err
	}
	op := j.operation("approve")
	op.Attached, _ = json.Marshal(map[string]string{"caller": j.caller.Agent, "for": j.caller.User, "execution": j.execution.id})
	permit, err := j.Broker.Admit(ctx, worker, op)
	if err != nil {
		return fault{"it was not approved", err.Error()}
	}
	permit.Finish("")
	return nil
}

func (j *job) worker(ctx context.Context) (*run.Run, error) {
	who := j.skill.worker
	if person, _, active := j.People.Active(who.user); !policy.IsService(who.user) && (!active || person.Role == people.Auditor) {
		return nil, fmt.Errorf("as: %s is nobody who can run agents here; `procura user list` shows who is", who.user)
	}
	return j.standing.of(ctx, who)
}
