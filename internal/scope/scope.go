// Package scope is context.WithCancel for one call: it allocates nothing unless somebody waits on it, or a second party watches it.
package scope

import (
	"context"
	"sync"
	"sync/atomic"
)

// Canceler is what the end of a context stops. Cancel must not wait.
type Canceler interface{ Cancel() }

// Context is meant to be a field of what it belongs to. Begin it, and Cancel it in the end.
type Context struct {
	context.Context //nolint:containedctx // the parent, for values and the deadline
	parent          Watch
	ended           atomic.Bool

	mu      sync.Mutex
	err     error
	done    chan struct{} // made on demand
	watcher Canceler
	waiters map[*func()]bool
}

// Begin makes c a child of parent.
func (c *Context) Begin(parent context.Context) {
	c.Context = parent
	if parent.Err() != nil {
		c.Cancel()
		return
	}
	watch := Notify(parent, c)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.parent = watch
}

// Cancel ends c. Only the first call counts.
func (c *Context) Cancel() {
	c.mu.Lock()
	if c.err != nil {
		c.mu.Unlock()
		return
	}
	if c.err = c.Context.Err(); c.err == nil {
		c.err = context.Canceled
	}
	if c.ended.Store(true); c.done != nil {
		close(c.done)
	}
	parent, watcher, waiters := c.parent, c.watcher, c.waiters
	c.watcher, c.waiters = nil, nil
	c.mu.Unlock()
	parent.Stop()
	if watcher != nil {
		watcher.Cancel()
	}
	for f := range waiters {
		(*f)()
	}
}

// Err implements context.Context.
func (c *Context) Err() error {
	if !c.ended.Load() {
		if c.Context.Err() == nil {
			return nil
		}
		c.Cancel() // the parent's notice is on its way
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

// Done implements context.Context.
func (c *Context) Done() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.done == nil {
		if c.done = make(chan struct{}); c.err != nil {
			close(c.done)
		}
	}
	return c.done
}

// AfterFunc is for package context, which would otherwise start a goroutine for each child. Its functions do not wait.
func (c *Context) AfterFunc(f func()) (stop func() bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.err != nil {
		go f()
		return func() bool { return false }
	}
	if c.waiters == nil {
		c.waiters = map[*func()]bool{}
	}
	c.waiters[&f] = true
	return func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		defer delete(c.waiters, &f)
		return c.waiters[&f]
	}
}

// Watch is a Canceler's place with a context.
type Watch struct {
	scope   *Context
	watcher Canceler
	stop    func() bool
}

// Notify is context.AfterFunc for w.Cancel.
func Notify(ctx context.Context, w Canceler) Watch {
	if c, ok := ctx.(*Context); ok {
		c.mu.Lock()
		free := c.err == nil && c.watcher == nil
		if free {
			c.watcher = w
		}
		if c.mu.Unlock(); free {
			return Watch{scope: c, watcher: w}
		}
	} else if ctx.Done() == nil {
		return Watch{}
	}
	return Watch{stop: context.AfterFunc(ctx, w.Cancel)}
}

// Stop ends the watch. It reports false if it is too late for that.
func (w Watch) Stop() bool {
	if w.scope == nil {
		return w.stop == nil || w.stop()
	}
	w.scope.mu.Lock()
	defer w.scope.mu.Unlock()
	watching := w.scope.watcher == w.watcher
	if watching {
		w.scope.watcher = nil
	}
	return watching
}
