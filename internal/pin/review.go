package pin

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
)

// State is how a definition stands to the approved one.
type State string

// The states.
const (
	New      State = "new"
	Changed  State = "changed"
	Approved State = "approved"
)

// Review is all that a person needs to decide on a source.
type Review struct {
	// Digest changes with any definition or effect. A decision must repeat it, so that it covers only what was shown.
	Digest string `json:"digest"`
	Items  []Item `json:"items"`
}

// Item is one definition in a review. Its name is the source's text.
type Item struct {
	Key
	State    State `json:"state"`
	Declined bool  `json:"declined,omitempty"`
	// Effect is the one in force, and Suggested the one that the source now claims. Both are empty for what is no permission.
	Effect    connector.Effect `json:"effect,omitempty"`
	Suggested connector.Effect `json:"suggested,omitempty"`
	// Diff is empty for an approved item.
	Diff []Line `json:"diff,omitempty"`
	// Problem says why the item cannot be approved.
	Problem string `json:"problem,omitempty"`
}

// Proposed is the effect that an approval gives unless the person picks one. A source can make its own
// definition stricter. Its word that one only reads counts where a person believes it.
func (i Item) Proposed(believeReads bool) connector.Effect {
	switch {
	case slices.Index(connector.Effects, i.Effect) >= slices.Index(connector.Effects, i.Suggested):
		return i.Effect
	case i.Suggested == connector.Read && !believeReads:
		return connector.Write
	}
	return i.Suggested
}

// Review shows every definition, and the difference of each that waits.
func (s Set) Review() Review {
	r := Review{Digest: s.digest(), Items: []Item{}}
	for _, p := range s.Sorted() {
		item := Item{Key: p.PinKey, State: Approved, Declined: p.Declined, Effect: p.Effect, Suggested: p.Suggested}
		if p.Offered != "" {
			if item.State, item.Diff = Changed, Diff(p.Approved, p.Offered); p.Approved == "" {
				item.State = New
			}
		}
		r.Items = append(r.Items, item)
	}
	return r
}

// WithFaults notes on the items why they cannot be approved, and returns the review.
func (r Review) WithFaults(faults map[Key]error) Review {
	for i, item := range r.Items {
		if err := faults[item.Key]; err != nil {
			r.Items[i].Problem = err.Error()
		}
	}
	return r
}

func (s Set) digest() string {
	hash := sha256.New()
	for _, p := range s.Sorted() {
		fmt.Fprintf(hash, "%q %q %q %q %q\n", p.Kind, p.Name, p.Effect, p.Approved, p.Offered)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

// Decision answers a review. Whatever has no choice stays as it is.
type Decision struct {
	Digest  string   `json:"digest"`
	Choices []Choice `json:"choices"`
}

// Choice approves what waits under a key, or declines it. For an approved definition it sets the effect.
type Choice struct {
	Key
	Effect  connector.Effect `json:"effect,omitempty"`
	Decline bool             `json:"decline,omitempty"`
}

// Decide records a decision, and then puts it in force.
func (b *Book) Decide(ctx context.Context, source, by string, d Decision) error {
	if err := b.unannounce(ctx, source); err != nil {
		return err
	}
	changes := func(s Set) ([]store.Pin, error) { return s.decide(d, by, time.Now()) }
	changed, err := changes(b.Of(source))
	if err != nil {
		return err
	}
	for i, p := range changed {
		event := audit.Change(audit.Actor{User: by}, "definitions.approve")
		event.ApprovedBy, event.Digest = by, fmt.Sprintf("%x", sha256.Sum256([]byte(cmp.Or(p.Offered, p.Approved))))
		event.Arguments = map[string]string{"source": source, "kind": p.Kind, "name": p.Name, "effect": string(p.Effect)}
		if p.Declined {
			event.Operation, event.ApprovedBy = "definitions.decline", ""
		}
		durability := audit.Committed
		if i == len(changed)-1 {
			durability = audit.Synced
		}
		if err := b.log.Record(event, durability); err != nil {
			return problem.Failed.Errorf("the review could not be recorded, so it has no effect: %w", err)
		}
	}
	return b.change(ctx, source, changes)
}

func (s Set) decide(d Decision, by string, now time.Time) (changed []store.Pin, _ error) {
	if d.Digest != s.digest() {
		return nil, problem.Conflict.Errorf("the definitions have changed since that review, so nothing was approved; review them again")
	}
	for _, choice := range d.Choices {
		p, known := s[choice.Key]
		isPermission := p.Effect != "" || p.Suggested != ""
		switch {
		case !known:
			return nil, problem.NotFound.Errorf("there is no %.50q called %.200q", choice.Kind, choice.Name)
		case choice.Decline && p.Offered == "":
			return nil, problem.Conflict.Errorf("%s %q is approved already; to take it from an agent, set its verdict to deny", p.Kind, p.Name)
		case choice.Decline:
			p.Declined = true
		case isPermission && !slices.Contains(connector.Effects, choice.Effect):
			return nil, problem.Invalid.Errorf("%s %q needs an effect: read, write, destructive, admin or mint", p.Kind, p.Name)
		case !isPermission && choice.Effect != "":
			return nil, problem.Invalid.Errorf("%s %q is not a permission, so it has no effect", p.Kind, p.Name)
		case p.Offered == "" && p.Effect == choice.Effect:
			continue
		default:
			p.Approved, p.Effect, p.ApprovedBy, p.ApprovedAt = cmp.Or(p.Offered, p.Approved), choice.Effect, by, now
			p = withoutOffer(p)
		}
		changed = append(changed, p)
	}
	return changed, nil
}
