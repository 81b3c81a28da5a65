package run

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	maxSources = 64
	// otherSources stands for all sources past the limit.
	otherSources = "(other sources)"
)

// sources are what a root run and the runs below it have read that a stranger could have written. They share
// one set, since an agent hands what it has read to its sub-agents, and they hand their findings back.
type sources struct {
	adding sync.Mutex
	read   atomic.Pointer[map[string]bool] // nil until the first, and never changed in place
}

func (s *sources) all() map[string]bool {
	if read := s.read.Load(); read != nil {
		return *read
	}
	return nil
}

func (s *sources) covers(source string) bool {
	read := s.all()
	return read[source] || read[otherSources]
}

func (s *sources) add(source string) {
	read := map[string]bool{source: true}
	maps.Copy(read, s.all())
	s.read.Store(&read)
}

func (s *sources) addAll(read []string) {
	s.adding.Lock()
	defer s.adding.Unlock()
	for _, source := range read {
		s.add(source)
	}
}

// MarkUntrusted notes that the run is about to read from a source. After an error it must not.
func (r *Run) MarkUntrusted(source string) error {
	root := r.Root()
	if root.untrusted.covers(source) {
		return nil
	}
	root.untrusted.adding.Lock()
	defer root.untrusted.adding.Unlock()
	if root.untrusted.covers(source) {
		return nil
	}
	if len(root.untrusted.all()) >= maxSources {
		source = otherSources
	}
	if err := r.storeUntrusted(root, source); err != nil {
		return err
	}
	root.untrusted.add(source)
	return nil
}

// storeUntrusted is for the runs that outlive the broker, or that other replicas serve.
func (r *Run) storeUntrusted(root *Run, source string) error {
	ctx, now := context.Background(), time.Now()
	if root.Resumable || root.isStored() && r.registry.Node != nil {
		return r.registry.DB.AddUntrustedRead(ctx, root.ID, source)
	}
	// Whether or not an agent is wary yet: a person sees the sources with each request.
	if root.Issuer != "" || root.hasTwins() {
		return r.registry.DB.AddTokenRunRead(ctx, root.ID, source, now, now.Add(tokenRunMemory))
	}
	return nil
}

// HasReadUntrusted reports whether any run of r's tree has been marked.
func (r *Run) HasReadUntrusted() bool { return r.Root().untrusted.read.Load() != nil }

// Untrusted lists the sources that the runs of r's tree have read: connectors by name, and hosts.
func (r *Run) Untrusted() []string { return slices.Sorted(maps.Keys(r.Root().untrusted.all())) }

// readUntrusted takes up the stored marks of a root run.
func (r *Run) readUntrusted(ctx context.Context) (err error) {
	var read []string
	switch db := r.registry.DB; {
	case r.parent != nil:
	case r.Issuer != "" || r.hasTwins():
		_, read, err = db.TokenRun(ctx, r.ID, time.Now())
	default:
		read, err = db.UntrustedReads(ctx, r.ID)
	}
	r.untrusted.addAll(read)
	return err
}

func (g *Registry) followReads(ctx context.Context, id string) error {
	for _, r := range g.named(id) {
		if err := r.readUntrusted(ctx); err != nil {
			return err
		}
		for _, twin := range r.twins() {
			twin.untrusted.addAll(r.Untrusted())
		}
	}
	return nil
}

// hasTwins is true of a service's own run among replicas, such as a skill key's: each replica starts one, and they read as one.
func (r *Run) hasTwins() bool {
	return r.registry.Node != nil && r.parent == nil && r.Issuer == "" && !r.isStored()
}

func (r *Run) twins() []*Run {
	if !r.hasTwins() {
		return nil
	}
	return slices.DeleteFunc(r.registry.Live(), func(other *Run) bool {
		return other == r || !other.hasTwins() || other.Agent != r.Agent || other.User != r.User
	})
}

// joinTwins gives a run that has just been admitted the marks of its twins.
func (r *Run) joinTwins(ctx context.Context) error {
	if !r.hasTwins() {
		return nil
	}
	if err := r.registry.Node.Sync(ctx); err != nil {
		return err
	}
	for _, twin := range r.twins() {
		if err := twin.readUntrusted(ctx); err != nil {
			return err
		}
		r.untrusted.addAll(twin.Untrusted())
	}
	return nil
}
