package server

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/procura-broker/procura/internal/backup"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/vault"
)

// Restore puts a backup in a state folder for which no broker runs.
func Restore(ctx context.Context, options Options, in io.Reader, choices backup.Choices) (backup.Restored, error) {
	s := &Server{Options: options}
	s.ctx, s.stop = context.WithCancelCause(ctx)
	defer func() { _ = s.close() }()
	if err := s.lock(); err != nil {
		return backup.Restored{}, s.Home.Explain(err)
	}
	keys := func(c *config.Config) vault.Keys { return s.masterKeys(func() *config.Config { return c }) }
	restored, err := backup.Target{Home: s.Home, Keys: keys}.Restore(ctx, in, choices)
	return restored, s.Home.Explain(err)
}

func (s *Server) refuseHalfRestored() error {
	if _, err := os.Stat(s.Home.RestoreMark()); err == nil {
		return errors.New("a restore into this state folder was cut short; run `procura restore` again")
	}
	return nil
}
