package wire_test

import (
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const (
	botToken = "xoxb-1111-2222-" + core + "bot0123456789"
	appToken = "xapp-1-A111-2222-" + core + "app0123456789"
	key      = "1234:" + core + "-abcdefghij"
)

const templates = `bearer: {bases: [https://bearer.auth.test], auth: {type: bearer, env: BEARER}}
header: {bases: [https://header.auth.test], auth: {type: header, name: X-Key, value: "Token {secret}", env: HEADER}}
basic: {bases: [https://basic.auth.test], auth: {type: basic, username: bot, env: BASIC}}
query: {bases: [https://query.auth.test], auth: {type: query, name: key, env: QUERY}}
path: {bases: [https://path.auth.test], auth: {type: path, value: "/bot{secret}", env: IN_PATH}}`

func (s *stage) connectTemplates() {
	names := []string{"bearer", "header", "basic", "query", "path"}
	s.extend(templates, strings.Join(names, ": {write: allow}\n")+": {write: allow}")
	for _, name := range names {
		s.Connect(name, key)
	}
	s.newRun()
}

func basic(user, password string) string {
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(user+":"+password))
}

func credentialsIn(uri string, h http.Header) string {
	return fmt.Sprintf("%s|%s|%s", uri, h.Get("Authorization"), h.Get("X-Key"))
}

func TestEveryTemplatePutsTheSecretInItsPlace(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, credentialsIn(r.RequestURI, r.Header)) })
	s.connectTemplates()
	env := s.agent.Env
	for _, c := range []struct{ name, target, header, want string }{
		{"bearer", "/a", "Authorization: Bearer " + env["BEARER"], "/a|Bearer " + key + "|"},
		{"header", "/a", "X-Key: Token " + env["HEADER"], "/a||Token " + key},
		{"basic", "/a", "Authorization: " + basic("someone", env["BASIC"]), "/a|" + basic("bot", key) + "|"},
		{"query", "/a?key=" + env["QUERY"] + "&q=1", "Accept: */*", "/a?q=1&key=" + url.QueryEscape(key) + "||"},
		{"path", "/bot" + env["IN_PATH"] + "/a", "Accept: */*", "/bot" + key + "/a||"},
	} {
		check := func(reply harness.Reply) {
			testenv.Equal(t, c.name, credentialsIn(s.last().URI, s.last().Header), c.want)
			expectNoSecret(t, c.name+"'s echo", reply.Body)
		}
		for _, w := range s.proxyWays() {
			check(w.expect(t, 200, "GET", "https://"+c.name+".auth.test"+c.target, "", c.header))
		}
		direct := way{Agent: harness.NewAgent(t, env)}
		direct.Transport.Proxy = nil
		check(direct.expect(t, 200, "GET", env["PROCURA_URL"]+"/proxy/"+c.name+c.target, "", "Authorization: Bearer "+env["PROCURA_TOKEN"]))
	}
}

// Guards against swapping a placeholder wherever the agent puts it, and against refusing one that is only quoted.
func TestPlaceholderElsewhereStaysText(t *testing.T) {
	s := newStage(t, nil)
	body := `{"messages":["my token is ` + s.placeholder + `"]}`
	each(t, s.allWays(), func(t *testing.T, w way) {
		for _, target := range []string{"/chat?q=" + s.placeholder, "/pub/" + s.placeholder} {
			w.expect(t, 200, "POST", api+target, body, "Content-Type: application/json", "User-Agent: "+s.placeholder, "Authorization: Bearer "+s.placeholder)
			seen := s.last()
			testenv.Equal(t, "the request", seen.URI+seen.Header.Get("User-Agent")+seen.Body, target+s.placeholder+body)
			testenv.Equal(t, "the credential", seen.Header.Get("Authorization"), "Bearer "+token)
		}
	})
	s.agent.Expect(200, "GET", "https://web.test/", "", "Authorization: Bearer "+s.placeholder)
	testenv.Equal(t, "on another host", s.last().Header.Get("Authorization"), "Bearer "+s.placeholder)
}

func TestAgentsOwnCredentialsAreDropped(t *testing.T) {
	s := newStage(t, nil)
	each(t, s.allWays(), func(t *testing.T, w way) {
		for contentType, bodies := range map[string][2]string{
			"application/x-www-form-urlencoded": {"token=theirs&a=1", "a=1"},
			"application/json":                  {`{"token":"theirs","a":1}`, `{"a":1}`},
			"multipart/form-data; boundary=b": {
				"--b\r\nContent-Disposition: form-data; name=\"token\"\r\n\r\ntheirs\r\n--b\r\nContent-Disposition: form-data; name=\"a\"\r\n\r\n1\r\n--b--\r\n", `name="a"`,
			},
		} {
			w.expect(t, 200, "POST", api+"/pub/a?access_token=theirs&q=1&TOKEN=theirs", bodies[0], "Content-Type: "+contentType,
				"Authorization: Bearer theirs", "Cookie: session=theirs", "X-Acme-Session: theirs", "Proxy-Authorization: theirs")
			seen := s.last()
			testenv.Equal(t, "the request", credentialsIn(seen.URI, seen.Header), "/pub/a?q=1|Bearer "+token+"|")
			contains(t, seen.Body, bodies[1])
			if text := fmt.Sprint(seen); strings.Contains(text, "theirs") || strings.Contains(text, w.Env["PROCURA_TOKEN"]) {
				t.Errorf("the upstream saw %s", text)
			}
		}
	})
}

// Guards against TRACE, whose reply repeats the request's headers.
func TestTraceIsRefusedWhereAnyMethodIsAllowed(t *testing.T) {
	s := newStage(t, nil)
	s.connectTemplates()
	each(t, s.proxyWays(), func(t *testing.T, w way) {
		w.expect(t, 403, "TRACE", "https://bearer.auth.test/", "")
		w.expect(t, 403, "TRACK", "https://bearer.auth.test/", "")
		w.expect(t, 400, "trace", "https://bearer.auth.test/", "")
	})
	s.upstream.Saw(0)
	s.agent.Expect(200, "PROPFIND", "https://bearer.auth.test/", "")
}

// Guards against following a redirect with the credential.
func TestRedirectIsRelayedAndJudgedAnew(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		if to := r.URL.Query().Get("to"); to != "" {
			http.Redirect(w, r, to, http.StatusFound)
		}
	})
	for i, w := range s.allWays() {
		testenv.Equal(t, w.name, w.expect(t, 302, "GET", api+"/go?to=https://evilwild.test/x", "").Header.Get("Location"), "https://evilwild.test/x")
		s.upstream.Saw(i + 1)
	}
	s.agent.Client.CheckRedirect = nil
	s.agent.Expect(403, "GET", api+"/go?to=https://evilwild.test/x", "")
	s.upstream.Saw(5)
	s.agent.Expect(200, "GET", api+"/go?to=https://web.test/x", "")
	testenv.Equal(t, "the host", s.upstream.Saw(7).Host, "web.test")
	expectNoSecret(t, "the second request", fmt.Sprint(s.last()))
}

// Guards against Slack's SDK, which repeats its token in the form.
func TestSlackTokenInTheFormIsDropped(t *testing.T) {
	s := newStage(t, nil)
	s.extend("", "slack: {write: allow}")
	s.Connect("slack", botToken)
	s.newRun()
	placeholder := s.agent.Env["SLACK_BOT_TOKEN"]
	each(t, s.proxyWays(), func(t *testing.T, w way) {
		w.expect(t, 200, "POST", "https://slack.com/api/chat.postMessage", "token="+placeholder+"&text="+placeholder,
			"Authorization: Bearer "+placeholder, "Content-Type: application/x-www-form-urlencoded")
		seen := s.last()
		testenv.Equal(t, "the form", seen.Body, "text="+placeholder)
		testenv.Equal(t, "its length", seen.ContentLength, int64(len(seen.Body)))
		testenv.Equal(t, "the credential", seen.Header.Get("Authorization"), "Bearer "+botToken)
	})
}

func TestPlaceholderPicksAmongCredentials(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.Header.Get("Authorization")) })
	s.extend("", "slack: {}")
	s.Connect("slack", appToken)
	s.Connect("slack", botToken)
	s.newRun()
	const url = "https://slack.com/api/conversations.history"
	for variable, want := range map[string]string{"SLACK_BOT_TOKEN": botToken, "SLACK_APP_TOKEN": appToken} {
		placeholder := s.agent.Env[variable]
		testenv.Equal(t, "the prefix", placeholder[:5], want[:5])
		testenv.Equal(t, "the echo", s.agent.Expect(200, "POST", url, "", "Authorization: Bearer "+placeholder).Body, "Bearer "+placeholder)
		testenv.Equal(t, variable, s.last().Header.Get("Authorization"), "Bearer "+want)
		s.agent.Expect(200, "POST", url, "token="+placeholder, "Content-Type: application/x-www-form-urlencoded")
		testenv.Equal(t, variable+" in the form", s.last().Header.Get("Authorization"), "Bearer "+want)
	}
	s.agent.Expect(200, "POST", url, "")
	testenv.Equal(t, "with no placeholder", s.last().Header.Get("Authorization"), "Bearer "+botToken)
}

// Guards against an error or a record that is built from the request after the secret went in.
func TestDeadUpstreamGivesNoSecretAway(t *testing.T) {
	s := newStage(t, nil)
	// It hangs up on everybody, and unlike a closed port cannot become somebody else's.
	dead, err := net.Listen("tcp", "127.0.0.1:0")
	harness.Must(t, err)
	defer dead.Close()
	go func() {
		for conn, err := dead.Accept(); err == nil; conn, err = dead.Accept() {
			_ = conn.Close()
		}
	}()
	s.Map(dead.Addr().String(), "*.auth.test")
	s.connectTemplates()
	each(t, s.proxyWays(), func(t *testing.T, w way) {
		for _, url := range []string{"https://query.auth.test/a?key=" + w.Env["QUERY"], "https://path.auth.test/bot" + w.Env["IN_PATH"] + "/a"} {
			reply := w.expect(t, 502, "GET", url, "")
			contains(t, reply.Refusal().Message, ".auth.test")
			expectNoSecret(t, "the reply", fmt.Sprint(reply))
		}
	})
	s.awaitOutcomes(4)
}

func TestHandleStaysOutOfTheLog(t *testing.T) {
	s := newStage(t, nil)
	handle := s.agent.Env["PROCURA_TOKEN"]
	s.agent.Expect(200, "GET", api+"/pub/"+handle, "")
	s.agent.Expect(400, handle, api+"/", "")
	if err := s.agent.Connect("api.acme.test:443", handle).Handshake(); err == nil {
		t.Error("the handshake passed")
	}
	harness.Eventually(t, "the handshake is on record", func() bool {
		return strings.Contains(s.Procura("audit", "--json").Stdout, `server name \"[handle]\"`)
	})
}

// Guards against two credentials on one host, of which one shadows the other.
func TestEachPathOfAHostGetsItsOwnCredential(t *testing.T) {
	s := newStage(t, nil)
	for _, name := range []string{"a", "b"} {
		s.Connect(name, key+name, "--host", "https://shared.auth.test/"+name, "--safe-methods")
	}
	s.extend("", "a: {}\nb: {}")
	s.newRun()
	for _, name := range []string{"a", "b"} {
		s.agent.Expect(200, "GET", "https://shared.auth.test/"+name+"/x", "", "Authorization: Bearer "+s.agent.Env["A_TOKEN"])
		testenv.Equal(t, name, s.last().Header.Get("Authorization"), "Bearer "+key+name)
	}
	s.agent.Expect(403, "GET", "https://shared.auth.test/ab/x", "")
	s.upstream.Saw(2)

	cmd := s.Command("connect", "rival", "--token-stdin", "--host", "https://api.acme.test")
	cmd.Stdin = strings.NewReader(key)
	result := harness.Finish(cmd)
	testenv.Equal(t, "the exit status", result.Status, 1)
	contains(t, result.Stderr, "acme and rival")
}
