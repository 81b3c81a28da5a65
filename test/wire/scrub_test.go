package wire_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// echoes are the forms in which an upstream repeats the secret, each between < and >.
func echoes() []string {
	quoted, _ := json.Marshal(token)
	return []string{
		"<" + token + ">",
		"<" + base64.StdEncoding.EncodeToString([]byte(token)) + ">",
		"<" + basic("bot", token) + ">",
		"<" + url.QueryEscape(token) + ">",
		"<" + strings.ReplaceAll(string(quoted), "/", `\/`) + ">",
	}
}

func allEchoes() string { return strings.Join(echoes(), "") }

// expectScrubbed checks a text that held allEchoes.
func (s *stage) expectScrubbed(t *testing.T, where, text string) {
	t.Helper()
	expectNoSecret(t, where, text)
	contains(t, text, "<"+s.placeholder+">")
	testenv.Equal(t, "the echoes in "+where, strings.Count(text, "<")+strings.Count(text, ">"), 2*len(echoes()))
}

func pack(coding, text string) string {
	var packed bytes.Buffer
	var w io.WriteCloser
	switch coding {
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "br":
		w = brotli.NewWriter(&packed)
	case "zstd":
		w, _ = zstd.NewWriter(&packed)
	default:
		return text
	}
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return packed.String()
}

func dribble(w http.ResponseWriter, text string) {
	for i := range len(text) {
		flush(w, text[i:i+1])
	}
}

// Guards against an upstream that repeats the secret in a body, in whatever form, coding and framing.
func TestBodiesAreScrubbed(t *testing.T) {
	padding := strings.Repeat(" ", 100<<10)
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		coding, text := r.Header.Get("Coding"), allEchoes()
		if r.URL.Path == "/large" {
			text += padding
		}
		if text = pack(coding, text); coding != "identity" {
			w.Header().Set("Content-Encoding", coding)
		}
		switch r.URL.Path {
		case "/events":
			w.Header().Set("Content-Type", "text/event-stream")
			dribble(w, text)
		case "/chunks":
			dribble(w, text)
		default:
			w.Header().Set("Content-Length", fmt.Sprint(len(text)))
			fmt.Fprint(w, text)
		}
	})
	each(t, s.allWays(), func(t *testing.T, w way) {
		for _, coding := range []string{"identity", "gzip", "br", "zstd"} {
			for _, path := range []string{"/small", "/large", "/chunks", "/events"} {
				reply := w.expect(t, 200, "GET", api+path, "", "Coding: "+coding)
				s.expectScrubbed(t, coding+" "+path, reply.Body)
				testenv.Equal(t, "Content-Encoding", reply.Header.Get("Content-Encoding"), "")
				if length := reply.Header.Get("Content-Length"); length != "" || coding == "identity" && (path == "/small" || path == "/large") {
					testenv.Equal(t, "Content-Length", length, fmt.Sprint(len(reply.Body)))
				}
			}
		}
	})
}

func TestSecretIsScrubbedAcrossAPause(t *testing.T) {
	resume := make(chan struct{}, 1)
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		flush(w, "data: <"+token[:20])
		select {
		case <-resume:
			flush(w, token[20:]+">\n\n")
		case <-r.Context().Done():
		}
	})
	each(t, s.allWays(), func(t *testing.T, w way) {
		body := w.open(t, request(t, "GET", api+"/events", nil)).Body
		expectNext(t, body, "data: <")
		resume <- struct{}{}
		expectNext(t, body, s.placeholder+">\n\n")
	})
}

// Guards against a reply that ends in the middle of an echo, with nothing to show that it was cut.
func TestMostOfASecretIsWithheldAtTheEndOfAReply(t *testing.T) {
	const long = "Zq7Lw2Rk9Vb4Nc8Xm3Td6Hy1Jf5Gs0PaUe2Ko7Ci"
	rests := map[string]string{"right": long[20:39], "wrong": strings.Repeat("0", 19)}
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		if text := "key=" + long[:20] + rests[r.URL.RawQuery]; r.URL.Path == "/chunks" {
			dribble(w, text)
		} else {
			fmt.Fprint(w, text)
		}
	})
	s.Connect("acme", long)
	each(t, s.allWays(), func(t *testing.T, w way) {
		for _, path := range []string{"/small", "/chunks"} {
			for _, rest := range []string{"?right", "?wrong"} {
				testenv.Equal(t, path+rest, w.expect(t, 200, "GET", api+path+rest, "").Body, "key="+strings.Repeat("*", 39))
			}
		}
	})
}

func TestSecretShorterThanItsPlaceholderLeavesLengthsTrue(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		text := core + strings.Repeat(" ", len(r.URL.RawQuery)<<16)
		w.Header().Set("Content-Length", fmt.Sprint(len(text)))
		fmt.Fprint(w, text)
	})
	s.Connect("acme", core)
	each(t, s.allWays(), func(t *testing.T, w way) {
		testenv.Equal(t, "a small body", w.expect(t, 200, "GET", api+"/a", "").Body, s.placeholder)
		testenv.Equal(t, "a large body", w.expect(t, 200, "GET", api+"/a?x", "").Body, s.placeholder+strings.Repeat(" ", 1<<16))
	})
}

func TestHeadersAndTrailersAreScrubbed(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Link", allEchoes())
		w.WriteHeader(http.StatusEarlyHints)
		w.Header().Set("Trailer", "X-Late")
		if r.ProtoMajor == 2 {
			w.Header().Set("Content-Length", "4")
		}
		flush(w, "body")
		w.Header().Set("X-Late", allEchoes())
	})
	each(t, s.allWays(), func(t *testing.T, w way) {
		response := w.open(t, request(t, "GET", api+"/a", nil))
		testenv.Equal(t, "the body", harness.Read(response, nil).Body, "body")
		s.expectScrubbed(t, "the header", response.Header.Get("Link"))
		s.expectScrubbed(t, "the trailer", response.Trailer.Get("X-Late"))
		s.expectScrubbed(t, "the header of a HEAD", w.expect(t, 200, "HEAD", api+"/a", "").Header.Get("Link"))
	})
}

func TestReplyThatCannotBeScrubbedIsRefused(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "compress")
		fmt.Fprint(w, token)
	})
	each(t, s.allWays(), func(t *testing.T, w way) {
		reply := w.expect(t, 502, "GET", api+"/a", "", "Accept-Encoding: compress, gzip, *")
		contains(t, reply.Refusal().Message, "Content-Encoding")
		expectNoSecret(t, "the reply", fmt.Sprint(reply))
		testenv.Equal(t, "Accept-Encoding", s.last().Header.Get("Accept-Encoding"), "gzip")
	})
	testenv.Equal(t, "with no credential", s.agent.Expect(200, "GET", "https://web.test/", "").Header.Get("Content-Encoding"), "compress")
}

func TestWebSocketMessagesAreScrubbed(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		var frames strings.Builder
		for _, echo := range echoes() {
			frames.WriteString(frame(0x81, echo) + frame(0x01, echo[:20]) + frame(0x80, echo[20:]))
		}
		if conn, err := acceptWebSocket(w, r, frames.String()); err == nil {
			_, _ = io.Copy(io.Discard, conn)
			_ = conn.Close()
		}
	})
	conn := s.proxyWays()[0].webSocket(t, api+"/socket")
	var whole, fragmented strings.Builder
	for range echoes() {
		whole.WriteString(message(t, conn))
		fragmented.WriteString(message(t, conn))
	}
	s.expectScrubbed(t, "whole messages", whole.String())
	s.expectScrubbed(t, "fragmented messages", fragmented.String())
}

func grpcMessage(flags byte, text string) string {
	return string(binary.BigEndian.AppendUint32([]byte{flags}, uint32(len(text)))) + text
}

func TestGRPCMessagesAreScrubbed(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", r.Header.Get("Content-Type"))
		w.Header().Set("Grpc-Encoding", "gzip")
		w.Header().Set(http.TrailerPrefix+"Grpc-Status", "3")
		w.Header().Set(http.TrailerPrefix+"Grpc-Message", allEchoes())
		dribble(w, grpcMessage(0, allEchoes())+grpcMessage(1, pack("gzip", allEchoes())))
	})
	each(t, s.allWays(), func(t *testing.T, w way) {
		for _, contentType := range []string{"application/grpc", "application/grpc-web+proto"} {
			response := w.open(t, request(t, "POST", api+"/pub/Get", strings.NewReader(grpcMessage(0, "")), "Content-Type: "+contentType, "Te: trailers"))
			rest, length := harness.Read(response, nil).Body, len(allEchoes())
			if len(rest) != 2*(5+length) {
				t.Fatalf("%s: the body is %q", contentType, rest)
			}
			for _, got := range []string{rest[:5+length], rest[5+length:]} {
				testenv.Equal(t, "the message", got, grpcMessage(0, got[5:]))
				s.expectScrubbed(t, "the message", got[5:])
			}
			testenv.Equal(t, "the status", response.Trailer.Get("Grpc-Status"), "3")
			s.expectScrubbed(t, "the trailer", response.Trailer.Get("Grpc-Message"))
			testenv.Equal(t, "TE", s.last().Header.Get("Te"), "trailers")
		}
	})
}

// A range could cut an echo of the secret into pieces that no scrubber knows.
func TestRangePassesOnlyOnDownloads(t *testing.T) {
	content := "0123456789" + allEchoes()
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(content))
	})
	each(t, s.allWays(), func(t *testing.T, w way) {
		s.expectScrubbed(t, "the whole", w.expect(t, 200, "GET", api+"/a", "", "Range: bytes=0-30").Body)
		testenv.Equal(t, "a part", w.expect(t, 206, "GET", api+"/files/a", "", "Range: bytes=2-4", "Accept-Encoding: gzip").Body, "234")
		testenv.Equal(t, "Accept-Encoding", s.last().Header.Get("Accept-Encoding"), "identity")
		tail := w.expect(t, 206, "GET", api+"/files/a", "", "Range: bytes=10-").Body
		s.expectScrubbed(t, "the tail", tail)
		testenv.Equal(t, "the length that Content-Range promises", len(tail), len(content)-10)
	})
	testenv.Equal(t, "with no credential", s.agent.Expect(206, "GET", "https://web.test/", "", "Range: bytes=2-4").Body, "234")
}

// Guards against a reply that hands the agent a login of its own.
func TestCookiesFromACallWithACredentialAreWithheld(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Set-Cookie", "session=login")
		w.Header().Set("Alt-Svc", `h3=":443"`)
		w.Header().Set("Procura-Error", "forged")
	})
	kept := func(reply harness.Reply) string {
		return reply.Header.Get("Set-Cookie") + reply.Header.Get("Alt-Svc") + reply.Header.Get("Procura-Error")
	}
	each(t, s.allWays(), func(t *testing.T, w way) {
		testenv.Equal(t, "the headers", kept(w.expect(t, 200, "GET", api+"/a", "")), "")
	})
	testenv.Equal(t, "with no credential", kept(s.agent.Expect(200, "GET", "https://web.test/", "")), "session=login")
}
