package network

import (
	"sync"

	"github.com/procura-broker/procura/internal/audit"
)

// counted is a connection that counts for its run's family until it is closed.
type counted struct {
	Conn
	leave func()
}

// count returns the connection as one of the family's, or resets it if the family has its fill.
func (n *Network) count(c Conn) (_ Conn, fits bool) {
	share := n.run.Share()
	if over := share.Enter(); over != nil {
		n.Note(Sighting{Kind: audit.TCP, Reason: over.Error()})
		c.Reset()
		return nil, false
	}
	return &counted{c, sync.OnceFunc(share.Leave)}, true
}

func (c *counted) Close() error {
	c.leave()
	return c.Conn.Close()
}

func (c *counted) Reset() {
	c.leave()
	c.Conn.Reset()
}
