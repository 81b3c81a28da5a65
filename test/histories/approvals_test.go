package histories_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/anishathalye/porcupine"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
)

const (
	call, approve, reject = "call", "approve", "reject"

	passed, queued, rejected outcome = "passed", "queued", "rejected"
	done, tooLate            outcome = "done", "too late"
)

// question is where one call of one run stands.
type question struct {
	// request is empty while there is none, and answer while that is pending.
	request, answer string
	// spent lists the requests whose approval has been used.
	spent string
}

func (q question) next(s step) []question {
	pending := q.request == s.request && q.answer == ""
	answered, used := question{q.request, s.verb, q.spent}, question{spent: q.spent + q.request + " "}
	switch {
	case s.outcome == unknown && s.verb == call && q.answer == approve:
		return []question{q, used}
	case s.outcome == unknown && s.verb != call && pending:
		return []question{q, answered}
	case s.outcome == unknown: // a request that nobody has seen is as good as none
		return []question{q}
	case s.outcome == passed && q.answer == approve:
		return []question{used}
	case s.outcome == queued && q.request == "" && !strings.Contains(q.spent, s.request+" "):
		return []question{{request: s.request, spent: q.spent}}
	case s.outcome == done && pending:
		return []question{answered}
	case s.outcome == queued && pending, s.outcome == tooLate && !pending, s.outcome == rejected && q.request == s.request && q.answer == reject:
		return []question{q}
	}
	return nil
}

func TestApprovalsAreLinearizable(t *testing.T) {
	const subjects = 4
	f, service := start(t, "agents: {bot: {permission_policies: {acme: {}}}}")
	bot := pinned(f, f.Agent("bot"))
	var latest [subjects]atomic.Pointer[string]
	history := record(f, 500, func(random *rand.Rand, replica int) step {
		s := step{subject: random.IntN(subjects), verb: call, outcome: unknown}
		if known := latest[s.subject].Load(); known != nil && random.IntN(2) == 0 {
			// A rejection ends a subject's story, so only one subject gets any.
			if s.verb, s.request = approve, *known; s.subject == 0 && random.IntN(8) == 0 {
				s.verb = reject
			}
			s.outcome = answer(t, api.NewClient(home.Dir(f.Replicas[replica].State), secret.Value{}), s)
			return s
		}
		reply := bot[replica].Call(http.MethodPost, items, fmt.Sprint(s.subject))
		switch refusal := reply.Refusal(); {
		case reply.Status == http.StatusOK:
			s.outcome = passed
		case strings.Contains(refusal.Message, "rejected"):
			s.outcome, s.request = rejected, refusal.RequestID
		case reply.Status == http.StatusForbidden:
			s.outcome, s.request = queued, refusal.RequestID
			latest[s.subject].Store(&refusal.RequestID)
		}
		return s
	})
	check(t, modelOf(question.next), history)

	counts, arrived := tally(history), map[string]int{}
	for _, seen := range service.Seen() {
		arrived[seen.Body]++
	}
	for subject := range subjects {
		approvals := counts[step{subject, approve, "", done}] + counts[step{subject, approve, "", unknown}]
		if got, passes := arrived[fmt.Sprint(subject)], counts[step{subject, call, "", passed}]; got > approvals || got < passes || passes == 0 && subject > 0 {
			t.Errorf("call %d arrived %d times, after %d approvals and %d passes", subject, got, approvals, passes)
		}
	}
	t.Log(counts)
}

func answer(t *testing.T, person *api.Client, s step) outcome {
	var err error
	if s.verb == approve {
		_, err = api.ApproveRequest.One(t.Context(), person, api.Approve{ID: s.request})
	} else {
		_, err = api.RejectRequest.All(t.Context(), person, api.Reject{ID: s.request})
	}
	switch {
	case err == nil:
		return done
	case errors.Is(err, problem.Conflict):
		return tooLate
	}
	return unknown
}

func TestTheModelOfApprovalsTellsRightFromWrong(t *testing.T) {
	ask, yes, no, pass := step{0, call, "a", queued}, step{0, approve, "a", done}, step{0, reject, "a", done}, step{0, call, "", passed}
	askAnew, maybe := step{0, call, "b", queued}, step{0, approve, "a", unknown}
	for name, c := range map[string]struct {
		steps []step
		right bool
	}{
		"one pass for one approval":            {[]step{ask, ask, yes, pass, askAnew}, true},
		"an unknown approval that took effect": {[]step{ask, maybe, ask, pass}, true},
		"an unknown call that spent it":        {[]step{ask, yes, {0, call, "", unknown}, askAnew}, true},
		"an approval spent twice":              {[]step{ask, yes, pass, pass}, false},
		"an unknown approval spent twice":      {[]step{ask, maybe, pass, pass}, false},
		"a pass with no approval":              {[]step{ask, pass}, false},
		"a pass after a rejection":             {[]step{ask, no, pass}, false},
		"two answers":                          {[]step{ask, yes, no}, false},
		"equal requests that did not merge":    {[]step{ask, askAnew}, false},
		"a lost approval":                      {[]step{ask, yes, askAnew}, false},
		"a spent request that is pending":      {[]step{ask, yes, pass, ask}, false},
	} {
		if got := porcupine.CheckOperations(modelOf(question.next), inOrder(c.steps...)); got != c.right {
			t.Errorf("%s: the model says %v", name, got)
		}
	}
}
