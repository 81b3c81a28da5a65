// Package batches_test sends batches, and parameters that raise a call's effect, through the real binary.
package batches_test

import (
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	token  = "RealTokenOfThePerson0123456789"
	asJSON = "Content-Type: application/json"
)

type service struct {
	*harness.World
	upstream *harness.Upstream
	agent    *harness.Agent
}

// start takes the agent's mapping in procura.yaml, and the connectors to connect.
func start(t *testing.T, agent string, connectors ...string) service {
	t.Helper()
	t.Parallel()
	s := service{World: harness.New(t)}
	s.upstream = s.Upstream(answerParts, "gmail.googleapis.com", "www.googleapis.com", "storage.googleapis.com", "graph.microsoft.com")
	s.Configure("approvals: {hold: 1ms}\nagents: {bot: {" + agent + "}}")
	for _, name := range connectors {
		s.Connect(name, token)
	}
	s.agent = s.Agent("bot")
	return s
}

// refuses checks a refusal, and that the service saw nothing of the call.
func (s service) refuses(status int, reason, method, url, body string, headers ...string) {
	s.T.Helper()
	before := len(s.upstream.Seen())
	reply := s.agent.Call(method, url, body, headers...)
	if reply.Status != status || !strings.Contains(reply.Refusal().Message, reason) || len(s.upstream.Seen()) != before {
		s.T.Errorf("%s %s %.300q: got %d %s, want %d with %q and nothing sent", method, url, body, reply.Status, reply.Body, status, reason)
	}
}

var contains = harness.Contains

var lacks = harness.Lacks
