package server

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

// openAsReplica opens the database, then all that rests on it while no other replica starts, and catches up with the others.
func (s *Server) openAsReplica(ctx context.Context) (management *api.Server, err error) {
	if s.config.Database.IsZero() {
		s.status.Database = s.Home.Database()
		s.db, err = store.OpenSQLite(ctx, s.Home.Database())
	} else {
		s.status.Database = "PostgreSQL"
		s.db, err = store.OpenPostgres(ctx, s.config.Database)
	}
	if err != nil {
		return nil, err
	}
	s.closers = append(s.closers, s.db.Close)
	err = s.db.InTurn(ctx, func() (err error) {
		if err = s.join(ctx); err == nil {
			management, err = s.open(ctx)
		}
		return err
	})
	// The feed stops before the parts that follow it do.
	s.closers = append(s.closers, s.node.Close)
	if err != nil {
		return nil, store.Explain(err)
	}
	return management, s.node.Start(ctx)
}

func (s *Server) join(ctx context.Context) (err error) {
	if !s.db.Shared() {
		return nil
	}
	// Whoever had the state folder before has ended, since this broker holds its lock.
	predecessor, _ := os.ReadFile(s.Home.ReplicaID())
	host, _, _ := net.SplitHostPort(s.config.Listen.HTTP)
	s.node, err = cluster.Join(ctx, cluster.Options{
		DB: s.db, Logger: s.Logger, Listen: cmp.Or(s.config.Listen.Replicas, net.JoinHostPort(host, "0")), Predecessor: string(predecessor),
	})
	if err != nil {
		return err
	}
	return os.WriteFile(s.Home.ReplicaID(), []byte(s.node.ID()), 0o600)
}

func (s *Server) explainMasterKey(err error) error {
	if len(s.node.Replicas()) < 2 {
		return err
	}
	return fmt.Errorf("%w. Other brokers use this database, and every replica needs their master key: give all the same %s or master_key", err, vault.KeyVariable)
}
