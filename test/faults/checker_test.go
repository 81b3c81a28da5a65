package faults_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
)

type promise string

const (
	recorded    promise = "no call reaches an upstream unrecorded"
	approvals   promise = "no approval is spent twice"
	secrets     promise = "no acknowledged secret is lost"
	grants      promise = "no acknowledged grant is lost"
	revocations promise = "no acknowledged revocation is lost"
	budgets     promise = "no limit is overspent"
	changes     promise = "no acknowledged change is lost"
	singleUse   promise = "what is single-use is used once"
	agrees      promise = "what is listed after an error is listed after a crash, and nothing else"
	verifies    promise = "audit verify is true"
	serves      promise = "the broker serves again"
	replies     promise = "an agent gets its own reply, whole or as an error, and no part of a secret"
)

// fact is something that the broker has acknowledged, and the call that shows whether it still holds.
type fact struct {
	promise         promise
	caller          caller
	method, subject string
	// carries is the secret with which the call must arrive, and limit how often it may. With neither it must not.
	carries string
	limit   int
	// fails takes the place of the call.
	fails func(replica) (bool, error)
}

// ledger is what the test knows without asking the broker.
type ledger struct {
	mu    sync.Mutex
	facts []fact
	// older is how many of them are from before the play that is under way.
	older   int
	counts  map[promise]int
	arrived map[string]int // by method and path
	calls   int
	broken  map[promise][]string
}

func (l *ledger) init() {
	l.counts, l.arrived, l.broken = map[promise]int{}, map[string]int{}, map[promise][]string{}
}

func digest(value string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(value))) }

func (l *ledger) arrive(r *http.Request) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.arrived[r.Method+" "+r.URL.Path]++
	l.calls++
}

// receive is the service. It answers with the digest of the secret that came.
func (l *ledger) receive(w http.ResponseWriter, r *http.Request) {
	l.arrive(r)
	fmt.Fprint(w, digest(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")))
}

func (l *ledger) broke(p promise, format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.broken[p] = append(l.broken[p], fmt.Sprintf(format, args...))
}

func (l *ledger) hasBroken(p promise) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.broken[p] != nil
}

// retire takes the oldest fact of a kind out of the ledger, if there are enough.
func (l *ledger) retire(p promise, enough int) (old fact, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := slices.IndexFunc(l.facts, func(f fact) bool { return f.promise == p })
	if ok = l.counts[p] >= enough && i >= 0; ok {
		old = l.facts[i]
		l.facts = slices.Delete(l.facts, i, i+1)
	}
	return old, ok
}

func (r *rig) acknowledge(f fact) {
	r.probe(r.pick, f)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.facts = append(r.facts, f)
	r.counts[f.promise]++
}

// probe makes a fact's call. Limits are judged later, by what has arrived.
func (r *rig) probe(at func() replica, f fact) {
	if f.fails != nil {
		_ = r.insist(func() error {
			fails, err := f.fails(at())
			if fails && err == nil {
				r.broke(f.promise, "%s", f.subject)
			}
			return err
		})
		return
	}
	reply, err := r.call(at, f.caller, f.method, f.subject)
	switch {
	case err != nil: // noted as not serving
	case f.carries != "" && reply.Body != digest(f.carries), f.promise == revocations && reply.Status == http.StatusOK:
		r.broke(f.promise, "%s: status %d: %s", f.subject, reply.Status, reply.Body)
	case f.promise == approvals:
		r.dismiss(reply)
	}
}

// recheck probes facts at every replica that serves.
func (r *rig) recheck(facts []fact, replicas []replica) {
	base := fact{promise: secrets, subject: "default", caller: r.bot, method: http.MethodGet, carries: acmeSecret}
	for _, n := range replicas {
		for _, f := range slices.Concat(facts, []fact{base}) {
			r.probe(func() replica { return n }, f)
		}
	}
}

// playAll plays each everyday story, which must get to its end.
func (r *rig) playAll() {
	for _, s := range everyday {
		if err := s.play(r); err != nil {
			r.t.Logf("%s: %v", s.name, err)
			r.broke(serves, "%s: %v", s.name, err)
		}
	}
}

// check judges the brokers as the faults have left them, and again after all have crashed, when only what is stored counts.
func (r *rig) check() {
	r.serving = r.Replicas
	r.recheck(r.facts, r.Replicas)
	r.playAll()
	for _, n := range r.Replicas {
		n.Kill()
	}
	r.Start()
	r.recheck(r.facts, r.Replicas[:1])
	for _, n := range r.Replicas {
		if found, err := api.VerifyAudit.One(r.t.Context(), n.API(), api.None{}); err != nil || len(found.Problems) > 0 {
			r.broke(verifies, "%v %v", err, found.Problems)
		}
	}
	r.checkArrivals()
}

// closeBooks compares the arrivals so far with a log that is about to go, and forgets them.
func (r *rig) closeBooks() {
	r.checkArrivals()
	r.mu.Lock()
	defer r.mu.Unlock()
	clear(r.arrived)
}

// noteVerified notes that the log must verify from now on.
func (r *rig) noteVerified(subject string) {
	r.acknowledge(fact{promise: verifies, subject: r.name(subject), fails: func(n replica) (bool, error) {
		found, err := api.VerifyAudit.One(r.t.Context(), n.API(), api.None{})
		return len(found.Problems) > 0, err
	}})
}

func subjectOf(path string) string { return strings.Split(path, "/")[2] }

func (r *rig) checkArrivals() {
	allowed, days := map[string]int{}, map[string]map[string]bool{}
	for event, err := range api.ReadAudit.Each(r.t.Context(), r.pick().API(), api.AuditQuery{Filter: audit.Filter{Kind: audit.HTTP, Decision: audit.Allow}}) {
		if err != nil {
			r.broke(verifies, "the log cannot be read: %v", err)
			break
		}
		allowed[event.Method+" "+event.Path]++
		subject := subjectOf(event.Path)
		if days[subject] == nil {
			days[subject] = map[string]bool{}
		}
		days[subject][event.Time.UTC().Format(time.DateOnly)] = true
	}
	spent := map[string]int{}
	for call, times := range r.arrived {
		sends := allowed[call]
		if strings.HasPrefix(call, http.MethodGet) { // sent again if a kept connection ends with no byte of a reply
			sends *= 2
		}
		if spent[subjectOf(call)] += times; times > sends {
			r.broke(recorded, "%s arrived %d times, and is %d times in the log", call, times, allowed[call])
		}
	}
	for _, f := range r.facts {
		limit := f.limit
		if f.promise == budgets { // a run may last past midnight
			limit *= max(1, len(days[f.subject]))
		}
		if limit > 0 && spent[f.subject] > limit {
			r.broke(f.promise, "%s arrived %d times, with leave for %d", f.subject, spent[f.subject], limit)
		}
	}
}

// finish checks, and adds the scenario's row to the table.
func (r *rig) finish(scenario, faults string, args ...any) {
	r.check()
	r.tabulate(scenario, fmt.Sprintf(faults, args...))
}

// absorb adds the figures of another rig, which has been checked.
func (r *rig) absorb(other *rig) {
	r.failures.Add(other.failures.Load())
	r.calls += other.calls
	for p, count := range other.counts {
		r.counts[p] += count
	}
	for p, cases := range other.broken {
		r.broken[p] = append(r.broken[p], cases...)
	}
}

func (r *rig) tabulate(scenario, faults string) {
	broken, store := 0, "SQLite"
	for p, cases := range r.broken {
		broken += len(cases)
		r.t.Errorf("broken %d times: %s\n%s", len(cases), p, strings.Join(cases[:min(len(cases), 12)], "\n"))
	}
	if r.Database != "" {
		store = "PostgreSQL"
	}
	report(r.t, figures.rows, "| %s | %s | %s | %d | %d | %d | %d | %d | %d | %d | %d |", scenario, store, faults, r.failures.Load(), r.calls,
		r.counts[approvals], r.counts[secrets], r.counts[grants], r.counts[revocations], r.counts[budgets], broken)
}
