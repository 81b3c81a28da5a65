package mcp_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// fleet is reviewed with three replicas, which take the requests in turn.
func fleet(t *testing.T) (*world, *harness.Fleet) {
	t.Parallel()
	f := harness.NewFleet(t, 3)
	w := &world{World: f.World, notes: newNotes(stateful)}
	w.upstream = w.Upstream(w.notes.ServeHTTP, "mcp.acme.test")
	w.Configure(declared + agents)
	f.Start().Connect("notes", key)
	w.approve()
	return w, f
}

func TestEveryFeatureWorksWhenEachRequestLandsOnAnotherReplica(t *testing.T) {
	w, _ := fleet(t)
	for _, token := range []string{w.handle("free"), w.Token("--agent", "free", "--resource", w.url())} {
		for _, ours := range []string{stateless, stateful} {
			c := w.client(token, ours)
			session := c.call("whoami", `{}`).text
			contains(t, session, "key in session ")
			for range 4 {
				c.expect("whoami", `{}`, session)
			}
			c.expect("interview", `{}`, "green and sampled")
			usePromptsAndResources(t, w, c)
			hearProgressAndLogsScrubbed(t, c, ours)
			cancelACall(t, w, c)
			c.await("tools changed", func() { w.notes.describeSearch("Finds notes.") })
		}
	}
}

func TestClientsRecoverFromTheDeathOfTheirSessionsReplica(t *testing.T) {
	w, f := fleet(t)
	const ping = `{"jsonrpc":"2.0","id":1,"method":"ping"}`
	handle, other := w.handle("free"), w.handle("free")
	at := func(i int) string { return f.Replicas[i].URL() + "/mcp/notes" }
	id := session(t, at(1), handle)
	status(t, post(t, at(2), handle, ping, id), http.StatusOK)
	status(t, post(t, at(2), other, ping, id), http.StatusNotFound, "no such session")
	status(t, post(t, at(2), other, ping, id, "Procura-Mcp-Call: notes "+handle), http.StatusNotFound, "no such session")

	var paused struct {
		Result struct{ RequestState string }
	}
	harness.Must(t, json.Unmarshal([]byte(status(t, callRaw(t, at(0), handle, "interview", `"arguments":{}`), http.StatusOK).Body), &paused))
	contains(t, paused.Result.RequestState, "replica_")
	c := w.client(handle, stateless)
	c.expect("search", `{"query":"tea"}`, "found tea")

	// Only a replica that is new can be sure to own nothing.
	f.Replicas[0].Kill()
	f.Replicas[0].Start()
	f.Replicas[1].Kill()
	f.Replicas[2].Kill()
	calls := w.sent(`"tools/call"`)
	status(t, post(t, at(0), handle, ping, id), http.StatusNotFound, "Begin another with initialize")
	retry := `"arguments":{},"inputResponses":{},"requestState":"` + paused.Result.RequestState + `"`
	status(t, callRaw(t, at(0), handle, "interview", retry), http.StatusBadRequest, "Make the call afresh")
	testenv.Equal(t, "calls that reached the server", w.sent(`"tools/call"`), calls)
	c.expect("search", `{"query":"tea"}`, "found tea")
	testenv.Equal(t, "a new session", strings.HasPrefix(w.client(handle, stateful).call("whoami", `{}`).text, "key in"), true)
}
