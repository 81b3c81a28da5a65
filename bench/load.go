package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"io"
	"net"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"
)

// patience is how long a program may take to start or to answer.
const patience = 30 * time.Second

// target is a running proxy and the way to call the upstream through it.
type target struct {
	process   *process // nil with no proxy
	address   string   // where to connect
	tunnel    bool     // whether to send CONNECT first
	login     *url.Userinfo
	authority string
	roots     *x509.CertPool
	token     string
	plain     bool   // whether to speak HTTP without TLS
	prefix    string // of each path
	basic     string // client credentials, in place of the token
	prove     prover // nil without DPoP
}

func (t target) authorization() string {
	switch {
	case t.basic != "":
		return "Basic " + base64.StdEncoding.EncodeToString([]byte(t.basic))
	case t.prove != nil:
		return "DPoP " + t.token
	}
	return "Bearer " + t.token
}

type starter func(context.Context) (target, error)

// load calls a target in a closed loop. It sends prepared bytes and reads only what
// it checks, because net/http's client would cost more than the proxies do.
type load struct {
	workload
	address          string
	connect, request []byte
	tls              *tls.Config
	callers          []caller
	prove            prover
}

type caller struct {
	conn net.Conn
	in   *bufio.Reader
}

// outcome is what a load did in one stretch of time.
type outcome struct {
	micros  []float64 // of each call
	bytes   int64
	elapsed time.Duration
}

func newLoad(t target, w workload) *load {
	l := &load{workload: w, address: t.address, callers: make([]caller, w.connections), prove: t.prove}
	l.path = t.prefix + w.path
	if !t.plain {
		// One key exchange that all proxies know, and no resumption: each handshake is the same work.
		l.tls = &tls.Config{
			ServerName: upstreamHost, RootCAs: t.roots, NextProtos: []string{"http/1.1"},
			MinVersion: tls.VersionTLS13, CurvePreferences: []tls.CurveID{tls.X25519},
		}
	}
	if t.tunnel {
		l.connect = fmt.Appendf(nil, "CONNECT %s HTTP/1.1\r\nHost: %[1]s\r\n", t.authority)
		if password, ok := t.login.Password(); ok {
			l.connect = fmt.Appendf(l.connect, "Proxy-Authorization: Basic %s\r\n",
				base64.StdEncoding.EncodeToString([]byte(t.login.Username()+":"+password)))
		}
		l.connect = append(l.connect, "\r\n"...)
	}
	l.request = fmt.Appendf(nil, "%s %s HTTP/1.1\r\nHost: %s\r\nUser-Agent: bench\r\nAccept: application/json\r\nAuthorization: %s\r\n",
		w.method, l.path, t.authority, t.authorization())
	if w.body != "" {
		l.request = fmt.Appendf(l.request, "Content-Type: %s\r\nContent-Length: %d\r\n", cmp.Or(w.bodyType, "application/json"), len(w.body))
	}
	l.request = append(l.request, "\r\n"+w.body...)
	return l
}

// drive has each connection call at least once, and on until duration is over. One bad reply fails it.
func (l *load) drive(ctx context.Context, duration time.Duration) (outcome, error) {
	group, ctx := errgroup.WithContext(ctx)
	start := time.Now()
	end := start.Add(duration)
	micros := make([][]float64, len(l.callers))
	for i := range l.callers {
		group.Go(func() error {
			for sent := time.Now(); ctx.Err() == nil; {
				if err := l.call(&l.callers[i], end.Add(patience)); err != nil {
					return err
				}
				now := time.Now()
				micros[i] = append(micros[i], now.Sub(sent).Seconds()*1e6)
				if sent = now; now.After(end) {
					break
				}
			}
			return ctx.Err()
		})
	}
	err := group.Wait()
	o := outcome{elapsed: time.Since(start), micros: slices.Concat(micros...)}
	o.bytes = int64(len(o.micros)) * l.replySize
	return o, err
}

func (l *load) call(c *caller, deadline time.Time) error {
	if c.conn == nil {
		if err := l.open(c, deadline); err != nil {
			return err
		}
	}
	if l.reconnect {
		defer c.close()
	}
	if err := c.conn.SetDeadline(deadline); err != nil {
		return err
	}
	request := l.request
	if l.prove != nil {
		proof, err := l.prove(l.method, l.path)
		if err != nil {
			return err
		}
		request = bytes.Replace(request, []byte("\r\n"), []byte("\r\nDPoP: "+proof+"\r\n"), 1)
	}
	if _, err := c.conn.Write(request); err != nil {
		return err
	}
	return readReply(c.in, l.replySize)
}

func (l *load) open(c *caller, deadline time.Time) (err error) {
	if c.conn, err = net.DialTimeout("tcp", l.address, patience); err != nil {
		return err
	}
	if c.in == nil {
		c.in = bufio.NewReaderSize(nil, 16<<10)
	}
	if l.connect != nil {
		if err := c.conn.SetDeadline(deadline); err != nil {
			return err
		}
		if _, err := c.conn.Write(l.connect); err != nil {
			return err
		}
		c.in.Reset(c.conn)
		if _, _, err := readHead(c.in); err != nil {
			return fmt.Errorf("CONNECT: %w", err)
		}
	}
	if l.tls != nil {
		c.conn = tls.Client(c.conn, l.tls)
	}
	c.in.Reset(c.conn)
	return nil
}

func (l *load) close() {
	for i := range l.callers {
		l.callers[i].close()
	}
}

func (c *caller) close() {
	if c.conn != nil {
		_ = c.conn.Close()
		c.conn = nil
	}
}

// readReply reads one reply, which must have status 200 and a body of the given size.
// The upstream answers 200 only to the real credential.
func readReply(in *bufio.Reader, want int64) error {
	size, chunked, err := readHead(in)
	switch {
	case err != nil:
		return err
	case chunked:
		if size, err = io.Copy(io.Discard, httputil.NewChunkedReader(in)); err == nil {
			_, err = in.Discard(len("\r\n"))
		}
	default:
		_, err = in.Discard(int(size))
	}
	if err == nil && size != want && want != anySize {
		return fmt.Errorf("the body has %d bytes, not %d", size, want)
	}
	return err
}

func readHead(in *bufio.Reader) (size int64, chunked bool, err error) {
	line, err := in.ReadSlice('\n')
	if err != nil {
		return 0, false, err
	}
	if !bytes.HasPrefix(line, []byte("HTTP/1.1 200")) {
		status := string(bytes.TrimSpace(line))
		rest, _ := in.Peek(min(in.Buffered(), 1000))
		return 0, false, fmt.Errorf("the reply is %s\n%s", status, rest)
	}
	for err == nil {
		if line, err = in.ReadSlice('\n'); len(line) <= len("\r\n") {
			break
		}
		switch name, value, _ := bytes.Cut(line, []byte(":")); {
		case bytes.EqualFold(name, []byte("Content-Length")):
			size, err = strconv.ParseInt(string(bytes.TrimSpace(value)), 10, 64)
		case bytes.EqualFold(name, []byte("Transfer-Encoding")):
			chunked = true
		}
	}
	return size, chunked, err
}
