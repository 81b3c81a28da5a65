package run

import (
	"slices"

	"github.com/procura-broker/procura/internal/scrub"
)

// Known returns a finder of the secrets that no request of the run may carry. The run may be nil.
func (r *Run) Known() *scrub.Finder {
	if r == nil || r.Wallet == nil || r.fillWallet() != nil { // in which case it has no authority either
		return nil
	}
	return r.Wallet.Known(r.registry.Policy().Catalogue)
}

// NoteLeak remembers, for the run and those above it, that a request carried the named secret.
func (r *Run) NoteLeak(name string) {
	if r.noteLeak(name) && !r.Remote {
		r.tell(news{Leak: name})
	}
}

func (r *Run) noteLeak(name string) (isNew bool) {
	for ; r != nil; r = r.parent {
		r.mu.Lock()
		if !slices.Contains(r.leaks, name) {
			r.leaks, isNew = append(r.leaks, name), true
		}
		r.mu.Unlock()
	}
	return isNew
}

// Leaks names those secrets.
func (r *Run) Leaks() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.leaks)
}
