package cluster

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/store"
)

type members struct {
	onGone []func(ctx context.Context, id string) error

	// listing is held while the list is read or the node's own row is written.
	listing sync.Mutex
	self    store.Replica
	untold  []string // gone, and onGone has yet to succeed

	mu    sync.Mutex
	list  []store.Replica
	heard map[string]hearing // of those in the list
}

// hearing is a replica's last heartbeat.
type hearing struct {
	at     time.Time
	behind bool
}

// Replicas lists those that are alive, this one too. It is empty for a node alone.
func (n *Node) Replicas() []store.Replica {
	if n == nil {
		return nil
	}
	n.members.mu.Lock()
	defer n.members.mu.Unlock()
	return n.members.list
}

// Alive reports whether a replica is listed. One that has only just started may not be until Sync returns,
// but a follower already knows of whoever made its change.
func (n *Node) Alive(id string) bool {
	return id == n.ID() || slices.ContainsFunc(n.Replicas(), func(r store.Replica) bool { return r.ID == id })
}

// OnGone adds a follower that is told of each other replica that stops or is struck off. It must be called before Start.
// Nobody is told of one that went while no other ran. One that was only cut off comes back under its ID.
func (n *Node) OnGone(clearUp func(ctx context.Context, id string) error) {
	if n != nil {
		n.members.onGone = append(n.members.onGone, clearUp)
	}
}

// Leads reports whether this replica is the one to do periodic work. For a moment none may be, or two.
func (n *Node) Leads() bool {
	if n == nil {
		return true
	}
	serving := n.Serving()
	return len(serving) > 0 && serving[0] == n.id && n.Current()
}

// Serving lists, in order, the IDs of the replicas that are heard and keep up. The others answer no request.
func (n *Node) Serving() (ids []string) {
	for _, r := range n.Replicas() {
		if last := n.members.last(r.ID); time.Since(last.at) < proofLife && !last.behind {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

// SetConfig tells the others the digest of the configuration that is in force here.
func (n *Node) SetConfig(ctx context.Context, digest string) error {
	return n.describe(ctx, digest, func(r *store.Replica) *string { return &r.Config })
}

// SetMasterKey tells the others the ID of the master key that this replica has.
func (n *Node) SetMasterKey(ctx context.Context, id string) error {
	return n.describe(ctx, id, func(r *store.Replica) *string { return &r.MasterKey })
}

func (n *Node) describe(ctx context.Context, value string, field func(*store.Replica) *string) error {
	if n == nil {
		return nil
	}
	m := &n.members
	m.listing.Lock()
	defer m.listing.Unlock()
	if *field(&m.self) == value {
		return nil
	}
	*field(&m.self) = value
	return n.DB.PutReplica(ctx, m.self)
}

func (n *Node) readMembers(ctx context.Context) error {
	m := &n.members
	if err := n.readList(ctx); err != nil {
		return err
	}
	for ; len(m.untold) > 0; m.untold = m.untold[1:] {
		n.peers.forget(m.untold[0])
		for _, clearUp := range m.onGone {
			if err := clearUp(ctx, m.untold[0]); err != nil {
				return err
			}
		}
	}
	return nil
}

// readList also puts the node's own row right.
func (n *Node) readList(ctx context.Context) error {
	m := &n.members
	m.listing.Lock()
	defer m.listing.Unlock()
	list, err := n.DB.Replicas(ctx)
	if err == nil && !slices.ContainsFunc(list, func(r store.Replica) bool {
		return r.ID == n.id && r.Config == m.self.Config && r.MasterKey == m.self.MasterKey && r.Seal == m.self.Seal
	}) {
		if err = n.DB.PutReplica(ctx, m.self); err == nil {
			list, err = n.DB.Replicas(ctx)
		}
	}
	if err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	before := m.heard
	m.list, m.heard = list, map[string]hearing{}
	for _, r := range list {
		if m.heard[r.ID] = before[r.ID]; m.heard[r.ID].at.IsZero() {
			m.heard[r.ID] = hearing{at: time.Now()}
		}
		delete(before, r.ID)
	}
	m.untold = slices.AppendSeq(m.untold, maps.Keys(before))
	return nil
}

func (m *members) hear(id string, behind bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, listed := m.heard[id]; listed {
		m.heard[id] = hearing{time.Now(), behind}
	}
}

func (m *members) last(id string) hearing {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.heard[id]
}

func (m *members) silence(id string) time.Duration { return time.Since(m.last(id).at) }

// strikeOffTheSilent judges by this node's own clock and hearing, so an outage of the database costs nobody their place.
func (n *Node) strikeOffTheSilent() {
	for sleep.For(n.ctx, beatInterval) {
		for _, r := range n.Replicas() {
			if min(n.members.silence(r.ID), n.currentFor()) < goneAfter {
				continue
			}
			if err := n.DB.DeleteReplica(n.ctx, r.ID); err == nil {
				n.Logger.Warn("a replica has fallen silent", "replica", r.ID, "host", r.Host)
			}
		}
	}
}
