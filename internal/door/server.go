// Package door holds what the broker's doors share.
package door

import (
	"net/http"
	"time"
)

// NewServer returns a server with the limits for requests from agents.
// Only the head has a deadline: bodies and replies may take as long as a model does.
func NewServer(handler http.Handler) *http.Server {
	const (
		slack = 4096 // net/http allows this much beyond MaxHeaderBytes
		idle  = 10 * time.Minute
	)
	return &http.Server{
		Handler:           handler,
		ConnContext:       withConfined,
		MaxHeaderBytes:    maxHead - slack,
		ReadHeaderTimeout: time.Minute,
		IdleTimeout:       idle,
		// A stream's own deadline cannot end a write to a connection that takes nothing.
		HTTP2: &http.HTTP2Config{WriteByteTimeout: idle, MaxReadFrameSize: 64 << 10},
		// OPTIONS * is judged like any other request.
		DisableGeneralOptionsHandler: true,
	}
}
