package operations_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/test/harness"
)

func TestAuditFilters(t *testing.T) {
	w := newWorld(t)
	bot, idle := w.bot(), w.Agent("idle")
	bot.Expect(http.StatusOK, "GET", items+"1", "")
	idle.Expect(http.StatusForbidden, "GET", items+"2", "")
	between := time.Now()
	bot.Expect(http.StatusOK, "POST", items+"3", "")
	w.set("TZ", "UTC")
	now := time.Now().UTC()
	for _, c := range []struct {
		want  string
		flags []string
	}{
		{"123", nil},
		{"13", []string{"--agent", "bot"}},
		{"2", []string{"--run", idle.Env["PROCURA_RUN"]}},
		{"123", []string{"--person", w.Status().Owner}},
		{"", []string{"--user", "a stranger"}},
		{"123", []string{"--connector", "acme"}},
		{"", []string{"--connector", "slack"}},
		{"2", []string{"--decision", "deny"}},
		{"3", []string{"--decision", "allow", "--last", "1"}},
		{"3", []string{"--since", between.Format(time.RFC3339Nano)}},
		{"12", []string{"--until", between.Format(time.RFC3339Nano)}},
		{"123", []string{"--since", "2h"}},
		{"", []string{"--until", "2h"}},
		{"123", []string{"--since", strings.ToLower(now.AddDate(0, 0, -2).Format("Monday")) + " 15:00"}},
	} {
		var got []byte
		for _, e := range w.Audit(append(c.flags, "--kind", "http")...) {
			got = append(got, strings.TrimPrefix(e.Path, "/items/")...)
		}
		if string(got) != c.want {
			t.Errorf("%q selects the calls %q, want %q", c.flags, got, c.want)
		}
	}
	harness.Expect(t, w.Try("audit", "--since", "soon"), 2, "--since", `"soon"`)
	harness.Expect(t, w.Try("audit", "--since", "1h", "--until", "2h"), 2, "is before --since")
	harness.Expect(t, w.Try("audit", "--decision", "maybe"), 2, "neither allow nor deny")
	harness.Expect(t, w.Try("audit", "--agent", "nobody"), 0, "no events match")
	lacks(t, w.Procura("audit", "--json").Stdout, token, bot.Env["PROCURA_TOKEN"])
}

func TestFollowPrintsEachEventOnce(t *testing.T) {
	w := newWorld(t)
	agent := w.bot()
	agent.Expect(http.StatusOK, "GET", items+"past", "")
	follow := start(t, w.Command("audit", "--follow", "--kind", "http"))
	follow.await(t, "/items/past")
	agent.Expect(http.StatusOK, "POST", items+"new", "")
	follow.await(t, "/items/new")
	w.Procura("stop")
	result := follow.finish()
	if harness.Expect(t, result, 1, "stopped"); strings.Count(result.Stdout, "/items/") != 2 {
		t.Error(result)
	}
}

// A call that fails must leave one record, and tell the agent why.
func TestEachFailureLeavesOneRecordAndAReason(t *testing.T) {
	w := newWorld(t)
	w.Map("127.0.0.1:1", "down.acme.test")
	w.Configure(acmeConfig + "    hosts: [down.acme.test]")
	bot, idle := w.bot(), w.Agent("idle")
	cases := []struct {
		reply  harness.Reply
		status int
		cause  string
	}{
		{idle.Call("GET", items+"1", ""), http.StatusForbidden, "items:read"},
		{bot.Call("GET", items+"%2e%2e/admin", ""), http.StatusBadRequest, "path"},
		{bot.Call("GET", "https://down.acme.test/", ""), http.StatusBadGateway, "refused"},
	}
	w.acme.Saw(0)
	var events []audit.Event
	harness.Eventually(t, "the last outcome is stored", func() bool {
		events = w.Audit("--kind", "http")
		return events[len(events)-1].Status != 0
	})
	if len(events) != len(cases) {
		t.Fatalf("the log has %v", events)
	}
	for i, c := range cases {
		e, refusal := events[i], c.reply.Refusal()
		if c.reply.Status != c.status || e.Status != c.status || e.CorrelationID != refusal.CorrelationID || e.Reason+e.Error == "" {
			t.Errorf("the agent got %+v, and the log has %#v", c.reply, e)
		}
		contains(t, refusal.Message, c.cause)
	}
}

// Many logins with a valid handle are ordinary load, and not an attack to throttle.
func TestManyTunnelsAtOnce(t *testing.T) {
	w := newWorld(t)
	agent := w.bot()
	var tunnels []net.Conn
	for range 200 {
		tunnels = append(tunnels, agent.Connect("api.acme.test:443", "api.acme.test"))
	}
	for i, tunnel := range tunnels {
		fmt.Fprintf(tunnel, "GET /items/%d HTTP/1.1\r\nHost: api.acme.test\r\n\r\n", i)
		if reply := harness.Read(http.ReadResponse(bufio.NewReader(tunnel), nil)); reply.Status != http.StatusOK {
			t.Fatalf("tunnel %d: %+v", i, reply)
		}
	}
	w.acme.Saw(200)
}
