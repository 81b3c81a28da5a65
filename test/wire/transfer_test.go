package wire_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
)

const (
	signedTarget = "/b/a%2Fb?token=Signature&X-Amz-SignedHeaders=host%3Bx-amz-acl"
	signed       = "https://blobs.test" + signedTarget
)

func handOutSignedURL(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/files/a":
		http.Redirect(w, r, signed, http.StatusFound)
	case "/uploads":
		fmt.Fprintf(w, `{"name": %q, "url": %q}`, signed+"&echoed", signed)
	case "/sessions":
		w.Header().Set("X-Upload-Url", signed)
	default:
		w.Header().Set("Location", signed)
		fmt.Fprintf(w, `{"url": %q}`, signed)
	}
}

func TestSignedDownloadIsOpenExactlyAsGiven(t *testing.T) {
	s := newStage(t, handOutSignedURL)
	s.agent.Expect(403, "GET", signed, "")
	s.agent.Expect(302, "GET", api+"/files/a", "")
	each(t, s.proxyWays(), func(t *testing.T, w way) {
		w.expect(t, 200, "GET", signed, "", "Range: bytes=0-", "X-Amz-Acl: private", "User-Agent: sdk",
			"Authorization: Bearer "+s.placeholder, "Cookie: a=b", "X-Acme-Session: theirs",
			"X-Http-Method-Override: DELETE", "X-Original-Url: /other", "X-Ms-Copy-Source: https://evilwild.test/")
		testenv.Equal(t, "the target", s.last().URI, signedTarget)
		testenv.Equal(t, "the headers", fmt.Sprint(s.last().Header), "map[Range:[bytes=0-] User-Agent:[sdk] X-Amz-Acl:[private]]")

		for _, url := range []string{
			signed + "&more", strings.Replace(signed, "%2F", "/", 1),
			"https://blobs.test/b/a%2Fb", "https://blobs.test:8443" + signedTarget,
		} {
			w.expect(t, 403, "GET", url, "")
		}
		w.expect(t, 403, "GET", signed, "data")
		w.expect(t, 403, "PUT", signed, "data")
		w.expect(t, 403, "DELETE", signed, "")
	})
	s.agent.Expect(403, "GET", "http://blobs.test"+signedTarget, "")
	s.Agent("bot").Expect(403, "GET", signed, "")
	s.rewrite("acme: {write: allow}", "acme: {read: deny}")
	s.agent.Expect(403, "GET", signed, "")
	s.upstream.Saw(3)
	testenv.Equal(t, "the signature is logged", strings.Contains(s.Procura("audit", "--json").Stdout, "Signature"), false)
}

func TestSignedUploadOpensOnlyFromItsDeclaredPlace(t *testing.T) {
	s := newStage(t, handOutSignedURL)
	for _, path := range []string{"/uploads", "/sessions"} {
		s.newRun()
		contains(t, s.agent.Expect(200, "POST", api+"/pub/echo", "").Body, signed)
		s.agent.Expect(403, "PUT", signed, "token=data")
		testenv.Equal(t, "the last host", s.last().Host, "api.acme.test")

		s.agent.Expect(200, "POST", api+path, "")
		s.agent.Expect(200, "PUT", signed, "token=data")
		s.agent.Expect(403, "PUT", signed+"&echoed", "data")
		s.agent.Expect(403, "DELETE", signed, "")
		seen := s.last()
		testenv.Equal(t, "the upload", credentialsIn(seen.URI, seen.Header)+seen.Body, signedTarget+"||token=data")
	}
}

func TestSocketModeOpensItsWebSocket(t *testing.T) {
	const link = "wss://wss-primary.slack.com/link/?ticket=1&app_id=2"
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Host == "slack.com" {
			fmt.Fprintf(w, `{"ok":true,"url":"%s"}`, strings.ReplaceAll(link, "/", `\/`))
			return
		}
		greetAndEcho(w, r)
	})
	s.extend("", `slack: {"connections:write": allow}`)
	s.Connect("slack", appToken)
	s.agent.Expect(200, "POST", "https://slack.com/api/apps.connections.open", "")
	testenv.Equal(t, "the greeting", message(t, s.proxyWays()[0].webSocket(t, link)), "hello")
	testenv.Equal(t, "the credential", s.upstream.Saw(2).Header.Get("Authorization"), "")
}
