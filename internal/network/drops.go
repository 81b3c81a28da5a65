package network

import (
	"sync"
	"syscall"

	"github.com/procura-broker/procura/internal/audit"
)

// drops tells a hub what the kernel drops from the full queues of a sandbox's sockets.
type drops struct {
	hub Hub

	mu     sync.Mutex
	queues map[syscall.Conn]*queue
}

// queue is a socket's queue in the kernel, and how many drops from it have been told.
type queue struct {
	kind audit.Kind
	told uint32
}

// watch counts the drops of s, until unwatch is called.
func (d *drops) watch(s syscall.Conn, kind audit.Kind) (unwatch func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.queues[s] = &queue{kind: kind}
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.tellLocked(s)
		delete(d.queues, s)
	}
}

func (d *drops) tell() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for s := range d.queues {
		d.tellLocked(s)
	}
}

func (d *drops) tellLocked(s syscall.Conn) {
	q := d.queues[s]
	if dropped, err := kernelDrops(s); err == nil && dropped != q.told {
		d.hub.Note(Sighting{Kind: q.kind, Lost: int64(dropped - q.told)})
		q.told = dropped
	}
}
