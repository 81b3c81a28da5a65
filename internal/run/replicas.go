package run

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
)

// Every replica has every live run in memory. Whichever ends one stores that, and the others follow.

var errBehind = &aap.Error{Status: http.StatusServiceUnavailable, Code: aap.CodeUnavailable, Description: cluster.ErrBehind.Error(), RetryAfter: time.Second}

// isStored is true of people's runs, and of CI jobs' under their owner. The others live in memory and in the log.
func (r *Run) isStored() bool { return r.Issuer == "" && (!policy.IsService(r.User) || r.Job != nil) }

// isOrphan reports whether a stored run depends on a process that has gone.
func (g *Registry) isOrphan(r store.Run) bool {
	return !r.Resumable && (r.Replica == "" || !g.Node.Alive(r.Replica))
}

// Resume takes up the runs that outlive a restart or are other replicas', ends the rest, and follows them from then on.
func (g *Registry) Resume(ctx context.Context) error {
	g.live, g.tokens, g.byID = map[handleHash]*Run{}, map[handleHash]*Run{}, map[string]*Run{}
	if err := g.followAllRuns(ctx); err != nil || g.Node == nil {
		return err
	}
	g.Node.Follow("runs", g.followRun)
	g.Node.Follow("run_holders", g.followHolders)
	g.Node.Follow("untrusted_reads", g.followMarks)
	g.Node.Follow("token_run_reads", g.followMarks)
	g.Node.OnGone(g.clearUpAfter)
	g.Node.Handle(broughtService, http.HandlerFunc(g.serveBrought))
	g.Node.Handle(newsService, http.HandlerFunc(g.serveNews))
	if err := g.DB.DeleteGoneHolders(ctx); err != nil {
		return err
	}
	return g.followHolders(ctx, cluster.Everything)
}

func (g *Registry) followAllRuns(ctx context.Context) error {
	known := g.Live()
	records, err := g.DB.LiveRuns(ctx)
	if err != nil {
		return err
	}
	stored := map[string]bool{}
	for _, record := range parentsFirst(records) {
		stored[record.ID] = true
		if err := g.takeUp(ctx, record); err != nil {
			return err
		}
	}
	for _, r := range known {
		if r.isStored() && !stored[r.ID] {
			if err := g.followRun(ctx, r.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

// parentsFirst does not go by when runs started, as that is by the clocks of several machines.
func parentsFirst(records []store.Run) (ordered []store.Run) {
	waiting := make(map[string]store.Run, len(records))
	for _, r := range records {
		waiting[r.ID] = r
	}
	var place func(id string)
	place = func(id string) {
		if r, ok := waiting[id]; ok {
			delete(waiting, id)
			place(r.Parent)
			ordered = append(ordered, r)
		}
	}
	for _, r := range records {
		place(r.ID)
	}
	return ordered
}

func (g *Registry) followRun(ctx context.Context, id string) error {
	if id == cluster.Everything {
		return g.followAllRuns(ctx)
	}
	record, reason, err := g.DB.LiveRun(ctx, id)
	if err == nil {
		return g.takeUp(ctx, record)
	}
	if !errors.Is(err, store.ErrRunEnded) {
		return err
	}
	if r, live := g.Find(id); live {
		for _, ended := range g.remove(r, errors.New(reason)) {
			if ended == r {
				g.complain(r, g.Ended(ctx, id))
			} else { // it may be too new for the other replica to have known of it
				g.complain(ended, g.recordEnd(ended, parentEnded))
			}
		}
	}
	return nil
}

// followMarks is followReads that does not go to the database for each live run when all may have changed.
func (g *Registry) followMarks(ctx context.Context, id string) error {
	if id != cluster.Everything {
		return g.followReads(ctx, id)
	}
	marks, err := g.DB.LiveMarks(ctx, time.Now())
	for i := 0; i < len(marks) && err == nil; i++ {
		if r, live := g.Find(marks[i].Run); live && !r.untrusted.covers(marks[i].Source) {
			err = g.followReads(ctx, r.ID)
		}
	}
	return err
}

// takeUp makes a stored run live here, or ends it if it cannot go on.
func (g *Registry) takeUp(ctx context.Context, record store.Run) error {
	_, live := g.Find(record.ID)
	if _, ending := g.ending.Load(record.ID); live || ending || g.Node != nil && record.Replica == g.Node.ID() {
		return nil
	}
	parent, _ := g.Find(record.Parent)
	if parent == nil && record.Parent != "" && g.Node != nil {
		if err := g.followRun(ctx, record.Parent); err != nil {
			return err
		}
		parent, _ = g.Find(record.Parent)
	}
	orphan := g.isOrphan(record)
	if orphan && g.Node != nil { // its replica may be newer than this one's list
		replicas, err := g.DB.Replicas(ctx)
		if err != nil {
			return err
		}
		orphan = !slices.ContainsFunc(replicas, func(r store.Replica) bool { return r.ID == record.Replica })
	}
	r := g.rebuild(record, parent)
	switch {
	case orphan:
		g.complain(r, g.recordEnd(r, brokerStopped))
	case parent == nil && record.Parent != "":
		g.complain(r, g.recordEnd(r, parentEnded))
	case !record.Expires.IsZero() && !time.Now().Before(record.Expires):
		g.complain(r, g.recordEnd(r, timeRanOut))
	default:
		if err := r.readUntrusted(ctx); err != nil {
			return err
		}
		g.admit(r)
	}
	return nil
}

// rebuild makes a run that this process did not start.
func (g *Registry) rebuild(record store.Run, parent *Run) *Run {
	r := g.newRun(record, parent)
	if parent != nil {
		r.Wallet = parent.Wallet
		return r
	}
	holder := credential.Holder{Person: r.User, Agent: r.Agent}
	if r.Issuer != "" && policy.IsService(r.User) {
		holder.Person = ""
	}
	r.Wallet = g.Connections.ResumeWallet(holder, r.Placeholders)
	r.lacksBrought.Store(r.Brought)
	return r
}

// clearUpAfter ends the runs that depended on a replica.
func (g *Registry) clearUpAfter(ctx context.Context, _ string) error {
	for _, r := range g.Live() {
		if r.isStored() && g.isOrphan(r.Run) {
			g.EndQuietly(r, brokerStopped)
		}
	}
	return g.DB.DeleteGoneHolders(ctx)
}

// unstored marks in ending a run that stays there until its end is stored.
type unstored struct{}

// storeEnd keeps trying, since the run is live on other replicas and after a restart until it succeeds.
func (g *Registry) storeEnd(id, reason string) error {
	now := time.Now()
	var another atomic.Bool
	err := g.DB.Insist(func() error {
		err := g.DB.EndRun(context.Background(), id, reason, now, now.Add(staleRequestLife))
		if another.Store(errors.Is(err, store.ErrRunEnded)); err != nil && !another.Load() {
			g.ending.Store(id, unstored{})
			return err
		}
		g.ending.CompareAndDelete(id, unstored{})
		return nil
	})
	if err == nil && another.Load() {
		return store.ErrRunEnded
	}
	return err
}
