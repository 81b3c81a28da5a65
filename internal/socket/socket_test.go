package socket

import (
	"bytes"
	"errors"
	"io"
	"net"
	"os"
	"syscall"
	"testing"
	"time"
)

// hidden is a connection without its descriptor.
type hidden struct{ net.Conn }

func eachKind(t *testing.T, test func(t *testing.T, c *Conn, peer *net.TCPConn)) {
	for name, wrap := range map[string]func(net.Conn) net.Conn{
		"direct":  func(c net.Conn) net.Conn { return c },
		"wrapped": func(c net.Conn) net.Conn { return hidden{c} },
	} {
		t.Run(name, func(t *testing.T) {
			l, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				t.Fatal(err)
			}
			defer l.Close()
			near, errNear := net.Dial("tcp", l.Addr().String())
			far, errFar := l.Accept()
			if err := errors.Join(errNear, errFar); err != nil {
				t.Fatal(err)
			}
			defer near.Close()
			defer far.Close()
			test(t, New(wrap(near)), far.(*net.TCPConn))
		})
	}
}

func TestMoreThanTheKernelTakesAtOnceComesBackWhole(t *testing.T) {
	eachKind(t, func(t *testing.T, c *Conn, peer *net.TCPConn) {
		want := bytes.Repeat([]byte("0123456789a"), 1<<20)
		go func() {
			_, _ = io.Copy(peer, peer)
			_ = peer.Close()
		}()
		go func() {
			c.Gather()
			_, _ = c.Write(want[:5])
			_, _ = c.Write(want[5:9])
			_ = c.Release()
			_, _ = c.Write(want[9:])
			_ = CloseWrite(unwrapped(c))
		}()
		if got, err := io.ReadAll(c); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("got %d of %d bytes, and %v", len(got), len(want), err)
		}
	})
}

func unwrapped(c *Conn) net.Conn {
	if h, ok := c.Conn.(hidden); ok {
		return h.Conn
	}
	return c
}

func TestErrorsAreThoseOfPackageNet(t *testing.T) {
	eachKind(t, func(t *testing.T, c *Conn, peer *net.TCPConn) {
		expect := func(want error) {
			t.Helper()
			_, err := c.Read(make([]byte, 1))
			if failed, ok := errors.AsType[*net.OpError](err); !errors.Is(err, want) || ok && failed.Op != "read" {
				t.Fatalf("got %v, want %v", err, want)
			}
		}
		c.Poll(true)
		expect(os.ErrDeadlineExceeded)
		c.Poll(false)
		_ = c.SetReadDeadline(time.Now().Add(time.Millisecond))
		expect(os.ErrDeadlineExceeded)
		_ = c.SetReadDeadline(time.Time{})
		_ = peer.SetLinger(0)
		_ = peer.Close()
		expect(syscall.ECONNRESET)
		if _, err := c.Write([]byte("x")); !errors.Is(err, syscall.EPIPE) {
			t.Fatal(err)
		}
		_ = c.Close()
		expect(net.ErrClosed)
	})
}

func TestATurnComesRound(t *testing.T) {
	turn, err := NewTurn()
	if err != nil {
		t.Fatal(err)
	}
	defer turn.Close()
	for range 1000 {
		turn.Wait()
	}
}

func TestQuietSeesBytesAndTheEndWithoutTakingThem(t *testing.T) {
	eachKind(t, func(t *testing.T, c *Conn, peer *net.TCPConn) {
		if known := c.direct != nil; Quiet(c.Conn) != known {
			t.Fatalf("a new connection: quiet is not %t", known)
		}
		_, errWrite := peer.Write([]byte("xy"))
		_, errRead := c.Read(make([]byte, 1))
		if err := errors.Join(errWrite, errRead); err != nil || Quiet(c.Conn) {
			t.Errorf("it is quiet with a byte to read: %v", err)
		}
		_ = peer.Close()
		if rest, err := io.ReadAll(c); string(rest) != "y" || Quiet(c.Conn) {
			t.Errorf("the rest is %q, or it is quiet after its end: %v", rest, err)
		}
	})
}
