package http1

import (
	"crypto/tls"
	"net"

	"github.com/procura-broker/procura/internal/door"
)

// replayedTLS also tells net/http what to put in Request.TLS.
type replayedTLS struct{ *door.HeadConn }

// replay returns the connection with bytes put back.
func replay(c net.Conn, ahead []byte) net.Conn {
	r := &door.HeadConn{Conn: c, Ahead: ahead}
	if _, secure := c.(*tls.Conn); secure {
		return replayedTLS{r}
	}
	return r
}

func original(c net.Conn) net.Conn {
	switch c := c.(type) {
	case *door.HeadConn:
		return c.Conn
	case replayedTLS:
		return c.Conn
	}
	return c
}

func (r replayedTLS) ConnectionState() tls.ConnectionState {
	return r.Conn.(*tls.Conn).ConnectionState()
}
