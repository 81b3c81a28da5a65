package network

import (
	"net"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
)

// Without it the doors fall back on slower reads and writes, and nothing else shows that.
func TestTheDoorsGetTheDescriptorOfACountedConnection(t *testing.T) {
	listener := testenv.Get(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	conn := testenv.Get(net.Dial("tcp", listener.Addr().String()))
	defer conn.Close()
	_, err := confined{Conn: &counted{Conn: &Socket{TCPConn: conn.(*net.TCPConn)}}}.SyscallConn()
	testenv.Must(t, err)
}
