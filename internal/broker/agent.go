package broker

import (
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// Linger is how long an agent's connection may stay busy after its call or its run is over.
const Linger = 5 * time.Second

// endWithRun has the end of the run interrupt the call, also where it waits for an agent
// that neither reads nor sends. The handler must call stop before it returns.
func (c *call) endWithRun() (stop func()) {
	var interrupting sync.WaitGroup
	interrupting.Add(1)
	c.run.Opened(1)
	unwatch := c.Node.AfterFunc(c.run.Context(), func() {
		defer interrupting.Done()
		c.cancel()
		agent, now := http.NewResponseController(c.w), time.Now()
		_ = agent.SetWriteDeadline(now.Add(Linger)) // time for a refusal to get out
		if !c.body.done.Load() {
			_ = agent.SetReadDeadline(now)
		}
	})
	return func() {
		c.run.Opened(-1)
		if !unwatch() {
			interrupting.Wait()
		}
	}
}

// isUploading reports whether an HTTP/1 connection still has some of the call's body to bring.
func (c *call) isUploading() bool { return c.r.ProtoMajor == 1 && !c.body.done.Load() }

// closeIfUploading lets a reply start while the body still flows. On a connection
// that is to be reused, net/http would read the rest of the body away first.
func (c *call) closeIfUploading() {
	if c.isUploading() {
		c.w.Header().Set("Connection", "close")
	}
}

// abandonBody bounds the time that net/http spends on the rest of a body once the handler has returned.
func (c *call) abandonBody() {
	if !c.isUploading() {
		return
	}
	agent := http.NewResponseController(c.w)
	// If net/http found a read in progress, it would end that itself and then clear the deadline.
	if !c.body.reading.TryLock() {
		_ = agent.SetReadDeadline(time.Now())
		c.body.reading.Lock()
	}
	defer c.body.reading.Unlock()
	c.body.abandoned = true
	_ = agent.SetReadDeadline(time.Now().Add(Linger))
}

// meteredBody counts what is read of the agent's body. The upstream client may read it from another goroutine.
type meteredBody struct {
	read atomic.Int64
	done atomic.Bool

	reading   sync.Mutex
	source    io.Reader
	abandoned bool
}

func (b *meteredBody) Read(p []byte) (int, error) {
	b.reading.Lock()
	defer b.reading.Unlock()
	if b.abandoned {
		return 0, http.ErrBodyReadAfterClose
	}
	n, err := b.source.Read(p)
	b.read.Add(int64(n))
	if err == io.EOF {
		b.done.Store(true)
	}
	return n, err
}

// Close leaves the body to the server, whose own Close waits for the rest of it.
func (b *meteredBody) Close() error { return nil }

// sentBody remembers why a body stopped on its way out, which the upstream client does not tell.
type sentBody struct {
	io.ReadCloser
	failure atomic.Pointer[error]
}

func (b *sentBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err != nil && err != io.EOF {
		b.failure.Store(new(err))
	}
	return n, err
}
