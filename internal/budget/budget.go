// Package budget counts calls against rate limits in the store, so that no restart or replica starts from zero.
package budget

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/group"
	"github.com/procura-broker/procura/internal/store"
)

const (
	second = int64(time.Second / time.Millisecond)
	minute = 60 * second
	hour   = 60 * minute
	day    = 24 * hour

	life     = 24*time.Hour + store.ClockDoubt
	patience = 30 * time.Second
)

// Ledger keeps the budgets. It is safe for concurrent use.
type Ledger struct {
	DB *store.Store

	weighing group.Committer[*claim]
	// swept is for commits alone.
	swept time.Time
}

// Full is a limit with no room for a call, and how long that lasts.
type Full struct {
	aap.Limit
	Wait time.Duration
	// Constraint names the longest of its windows that is full.
	Constraint string
}

// Calls says for how many calls a batch counts in each budget. One that it does not name gets one.
type Calls map[aap.Budget]int

// Take counts the calls in the budget of each limit, once however many limits share it. If any limits
// have no room it counts nothing, and returns them. After an error the call must be refused.
func (l *Ledger) Take(limits []aap.Limit, calls Calls, now time.Time) ([]Full, error) {
	return l.weigh(limits, calls, now, true)
}

// Check is Take without the counting.
func (l *Ledger) Check(limits []aap.Limit, calls Calls, now time.Time) ([]Full, error) {
	return l.weigh(limits, calls, now, false)
}

// claim is one call's part of a commit.
type claim struct {
	limits []aap.Limit
	// ids has the budget of each limit, and weights the calls for each budget.
	ids     []string
	weights map[string]int
	now     time.Time
	take    bool

	full []Full
}

func (l *Ledger) weigh(limits []aap.Limit, calls Calls, now time.Time, take bool) ([]Full, error) {
	c := &claim{limits: limits, ids: make([]string, len(limits)), weights: map[string]int{}, now: now, take: take}
	for i, limit := range limits {
		sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{limit.Issuer, limit.Subject, limit.Task, limit.Action, limit.Holder}))
		c.ids[i] = hex.EncodeToString(sum[:16])
		c.weights[c.ids[i]] = max(calls[limit.Budget], 1)
	}
	err := l.weighing.Do(c, l.commit)
	return c.full, err
}

// commit weighs claims in the order in which they came, and at one time: the database's, where replicas share one.
func (l *Ledger) commit(claims []*claim) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var ids []string
	var own time.Time
	for _, c := range claims {
		if ids = append(ids, c.ids...); c.now.After(own) {
			own = c.now
		}
	}
	if own.Sub(l.swept) > time.Hour {
		if err := l.DB.DeleteExpiredBudgets(ctx, own); err != nil {
			return err
		}
		l.swept = own
	}
	return l.DB.ChangeBudgets(ctx, ids, own, life, func(all map[string]*store.Counts, now time.Time) (taken bool) {
		for _, c := range claims {
			taken = c.weigh(all, now) || taken
		}
		return taken
	})
}

func (c *claim) weigh(all map[string]*store.Counts, now time.Time) (taken bool) {
	for i, limit := range c.limits {
		counts := all[c.ids[i]]
		advance(counts, now.UnixMilli())
		if free, constraint := freeAt(counts, limit.Rates, c.weights[c.ids[i]]); free != 0 {
			c.full = append(c.full, Full{limit, time.UnixMilli(free).Sub(now), constraint})
		}
	}
	if !c.take || c.full != nil {
		return false
	}
	for id, calls := range c.weights {
		add(all[id], calls)
	}
	return true
}

// advance never goes back: a call with an earlier clock must not reopen a window.
func advance(c *store.Counts, now int64) {
	now = max(now, c.Latest)
	if now/hour != c.Latest/hour {
		c.InHour = 0
	}
	if now/day != c.Latest/day {
		c.InDay = 0
	}
	c.Latest, c.Minute = now, slices.DeleteFunc(c.Minute, func(b store.Burst) bool { return b.Last <= now-minute })
}

// add joins the calls of one second, so that a count stays small however high its limit is.
func add(c *store.Counts, calls int) {
	c.InHour, c.InDay = c.InHour+calls, c.InDay+calls
	if len(c.Minute) == 0 || c.Minute[len(c.Minute)-1].Last/second != c.Latest/second {
		c.Minute = append(c.Minute, store.Burst{})
	}
	last := &c.Minute[len(c.Minute)-1]
	last.Last, last.Calls = c.Latest, last.Calls+calls
}

// freeAt returns when every rate has room again, or 0 if they all have now.
func freeAt(c *store.Counts, rates aap.Rates, calls int) (free int64, constraint string) {
	if rates.PerMinute > 0 && calls > rates.PerMinute {
		free, constraint = c.Latest+minute, "max_requests_per_minute"
	}
	recent := calls - 1
	for _, burst := range slices.Backward(c.Minute) {
		if recent += burst.Calls; rates.PerMinute > 0 && recent >= rates.PerMinute {
			free, constraint = max(free, burst.Last+minute), "max_requests_per_minute"
			break
		}
	}
	if rates.PerHour > 0 && c.InHour+calls > rates.PerHour {
		free, constraint = max(free, (c.Latest/hour+1)*hour), "max_requests_per_hour"
	}
	if rates.PerDay > 0 && c.InDay+calls > rates.PerDay {
		free, constraint = max(free, (c.Latest/day+1)*day), "max_requests_per_day"
	}
	return free, constraint
}
