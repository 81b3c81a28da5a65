package cluster

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/store"
)

const (
	beatTopic = "beat"
	// behindMark ends the heartbeat of a replica that lives, and cannot take up what it hears.
	behindMark = " behind"
	// beatGap bounds the heartbeats that strangers can cause with handles that do not exist.
	beatGap = 2 * time.Millisecond
)

// follow keeps a feed open, beginning with the one given, until the node closes.
func (n *Node) follow(feed *store.Feed) {
	for feed != nil {
		err := n.converse(feed)
		if n.ctx.Err() != nil {
			return
		}
		n.complain("lost the database's feed of changes", err)
		if errors.Is(err, errUnheard) {
			n.DB.Disconnect()
		}
		feed = n.reopen()
		n.inbox.missed()
	}
}

// reopen returns nil if the node closes first.
func (n *Node) reopen() *store.Feed {
	for sleep.For(n.ctx, retryPause) {
		ctx, cancel := context.WithTimeout(n.ctx, proofLife)
		feed, err := n.DB.OpenFeed(ctx)
		cancel()
		if err == nil {
			return feed
		}
		if n.complain("cannot listen for the database's changes", err); !n.Current() && errors.Is(err, context.DeadlineExceeded) {
			n.DB.Disconnect()
		}
	}
	return nil
}

// converse listens and beats until either fails.
func (n *Node) converse(feed *store.Feed) error {
	defer feed.Close()
	ctx, cancel := context.WithCancelCause(n.ctx)
	silence := time.AfterFunc(proofLife, func() { cancel(errUnheard) })
	defer silence.Stop()
	beating := make(chan struct{})
	go func() {
		defer close(beating)
		cancel(n.beat(ctx, feed))
	}()
	cancel(n.hear(ctx, feed, silence))
	<-beating
	return context.Cause(ctx)
}

func (n *Node) hear(ctx context.Context, feed *store.Feed, silence *time.Timer) error {
	for {
		change, err := feed.Next(ctx)
		if err != nil {
			return err
		}
		if change.Topic != beatTopic {
			n.inbox.add(change)
			continue
		}
		beat, behind := strings.CutSuffix(change.Key, behindMark)
		id, count, _ := strings.Cut(beat, " ")
		n.members.hear(id, behind)
		if serial, err := strconv.ParseUint(count, 10, 64); err == nil && id == n.id {
			silence.Reset(proofLife)
			n.inbox.reach(serial)
		}
	}
}

func (n *Node) beat(ctx context.Context, feed *store.Feed) error {
	ticker := time.NewTicker(beatInterval)
	defer ticker.Stop()
	for {
		serial, behind := n.proof.send()
		beat := n.id + " " + strconv.FormatUint(serial, 10)
		if behind {
			beat += behindMark
		}
		if err := feed.Say(ctx, store.Change{Topic: beatTopic, Key: beat}); err != nil {
			return err
		}
		time.Sleep(beatGap)
		select {
		case <-ticker.C:
		case <-n.proof.wanted:
		case <-ctx.Done():
			return nil
		}
	}
}
