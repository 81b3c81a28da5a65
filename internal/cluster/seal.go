package cluster

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// Seal marks this replica's row with a key that all replicas have and the database does not. It must be called before Start.
// Replicas give each other secrets, so they talk to none whose row lacks the seal: a write to the database must not make a replica.
func (n *Node) Seal(ctx context.Context, key secret.Value) error {
	if n == nil {
		return nil
	}
	n.sealKey = key
	return n.describe(ctx, n.sealOf(n.members.self), func(r *store.Replica) *string { return &r.Seal })
}

func (n *Node) sealOf(r store.Replica) string {
	mac := hmac.New(sha256.New, []byte(n.sealKey.Reveal()))
	fmt.Fprintf(mac, "%q %x", r.ID, r.Key)
	return hex.EncodeToString(mac.Sum(nil))
}

// peer returns the first sealed replica that passes a test. It may have started a moment ago.
func (n *Node) peer(ctx context.Context, test func(store.Replica) bool) (store.Replica, bool) {
	for caughtUp := false; ; caughtUp = true {
		all := n.Replicas()
		if i := slices.IndexFunc(all, func(r store.Replica) bool { return test(r) && hmac.Equal([]byte(r.Seal), []byte(n.sealOf(r))) }); i >= 0 {
			return all[i], true
		}
		if caughtUp || n.Sync(ctx) != nil {
			return store.Replica{}, false
		}
	}
}
