//go:build faults

package main

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"
	_ "unsafe" // for linkname
)

// database/sql has no way to replace a driver.
//
//go:linkname drivers database/sql.drivers
var drivers map[string]driver.Driver

var writes = regexp.MustCompile(`^\s*(INSERT|UPDATE|DELETE)\s`)

// diskError has a code, as the real driver's errors do.
type diskError struct{}

func (diskError) Error() string { return "disk I/O error (injected)" }
func (diskError) Code() int     { return 10 } // SQLITE_IOERR

func wrapSQLite(arbiter string) { drivers["sqlite"] = faultyDriver{drivers["sqlite"], arbiter} }

type faultyDriver struct {
	driver.Driver
	arbiter string
}

func (d faultyDriver) Open(name string) (driver.Conn, error) {
	inner, err := d.Driver.Open(name)
	if err != nil {
		return nil, err
	}
	return &conn{sqliteConn: inner.(sqliteConn), arbiter: d.arbiter}, nil
}

// sqliteConn leaves out the shortcuts, so that every statement is prepared.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.SessionResetter
	driver.Validator
}

type conn struct {
	sqliteConn
	arbiter string
	tx      driver.Tx
	written []string
}

// write does the statements so far as the arbiter says: it fails them "before" or "after" they take effect, or not at all.
func (c *conn) write(do, undo func() error) error {
	statements := strings.Join(c.written, "\x00")
	if c.written = nil; statements == "" {
		return do()
	}
	reply, err := http.Post(c.arbiter, "text/plain", strings.NewReader(statements))
	if err != nil {
		return errors.Join(err, undo())
	}
	defer reply.Body.Close()
	switch when, _ := io.ReadAll(reply.Body); string(when) {
	case "before":
		return errors.Join(diskError{}, undo())
	case "after":
		return errors.Join(diskError{}, do())
	}
	return do()
}

func (c *conn) BeginTx(ctx context.Context, options driver.TxOptions) (_ driver.Tx, err error) {
	c.tx, err = c.sqliteConn.BeginTx(ctx, options)
	return c, err
}

func (c *conn) Commit() error {
	tx := c.tx
	c.tx = nil
	return c.write(tx.Commit, tx.Rollback)
}

func (c *conn) Rollback() error {
	tx := c.tx
	c.tx, c.written = nil, nil
	return tx.Rollback()
}

func (c *conn) Prepare(query string) (driver.Stmt, error) {
	inner, err := c.sqliteConn.Prepare(query)
	if err != nil || !writes.MatchString(query) {
		return inner, err
	}
	return &statement{inner, c, query}, nil
}

type statement struct {
	driver.Stmt
	conn  *conn
	query string
}

func (s *statement) run(do func() error) error {
	if s.conn.written = append(s.conn.written, s.query); s.conn.tx != nil {
		return do()
	}
	return s.conn.write(do, func() error { return nil })
}

func (s *statement) ExecContext(ctx context.Context, args []driver.NamedValue) (result driver.Result, err error) {
	err = s.run(func() error {
		result, err = s.Stmt.(driver.StmtExecContext).ExecContext(ctx, args)
		return err
	})
	return result, err
}

func (s *statement) QueryContext(ctx context.Context, args []driver.NamedValue) (rows driver.Rows, err error) {
	err = s.run(func() error {
		rows, err = s.Stmt.(driver.StmtQueryContext).QueryContext(ctx, args)
		return err
	})
	if err != nil && rows != nil {
		return nil, errors.Join(err, rows.Close()) // which commits
	}
	return rows, err
}
