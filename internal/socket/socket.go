// Package socket reads and writes connections with fewer and cheaper system calls than package net.
package socket

import (
	"bytes"
	"errors"
	"net"
	"sync"
	"time"
)

// Conn is a connection that can also be polled, and can gather writes. It takes one reader and one writer at a time.
type Conn struct {
	net.Conn
	direct  *direct // nil if there is no descriptor to use
	polling bool

	writing  sync.Mutex
	gathered *bytes.Buffer
}

// New wraps conn. If that has a descriptor, its own Read and Write are passed over.
func New(conn net.Conn) *Conn { return &Conn{Conn: conn, direct: newDirect(conn)} }

// Poll sets whether a Read that would wait times out instead. The layers above, such as TLS, can go on after that.
func (c *Conn) Poll(on bool) { c.polling = on }

func (c *Conn) Read(p []byte) (int, error) {
	if c.direct != nil {
		return c.direct.read(p, c.polling)
	}
	if c.polling {
		// Under a deadline in the past it would not even look.
		if err := c.SetReadDeadline(time.Now().Add(time.Millisecond)); err != nil {
			return 0, err
		}
		defer func() { _ = c.SetReadDeadline(time.Time{}) }()
	}
	return c.Conn.Read(p)
}

func (c *Conn) Write(p []byte) (int, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.gathered != nil {
		return c.gathered.Write(p)
	}
	return c.write(p)
}

func (c *Conn) write(p []byte) (int, error) {
	if c.direct != nil {
		return c.direct.write(p)
	}
	return c.Conn.Write(p)
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Gather holds writes back until Release, so that several TLS records leave together.
func (c *Conn) Gather() {
	c.writing.Lock()
	defer c.writing.Unlock()
	c.gathered = buffers.Get().(*bytes.Buffer)
}

// Release sends what has been gathered.
func (c *Conn) Release() error {
	c.writing.Lock()
	defer c.writing.Unlock()
	_, err := c.write(c.gathered.Bytes())
	c.gathered.Reset()
	buffers.Put(c.gathered)
	c.gathered = nil
	return err
}

// CloseWrite tells the other side that nothing more will be sent.
func (c *Conn) CloseWrite() error { return CloseWrite(c.Conn) }

// CloseWrite does so for any connection that can.
func CloseWrite(conn net.Conn) error {
	if half, ok := conn.(interface{ CloseWrite() error }); ok {
		return half.CloseWrite()
	}
	return errors.ErrUnsupported
}
