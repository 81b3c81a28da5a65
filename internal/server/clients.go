package server

import (
	"context"
	"os"
	"time"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/oauthclient"
)

func (s *Server) openClients(ctx context.Context) (err error) {
	s.clients, err = oauthclient.Open(ctx, oauthclient.Options{DB: s.db, Log: s.log, Issuer: s.status.URL, Now: time.Now})
	return err
}

func (s *Server) compileClients(next *config.Config) (oauthclient.Settings, error) {
	return oauthclient.Compile(next, oauthclient.Site{Issuer: s.status.URL, Owner: s.status.Owner, Getenv: os.Getenv})
}
