package run

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/secret"
)

// The secrets that a run brings from its person's environment are never stored.
// Another replica gets them from the one that started the run, when it first needs them.

const (
	broughtService = "run-secrets"
	broughtTimeout = 3 * time.Second
)

var errNoBrought = &aap.Error{
	Status: http.StatusServiceUnavailable, Code: errBehind.Code, Description: "the replica that has this run's secrets does not answer", RetryAfter: time.Second,
}

// fillWallet must succeed before the wallet is used.
func (r *Run) fillWallet() error {
	root := r.Root()
	if !root.lacksBrought.Load() {
		return nil
	}
	root.filling.Lock()
	defer root.filling.Unlock()
	var err error
	switch {
	case !root.lacksBrought.Load():
	case root.Replica != "" && r.registry.Node.Alive(root.Replica):
		err = root.fetchBrought()
	case !root.Resumable: // one that is has brought only secrets to watch, and goes on as after a restart
		err = errors.New(brokerStopped)
	}
	if err != nil {
		return errNoBrought
	}
	root.lacksBrought.Store(false)
	return nil
}

func (r *Run) fetchBrought() error {
	ctx, cancel := context.WithTimeout(r.ctx, broughtTimeout)
	defer cancel()
	response, err := r.registry.Node.Post(ctx, r.Replica, broughtService, []byte(r.ID))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	return r.Wallet.Bring(secret.New(string(text)))
}

func (g *Registry) serveBrought(w http.ResponseWriter, request *http.Request) {
	id, _ := io.ReadAll(request.Body)
	if r, live := g.Find(string(id)); live && r.Replica == g.Node.ID() {
		_, _ = io.WriteString(w, r.Wallet.Brought().Reveal())
	} else {
		w.WriteHeader(http.StatusNotFound)
	}
}
