package run

import (
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/store"
)

// A run that is not stored is held by each replica that uses it, and mirrored by the others, so that
// people see and end it anywhere. All that is here is done with admitting held.

var errEndedElsewhere = errors.New("it was ended through another replica")

// hold tells the other replicas that this one uses a run.
func (g *Registry) hold(ctx context.Context, r *Run) error {
	if r.mirror = false; g.Node == nil {
		return nil
	}
	name := r.Actor.Delegation[len(r.Actor.Delegation)-1]
	return g.DB.PutHolder(context.WithoutCancel(ctx), store.Holder{Replica: g.Node.ID(), Run: r.Run, Name: name, Task: r.taskID, HandleHash: r.HandleHash})
}

// holdFor holds the run of a token's holder, unless the token is void.
func (g *Registry) holdFor(ctx context.Context, r *Run, t *Token, l link) error {
	if err := r.recall(ctx); err != nil || t.predates(l, r.lastEnded) {
		return err
	}
	if err := g.hold(ctx, r); err != nil || g.Node == nil {
		return err
	}
	// An end since the first look has not found this holder.
	return r.recall(ctx)
}

// recall reads what the store remembers of a run of tokens.
func (r *Run) recall(ctx context.Context) error {
	ended, read, err := r.registry.DB.TokenRun(ctx, r.ID, time.Now())
	if err == nil {
		r.lastEnded = ended
		r.untrusted.addAll(read)
	}
	return err
}

// letGo reports whether another replica still holds the run.
func (g *Registry) letGo(id string) (held bool, err error) {
	if g.Node == nil {
		return false, nil
	}
	return g.DB.DeleteHolder(context.Background(), id, g.Node.ID())
}

// drop removes a run and those below it from this replica alone.
func (g *Registry) drop(r *Run, cause error) (err error) {
	for _, dropped := range g.remove(r, cause) {
		if !dropped.mirror && err == nil {
			_, err = g.letGo(dropped.ID)
		}
	}
	return err
}

func (g *Registry) followHolders(ctx context.Context, id string) error {
	g.admitting.lockNext()
	defer g.admitting.Unlock()
	holders, err := g.DB.Holders(ctx, id)
	if err != nil {
		return err
	}
	own, others := map[string]bool{}, map[string]store.Holder{}
	var records []store.Run
	for _, h := range holders {
		if h.Replica == g.Node.ID() {
			own[h.Run.ID] = true
		} else {
			others[h.Run.ID], records = h, append(records, h.Run)
		}
	}
	for _, r := range g.named(id) {
		if _, held := others[r.ID]; !r.isStored() && (r.mirror && !held || !r.mirror && !own[r.ID]) {
			err = errors.Join(err, g.drop(r, errEndedElsewhere))
		}
	}
	for _, record := range parentsFirst(records) {
		g.addMirror(others[record.ID])
	}
	for id := range own {
		if r, live := g.Find(id); !live || r.mirror {
			_, failed := g.letGo(id) // that failed the first time
			err = errors.Join(err, failed)
		}
	}
	return err
}

// named returns the live run that a follower's key names, or all.
func (g *Registry) named(id string) []*Run {
	if id == cluster.Everything {
		return g.Live()
	}
	if r, live := g.Find(id); live {
		return []*Run{r}
	}
	return nil
}

func (g *Registry) addMirror(h store.Holder) {
	parent, _ := g.Find(h.Run.Parent)
	if _, live := g.Find(h.Run.ID); live || parent == nil && h.Run.Parent != "" {
		return
	}
	h.Run.HandleHash = h.HandleHash
	g.admit(g.newMirror(h.Run, parent, h.Name, h.Task))
}

func (g *Registry) newMirror(record store.Run, parent *Run, name, task string) *Run {
	r := g.rebuild(record, parent)
	r.mirror, r.Actor.Delegation[len(r.Actor.Delegation)-1] = true, name
	if parent == nil {
		r.setTask(task)
	}
	return r
}
