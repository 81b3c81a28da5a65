package clients_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// sendToDoor writes a request as it is, which an HTTP client would tidy.
func sendToDoor(t *testing.T, agent *harness.Agent, line string, headers ...string) harness.Reply {
	t.Helper()
	address := strings.TrimPrefix(agent.Env["PROCURA_URL"], "http://")
	conn, err := net.Dial("tcp", address)
	harness.Must(t, err)
	defer conn.Close()
	harness.Must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	fmt.Fprintf(conn, "%s HTTP/1.1\r\n%s\r\n\r\n", line, strings.Join(append(headers, "Host: "+address), "\r\n"))
	return harness.Read(http.ReadResponse(bufio.NewReader(conn), nil))
}

func TestDoorNeedsTheHandleOfALiveRun(t *testing.T) {
	w, github, agent := githubAgent(t)
	ended := w.Agent("bot")
	w.Procura("revoke", ended.Env["PROCURA_RUN"])
	for name, header := range map[string]string{
		"none":          "Accept: */*",
		"a placeholder": "Authorization: Bearer " + agent.Env["GH_TOKEN"],
		"dead":          "Authorization: Bearer " + ended.Env["PROCURA_TOKEN"],
		"cut short":     "Authorization: Bearer " + agent.Env["PROCURA_TOKEN"][:20],
		"misplaced":     "Cookie: " + agent.Env["PROCURA_TOKEN"],
	} {
		// A stranger does not learn which connectors exist.
		for _, path := range []string{"/proxy/github/user", "/proxy/nothing/user"} {
			reply := sendToDoor(t, agent, "GET "+path, header)
			testenv.Equal(t, name+" "+path, fmt.Sprint(reply.Status, " ", reply.Refusal().Code), "401 invalid_token")
			wantText(t, reply.Refusal().Message, "PROCURA_TOKEN")
		}
	}
	github.Saw(0)
}

func TestDoorRefusesWhatCannotBeForwarded(t *testing.T) {
	w, github, agent := githubAgent(t)
	handle := agent.Env["PROCURA_TOKEN"]
	for _, c := range []struct {
		line    string
		status  int
		message string
	}{
		{"GET /proxy/github/user?key=" + handle, 400, "must not be in the URL"},
		{"GET /proxy/github/users/" + handle, 400, "must not be in the URL"},
		{"GET /proxy/nothing/user", 404, `no connector "nothing"`},
		{"GET /proxy/../healthz", 404, "no connector"},
		{"GET /proxy/github/../slack/api/auth.test", 400, "dot segment"},
		{"GET /proxy/github/users/o/%2e%2e/x", 400, "dot segment"},
		{"GET /proxy/github/users/o/..;a/x", 400, "dot segment"},
		{"GET /proxy/github//stranger.test/", 400, "empty segment"},
		{"DELETE /proxy/github/repos/o/r", 403, "procura approve"},
	} {
		reply := sendToDoor(t, agent, c.line, "Authorization: Bearer "+handle)
		testenv.Equal(t, c.line, reply.Status, c.status)
		wantText(t, reply.Refusal().Message, c.message)
	}
	github.Saw(0)
	if log := fmt.Sprint(w.Audit()); strings.Contains(log, handle) {
		t.Errorf("the audit log holds the handle: %s", log)
	}
}

func TestDoorKeepsTheHandleFromTheUpstream(t *testing.T) {
	w := newWorld(t)
	upstream := w.Upstream(nil, "acme.test", "forge.test")
	w.Configure(`connectors:
  acme: {bases: ["https://acme.test/v2"], auth: {type: header, name: X-Key}, safe_methods: true}
  forge: {bases: ["https://forge.test"], auth: {type: basic}, safe_methods: true}
agents: {bot: {permission_policies: {acme: {}, forge: {}}}}`)
	w.Connect("acme", realMark)
	w.Connect("forge", realMark)
	agent := w.Agent("bot")
	handle := agent.Env["PROCURA_TOKEN"]
	for i, headers := range [][]string{
		{"X-Key: " + handle},
		{"Authorization: Bearer " + handle},
		{"Authorization: token " + handle, "Api-Key: " + handle},
		{"Authorization: " + basic("person", handle), "Proxy-Authorization: " + basic("procura", handle)},
	} {
		testenv.Equal(t, "status", sendToDoor(t, agent, "GET /proxy/acme/items/a%2Fb?q=1", headers...).Status, http.StatusOK)
		seen := upstream.Saw(i + 1)
		testenv.Equal(t, "request", fmt.Sprint(seen.Host, seen.URI, " ", seen.Header), "acme.test/v2/items/a%2Fb?q=1 map[Accept-Encoding:[identity] X-Key:["+realMark+"]]")
	}
	// This template keeps the agent's user name, unless that is the handle.
	sendToDoor(t, agent, "GET /proxy/forge/", "Authorization: "+basic("person", handle))
	testenv.Equal(t, "login", upstream.Saw(5).Header.Get("Authorization"), basic("person", realMark))
	sendToDoor(t, agent, "GET /proxy/forge/", "Authorization: "+basic(handle, ""))
	testenv.Equal(t, "login", upstream.Saw(6).Header.Get("Authorization"), basic("", realMark))
}
