package faults_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

const before, after = "before", "after"

var writing = regexp.MustCompile(`^\s*(INSERT INTO|UPDATE|DELETE FROM|CALL)\s+(\w*)`)

// fault names the nth write of a kind. Writes in the background would shift a plain count.
type fault struct {
	kind, when string
	nth        int
}

// arbiter sees each write, which is a transaction or a statement outside one, and says whether it fails.
type arbiter struct {
	mu    sync.Mutex
	armed fault
	fired bool
	// kinds are those of the writes since it was armed.
	kinds []string
	// seen counts all writes by kind, and away is set while those that come are no part of the story.
	seen map[string]int
	away bool
	// failed has each statement that was seen, and whether a write with it has been failed.
	failed map[string]bool
	// planned and inflicted count faults.
	planned, inflicted int
}

func newArbiter() *arbiter { return &arbiter{seen: map[string]int{}, failed: map[string]bool{}} }

// aside runs what only prepares or checks a story, whose writes other stories fail.
func (a *arbiter) aside(steps func()) {
	look := func(away bool) {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.away = away
	}
	look(true)
	defer look(false)
	steps()
}

// expect returns a function that waits until the broker has tried so many more writes of a kind.
func (a *arbiter) expect(t *testing.T, more int, kind string) (await func()) {
	count := func() int {
		a.mu.Lock()
		defer a.mu.Unlock()
		return a.seen[kind]
	}
	goal := count() + more
	return func() { harness.Eventually(t, kind, func() bool { return count() >= goal }) }
}

func (a *arbiter) arm(f fault) (kinds []string, fired bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	kinds, fired = a.kinds, a.fired
	a.armed, a.kinds, a.fired = f, nil, false
	return kinds, fired
}

func (a *arbiter) judge(statements []string) (when string) {
	var parts []string
	for _, statement := range statements {
		parts = append(parts, strings.TrimSpace(writing.FindString(statement)))
	}
	kind := strings.Join(slices.Compact(parts), ", ")
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.seen[kind]++; a.away {
		return ""
	}
	if a.kinds = append(a.kinds, kind); kind == a.armed.kind {
		if a.armed.nth--; a.armed.nth == 0 {
			when, a.fired = a.armed.when, true
		}
	}
	for statement := range strings.SplitSeq(strings.Join(statements, ";"), ";") {
		a.failed[statement] = a.failed[statement] || when != ""
	}
	return when
}

// ServeHTTP answers the SQLite driver of the test build.
func (a *arbiter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if body, err := io.ReadAll(r.Body); err == nil {
		fmt.Fprint(w, a.judge(strings.Split(string(body), "\x00")))
	}
}

// periodic are the writes that timers make during any story, with the stories that make them on purpose.
var periodic = map[string][]string{
	"INSERT INTO replicas":          {"start", "first start"},
	"INSERT INTO audit_checkpoints": {"start", "first start", "pruning", "restore"},
	"UPDATE usage_position":         {"sums", "first start", "pruning"},
	"INSERT INTO held_permissions":  {"first start", "reload"},
	"DELETE FROM usage_calls":       {"old runs"},
}

// writesOf plays a story undisturbed, and returns the kinds of its writes.
func (a *arbiter) writesOf(r *rig, s story) []string {
	for {
		failures := r.failures.Load()
		a.arm(fault{})
		err := s.play(r)
		if err == nil || failures == r.failures.Load() || r.hasBroken(serves) { // or a slow machine has disturbed it
			harness.Must(r.t, err)
			break
		}
	}
	kinds, _ := a.arm(fault{})
	return slices.DeleteFunc(kinds, func(kind string) bool {
		first, _, _ := strings.Cut(kind, ",")
		return periodic[first] != nil && !slices.Contains(periodic[first], s.name)
	})
}

// faultsOf returns two faults for each write of a story.
func (a *arbiter) faultsOf(r *rig, s story) (faults []fault) {
	if *size >= 100 {
		a.writesOf(r, s) // what only a first play writes could not be failed in a later one
	}
	seen := map[string]int{}
	for _, kind := range a.writesOf(r, s) {
		seen[kind]++
		faults = append(faults, fault{kind, before, seen[kind]}, fault{kind, after, seen[kind]})
	}
	return faults
}

// inflict plays a story with a fault. At full size a write that takes effect despite its error is first met by
// somebody who gives up, since a second attempt would hide what the first has left.
func (a *arbiter) inflict(r *rig, s story, f fault) (fired bool) {
	for try := 0; try < 3 && !fired; try++ { // commits are shared, so their number varies
		var gaveUp bool
		if fired, gaveUp = a.playWith(r, s, f, *size >= 100 && f.when == after); gaveUp {
			_, _ = a.playWith(r, s, f, false)
		}
	}
	return fired
}

// playWith plays a story once, and crashes the broker before it could repair anything in the background.
func (a *arbiter) playWith(r *rig, s story, f fault, impatient bool) (fired, gaveUp bool) {
	broken, n := fmt.Sprint(r.broken), r.Replicas[0]
	r.older = len(r.facts)
	r.impatient.Store(impatient)
	a.arm(f)
	if err := s.play(r); err != nil && !r.gaveUp.Load() { // a fault may end a story early
		r.t.Logf("%s: ended early with %+v: %v", s.name, f, err)
	}
	_, fired = a.arm(fault{})
	r.impatient.Store(false)
	if gaveUp = r.gaveUp.Swap(false); gaveUp {
		r.compareOverCrash(n)
	} else {
		r.restart(n)
	}
	running := slices.DeleteFunc(slices.Clone(r.Replicas), func(n replica) bool { return n.Listeners() == nil })
	if r.recheck(r.facts[r.older:], running); broken != fmt.Sprint(r.broken) {
		r.t.Logf("%s: a promise broke with %+v (gave up: %t)", s.name, f, gaveUp)
	}
	return fired, gaveUp
}

// guards are the faults that every size includes: an acknowledgement has been lost to each.
var guards = []struct {
	story, table, when string
}{
	{"run revoked", "UPDATE runs", before},
	{"token revoked", "INSERT INTO revocations", before},
	{"grant revoked", "DELETE FROM grants", before},
	{"client's token revoked", "INSERT INTO revocations", before},
	{"skill key revoked", "DELETE FROM skill_keys", before},
	{"grant", "INSERT INTO grants", after},
	{"grant revoked", "INSERT INTO grants", after},
	{"disconnect", "INSERT INTO connections", after},
}

func isGuard(s story, f fault) bool {
	for _, g := range guards {
		if g.story == s.name && g.when == f.when && f.nth == 1 && strings.Contains(f.kind, g.table) {
			return true
		}
	}
	return false
}

// chapter is stories that share a rig. Chapters are played side by side.
type chapter struct {
	name string
	// open starts the rig, and returns the stories.
	open func(*rig) []story
}

func chapters() []chapter {
	plain := func(stories []story) func(*rig) []story {
		return func(r *rig) []story {
			r.worker = r.start().OAuthClient("worker", harness.ClientSecret)
			return stories
		}
	}
	if *size < 100 { // chores first, while a new data key has few secrets to seal
		return []chapter{{"all", plain(slices.Concat(chores, everyday))}}
	}
	return append(rareChapters(), chapter{"chores", plain(chores)}, chapter{"grants", plain(everyday[:6])}, chapter{"revocations", plain(everyday[6:])})
}

// newRig returns a rig whose writes the arbiter judges.
func (a *arbiter) newRig(t *testing.T, shared bool) (r *rig) {
	if shared {
		r = newRig(t, interpose(t, databaseIf(t, true), a))
	} else {
		server := httptest.NewServer(a)
		t.Cleanup(server.Close)
		r = newRig(t, "")
		r.Replicas[0].Program = faulty(t, "FAULTS_ARBITER="+server.URL)
	}
	r.writes = a
	return r
}

// play inflicts the faults of a chapter that the size calls for, and checks the rig.
func (a *arbiter) play(t *testing.T, shared bool, c chapter) *rig {
	r := a.newRig(t, shared)
	stories := c.open(r)
	r.serving = r.Replicas[:1] // so that a retry meets the memory that the fault has left
	for _, s := range stories {
		for _, f := range a.faultsOf(r, s) {
			chosen := (a.planned+1)**size/100 > a.planned**size/100 || isGuard(s, f)
			if a.planned++; chosen && a.inflict(r, s, f) {
				a.inflicted++
			} else if chosen {
				t.Logf("%s: did not recur: %+v", s.name, f)
			}
		}
		t.Logf("%s: %d of %d faults so far", s.name, a.inflicted, a.planned)
	}
	if r.hold != 0 { // the everyday stories do not wait
		r.hold = 0
		r.configure()
	}
	for _, n := range r.Replicas {
		if n.Listeners() == nil {
			r.restart(n)
		}
	}
	r.check()
	return r
}

func (a *arbiter) absorb(other *arbiter) {
	other.mu.Lock()
	defer other.mu.Unlock()
	a.planned, a.inflicted = a.planned+other.planned, a.inflicted+other.inflicted
	for statement, failed := range other.failed {
		a.failed[statement] = a.failed[statement] || failed
	}
}

func TestWrites(t *testing.T) {
	onBoth(t, func(t *testing.T, shared bool) {
		all, total := newArbiter(), &rig{t: t}
		total.init()
		var playing sync.WaitGroup
		places := make(chan struct{}, 2*runtime.NumCPU()) // a starved replica would stop serving
		for _, c := range chapters() {
			playing.Go(func() {
				t.Run(c.name, func(t *testing.T) {
					places <- struct{}{}
					defer func() { <-places }()
					a := newArbiter()
					r := a.play(t, shared, c)
					all.mu.Lock()
					defer all.mu.Unlock()
					all.absorb(a)
					total.absorb(r)
					total.Fleet = r.Fleet
				})
			})
		}
		if playing.Wait(); total.Fleet != nil {
			total.tabulate("Failed writes", fmt.Sprintf("%d of %d: %d writes, each before and after", all.inflicted, all.planned, all.planned/2))
			all.reportReach(t, shared, total.counts)
		}
	})
}
