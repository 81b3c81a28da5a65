package gateway

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/pin"
)

const (
	// listLife is how long calls rely on a list whose server has told of no change.
	listLife     = time.Minute
	maxListBytes = 16 << 20
)

// listed says how a kind of definition is listed: the member is also the server's capability.
func listed(kind string) (method, member string) {
	if kind == Tool {
		return mcpwire.ListTools, "tools"
	}
	return mcpwire.ListPrompts, "prompts"
}

// list keeps what a server last showed of one kind.
type list struct {
	fetching *semaphore.Weighted
	// changes counts the reasons to fetch it again, also those that come during a fetch.
	changes atomic.Int64
	last    atomic.Pointer[shown]
}

func newList() *list { return &list{fetching: semaphore.NewWeighted(1)} }

type shown struct {
	definitions []pin.Definition
	byName      map[string]string
	changes     int64
	at          time.Time
}

func (l *list) fresh() *shown {
	if s := l.last.Load(); s != nil && s.changes == l.changes.Load() && time.Since(s.at) < listLife {
		return s
	}
	return nil
}

// shown returns what the server shows this conversation's person, and has what is new in it wait for a review.
func (c *Conversation) shown(ctx context.Context, r *Request, l *link, permit *broker.Permit, kind string) (*shown, error) {
	kept := l.lists[kind]
	if s := kept.fresh(); s != nil {
		return s, nil
	}
	ctx, cancel := patientFor(ctx, "give its list")
	defer cancel()
	if err := kept.fetching.Acquire(ctx, 1); err != nil {
		return nil, unlessLate(ctx, err)
	}
	defer kept.fetching.Release(1)
	if s := kept.fresh(); s != nil {
		return s, nil
	}
	s := &shown{changes: kept.changes.Load(), byName: map[string]string{}}
	if method, member := listed(kind); l.Capabilities[member] != nil {
		items, err := l.List(ctx, permit, method, member, pin.MaxPins, maxListBytes)
		if err == nil {
			err = s.read(kind, items, c.Pins.Of(Source(r.Server.Name)))
		}
		if err != nil {
			return nil, ownWords(unlessLate(ctx, err))
		}
	}
	if err := c.offer(ctx, r, kind, s.definitions); err != nil {
		return nil, err
	}
	s.at = time.Now()
	kept.last.Store(s)
	return s, nil
}

// read leaves out a name that has two meanings.
func (s *shown) read(kind string, items []mcpwire.Value, pins pin.Set) error {
	for _, item := range items {
		fields, _ := mcpwire.Decode[mcpwire.Object](item)
		d := pin.Definition{Name: fields.Text("name"), Suggested: suggestedEffect(kind, fields)}
		var err error
		if d.JSON, err = pin.Canonical(item); err != nil {
			return err
		}
		if d.Name == "" || len(d.Name) > 512 || slices.Contains([]byte(d.Name), 0) {
			return errors.New("it lists a " + kind + " without a usable name")
		}
		switch known := pins[pin.Key{Kind: kind, Name: d.Name}]; d.JSON { // one copy serves all sessions
		case known.Approved:
			d.JSON = known.Approved
		case known.Offered:
			d.JSON = known.Offered
		}
		if earlier, twice := s.byName[d.Name]; !twice {
			s.byName[d.Name], s.definitions = d.JSON, append(s.definitions, d)
		} else if earlier != d.JSON {
			s.byName[d.Name] = ""
		}
	}
	s.definitions = slices.DeleteFunc(s.definitions, func(d pin.Definition) bool { return s.byName[d.Name] == "" })
	return nil
}

// suggestedEffect takes a tool with no hints for a write, which asks.
func suggestedEffect(kind string, fields mcpwire.Object) connector.Effect {
	switch hints := fields.Object("annotations"); {
	case kind != Tool, string(hints["readOnlyHint"]) == "true":
		return connector.Read
	case string(hints["destructiveHint"]) == "true":
		return connector.Destructive
	}
	return connector.Write
}

func (l *link) instructions() pin.Definition {
	return pin.Definition{Name: Instructions, JSON: string(mcpwire.Encode(l.Instructions))}
}

// offerServer has the server's instructions, and the fact that it has resources, wait for a review.
func (c *Conversation) offerServer(ctx context.Context, r *Request, l *link) error {
	var instructions, resources []pin.Definition
	if l.Instructions != "" {
		instructions = append(instructions, l.instructions())
	}
	if l.Capabilities["resources"] != nil {
		resources = append(resources, pin.Definition{Name: Resources, JSON: `"List, read and follow all of the server's resources"`, Suggested: connector.Read})
	}
	return errors.Join(c.offer(ctx, r, Instructions, instructions), c.offer(ctx, r, Resources, resources))
}

// offer announces a server once between two reviews, however often it changes, and not to a person who is reviewing it.
func (c *Conversation) offer(ctx context.Context, r *Request, kind string, shown []pin.Definition) error {
	source := Source(r.Server.Name)
	if c.client == nil {
		return c.Pins.Offer(ctx, source, r.Caller.User, kind, shown)
	}
	return c.Pins.OfferAndTell(ctx, source, r.Caller.User, kind, shown, func() { c.Announce(r.Server.Name) })
}

// upkeep does the gateway's own business with the server, on the caller's record.
func (c *Conversation) upkeep(ctx context.Context, r *Request, method string, do func(context.Context, *link, *broker.Permit) error) error {
	permit, err := c.Broker.Admit(ctx, r.Caller, r.upkeep(method))
	if err != nil {
		return err
	}
	ctx = permit.Context()
	return finish(permit, nil, c.use(ctx, r, permit, func(l *link) error { return do(ctx, l, permit) }))
}

// fetch asks the server for a list. Unless anew is set, a fresh one will do.
func (c *Conversation) fetch(ctx context.Context, r *Request, kind string, anew bool) (s *shown, _ error) {
	if l := c.current(r.Server); l != nil && !anew {
		if s = l.lists[kind].fresh(); s != nil {
			return s, nil
		}
	}
	method, _ := listed(kind)
	err := c.upkeep(ctx, r, method, func(ctx context.Context, l *link, permit *broker.Permit) (err error) {
		if anew {
			l.lists[kind].changes.Add(1)
		}
		s, err = c.shown(ctx, r, l, permit, kind)
		return err
	})
	return s, err
}
