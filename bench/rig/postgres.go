package rig

import (
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Postgres makes databases on a server, for one run. With no URL it makes none, and brokers use SQLite.
type Postgres struct {
	URL  string
	made []string
}

// Flag defines the flag that sets the URL.
func (p *Postgres) Flag() {
	flag.StringVar(&p.URL, "postgres", "", "give Procura new databases on the PostgreSQL server at this `URL`, in place of SQLite")
}

// Database is the URL of a database, or empty for SQLite.
type Database string

// Setting returns the line of procura.yaml that names the database.
func (d Database) Setting() string {
	if d == "" {
		return ""
	}
	return fmt.Sprintf("database: %q\n", d)
}

// Create makes an empty database.
func (p *Postgres) Create(ctx context.Context) (Database, error) {
	if p.URL == "" {
		return "", nil
	}
	database, err := url.Parse(p.URL)
	if err != nil {
		return "", errors.New("-postgres takes a URL such as postgres://user@127.0.0.1/postgres")
	}
	name := "procura_bench_" + strings.ToLower(rand.Text())
	if err := p.exec(ctx, "CREATE DATABASE "+name); err != nil {
		return "", err
	}
	p.made, database.Path = append(p.made, name), "/"+name
	return Database(database.String()), nil
}

// Drop removes the databases that Create has made, also after an interruption.
func (p *Postgres) Drop(ctx context.Context) (err error) {
	for _, name := range p.made {
		err = errors.Join(err, p.exec(context.WithoutCancel(ctx), "DROP DATABASE "+name+" WITH (FORCE)"))
	}
	return err
}

func (p *Postgres) exec(ctx context.Context, statement string) error {
	conn, err := pgx.Connect(ctx, p.URL)
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statement)
	return errors.Join(err, conn.Close(ctx))
}
