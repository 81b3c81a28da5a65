// Package group lets concurrent callers share one commit.
package group

import "sync"

// maxSize keeps a group's statements within what the databases take.
const maxSize = 256

// Committer commits items in groups, one group at a time. The zero value is ready, and it is safe for concurrent use.
type Committer[T any] struct {
	turn sync.Mutex

	mu      sync.Mutex
	filling *group[T]
}

type group[T any] struct {
	items []T
	done  chan struct{}
	err   error
}

// Do adds an item to the next group, and returns that group's error. The first caller of a group
// runs its own commit for all, as soon as the group before has ended, so a lone one loses no time.
func (c *Committer[T]) Do(item T, commit func([]T) error) error {
	c.mu.Lock()
	leads := c.filling == nil || len(c.filling.items) == maxSize
	if leads {
		c.filling = &group[T]{done: make(chan struct{})}
	}
	g := c.filling
	g.items = append(g.items, item)
	c.mu.Unlock()
	if !leads {
		<-g.done
		return g.err
	}

	c.turn.Lock()
	defer c.turn.Unlock()
	defer close(g.done)
	Gather(func() int {
		c.mu.Lock()
		defer c.mu.Unlock()
		return len(g.items)
	})
	c.mu.Lock()
	if c.filling == g {
		c.filling = nil
	}
	c.mu.Unlock()
	g.err = commit(g.items)
	return g.err
}
