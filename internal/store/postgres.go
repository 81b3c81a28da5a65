package store

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/socket"
)

const (
	connectTimeout = 5 * time.Second
	appendTimeout  = 10 * time.Second

	// A release that cannot share a database holds this lock alone. Its key spells "procura".
	shareDatabase = `SELECT pg_try_advisory_lock_shared(x'70726f63757261'::bigint), pg_is_in_recovery()`
	// The keepalives free the locks of a replica whose machine has vanished.
	keepAlive = `SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;`
	// A replica that falls silent within a transaction loses it, so that its locks hold the others up no longer than this.
	limitSilence = `SET idle_in_transaction_session_timeout = '3s';`
	// The key spells "starting". A session's lock could outlive its client behind a pooler.
	takeStartLock       = `BEGIN; SET LOCAL lock_timeout = 0; ` + takeTime + `; SELECT pg_advisory_xact_lock(x'7374617274696e67'::bigint)`
	commitSynchronously = `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`

	invalidAuthorization  = "28000"
	invalidPassword       = "28P01"
	unknownDatabase       = "3D000"
	insufficientPrivilege = "42501"
	// A pooler that shares sessions causes these.
	duplicateStatement = "42P05"
	unknownStatement   = "26000"
)

var (
	errInUse   = errors.New("`procura restore` or a broker of an earlier release is using it, and cannot share it: wait for the one, or stop the other")
	errStandby = errors.New("it is a standby, which takes no writes and announces no changes: name the primary in the database URL")
)

// OpenPostgres connects to the database at url and migrates it. Any number of brokers may do so at once.
func OpenPostgres(ctx context.Context, url secret.Value) (*Store, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	config.AfterConnect = prepareSession
	shared := newPostgres(config)
	s := &Store{
		db:       stdlib.OpenDB(*config, stdlib.OptionShouldPing(mayHaveDied)),
		audit:    auditWriter{db: stdlib.OpenDB(*config), timeout: appendTimeout, sync: func() error { return nil }},
		postgres: shared,
	}
	s.db.SetMaxOpenConns(maxConnections)
	s.db.SetMaxIdleConns(maxConnections)
	err = s.InTurn(ctx, func() error { return s.migrate(ctx, goose.DialectPostgres, "postgres") })
	if err == nil {
		err = s.audit.prepare(ctx)
	}
	if err != nil {
		_ = s.Close()
		return nil, cannotUse(config, err)
	}
	return s, nil
}

func parseURL(url secret.Value) (*pgx.ConnConfig, error) {
	config, err := parseVerifying(url.Reveal())
	if err != nil {
		// The parser's message quotes the URL, and can miss the password in a malformed one.
		return nil, errors.New("the database URL is not valid: write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, " +
			"percent-encode special characters in the password, and check its options and the files that they name")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	return config, nil
}

func cannotUse(config *pgx.ConnConfig, err error) error {
	server := net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port)))
	return fmt.Errorf("cannot use the PostgreSQL database %q at %s: %w%s", config.Database, server, err, postgresCure(err))
}

// prepareSession runs on every connection, since a lock lasts only as long as its session and a server may have been replaced.
func prepareSession(ctx context.Context, conn *pgconn.PgConn) error {
	results, err := conn.Exec(ctx, shareDatabase+";"+keepAlive+limitSilence+commitSynchronously).ReadAll()
	if err != nil {
		return err
	}
	switch row := results[0].Rows[0]; {
	case string(row[1]) == "t":
		return errStandby
	case string(row[0]) != "t":
		return errInUse
	}
	return nil
}

// InTurn runs a step of a start while no other replica runs one, so that what a new database lacks is made once.
func (s *Store) InTurn(ctx context.Context, step func() error) error {
	if !s.Shared() {
		return step()
	}
	session, err := pgx.ConnectConfig(ctx, s.postgres.config)
	if err != nil {
		return err
	}
	defer hangUp(session)
	if _, err := session.Exec(ctx, takeStartLock); err != nil {
		return err
	}
	return step()
}

func hangUp(conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = conn.Close(ctx)
}

func sqlState(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code
	}
	return ""
}

// Explain adds the cure to an error, if it is one of PostgreSQL's that has one.
func Explain(err error) error { return fmt.Errorf("%w%s", err, postgresCure(err)) }

func postgresCure(err error) string {
	switch sqlState(err) {
	case invalidAuthorization, invalidPassword:
		return "; check the user and password in the database URL"
	case unknownDatabase:
		return "; create the database, or correct its name in the database URL"
	case duplicateStatement, unknownStatement:
		return "; connect to PostgreSQL itself, or through a pooler in session mode"
	case insufficientPrivilege:
		return "; make this user the owner of the database"
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok && !errors.Is(err, errInUse) && !errors.Is(err, errStandby) {
		if strings.Contains(err.Error(), "tls error") { // pgx has no type for it
			return tlsCure
		}
		return "; check that the server runs, and the host and port in the database URL"
	}
	return ""
}

// mayHaveDied asks for a ping, which spares callers the connections of a server that has restarted. The audit writer retries by itself.
func mayHaveDied(_ context.Context, p stdlib.ShouldPingParams) bool {
	return p.IdleDuration > time.Second || !socket.Quiet(p.Conn.PgConn().Conn())
}
