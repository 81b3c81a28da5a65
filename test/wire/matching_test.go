package wire_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httptrace"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// Guards against a CONNECT, a TLS server name and a Host header that name different hosts.
func TestEveryNameOfTheHostMustAgree(t *testing.T) {
	s := newStage(t, nil)
	for _, host := range []string{"api.acme.test", "tunnel.test"} {
		if err := s.agent.Connect(host+":443", "web.test").Handshake(); err == nil {
			t.Errorf("a connection to %s took another server name", host)
		}
	}
	each(t, s.proxyWays(), func(t *testing.T, w way) {
		for _, host := range []string{"web.test", "www.acme.test", "api.acme.test:8443"} {
			r := request(t, "GET", api+"/items", nil)
			r.Host = host
			testenv.Equal(t, host, w.open(t, r).StatusCode, 421)
		}
	})
	testenv.Equal(t, "a whole URL", s.raw("GET https://web.test/items HTTP/1.1\r\nHost: api.acme.test\r\n\r\n").Status, 421)
	s.upstream.Saw(0)
	harness.Eventually(t, "both handshakes are on record", func() bool {
		return strings.Count(s.Procura("audit", "--json").Stdout, "is not the host of the CONNECT") == 2
	})
}

// Guards against slipping past a rule with capitals, a final dot or a port.
func TestSpellingsOfAHostGetOneVerdict(t *testing.T) {
	s := newStage(t, nil)
	for _, host := range []string{"API.Acme.Test.", "api.acme.test.:443", "api.acme.test:0443"} {
		conn := s.agent.Connect("API.Acme.Test.:443", "api.acme.test")
		fmt.Fprintf(conn, "GET /admin HTTP/1.1\r\nHost: %s\r\n\r\n", host)
		testenv.Equal(t, host, fmt.Sprint(harness.Read(http.ReadResponse(bufio.NewReader(conn), nil)).Refusal().Permissions), "[admin:all]")
	}
	s.upstream.Saw(0)
	s.agent.Expect(200, "GET", "https://API.Acme.Test./items", "")
	testenv.Equal(t, "Host", s.upstream.Saw(1).Host, "api.acme.test")
}

// Guards against a wildcard that covers a neighbour's name, or a whole top-level domain.
func TestWildcardCoversOnlyHostsBelowIt(t *testing.T) {
	s := newStage(t, nil)
	for _, host := range []string{"evilwild.test", "a.wild.test:8443"} {
		s.agent.Expect(403, "GET", "https://"+host+"/", "")
	}
	s.upstream.Saw(0)
	s.agent.Expect(200, "GET", "https://a.wild.test/", "")
	for host, why := range map[string]string{"*.com": "top-level domain", "*.github.io": "anyone can register"} {
		cmd := s.Command("connect", "wide", "--token-stdin", "--host", host)
		cmd.Stdin = strings.NewReader(token)
		result := harness.Finish(cmd)
		testenv.Equal(t, "the exit status", result.Status, 1)
		contains(t, result.Stderr, why)
	}
}

// Guards against leaving an allowed prefix by dot segments, however they are written.
func TestDotSegmentsAreRefused(t *testing.T) {
	s := newStage(t, nil)
	each(t, s.allWays(), func(t *testing.T, w way) {
		for _, dots := range []string{"..", "%2e%2e", ".%2E", "%252e%252e", "..;a", "%EF%BC%8E%EF%BC%8E", "a%2f..%2f..", "..%5c"} {
			testenv.Equal(t, dots, w.expect(t, 400, "GET", api+"/pub/"+dots+"/admin", "").Refusal().Code, "ambiguous_request")
		}
	})
	s.upstream.Saw(0)
}

// Guards against decoding escapes on the way, and against not decoding them for matching.
func TestEscapesAreMatchedDecodedAndSentUnchanged(t *testing.T) {
	s := newStage(t, nil)
	each(t, s.allWays(), func(t *testing.T, w way) {
		w.expect(t, 200, "GET", api+"/pub/a%2Fb%2f%61?q=%2f+%20", "")
		contains(t, w.expect(t, 403, "GET", api+"/%61dmin", "").Body, "admin:all")
		testenv.Equal(t, "the target", s.last().URI, "/pub/a%2Fb%2f%61?q=%2f+%20")
	})
	s.upstream.Saw(4)
}

// Guards against a POST that the upstream would turn into a DELETE.
func TestMethodOverridesAreRefused(t *testing.T) {
	s := newStage(t, nil)
	each(t, s.allWays(), func(t *testing.T, w way) {
		w.expect(t, 403, "DELETE", api+"/pub/a", "")
		w.expect(t, 403, "POST", api+"/pub/a", "", "X-HTTP-Method-Override: DELETE")
		w.expect(t, 403, "POST", api+"/pub/a", "", "X_Method_Override: DELETE")
		w.expect(t, 403, "POST", api+"/pub/a?_method=DELETE", "")
		w.expect(t, 403, "POST", api+"/pub/a", "a=1&%5fmethod=DELETE", "Content-Type: application/x-www-form-urlencoded")
	})
	s.upstream.Saw(0)
}

// Guards against judging Slack by the HTTP method, which it ignores.
func TestSlackIsJudgedByItsOwnMethods(t *testing.T) {
	s := newStage(t, nil)
	s.extend("", "slack: {write: deny}")
	s.Connect("slack", botToken)
	contains(t, s.agent.Expect(403, "GET", "https://slack.com/api/chat.postMessage?channel=C1&text=hi", "").Body, "chat:write")
	s.upstream.Saw(0)
	s.agent.Expect(200, "POST", "https://slack.com/api/conversations.history", "channel=C1")
}

// Guards against a mutation hidden behind an alias, a fragment, a batch, an operation's name or a hash.
func TestGraphQLHidesNoMutation(t *testing.T) {
	s := newStage(t, nil)
	s.extend("", "github: {write: allow}")
	s.Connect("github", "ghp_"+core+"0123456789012345678901")
	const url, json, field = "https://api.github.com/graphql", "Content-Type: application/json", `deleteIssue(input: {issueId: 1}) {clientMutationId}`
	for _, body := range []string{
		`{"query": "mutation {x: ` + field + `}"}`,
		`{"query": "mutation {...F} fragment F on Mutation {` + field + `}"}`,
		`[{"query": "{viewer {login}}"}, {"query": "mutation {` + field + `}"}]`,
		`{"query": "query A {viewer {login}} mutation B {` + field + `}", "operationName": "B"}`,
	} {
		contains(t, s.agent.Expect(403, "POST", url, body, json).Body, "issues:delete")
	}
	s.agent.Expect(403, "POST", url, `{"extensions": {"persistedQuery": {"version": 1, "sha256Hash": "ab"}}}`, json)
	s.upstream.Saw(0)
	s.agent.Expect(200, "POST", url, `{"query": "{viewer {login}}"}`, json)
}

// Guards against a denied call wrapped in a batch.
func TestBatchEndpointsAreUnknown(t *testing.T) {
	s := newStage(t, nil)
	for _, reply := range []harness.Reply{
		s.agent.Expect(403, "POST", api+"/$batch", `{"requests": [{"method": "DELETE", "url": "/pub/a"}]}`, "Content-Type: application/json"),
		s.agent.Expect(403, "POST", api+"/batch", "--b\r\nContent-Type: application/http\r\n\r\nDELETE /pub/a\r\n--b--\r\n", "Content-Type: multipart/mixed; boundary=b"),
	} {
		testenv.Equal(t, "the permissions", fmt.Sprint(reply.Refusal().Permissions), "[unknown]")
	}
	s.upstream.Saw(0)
}

// Guards against a second host that gets the credential but not the rules.
func TestRulesHoldOnEveryBase(t *testing.T) {
	s := newStage(t, nil)
	contains(t, s.agent.Expect(403, "GET", "https://www.acme.test/acme/admin", "").Body, "admin:all")
	s.agent.Expect(403, "GET", "https://www.acme.test/other/items", "")
	s.upstream.Saw(0)
	s.agent.Expect(200, "GET", "https://www.acme.test/acme/items", "")
	testenv.Equal(t, "the credential", s.upstream.Saw(1).Header.Get("Authorization"), "Bearer "+token)
}

// Guards against reaching this machine through an allowed host. Package upstream checks names that resolve to it.
func TestAllowedLoopbackAddressIsRefused(t *testing.T) {
	s := newStage(t, nil)
	var connections atomic.Int64
	own := httptest.NewUnstartedServer(http.NotFoundHandler())
	own.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	own.Start()
	defer own.Close()
	address := own.Listener.Addr().String()
	s.rewrite("[web.test,", fmt.Sprintf("[web.test, %q,", address))
	for _, scheme := range []string{"http://", "https://"} {
		testenv.Equal(t, scheme, s.agent.Expect(403, "GET", scheme+address+"/", "").Refusal().Code, "address_not_allowed")
	}
	testenv.Equal(t, "connections", connections.Load(), 0)
}

// Guards against a verdict that is fixed when a connection opens.
func TestOpenConnectionIsJudgedAfresh(t *testing.T) {
	s := newStage(t, nil)
	ways := s.allWays()
	expectAll := func(status int, reused bool) {
		for _, w := range ways {
			r := request(t, "GET", api+"/items", nil)
			r = r.WithContext(httptrace.WithClientTrace(r.Context(), &httptrace.ClientTrace{GotConn: func(info httptrace.GotConnInfo) {
				testenv.Equal(t, w.name+" reused its connection", info.Reused, reused)
			}}))
			testenv.Equal(t, w.name, harness.Read(w.open(t, r), nil).Status, status)
		}
	}
	expectAll(200, false)
	s.rewrite("acme: {write: allow}", "acme: {read: deny}")
	expectAll(403, true)
	s.rewrite("", "")
	expectAll(200, true)
	s.revoke()
	expectAll(401, true)
	s.upstream.Saw(8)
}

// Guards against requests that ride unchecked in an upgraded connection or in another request's body.
func TestNoRequestRidesOnAnother(t *testing.T) {
	s := newStage(t, nil)
	const host, smuggled = " HTTP/1.1\r\nHost: api.acme.test\r\n", "GET /admin HTTP/1.1\r\nHost: api.acme.test\r\n\r\n"
	testenv.Equal(t, "two lengths", s.raw("PUT /files/a"+host+"Content-Length: 0\r\nContent-Length: 44\r\n\r\n"+smuggled).Status, 400)
	testenv.Equal(t, "an unknown framing", s.raw("PUT /files/a"+host+"Transfer-Encoding: xchunked\r\n\r\n").Status, 501)
	testenv.Equal(t, "a CONNECT inside", s.raw("CONNECT api.acme.test:443"+host+"\r\n").Status, 403)
	testenv.Equal(t, "a long head", s.raw("GET /items"+host+"X: "+strings.Repeat("x", 64<<10)+"\r\n\r\n").Status, 431)
	s.upstream.Saw(0)

	for i, first := range []string{
		"GET /items" + host + "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n\r\n",
		"GET /items" + host + "Connection: Upgrade\r\nUpgrade: websocket\r\n\r\n", // which the upstream declines
		"PUT /files/a" + host + "Content-Length: 49\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
	} {
		conn := s.agent.Connect("api.acme.test:443", "api.acme.test")
		fmt.Fprint(conn, first+smuggled)
		replies := bufio.NewReader(conn)
		testenv.Equal(t, first, harness.Read(http.ReadResponse(replies, nil)).Status, 200)
		if second := harness.Read(http.ReadResponse(replies, nil)); second.Status != 403 && second.Status != 0 {
			t.Errorf("the request after %q got status %d", first, second.Status)
		}
		if seen := s.upstream.Saw(i + 1); seen.Body != "" || seen.Header.Get("Upgrade") == "h2c" {
			t.Errorf("the upstream saw %+v", seen)
		}
	}
}
