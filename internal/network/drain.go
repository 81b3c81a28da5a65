package network

import "sync"

// drain says when launchers on other machines should move to another replica.
type drain struct {
	made, begun sync.Once
	draining    chan struct{}
}

// Drain has launchers take their new connections elsewhere. Those that are open go on.
func (d *drain) Drain() {
	d.Draining()
	d.begun.Do(func() { close(d.draining) })
}

// Draining returns a channel that Drain closes.
func (d *drain) Draining() <-chan struct{} {
	d.made.Do(func() { d.draining = make(chan struct{}) })
	return d.draining
}
