package harness

import (
	"fmt"
	"math/rand/v2"
	"net"
	"testing"
)

// FreePort returns a loopback port for a program that cannot choose its own.
// It is below those that the system hands out, one of which another test could get before the program listens.
func FreePort(t testing.TB) (port int) {
	t.Helper()
	Eventually(t, "a port is free", func() bool {
		port = 12000 + rand.IntN(20000)
		listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
		return err == nil && listener.Close() == nil
	})
	return port
}
