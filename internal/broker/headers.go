package broker

import (
	"net/http"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/scrub"
)

// prepareRequest removes what concerns only the hop to the broker. It comes before classifying,
// so that a Connection header cannot take away something that the decision rested on.
func (c *call) prepareRequest() {
	r, h := c.r, c.r.Header
	c.webSocket = r.Method == http.MethodGet && r.ProtoMajor == 1 && r.ContentLength == 0 && isWebSocket(h)
	c.awaitsContinue = r.ContentLength != 0 && httpguts.HeaderValuesContainsToken(h["Expect"], "100-continue")
	wantsTrailers := httpguts.HeaderValuesContainsToken(h["Te"], "trailers")
	dropHopHeaders(h)
	delete(h, "Expect")
	delete(h, "Host") // HTTP/2 can have one beside the authority
	if c.webSocket {
		setWebSocket(h)
	}
	if wantsTrailers {
		h["Te"] = []string{"trailers"}
	}
	// Trailers would arrive after the decision.
	r.Trailer, r.Close = nil, false
	// Either spelling of the host may be signed, so both are kept; any other is not sent on.
	if authority := c.to.Authority(); r.Host != authority && r.Host != c.to.Address() {
		r.Host = authority
	}
}

// keepReplyScrubbable stops the agent from asking for the reply in a form that would hide the secret.
func (c *call) keepReplyScrubbable() {
	h := c.r.Header
	if !c.class.Download {
		delete(h, "Range")
		delete(h, "Request-Range")
		delete(h, "If-Range")
	}
	if h["Range"] != nil {
		h["Accept-Encoding"] = []string{"identity"}
	} else {
		h["Accept-Encoding"] = scrub.Accept(h["Accept-Encoding"])
	}
	delete(h, "Accept-Charset")
	for i, accepted := range h["Accept"] {
		if strings.Contains(accepted, ";") {
			h["Accept"][i] = charsetParameter().ReplaceAllLiteralString(accepted, "")
		}
	}
	delete(h, "Sec-Websocket-Extensions")
	delete(h, "Grpc-Accept-Encoding")
}

var charsetParameter = lazy.Regexp(`(?i);\s*charset\s*=[^;,]*`)

func dropHopHeaders(h http.Header) {
	for _, value := range h["Connection"] {
		for name := range strings.SplitSeq(value, ",") {
			h.Del(strings.TrimSpace(name))
		}
	}
	for name := range h {
		switch name {
		case "Connection", "Proxy-Connection", "Keep-Alive", "Proxy-Authenticate", "Proxy-Authorization",
			"Te", "Trailer", "Transfer-Encoding", "Upgrade", "Http2-Settings":
			delete(h, name)
		}
	}
}

func isWebSocket(h http.Header) bool {
	return httpguts.HeaderValuesContainsToken(h["Connection"], "upgrade") && strings.EqualFold(h.Get("Upgrade"), "websocket")
}

func setWebSocket(h http.Header) {
	h["Connection"], h["Upgrade"] = []string{"Upgrade"}, []string{"websocket"}
}

// isGRPC is true of gRPC proper, and not of gRPC-Web, which has its status in the body.
func isGRPC(h http.Header) bool { return hasType(h, "application/grpc") }

// hasGRPCMessages reports whether a body is a series of messages, each with its length and its own compression.
func hasGRPCMessages(h http.Header) bool { return isGRPC(h) || hasType(h, "application/grpc-web") }

// hasType reports whether the Content-Type is name, with any suffix or parameters.
func hasType(h http.Header, name string) bool {
	text := h.Get("Content-Type")
	return len(text) >= len(name) && strings.EqualFold(text[:len(name)], name) &&
		(len(text) == len(name) || strings.IndexByte("+; ", text[len(name)]) >= 0)
}
