package operations_test

import (
	"io"
	"net"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// Guards against falling back to plain text for a server, or someone on the way, that declines TLS.
func TestADatabaseBeyondLoopbackMustProveItself(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	harness.Must(t, err)
	defer listener.Close()
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			// The only message of eight bytes asks for TLS. A longer one is a start in plain text.
			var head [8]byte
			if _, _ = io.ReadFull(conn, head[:]); head[3] == byte(len(head)) {
				_, _ = io.WriteString(conn, "N")
			} else {
				_, _ = io.WriteString(conn, "E\x00\x00\x00\x13SFATAL\x00Mplain\x00\x00")
				_, _ = io.Copy(io.Discard, conn)
			}
			_ = conn.Close()
		}
	}()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	// 0.0.0.0 leads to this machine, without being an address of loopback.
	for url, plain := range map[string]bool{
		"0.0.0.0:PORT/db": false, "0.0.0.0:PORT/db?application_name=a": false, "0.0.0.0:PORT/db?sslmode=prefer": true, "127.0.0.1:PORT/db": true,
	} {
		w := harness.New(t)
		w.Configure("database: postgres://u@" + strings.Replace(url, "PORT", port, 1))
		result := w.Try("serve")
		if strings.Contains(result.Stderr, "FATAL: plain") != plain || !plain && !strings.Contains(result.Stderr, "sslrootcert=FILE") {
			t.Errorf("%s: %s", url, result)
		}
	}
}
