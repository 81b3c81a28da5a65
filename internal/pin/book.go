// Package pin keeps the definitions that strangers write and a model reads, such as an MCP server's tools.
// One that is new or has changed is withheld until a person approves the difference.
package pin

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/store"
)

// Limits on what one source can make the broker keep.
const (
	MaxPins  = 5000
	MaxBytes = 32 << 20
)

// Key names a definition within its source.
type Key = store.PinKey

// Definition is what a source says now.
type Definition struct {
	Name string
	// JSON comes from Canonical. It is also what must be served, so that clients get what was approved.
	JSON string
	// Suggested is the effect that the source claims, or empty for what is no permission.
	Suggested connector.Effect
}

// Canonical gives one spelling to all JSON texts that mean the same. Numbers keep their digits.
func Canonical(text []byte) (string, error) {
	value := jsontext.Value(slices.Clone(text))
	if err := value.Format(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(false), jsontext.PreserveRawStrings(false), jsontext.ReorderRawObjects(true)); err != nil {
		return "", fmt.Errorf("a definition is not JSON with distinct keys: %w", err)
	}
	return string(value), jsonscan.Check(value)
}

// Set is a source's pins at one moment. It never changes.
type Set map[Key]store.Pin

// Approves reports whether a definition is exactly the approved one.
func (s Set) Approves(kind string, d Definition) bool {
	return s[Key{Kind: kind, Name: d.Name}].Approved == d.JSON
}

// Sorted lists the pins by kind and name.
func (s Set) Sorted() []store.Pin {
	return slices.SortedFunc(maps.Values(s), func(a, b store.Pin) int {
		return cmp.Or(strings.Compare(a.Kind, b.Kind), strings.Compare(a.Name, b.Name))
	})
}

// Waiting counts the offers that nobody has answered.
func (s Set) Waiting() (count int) {
	for _, p := range s {
		if p.Offered != "" && !p.Declined {
			count++
		}
	}
	return count
}

func setOf(pins []store.Pin) Set {
	s := make(Set, len(pins))
	for _, p := range pins {
		s[p.PinKey] = p
	}
	return s
}

// Book holds the pins of all sources. It is safe for concurrent use, and is read without the database.
type Book struct {
	db  *store.Store
	log *audit.Log

	writing sync.Mutex
	sources atomic.Pointer[map[string]Set]
}

// Open loads the pins.
func Open(ctx context.Context, db *store.Store, log *audit.Log) (*Book, error) {
	b := &Book{db: db, log: log}
	return b, b.Reload(ctx)
}

// Reload reads the pins again.
func (b *Book) Reload(ctx context.Context) error {
	b.writing.Lock()
	defer b.writing.Unlock()
	pins, err := b.db.Pins(ctx)
	if err != nil {
		return err
	}
	sources := map[string]Set{}
	for _, p := range pins {
		if sources[p.Source] == nil {
			sources[p.Source] = Set{}
		}
		sources[p.Source][p.PinKey] = p
	}
	b.sources.Store(&sources)
	return nil
}

// Follow is Reload for a change to one source.
func (b *Book) Follow(ctx context.Context, source string) error {
	if source == cluster.Everything {
		return b.Reload(ctx)
	}
	b.writing.Lock()
	defer b.writing.Unlock()
	return b.followLocked(ctx, source)
}

func (b *Book) followLocked(ctx context.Context, source string) error {
	pins, err := b.db.PinsOf(ctx, source)
	if err == nil {
		b.replaceLocked(source, setOf(pins))
	}
	return err
}

func (b *Book) replaceLocked(source string, next Set) {
	sources := maps.Clone(*b.sources.Load())
	sources[source] = next
	b.sources.Store(&sources)
}

// Of returns a source's pins. The caller must not change them.
func (b *Book) Of(source string) Set { return (*b.sources.Load())[source] }

// Offer notes all definitions of one kind that a source has just shown to a person. Those that differ from
// the approved ones wait for a review. It writes nothing when there is nothing new.
func (b *Book) Offer(ctx context.Context, source, person, kind string, shown []Definition) error {
	changes := func(s Set) ([]store.Pin, error) { return s.offer(source, person, kind, shown) }
	changed, err := changes(b.Of(source))
	if err != nil || len(changed) == 0 {
		return err
	}
	event := audit.Change(audit.Actor{User: person}, "definitions.offer")
	event.Arguments = map[string]string{"source": source, "kind": kind, "changes": fmt.Sprint(len(changed))}
	if err := b.change(ctx, source, changes); err != nil {
		return err
	}
	return b.log.Record(event, audit.Committed)
}

func (s Set) offer(source, person, kind string, shown []Definition) (changed []store.Pin, _ error) {
	present := make(map[string]bool, len(shown))
	for _, d := range shown {
		key := Key{Kind: kind, Name: d.Name}
		p := s[key]
		if present[d.Name] = d.JSON != p.Approved; present[d.Name] && d.JSON != p.Offered {
			p.Source, p.PinKey, p.Offered, p.Suggested, p.OfferedTo, p.Declined = source, key, d.JSON, d.Suggested, person, false
			changed = append(changed, p)
		}
	}
	// People can be shown different things, so only the one who got an offer can see it withdrawn.
	for _, p := range s {
		if p.Kind == kind && p.Offered != "" && p.OfferedTo == person && !present[p.Name] {
			changed = append(changed, withoutOffer(p))
		}
	}
	if len(changed) == 0 {
		return nil, nil
	}
	return changed, s.with(changed).checkSize()
}

func withoutOffer(p store.Pin) store.Pin {
	p.Offered, p.Suggested, p.OfferedTo, p.Declined = "", "", "", false
	return p
}

func (s Set) with(changed []store.Pin) Set {
	next := setOf(changed)
	for key, p := range s {
		if _, replaced := next[key]; !replaced {
			next[key] = p
		}
	}
	maps.DeleteFunc(next, func(_ Key, p store.Pin) bool { return p.Approved == "" && p.Offered == "" })
	return next
}

func (s Set) checkSize() error {
	size := 0
	for _, p := range s {
		size += len(p.Name) + len(p.Approved) + len(p.Offered)
	}
	if len(s) > MaxPins || size > MaxBytes {
		return fmt.Errorf("its definitions pass the limit of %d, or of %d MiB", MaxPins, MaxBytes>>20)
	}
	return nil
}

// Forget removes all pins of a source.
func (b *Book) Forget(ctx context.Context, source string) error {
	if err := b.unannounce(ctx, source); err != nil {
		return err
	}
	return b.change(ctx, source, func(s Set) (emptied []store.Pin, _ error) {
		for key := range s {
			emptied = append(emptied, store.Pin{PinKey: key})
		}
		return emptied, nil
	})
}

// change works from what the database has, which another replica may have changed.
func (b *Book) change(ctx context.Context, source string, changes func(Set) ([]store.Pin, error)) error {
	b.writing.Lock()
	defer b.writing.Unlock()
	var next Set
	err := b.db.ChangePins(context.WithoutCancel(ctx), source, func(current []store.Pin) ([]store.Pin, error) {
		s := setOf(current)
		changed, err := changes(s)
		next = s.with(changed)
		return changed, err
	})
	if err != nil {
		_ = b.followLocked(context.WithoutCancel(ctx), source) // it may have been stored all the same
		return err
	}
	b.replaceLocked(source, next)
	return nil
}
