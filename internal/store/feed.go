package store

import (
	"context"
	"errors"
	"net"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
)

// postgres is the way to a server, and knows the connections that are open to it.
type postgres struct {
	config *pgx.ConnConfig
	open   sync.Map // of *postgresConn
}

type postgresConn struct {
	net.Conn
	of *postgres
}

func (c *postgresConn) Close() error {
	c.of.open.Delete(c)
	return c.Conn.Close()
}

func (c *postgresConn) SyscallConn() (syscall.RawConn, error) {
	return c.Conn.(syscall.Conn).SyscallConn() // TCP or a Unix socket
}

func newPostgres(config *pgx.ConnConfig) *postgres {
	p, dial := &postgres{config: config}, config.DialFunc
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		tracked := &postgresConn{conn, p}
		p.open.Store(tracked, nil)
		return tracked, nil
	}
	return p
}

// Shared reports whether other brokers may use the database too. Only then has it a Feed.
func (s *Store) Shared() bool { return s.postgres != nil }

// Disconnect fails whatever waits for a shared database that has fallen silent. Later calls connect anew.
func (s *Store) Disconnect() {
	for conn := range s.postgres.open.Range {
		_ = conn.(net.Conn).Close()
	}
}

// Change is what a replica is told: a table and the key of a row, or the topic and text of a message.
type Change struct{ Topic, Key string }

// Feed hears changes in the order of their commits, none missing, until Next fails.
// It speaks on another connection than it listens on, so that hearing itself proves that it would hear anybody.
type Feed struct{ ear, mouth *pgx.Conn }

// OpenFeed returns once every later commit will be heard.
func (s *Store) OpenFeed(ctx context.Context) (_ *Feed, err error) {
	f := &Feed{}
	if f.ear, err = pgx.ConnectConfig(ctx, s.postgres.config); err != nil {
		return nil, err
	}
	if _, err = f.ear.Exec(ctx, `SET idle_session_timeout = 0; LISTEN procura`); err == nil {
		f.mouth, err = pgx.ConnectConfig(ctx, s.postgres.config)
	}
	if err != nil {
		hangUp(f.ear)
		return nil, err
	}
	if err := f.Say(ctx, Change{Topic: "hello"}); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Next waits for a change. One goroutine may call it while another calls Say.
func (f *Feed) Next(ctx context.Context) (Change, error) {
	heard, err := f.ear.WaitForNotification(ctx)
	if err != nil {
		return Change{}, err
	}
	topic, key, _ := strings.Cut(heard.Payload, " ")
	return Change{topic, key}, nil
}

// Say puts a message on every replica's feed, and never waits for one of the store's connections. It says nothing for
// a machine whose clock is far from the server's, where things would expire at other times than elsewhere.
func (f *Feed) Say(ctx context.Context, c Change) error {
	said, err := f.mouth.Exec(ctx, `SELECT pg_notify('procura', $1) WHERE abs(`+postgresMillis+` - $2) <= 60000`, pgx.QueryExecModeExec, c.Topic+" "+c.Key, time.Now().UnixMilli())
	if err == nil && said.RowsAffected() == 0 {
		return errors.New("this machine's clock and the database server's differ by more than a minute; set both from a time server")
	}
	return err
}

// LocalAddr is this machine's end of the connection.
func (f *Feed) LocalAddr() net.Addr { return f.mouth.PgConn().Conn().LocalAddr() }

// Close may be called once Next and Say have returned.
func (f *Feed) Close() {
	hangUp(f.ear)
	hangUp(f.mouth)
}
