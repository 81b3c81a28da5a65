package harness

import (
	"net"
	"sync"
	"testing"
)

// Link relays TCP connections from a port on loopback, and can fail as a network does.
type Link struct {
	// Address is where it listens.
	Address string

	mu          sync.Mutex
	changed     sync.Cond
	cut, frozen bool
	open        map[net.Conn]bool
}

// NewLink relays each connection to what dial returns, until the test ends.
func NewLink(t testing.TB, dial func() (net.Conn, error)) *Link {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	l := &Link{Address: listener.Addr().String(), open: map[net.Conn]bool{}}
	l.changed.L = &l.mu
	t.Cleanup(func() {
		_ = listener.Close()
		l.Cut()
	})
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go l.relay(conn, dial)
		}
	}()
	return l
}

// Cut closes every connection, and each new one until Mend.
func (l *Link) Cut() { l.set(true, false) }

// Blackhole holds back every byte, and closes nothing, until Mend.
func (l *Link) Blackhole() { l.set(false, true) }

// Mend lets traffic pass again.
func (l *Link) Mend() { l.set(false, false) }

func (l *Link) set(cut, frozen bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cut, l.frozen = cut, frozen
	for conn := range l.open {
		if cut {
			_ = conn.Close()
		}
	}
	l.changed.Broadcast()
}

// passes waits out a black hole, and reports whether the link is whole.
func (l *Link) passes() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.frozen {
		l.changed.Wait()
	}
	return !l.cut
}

func (l *Link) track(conn net.Conn) (forget func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open[conn] = true
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.open, conn)
		_ = conn.Close()
	}
}

func (l *Link) relay(near net.Conn, dial func() (net.Conn, error)) {
	defer l.track(near)()
	if !l.passes() {
		return
	}
	far, err := dial()
	if err != nil {
		return
	}
	defer l.track(far)()
	go l.copy(near, far)
	l.copy(far, near)
}

func (l *Link) copy(to, from net.Conn) {
	defer to.Close()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if !l.passes() || err != nil {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}
