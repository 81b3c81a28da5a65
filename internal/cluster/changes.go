package cluster

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/store"
)

// Everything is the key that stands for all of a topic, as when changes may have been missed.
const Everything = ""

const (
	// maxWaiting is how many changes of a topic wait to be applied before reading all of it takes their place. Each costs a trip
	// to the database, so with no bound an agent that starts runs in a burst would put every replica behind.
	maxWaiting = 128
	// stuckAfter is how long followers may take before their connections count as dead.
	stuckAfter = 30 * time.Second
)

// Follow has apply called with the key of each changed row of a table,
// whichever replica was the cause. It must be called before Start.
//
// Followers are called one at a time, in the order in which they were added, and for a key that comes several times
// perhaps only once. They read the present state, are quick, and never wait for Sync. After an error all are called
// with Everything until all succeed, and meanwhile the node's proof runs out.
func (n *Node) Follow(topic string, apply func(ctx context.Context, key string) error) {
	n.addFollower(func(ctx context.Context, b batch) error {
		keys := b.keys[topic]
		if b.everything || slices.Contains(keys, Everything) {
			keys = []string{Everything}
		}
		for _, key := range keys {
			if err := apply(ctx, key); err != nil {
				return fmt.Errorf("%s: %w", topic, err)
			}
		}
		return nil
	})
}

// FollowAll is Follow for what is read again whole, once for any number of changes to the tables.
func (n *Node) FollowAll(reload func(context.Context) error, tables ...string) {
	n.addFollower(func(ctx context.Context, b batch) error {
		if !b.everything && !slices.ContainsFunc(tables, func(table string) bool { return b.keys[table] != nil }) {
			return nil
		}
		if err := reload(ctx); err != nil {
			return fmt.Errorf("%s: %w", tables[0], err)
		}
		return nil
	})
}

func (n *Node) addFollower(follower func(context.Context, batch) error) {
	if n != nil {
		n.inbox.followers = append(n.inbox.followers, follower)
	}
}

// batch is what has been heard and not yet applied.
type batch struct {
	keys       map[string][]string
	everything bool
	// beat is the serial of the node's last heartbeat among it.
	beat uint64
}

type inbox struct {
	followers []func(context.Context, batch) error
	filled    chan struct{}

	mu      sync.Mutex
	waiting batch
}

func (i *inbox) init() { i.filled = make(chan struct{}, 1) }

func (i *inbox) edit(change func(*batch)) {
	i.mu.Lock()
	defer i.mu.Unlock()
	change(&i.waiting)
	wake(i.filled)
}

func (i *inbox) missed()             { i.edit(func(b *batch) { b.everything = true }) }
func (i *inbox) reach(serial uint64) { i.edit(func(b *batch) { b.beat = serial }) }

func (i *inbox) add(c store.Change) {
	i.edit(func(b *batch) {
		if b.keys == nil {
			b.keys = map[string][]string{}
		}
		switch keys := b.keys[c.Topic]; {
		case slices.Contains(keys, c.Key), slices.Contains(keys, Everything):
		case len(keys) == maxWaiting:
			b.keys[c.Topic] = []string{Everything}
		default:
			b.keys[c.Topic] = append(keys, c.Key)
		}
	})
}

func (i *inbox) take() (b batch) {
	i.mu.Lock()
	defer i.mu.Unlock()
	b, i.waiting = i.waiting, batch{}
	return b
}

func (n *Node) applyChanges() {
	for {
		select {
		case <-n.inbox.filled:
		case <-n.ctx.Done():
			return
		}
		b := n.inbox.take()
		if err := n.apply(b); err == nil {
			n.prove(b.beat)
		} else {
			n.complain("cannot take up a change in the database", err)
			sleep.For(n.ctx, retryPause)
			n.inbox.missed()
		}
	}
}

func (n *Node) apply(b batch) error {
	// A firewall may have dropped an idle connection in silence, while the feed's own are busy and live.
	defer time.AfterFunc(stuckAfter, n.DB.Disconnect).Stop()
	for _, follower := range n.inbox.followers {
		if err := follower(n.ctx, b); err != nil {
			return err
		}
	}
	return nil
}
