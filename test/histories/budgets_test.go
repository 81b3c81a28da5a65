package histories_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/anishathalye/porcupine"

	"github.com/procura-broker/procura/test/harness"
)

const limited outcome = "limited"

// budgets models subjects that each may make a number of calls. The state is how many have been counted.
func budgets(limits ...int) porcupine.Model {
	return modelOf(func(counted int, s step) []int {
		switch room := counted < limits[s.subject]; {
		case s.outcome == passed && room:
			return []int{counted + 1}
		case s.outcome == unknown && room:
			return []int{counted, counted + 1}
		case s.outcome != passed && !room:
			return []int{counted}
		}
		return nil
	})
}

func limitedAgents(limits ...int) string {
	text := []byte("agents:\n")
	for i, limit := range limits {
		text = fmt.Appendf(text, "  bot%d: {permission_policies: {acme: {}}, constraints: {max_requests_per_day: %d}}\n", i, limit)
	}
	return string(text)
}

func TestBudgetsAreLinearizable(t *testing.T) {
	limits := []int{5, 40, 70, 85} // of about 120 calls each, so some run out before the kill and some after
	f, service := start(t, limitedAgents(limits...))
	var bots [][]*harness.Agent
	for i := range limits {
		bots = append(bots, pinned(f, f.Agent(fmt.Sprint("bot", i))))
	}
	harness.Within(harness.Day)
	history := record(f, 480, func(random *rand.Rand, replica int) step {
		s := step{subject: random.IntN(len(limits)), verb: call, outcome: unknown}
		switch bots[s.subject][replica].Call(http.MethodGet, fmt.Sprint(items, "?bot=", s.subject), "").Status {
		case http.StatusOK:
			s.outcome = passed
		case http.StatusTooManyRequests:
			s.outcome = limited
		}
		return s
	})
	check(t, budgets(limits...), history)

	counts, arrived := tally(history), map[string]int{}
	for _, seen := range service.Seen() {
		arrived[seen.URI]++
	}
	for subject, limit := range limits {
		if got := arrived[fmt.Sprint("/items?bot=", subject)]; got > limit || got < counts[step{subject, call, "", passed}] || got == 0 {
			t.Errorf("%d calls arrived under a limit of %d", got, limit)
		}
	}
	t.Log(counts)
}

func TestTheModelOfBudgetsTellsRightFromWrong(t *testing.T) {
	pass, refuse, maybe := step{outcome: passed}, step{outcome: limited}, step{outcome: unknown}
	for name, c := range map[string]struct {
		steps []step
		right bool
	}{
		"spent to the last call":               {[]step{pass, pass, refuse}, true},
		"an unknown call that counted":         {[]step{pass, maybe, refuse}, true},
		"an unknown call that did not":         {[]step{pass, maybe, pass, refuse}, true},
		"overspent":                            {[]step{pass, pass, pass}, false},
		"refused with room left":               {[]step{pass, refuse}, false},
		"an unknown call that counted in part": {[]step{pass, maybe, refuse, pass}, false},
	} {
		if got := porcupine.CheckOperations(budgets(2), inOrder(c.steps...)); got != c.right {
			t.Errorf("%s: the model says %v", name, got)
		}
	}
}

func TestAReplicaThatFallsSilentDoesNotKeepABudgetLocked(t *testing.T) {
	const limit = 200
	f, service := start(t, limitedAgents(limit))
	bot := pinned(f, f.Agent("bot0"))
	harness.Within(harness.Day)
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			for range limit / 10 {
				bot[0].Call(http.MethodGet, items, "")
			}
		})
	}
	harness.Eventually(t, "the first replica is busy", func() bool { return len(service.Seen()) > 10 })
	f.Replicas[0].Link.Blackhole()
	var statuses []int
	harness.Eventually(t, "another replica has spent the rest", func() bool {
		for range 20 {
			statuses = append(statuses, bot[1].Call(http.MethodGet, items, "").Status)
		}
		return slices.Contains(statuses, http.StatusTooManyRequests)
	})
	f.Replicas[0].Link.Mend()
	callers.Wait()
	if got := len(service.Seen()); got > limit || got < limit-16 {
		t.Errorf("%d calls arrived under a limit of %d; the other replica answered %v", got, limit, statuses)
	}
}
