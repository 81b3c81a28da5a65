package api

import (
	"io"
	"time"

	"github.com/procura-broker/procura/internal/problem"
)

const (
	// largeInput is more than any operation needs but an import.
	largeInput = 2 << 20
	turnWait   = time.Minute
)

var errNoTurn = problem.Conflict.Errorf("requests of more than %d MiB are served one at a time for each person, and another of yours has not ended; try again when it has", largeInput>>20)

// turnTaker is a body that is read past largeInput only in its caller's turn, since an input takes several times its size in memory.
type turnTaker struct {
	io.Reader
	server *Server
	party  turnParty
	read   int
	held   chan struct{}
}

// turnParty sets a person's runs apart, so that an agent cannot keep its person waiting.
type turnParty struct {
	person  string
	fromRun bool
}

func (t *turnTaker) Read(p []byte) (int, error) {
	if t.read > largeInput && t.held == nil {
		stored, _ := t.server.turns.LoadOrStore(t.party, make(chan struct{}, 1))
		turn, _ := stored.(chan struct{})
		select {
		case turn <- struct{}{}:
			t.held = turn
		case <-time.After(turnWait):
			return 0, errNoTurn
		}
	}
	n, err := t.Reader.Read(p)
	t.read += n
	return n, err
}

func (t *turnTaker) end() {
	if t.held != nil {
		<-t.held
	}
}
