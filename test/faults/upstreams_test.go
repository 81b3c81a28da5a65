package faults_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

const (
	rawHost, h2Host = "raw.acme.test", "h2.acme.test"
	okHead          = "HTTP/1.1 200 OK\r\n"
	chunkedHead     = okHead + "Transfer-Encoding: chunked\r\n\r\n"
)

// halfSecret is what an upstream that echoes the secret has sent when it breaks off.
var halfSecret = acmeSecret[:len(acmeSecret)*2/3]

type ending int

const (
	goesOn ending = iota
	closes
	resets
	stalls // until the broker hangs up
)

// misbehaviour is what an upstream sends, and does then.
type misbehaviour struct {
	sends string
	then  ending
	// whole is how a reply begins that may be taken for a good one. Without it, no reply may pass for whole.
	whole string
}

func sized(length int, body string) string {
	return fmt.Sprintf("%sContent-Length: %d\r\n\r\n%s", okHead, length, body)
}

func chunk(length int, data string) string { return fmt.Sprintf("%x\r\n%s", length, data) }

func misbehaviours() map[string]misbehaviour {
	large := strings.Repeat("filler ", 20_000) + halfSecret
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = io.WriteString(packer, halfSecret)
	_ = packer.Flush()
	all := map[string]misbehaviour{
		"long":            {sends: sized(5, "first"+sized(len(acmeSecret), acmeSecret))},
		"long-by-a-line":  {sends: sized(5, "first\r\n"), whole: "first"},
		"long-chunks":     {sends: chunkedHead + chunk(5, "first\r\n0\r\n\r\n") + sized(6, "poison"), whole: "first"},
		"long-secret":     {sends: sized(5+len(halfSecret), "first"+acmeSecret)},
		"long-large":      {sends: sized(len(large), large+acmeSecret[len(halfSecret):])},
		"unframed-closed": {sends: okHead + "\r\nfirst", then: closes, whole: "first"},
		"unframed-reset":  {sends: okHead + "\r\nfirst" + halfSecret, then: resets},
		"chunk-overrun":   {sends: chunkedHead + chunk(len(halfSecret), acmeSecret+"\r\n0\r\n\r\n")},
		"two-lengths":     {sends: okHead + "Content-Length: 5\r\nContent-Length: 6\r\n\r\npoison"},
		"cut-gzip":        {sends: fmt.Sprintf("%sContent-Encoding: gzip\r\nContent-Length: %d\r\n\r\n%s", okHead, packed.Len(), &packed)},
	}
	for name, sends := range map[string]string{
		"nothing":       "",
		"head":          okHead + "Echo: " + halfSecret,
		"status":        "HTTP/1.1 " + halfSecret,
		"short":         sized(1000, halfSecret),
		"short-large":   sized(len(large)+1000, large),
		"inside-chunk":  chunkedHead + chunk(1000, halfSecret),
		"no-last-chunk": chunkedHead + chunk(len(halfSecret), halfSecret+"\r\n"),
	} {
		for how, then := range map[string]ending{"closed": closes, "reset": resets, "stalled": stalls} {
			all[name+"-"+how] = misbehaviour{sends: sends, then: then}
		}
	}
	for name, length := range map[string]string{"h2-short": "1000", "h2-short-large": "1000000", "h2": ""} {
		for how, then := range map[string]ending{"closed": closes, "reset": resets, "stalled": stalls} {
			if length != "" || then != closes {
				all[name+"-"+how] = misbehaviour{sends: length, then: then}
			}
		}
	}
	return all
}

// rogue is an upstream that misbehaves as a call's subject says, and answers any other call with its path.
type rogue struct {
	*rig
	ways map[string]misbehaviour
	// stalled hears of each stall, and stalling counts those that last.
	stalled  chan struct{}
	stalling atomic.Int64
}

func (u *rogue) stall(untilHangUp func()) {
	u.stalling.Add(1)
	defer u.stalling.Add(-1)
	u.stalled <- struct{}{}
	untilHangUp()
}

func (u *rogue) serveHTTP1(tcp *net.TCPConn, config *tls.Config) {
	conn := tls.Server(tcp, config)
	for reader := bufio.NewReader(conn); ; {
		request, err := http.ReadRequest(reader)
		if err != nil {
			return
		}
		u.arrive(request)
		way, bad := u.ways[subjectOf(request.URL.Path)]
		if !bad {
			way.sends = sized(len(request.URL.Path), request.URL.Path)
		}
		_, _ = io.WriteString(conn, way.sends)
		switch way.then {
		case goesOn:
			continue
		case resets:
			_ = tcp.SetLinger(0)
		case stalls:
			u.stall(func() { _, _ = io.Copy(io.Discard, reader) })
		}
		return
	}
}

// serveHTTP2 takes what a misbehaviour sends for the length to announce.
func (u *rogue) serveHTTP2(w http.ResponseWriter, r *http.Request) {
	u.arrive(r)
	way, bad := u.ways[subjectOf(r.URL.Path)]
	if !bad {
		fmt.Fprint(w, r.URL.Path)
		return
	}
	if way.sends != "" {
		w.Header().Set("Content-Length", way.sends)
	}
	fmt.Fprint(w, halfSecret)
	_ = http.NewResponseController(w).Flush()
	switch way.then {
	case resets:
		panic(http.ErrAbortHandler)
	case stalls:
		u.stall(func() { <-r.Context().Done() })
	}
}

func (r *rig) judgeReply(way misbehaviour, reply harness.Reply, name string) {
	if all := fmt.Sprint(reply.Header, reply.Body); strings.Contains(all, acmeSecret[10:18]) || strings.Contains(all, acmeSecret[len(acmeSecret)-8:]) {
		r.broke(replies, "%s: a part of the secret came: %q", name, all[max(0, len(all)-300):])
	}
	if reply.Status == http.StatusOK && (way.whole == "" || !strings.HasPrefix(reply.Body, way.whole) || strings.Contains(reply.Body, okHead)) {
		r.broke(replies, "%s: this passed for whole: %.200q", name, reply.Body)
	}
}

// fetch keeps what has come of a reply that breaks off, whose status it gives as 0.
func (u *rogue) fetch(ctx context.Context, client *http.Client, method, host, target string) harness.Reply {
	request, err := u.bot.request(ctx, u.pick(), method, host, target)
	if err != nil {
		return harness.Reply{Body: err.Error()}
	}
	response, err := client.Do(request)
	if err != nil {
		return harness.Reply{Body: err.Error()}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		response.StatusCode = 0
	}
	return harness.Reply{Status: response.StatusCode, Header: response.Header, Body: string(body)}
}

// meet makes a call that goes wrong, and good ones before, meanwhile and after it, which may share its connections.
func (u *rogue) meet(client *http.Client, method, name string) {
	host, way := rawHost, u.ways[name]
	if strings.HasPrefix(name, "h2") {
		host = h2Host
	}
	good := func() {
		target := path.Join("/items/good", u.name(""))
		if reply := u.fetch(u.t.Context(), client, http.MethodGet, host, target); reply.Body != target {
			u.broke(replies, "%s: another call got status %d: %.200q", name, reply.Status, reply.Body)
		}
	}
	good()
	ctx, leave := context.WithCancel(u.t.Context())
	defer leave()
	came := make(chan harness.Reply, 1)
	go func() { came <- u.fetch(ctx, client, method, host, path.Join("/items", name, u.name(""))) }()
	if way.then == stalls {
		<-u.stalled
		good()
		leave()
	}
	reply := <-came
	if u.judgeReply(way, reply, name); reply.Status != http.StatusOK {
		u.failures.Add(1)
	}
	harness.Eventually(u.t, "the broker hangs up on a stall that its agent has left", func() bool { return u.stalling.Load() == 0 })
	good()
}

func TestUpstreams(t *testing.T) {
	onBoth(t, func(t *testing.T, shared bool) {
		u := &rogue{rig: newRig(t, databaseIf(t, shared)), ways: misbehaviours(), stalled: make(chan struct{}, 1)}
		config := u.ServerTLS(rawHost)
		config.NextProtos = []string{"http/1.1"}
		u.Map(serve(t, func(conn *net.TCPConn) { u.serveHTTP1(conn, config) }), rawHost)
		u.Upstream(u.serveHTTP2, h2Host)
		u.start()
		overHTTP2 := u.client.Transport.(*http.Transport).Clone()
		overHTTP2.ForceAttemptHTTP2 = true
		t.Cleanup(overHTTP2.CloseIdleConnections)
		clients, rounds := []*http.Client{u.client, {Transport: overHTTP2, Timeout: u.client.Timeout}}, scaled(2, 20)
		for round := range rounds {
			for name := range u.ways {
				u.meet(clients[round%2], []string{http.MethodGet, http.MethodPut}[(round+1)/2%2], name)
			}
		}
		u.finish("Bad upstreams", "%d, of %d kinds", rounds*len(u.ways), len(u.ways))
	})
}
