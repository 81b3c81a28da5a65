package claims_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func botWith(keys string) string {
	return "bot: {hosts: [example.org, third.test], tunnels: [\"db.test:5432\"], permission_policies: {cms: {publish: allow}, web: {write: allow}}, " + keys + "}"
}

func TestEachConstraintHoldsForHandlesAndTokens(t *testing.T) {
	w := newWorld(t, botWith(""))
	const past = "{start: 2020-01-01T00:00:00Z, end: 2020-01-02T00:00:00Z}"
	for _, c := range []struct {
		keys, passes, call string
		status             int
		code, constraint   string
	}{
		{"constraints: {domains_allowed: [example.org]}", "GET https://example.org/", "GET https://third.test/", 403, wrongHost, "domains_allowed"},
		{"constraints: {domains_allowed: [cms.test]}", "GET " + posts, "GET https://third.test/", 403, wrongHost, "domains_allowed"},
		{"constraints: {domains_blocked: [en.wikipedia.org]}", "GET " + posts, "GET https://en.wikipedia.org/", 403, wrongHost, "domains_blocked"},
		{"permission_constraints: {cms: {ip_ranges_allowed: [127.0.0.0/8]}, web: {ip_ranges_allowed: [10.9.8.0/24]}}", "GET " + posts, "GET https://example.org/", 403, violation, "ip_ranges_allowed"},
		{"permission_constraints: {cms.publish: {time_window: " + past + "}}", "GET " + posts, "POST " + publish, 403, "aap_capability_expired", "time_window"},
		{"permission_constraints: {\"cms:read\": {allowed_methods: [get]}}", "GET " + posts, "POST https://cms.test/search", 403, violation, "allowed_methods"},
		{"permission_constraints: {cms.publish: {max_request_size: 3}}", "POST https://cms.test/search", "POST " + publish, 413, violation, "max_request_size"},
		{"constraints: {data_classification_max: internal}", "GET " + posts, "GET https://example.org/", 403, violation, "data_classification_max"},
		{"constraints: {data_classification_max: public}", "", "GET " + posts, 403, violation, "data_classification_max"},
		{"constraints: {allowed_regions: [DE]}", "GET " + posts, "GET https://example.org/", 403, violation, "allowed_regions"},
		{"constraints: {require_encryption: true}", "GET https://example.org/", "GET http://example.org/", 403, violation, "require_encryption"},
		{"context: {network_zone: office}", "GET " + posts, "GET https://example.org/", 403, "aap_invalid_context", "context.network_zone"},
		{"context: {time_window: " + past + "}", "", "GET " + posts, 403, "aap_invalid_context", "context.time_window"},
	} {
		w.declare(botWith(""))
		// Both are older than the constraint, which must bite all the same.
		holders := []*harness.Agent{w.Agent("bot"), w.holding(w.Token("--agent", "bot"))}
		w.declare(botWith(c.keys))
		for _, a := range holders {
			call := func(text string) (method, url, body string) {
				if method, url, _ = strings.Cut(text, " "); method == "POST" {
					body = "four"
				}
				return method, url, body
			}
			if c.passes != "" {
				method, url, body := call(c.passes)
				a.Expect(200, method, url, body)
			}
			method, url, body := call(c.call)
			refusal := w.refused(a, c.status, c.code, method, url, body)
			if text := fmt.Sprint(refusal.Message, refusal.Description); strings.Contains(text, c.constraint) || refusal.GrantURL != "" {
				t.Errorf("%s: the agent was told %+v", c.keys, refusal)
			}
			if e := w.logged(refusal); e.Constraint != c.constraint || len(e.TraceID) != 32 {
				t.Errorf("%s: logged %+v", c.keys, e)
			}
		}
	}
	if pending := w.Requests(); len(pending) > 0 {
		t.Errorf("people were asked for what no grant can give: %+v", pending)
	}
}

func TestSizesHoldWithNoContentLength(t *testing.T) {
	w := newWorld(t, botWith("constraints: {max_request_size: 100 kB, max_response_size: 1 KiB}"))
	agent := w.Agent("bot")
	chunked := func(size int) harness.Reply {
		return harness.Read(agent.Client.Post("https://example.org/", "application/octet-stream", io.MultiReader(strings.NewReader(strings.Repeat("x", size)))))
	}
	if reply := chunked(100_001); reply.Status != 413 || reply.Refusal().Code != violation {
		t.Error(reply)
	}
	w.service.Saw(0)
	if reply := chunked(100_000); reply.Status != 200 || len(w.service.Saw(1).Body) != 100_000 {
		t.Error(reply)
	}
	if reply := agent.Call("GET", "https://cms.test/big", ""); reply.Status != 403 || reply.Refusal().Code != violation {
		t.Error(reply)
	}
	if reply := agent.Call("GET", "https://cms.test/big?chunked", ""); reply.Status != 0 {
		t.Errorf("a reply past the limit was taken for whole: %+v", reply)
	}
}

func TestSignedURLsAreHeldToConstraints(t *testing.T) {
	w := newWorld(t, botWith(""))
	agent := w.Agent("bot")
	link := agent.Expect(302, "GET", "https://cms.test/file", "").Header.Get("Location")
	w.declare(botWith("constraints: {max_requests_per_day: 1}"))
	agent.Expect(200, "GET", link, "")
	w.refused(agent, 429, violation, "GET", link, "")
	w.declare(botWith("constraints: {domains_blocked: [files.test]}"))
	w.refused(agent, 403, wrongHost, "GET", link, "")
}

// open sends a head, and returns the reply to it and what follows.
func open(t *testing.T, conn io.ReadWriter, method, head string) (*http.Response, *bufio.Reader) {
	t.Helper()
	_, err := io.WriteString(conn, method+" "+head+"\r\n\r\n")
	harness.Must(t, err)
	reader := bufio.NewReader(conn)
	reply, err := http.ReadResponse(reader, &http.Request{Method: method})
	harness.Must(t, err)
	return reply, reader
}

func webSocket(t *testing.T, a *harness.Agent) (io.Writer, *bufio.Reader) {
	t.Helper()
	conn := a.Connect("example.org:443", "example.org")
	reply, reader := open(t, conn, "GET", "/socket HTTP/1.1\r\nHost: example.org\r\nConnection: Upgrade\r\nUpgrade: websocket")
	if reply.StatusCode != http.StatusSwitchingProtocols {
		t.Fatal(harness.Read(reply, nil))
	}
	return conn, reader
}

func echoes(conn io.Writer, reader *bufio.Reader, line string) bool {
	_, _ = io.WriteString(conn, line+"\n")
	back, _ := reader.ReadString('\n')
	return back == line+"\n"
}

func TestWebSocketsAreHeldToConstraints(t *testing.T) {
	w := newWorld(t, botWith("constraints: {max_request_size: 10}"))
	agent := w.Agent("bot")
	conn, reader := webSocket(t, agent)
	if !echoes(conn, reader, "12345") || echoes(conn, reader, "12345") {
		t.Error("a WebSocket should carry 10 bytes and no more")
	}
	conn, reader = webSocket(t, agent)
	w.declare(botWith("constraints: {domains_blocked: [example.org]}"))
	if echoes(conn, reader, "1") {
		t.Error("a new constraint left an open WebSocket alone")
	}
}

func TestTunnelsAreHeldToConstraints(t *testing.T) {
	w := newWorld(t, botWith("permission_constraints: {tcp.connect: {max_requests_per_day: 1, max_response_size: 10, ip_ranges_allowed: [127.0.0.0/8]}}"))
	w.Map(echoServer(t), "db.test")
	agent := w.holding(w.Token("--agent", "bot"))
	connect := func(status int) (io.Writer, *bufio.Reader, http.Header) {
		t.Helper()
		conn, authorization := agent.DialProxy()
		reply, reader := open(t, conn, "CONNECT", "db.test:5432 HTTP/1.1\r\nHost: db.test:5432\r\nProxy-Authorization: "+authorization)
		if reply.StatusCode != status {
			t.Fatalf("got %s, want %d", reply.Status, status)
		}
		return conn, reader, reply.Header
	}
	if conn, reader, _ := connect(200); !echoes(conn, reader, "12345") || echoes(conn, reader, "12345") {
		t.Error("a tunnel should return 10 bytes and no more")
	}
	if _, _, header := connect(429); header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	for _, unknowable := range []string{"require_encryption: true", "allowed_methods: [GET]", "ip_ranges_allowed: [10.0.0.0/8]"} {
		w.declare(botWith("constraints: {" + unknowable + "}"))
		connect(403)
	}
}

func TestSandboxedConnectionsAreCounted(t *testing.T) {
	harness.NeedSandbox(t)
	w := newWorld(t, botWith("constraints: {max_requests_per_day: 1}"))
	w.Map(echoServer(t), "db.test")
	const script = `for i in 1 2; do (exec 3<>/dev/tcp/db.test/5432 && echo "echo $i" >&3 && read -r line <&3 && echo "$line"); done; true`
	if out := w.Procura("run", "--agent", "bot", "--", testenv.Program(t, "bash"), "-c", script).Stdout; out != "echo 1\n" {
		t.Errorf("got %q", out)
	}
	contains(t, w.Procura("audit", "--json").Stdout, `"constraint":"max_requests_per_day"`)
}

func echoServer(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	harness.Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go func() {
				defer conn.Close()
				_, _ = io.Copy(conn, conn)
			}()
		}
	}()
	return listener.Addr().String()
}

func TestPurposesNarrowARun(t *testing.T) {
	w := newWorld(t, botWith(`purposes: {research: [search.web, "cms:read"], release: [cms]}`))
	for _, flags := range [][]string{nil, {"--task", "gossip"}} {
		contains(t, w.Try(append([]string{"env", "--agent", "bot"}, flags...)...).Stderr, "release, research", "--task")
	}
	for _, a := range []*harness.Agent{w.Agent("bot", "--task", "research"), w.holding(w.Token("--agent", "bot", "--task", "research"))} {
		a.Expect(200, "GET", posts, "")
		a.Expect(200, "GET", "https://example.org/", "")
		for _, method := range []string{"POST " + publish, "DELETE " + posts, "POST https://example.org/"} {
			method, url, _ := strings.Cut(method, " ")
			if refusal := w.refused(a, 403, "aap_task_mismatch", method, url, ""); refusal.GrantURL != "" || w.logged(refusal).Constraint != "task.purpose" {
				t.Errorf("got %+v", refusal)
			}
		}
	}
	w.Agent("bot", "--task", "release").Expect(200, "POST", publish, "")
}

func TestASubAgentHasWhatBothHave(t *testing.T) {
	w := newWorld(t, botWith("max_depth: 1, permission_constraints: {cms.publish: {max_depth: 0}}"),
		"helper: {hosts: [example.org, en.wikipedia.org], permission_policies: {cms: {publish: allow}}, permission_constraints: {cms.read: {allowed_methods: [GET]}}}")
	parent := w.Agent("bot")
	helper, _ := w.child(parent, "helper")
	helper.Expect(200, "GET", "https://example.org/", "")
	w.refused(helper, 403, violation, "POST", "https://cms.test/search", "")
	w.refused(helper, 403, "aap_excessive_delegation", "POST", publish, "")
	parent.Expect(200, "POST", publish, "")
	_, result := w.child(helper, "helper")
	contains(t, result.Stderr, "nested 1 deep at most")

	w.declare(botWith(""), "helper: {hosts: [example.org, en.wikipedia.org]}")
	claims := harness.ClaimsOf(t, w.worker().Exchange(helper.Env["PROCURA_TOKEN"], "scope", "web.read"))
	if got := fmt.Sprint(claims.Capabilities[0].Constraints.DomainsAllowed); got != "[example.org]" {
		t.Errorf("the sub-agent's claims have the domains %s", got)
	}
}

func TestPeopleSeeTheLimits(t *testing.T) {
	w := newWorld(t, botWith(`max_depth: 2, permission_constraints: {search.web: {max_requests_per_hour: 50, domains_blocked: [third.test]}},
    oversight: {requires_human_approval_for: [cms.publish]}, purposes: {research: [web], release: [cms]}`))
	shown := []string{"max_depth", "constraints on search.web", "max_requests_per_hour: 50, domains_blocked: [third.test]", "requires_human_approval_for: [cms.publish]", "purpose release"}
	contains(t, w.Procura("policy", "show", "bot").Stdout, shown...)
	w.Owner().Get("/agents/bot").Expect(t, 200, shown...)
	for _, line := range harness.List[api.PolicyLine](w.World, "policy", "show", "bot") {
		if line.Action == "cms.publish" && fmt.Sprint(line.Ruling, line.Purposes) != "{ask oversight} [release]" || line.Action == "web.read" && len(line.Limits) != 1 {
			t.Errorf("got %+v", line)
		}
	}
	contains(t, w.Procura("policy", "check", "bot", "POST", publish).Stdout, "ask: ", "from oversight")
	contains(t, w.Procura("policy", "check", "bot", "GET", "https://third.test").Stdout, "deny: ", "breaks the constraint domains_blocked", "max_requests_per_hour: 50")
	contains(t, w.Procura("policy", "check", "bot", "GET", posts, "--task", "research").Stdout, "never: ", "outside the task's purpose")
}

func TestASlipInTheLimitsIsAnError(t *testing.T) {
	w := newWorld(t, botWith(""))
	for keys, want := range map[string]string{
		"constraints: {max_request_per_hour: 5}":                      "max_requests_per_hour",
		"constraints: {max_requests_per_hour: 0}":                     "1 or more",
		"constraints: {max_request_size: large}":                      "number of bytes",
		`constraints: {domains_allowed: ["*.example.org"]}`:           "no port or wildcard",
		"constraints: {domains_allowed: []}":                          "one or more host names",
		"constraints: {time_window: {start: 2030-01-01, end: later}}": "time with its zone",
		"permission_constraints: {cms.publsh: {}}":                    "cms.publish",
		"oversight: {requires_human_approval_for: [cms.Publish]}":     "names no permission",
		"oversight: {level: strict}":                                  "oversight.level must be",
		"purposes: {research: [\"cms:reed\"]}":                        "cms:read",
		"max_depth: 11":                                               "max_depth must be 0 to 10",
	} {
		w.write(botWith(keys))
		contains(t, w.Status().ConfigError, "procura.yaml:", "agents.bot", want)
	}
}
