package http1

import (
	"crypto/tls"
	"net"

	"github.com/procura-broker/procura/internal/socket"
)

// replayed is a connection with bytes put back.
type replayed struct {
	net.Conn
	ahead []byte
}

// replayedTLS also tells net/http what to put in Request.TLS.
type replayedTLS struct{ *replayed }

func replay(c net.Conn, ahead []byte) net.Conn {
	r := &replayed{Conn: c, ahead: ahead}
	if _, secure := c.(*tls.Conn); secure {
		return replayedTLS{r}
	}
	return r
}

func original(c net.Conn) net.Conn {
	switch c := c.(type) {
	case *replayed:
		return c.Conn
	case replayedTLS:
		return c.Conn
	}
	return c
}

func (r *replayed) Read(p []byte) (int, error) {
	if len(r.ahead) == 0 {
		return r.Conn.Read(p)
	}
	n := copy(p, r.ahead)
	if r.ahead = r.ahead[n:]; len(r.ahead) == 0 {
		r.ahead = nil
	}
	return n, nil
}

// CloseWrite lets net/http end a reply cleanly while the client still sends.
func (r *replayed) CloseWrite() error { return socket.CloseWrite(r.Conn) }

func (r replayedTLS) ConnectionState() tls.ConnectionState {
	return r.Conn.(*tls.Conn).ConnectionState()
}
