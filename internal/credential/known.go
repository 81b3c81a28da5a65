package credential

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/dotenv"
	"github.com/procura-broker/procura/internal/scrub"
	"github.com/procura-broker/procura/internal/secret"
)

const (
	// MaxWatched is how many secrets a run may bring to be looked for.
	MaxWatched = 200
	// maxDrawn is how many of the short-lived secrets that a run has used are looked for.
	maxDrawn = 16
)

// known holds the secrets that no request of a run may carry.
type known struct {
	brought map[string]secret.Value // by name
	passed  []secret.Value

	mu      sync.Mutex
	lasting []scrub.Sought
	drawn   []scrub.Sought
	current atomic.Pointer[compiled]
}

type compiled struct {
	sought    []scrub.Sought
	finder    *scrub.Finder
	stored    *[]*held
	catalogue *connector.Catalogue
}

// Watch adds secrets of the person's that the run does not use, by name, and sets aside whatever is in
// the values that they have passed to the agent on purpose. It comes before the wallet's first use.
func (w *Wallet) Watch(brought map[string]secret.Value, passed []secret.Value) {
	w.known.brought, w.known.passed = brought, passed
}

// Known returns a finder of the run's secrets. It has none of another person's, and no shared one that the run cannot use.
func (w *Wallet) Known(catalogue *connector.Catalogue) *scrub.Finder {
	k, stored := &w.known, w.connections.all.Load()
	if now := k.current.Load(); now != nil && now.stored == stored && now.catalogue == catalogue {
		return now.finder
	}
	lasting := w.compile(catalogue, *stored)
	k.mu.Lock()
	defer k.mu.Unlock()
	k.lasting = lasting
	return k.publishLocked(stored, catalogue)
}

func (k *known) publishLocked(stored *[]*held, catalogue *connector.Catalogue) *scrub.Finder {
	sought := slices.Concat(k.lasting, k.drawn)
	finder := scrub.NewFinder(sought...)
	k.current.Store(&compiled{sought, finder, stored, catalogue})
	return finder
}

// Drew adds a secret that has been refreshed, minted or fetched for the run.
func (w *Wallet) Drew(service *connector.Connector, value secret.Value) {
	k := &w.known
	k.mu.Lock()
	defer k.mu.Unlock()
	now := k.current.Load()
	if now == nil || !k.lacks(now.sought, "", value) {
		return
	}
	k.drawn = append(k.drawn[max(0, len(k.drawn)+1-maxDrawn):], scrub.Seek(connectionName(service.Name, ""), value))
	k.publishLocked(now.stored, now.catalogue)
}

// lacks reports whether a secret is one to look for, and is not yet sought.
func (k *known) lacks(sought []scrub.Sought, variable string, value secret.Value) bool {
	return !slices.ContainsFunc(sought, func(s scrub.Sought) bool { return s.Is(value) }) && dotenv.Unguessable(variable, value) &&
		!slices.ContainsFunc(k.passed, func(passed secret.Value) bool { return strings.Contains(passed.Reveal(), value.Reveal()) })
}

func (w *Wallet) compile(catalogue *connector.Catalogue, all []*held) (sought []scrub.Sought) {
	add := func(name, variable string, value secret.Value) {
		if w.known.lacks(sought, variable, value) {
			sought = append(sought, scrub.Seek(name, value))
		}
	}
	for _, variable := range slices.Sorted(maps.Keys(w.adopted)) {
		add(variable, variable, w.adopted[variable])
	}
	for _, h := range all {
		if !w.holds(catalogue, all, h) {
			continue
		}
		// The call that needs a damaged connection reports the damage.
		switch name := connectionName(h.Connector, h.Account); {
		case h.grant != nil:
			grant, _ := h.grant.present()
			add(name, "", grant.Access.Value)
			add(name, "", grant.Refresh.Value)
		case h.maker == nil && !isLogin(h.Connection):
			value, _ := w.connections.unseal(h.Connection)
			add(name, h.Variable, value)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(w.known.brought)) {
		add(name, "", w.known.brought[name])
	}
	return sought
}

// holds reports whether a connection is the person's own, or a shared one that the run would draw on.
func (w *Wallet) holds(catalogue *connector.Catalogue, all []*held, h *held) bool {
	if !h.Shared() {
		return h.Owner == w.holder.Person
	}
	service, ok := catalogue.Get(h.Connector)
	if !ok || !slices.Contains(h.SharedWith, w.holder.Agent) {
		return false
	}
	account, _ := w.Account(service, "")
	return slices.Contains(w.usable(all, service, account), h)
}

func connectionName(service, account string) string {
	if account != "" {
		service += " (" + account + ")"
	}
	return "the connection to " + service
}
