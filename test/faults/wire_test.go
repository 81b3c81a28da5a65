package faults_test

import (
	"encoding/binary"
	"io"
	"net"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/procura-broker/procura/test/harness"
)

// serve handles each connection to a port on loopback, until the test ends.
func serve(t *testing.T, handle func(*net.TCPConn)) (address string) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	harness.Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			conn, err := listener.AcceptTCP()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				handle(conn)
			}()
		}
	}()
	return listener.Addr().String()
}

// interpose returns the URL of a proxy before a database. It hangs up in place of a write, or of its answer, as the arbiter says.
func interpose(t *testing.T, database string, a *arbiter) string {
	proxied, err := url.Parse(database)
	harness.Must(t, err)
	address := proxied.Host
	proxied.Host = serve(t, func(client *net.TCPConn) {
		server, err := net.Dial("tcp", address)
		if err != nil {
			return
		}
		defer server.Close()
		s := &session{client: client, server: server, arbiter: a, prepared: map[string]string{}}
		go s.answer()
		s.ask()
	})
	return proxied.String()
}

type session struct {
	client, server net.Conn
	arbiter        *arbiter
	prepared       map[string]string
	inTransaction  bool
	written        []string
	// deaf is set when the answer to what is under way must be lost.
	deaf atomic.Bool
}

// readMessage reads a message whose head ends with its length. Only a client's first has no type before that.
func readMessage(conn net.Conn, headSize int) ([]byte, error) {
	message := make([]byte, headSize)
	if _, err := io.ReadFull(conn, message); err != nil {
		return nil, err
	}
	message = append(message, make([]byte, binary.BigEndian.Uint32(message[headSize-4:])-4)...)
	_, err := io.ReadFull(conn, message[headSize:])
	return message, err
}

func (s *session) ask() {
	for message, err := readMessage(s.client, 4); err == nil; message, err = readMessage(s.client, 5) {
		switch s.judge(s.executed(message)) {
		case before:
			return
		case after:
			s.deaf.Store(true)
		}
		if _, err := s.server.Write(message); err != nil {
			return
		}
	}
}

// executed returns the statement that a message sets off, if any.
func (s *session) executed(message []byte) string {
	var query pgproto3.Query
	var parse pgproto3.Parse
	var bind pgproto3.Bind
	switch kind, body := message[0], message[5:]; {
	case kind == 'Q' && query.Decode(body) == nil:
		return query.String
	case kind == 'B' && bind.Decode(body) == nil:
		return s.prepared[bind.PreparedStatement]
	case kind == 'P' && parse.Decode(body) == nil:
		s.prepared[parse.Name] = parse.Query
	}
	return ""
}

func (s *session) judge(statement string) (when string) {
	switch verb := strings.ToLower(statement); {
	case strings.HasPrefix(verb, "begin"):
		s.inTransaction = true
	case verb == "rollback":
		s.inTransaction, s.written = false, nil
	case verb == "commit":
		s.inTransaction = false
	case strings.Contains(statement, "; TRUNCATE "): // a restore, whose rows follow by COPY
		s.written = append(s.written, "DELETE FROM everything")
	case writing.MatchString(statement):
		s.written = append(s.written, statement)
	}
	if !s.inTransaction && s.written != nil {
		when, s.written = s.arbiter.judge(s.written), nil
	}
	return when
}

func (s *session) answer() {
	defer s.client.Close()
	for message, err := readMessage(s.server, 5); err == nil; message, err = readMessage(s.server, 5) {
		if !s.deaf.Load() {
			_, _ = s.client.Write(message) // ask notices a client that has gone
		} else if message[0] == 'Z' { // ReadyForQuery: the write has taken effect
			return
		}
	}
}
