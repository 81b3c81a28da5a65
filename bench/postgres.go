package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"
)

// postgres makes databases on a server, for one run. With no URL it makes none, and brokers use SQLite.
type postgres struct {
	url  string
	made []string
}

// setting returns the line of procura.yaml that names a new database.
func (p *postgres) setting(ctx context.Context) (string, error) {
	if p.url == "" {
		return "", nil
	}
	database, err := url.Parse(p.url)
	if err != nil {
		return "", errors.New("-postgres takes a URL such as postgres://user@127.0.0.1/postgres")
	}
	name := "procura_bench_" + strings.ToLower(rand.Text())
	if err := p.exec(ctx, "CREATE DATABASE "+name); err != nil {
		return "", err
	}
	p.made, database.Path = append(p.made, name), "/"+name
	return fmt.Sprintf("database: %q\n", database), nil
}

func (p *postgres) drop(ctx context.Context) (err error) {
	for _, name := range p.made {
		err = errors.Join(err, p.exec(ctx, "DROP DATABASE "+name+" WITH (FORCE)"))
	}
	return err
}

func (p *postgres) exec(ctx context.Context, statement string) error {
	conn, err := pgx.Connect(ctx, p.url)
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statement)
	return errors.Join(err, conn.Close(ctx))
}
