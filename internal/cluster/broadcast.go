package cluster

import (
	"bytes"
	"context"
	"net/http"
	"sync"
	"time"
)

// broadcastPatience is how long a broadcast waits for a replica, and how lately that must have been heard.
const broadcastPatience = 2 * time.Second

// Broadcast posts a body to a service of every other replica, and waits for their answers.
// One that cannot be reached goes without.
func (n *Node) Broadcast(service string, body []byte) {
	var sending sync.WaitGroup
	for _, to := range n.Replicas() {
		if to.ID == n.id || n.members.silence(to.ID) > broadcastPatience {
			continue
		}
		sending.Go(func() {
			ctx, cancel := context.WithTimeout(n.ctx, broadcastPatience)
			defer cancel()
			if response, err := n.Post(ctx, to.ID, service, body); err == nil {
				_ = response.Body.Close()
			}
		})
	}
	sending.Wait()
}

// Post is Send for a plain message.
func (n *Node) Post(ctx context.Context, replica, service string, body []byte) (*http.Response, error) {
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, "/", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	return n.Send(replica, service, r)
}

// Reach reports why another replica does not answer this one.
func (n *Node) Reach(ctx context.Context, replica string) error {
	ctx, cancel := context.WithTimeout(ctx, broadcastPatience)
	defer cancel()
	response, err := n.Post(ctx, replica, pingService, nil)
	if err != nil {
		return err
	}
	return response.Body.Close()
}
