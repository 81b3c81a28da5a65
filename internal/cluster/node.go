// Package cluster lets the brokers that share a PostgreSQL database act as one.
//
// Each follows the database's feed of changes, and proves that it is current by hearing its own
// heartbeat there after it has applied all that came before. A broker on SQLite is alone: it is
// always current, and hears nothing.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

const (
	beatInterval = 500 * time.Millisecond
	// proofLife counts from when a heartbeat was sent.
	proofLife = 4 * time.Second
	// goneAfter is how long a replica is silent, to one that is current all the while, before it is struck off.
	goneAfter  = 10 * time.Second
	retryPause = 200 * time.Millisecond
)

// Options are what a node needs.
type Options struct {
	DB     *store.Store
	Logger *slog.Logger
	// Listen is the host and port for other replicas. An empty or unspecified host means every address.
	Listen string
	// Predecessor is the ID of a replica that is known to have ended, or empty.
	Predecessor string
}

// Node is this broker among its replicas. It is safe for concurrent use. A nil Node is alone.
type Node struct {
	Options
	id    string
	ctx   context.Context
	stop  context.CancelFunc
	tasks sync.WaitGroup

	inbox   inbox
	proof   proof
	members members
	peers   peers
	sealKey secret.Value
}

// Join lists this broker as a replica, and returns nil if the database is not shared.
// Changes from now on are kept until Start, so what is read in between misses none.
func Join(ctx context.Context, options Options) (_ *Node, err error) {
	if !options.DB.Shared() {
		return nil, nil //nolint:nilnil // a nil Node is alone
	}
	n := &Node{Options: options, id: ident.New("replica")}
	n.ctx, n.stop = context.WithCancel(context.WithoutCancel(ctx))
	n.inbox.init()
	n.proof.init()
	feed, err := n.DB.OpenFeed(ctx)
	if err != nil {
		return nil, fmt.Errorf("cannot listen for the database's changes: %w", err)
	}
	host, _ := os.Hostname()
	self := store.Replica{ID: n.id, Host: host, Version: build.Version(), Started: time.Now()}
	if self.Address, self.Key, err = n.listen(feed.LocalAddr()); err != nil {
		feed.Close()
		return nil, err
	}
	n.members.self, n.members.heard = self, map[string]hearing{}
	n.FollowAll(n.readMembers, "replicas")
	n.tasks.Go(func() { n.follow(feed) })
	if err = n.DB.DeleteReplica(ctx, n.Predecessor); err == nil {
		err = n.readMembers(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, n.Close())
	}
	return n, nil
}

// Start begins to apply changes, and returns when the node is current.
func (n *Node) Start(ctx context.Context) error {
	if n == nil {
		return nil
	}
	n.tasks.Go(n.applyChanges)
	n.tasks.Go(n.strikeOffTheSilent)
	n.Handle(pingService, http.NotFoundHandler())
	n.tasks.Go(n.servePeers)
	for deadline := time.Now().Add(2 * proofLife); !n.Current(); {
		if err := n.await(ctx, proofLife); err != nil && (ctx.Err() != nil || time.Now().After(deadline)) {
			return cmp.Or(ctx.Err(), fmt.Errorf("the broker cannot follow the database's changes: %w", n.Trouble()))
		}
	}
	return nil
}

// Close stops following, and takes the node off the list. It may be called more than once.
func (n *Node) Close() error {
	if n == nil || n.ctx.Err() != nil {
		return nil
	}
	n.stop()
	n.peers.close()
	n.tasks.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = n.DB.DeleteReplica(ctx, n.id) // or the others strike it off
	return nil
}

// ID names this process among the replicas. It is empty for a node alone.
func (n *Node) ID() string {
	if n == nil {
		return ""
	}
	return n.id
}

func wake(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
