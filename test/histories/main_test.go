// Package histories_test records what concurrent callers see of three replicas, one of which is killed meanwhile,
// and has porcupine check that a single broker, taking one step at a time, could have answered the same.
package histories_test

import (
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	items = "https://api.acme.test/items"

	connectors = "\napprovals: {hold: 0s}" + harness.Acme
)

func start(t *testing.T, agents string) (*harness.Fleet, *harness.Upstream) {
	t.Parallel()
	f := harness.NewFleet(t, 3)
	service := f.Upstream(nil, "api.acme.test")
	f.Configure(connectors + agents)
	f.Start().Connect("acme", "acme-real-0123456789abcdefghij")
	return f, service
}

// pinned returns an agent's way to each replica.
func pinned(f *harness.Fleet, a *harness.Agent) (ways []*harness.Agent) {
	for _, r := range f.Replicas {
		ways = append(ways, r.Pin(a))
	}
	return ways
}

// outcome is what a caller learns.
type outcome string

// unknown is any failure: the step may have taken effect, or may yet.
const unknown outcome = "unknown"

// step is one operation on one subject. Steps on different subjects have no bearing on each other.
type step struct {
	subject int
	verb    string
	request string
	outcome outcome
}

// record has eight callers take steps. Half way, the first replica is killed, and is then called no more.
func record(f *harness.Fleet, steps int64, take func(random *rand.Rand, replica int) step) (history []porcupine.Operation) {
	var mu sync.Mutex
	var taken, dead atomic.Int64
	var callers sync.WaitGroup
	began := time.Now()
	for caller := range 8 {
		callers.Go(func() {
			random := rand.New(rand.NewPCG(uint64(caller), 1))
			for n := taken.Add(1); n <= steps; n = taken.Add(1) {
				replica := int(dead.Load())
				replica += random.IntN(len(f.Replicas) - replica)
				if n == steps/2 {
					f.Replicas[0].Kill()
					dead.Store(1)
					replica = 0 // so that every history has an unknown outcome
				}
				op := porcupine.Operation{ClientId: caller, Call: int64(time.Since(began))}
				s := take(random, replica)
				if op.Input, op.Return = s, int64(time.Since(began)); s.outcome == unknown {
					op.Return = math.MaxInt64
					time.Sleep(50 * time.Millisecond) // each one doubles the checker's work
				}
				mu.Lock()
				history = append(history, op)
				mu.Unlock()
			}
		})
	}
	callers.Wait()
	return history
}

// modelOf makes a model from the states in which a step can leave one subject. There is none after a step that cannot be.
func modelOf[State comparable](next func(State, step) []State) porcupine.Model {
	model := porcupine.NondeterministicModel{
		Partition: func(history []porcupine.Operation) (parts [][]porcupine.Operation) {
			for _, op := range history {
				subject := op.Input.(step).subject
				for len(parts) <= subject {
					parts = append(parts, nil)
				}
				parts[subject] = append(parts[subject], op)
			}
			return parts
		},
		Init: func() []any { return []any{*new(State)} },
		Step: func(state, input, _ any) (states []any) {
			for _, s := range next(state.(State), input.(step)) {
				states = append(states, s)
			}
			return states
		},
	}
	return model.ToModel()
}

func check(t *testing.T, model porcupine.Model, history []porcupine.Operation) {
	t.Helper()
	if result := porcupine.CheckOperationsTimeout(model, history, time.Minute); result != porcupine.Ok {
		t.Errorf("the history is %s: %+v", result, history)
	}
}

// tally counts the steps of a history by subject, verb and outcome.
func tally(history []porcupine.Operation) map[step]int {
	counts := map[step]int{}
	for _, op := range history {
		s := op.Input.(step)
		s.request = ""
		counts[s]++
	}
	return counts
}

// inOrder is the history of steps that were taken one after the other.
func inOrder(steps ...step) (history []porcupine.Operation) {
	for i, s := range steps {
		op := porcupine.Operation{Input: s, Call: int64(2 * i), Return: int64(2*i + 1)}
		if s.outcome == unknown {
			op.Return = math.MaxInt64
		}
		history = append(history, op)
	}
	return history
}
