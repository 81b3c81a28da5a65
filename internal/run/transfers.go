package run

import (
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
)

const (
	transferLife = 5 * time.Minute
	// MaxTransfers is how many a run may have open.
	MaxTransfers = 1024
)

// Transfer is a signed URL that an allowed call returned.
type Transfer struct {
	Origin origin.Origin
	// Target is the path and query.
	Target    string
	Connector string
	// Needs are those of the call that returned it, so that taking one away closes the URL too.
	Needs  []policy.Need
	Upload bool
	// Header is what the service said to send with a Git LFS object, and Service may then redirect it to a transfer host.
	Header  map[string]secret.Value
	Service *connector.Connector
	expires time.Time
}

type transferKey struct {
	origin origin.Origin
	target string
}

// Transfers holds the signed URLs that are open to a run. The zero value is empty.
type Transfers struct {
	used atomic.Bool // spares runs that have none the lock
	mu   sync.Mutex
	open map[transferKey]Transfer
}

// Open lets the run use one URL, exactly as given, for five minutes.
func (t *Transfers) Open(transfer Transfer, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open == nil {
		t.open = map[transferKey]Transfer{}
	}
	if len(t.open) >= MaxTransfers {
		// The older half goes: a client follows a URL soon after it gets it.
		oldest := now.Add(transferLife)
		for _, old := range t.open {
			if old.expires.Before(oldest) {
				oldest = old.expires
			}
		}
		middle := oldest.Add(now.Add(transferLife).Sub(oldest) / 2)
		maps.DeleteFunc(t.open, func(_ transferKey, old Transfer) bool { return !old.expires.After(middle) })
	}
	transfer.expires = now.Add(transferLife)
	t.open[transferKey{transfer.Origin, transfer.Target}] = transfer
	t.used.Store(true)
}

// Any reports whether the run has ever had a transfer.
func (t *Transfers) Any() bool { return t.used.Load() }

// Find returns the transfer at a URL, if it is still open.
func (t *Transfers) Find(o origin.Origin, pathAndQuery string, now time.Time) (Transfer, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	transfer, ok := t.open[transferKey{o, pathAndQuery}]
	return transfer, ok && now.Before(transfer.expires)
}
