package server

import (
	"bytes"
	"context"
	"fmt"
	"sync"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/backup"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/rotation"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/secretstore"
	"github.com/procura-broker/procura/internal/upstream"
	"github.com/procura-broker/procura/internal/vault"
)

// openKeys adds rotation and backups to the API.
func (s *Server) openKeys(ctx context.Context, management *api.Server) error {
	s.keys = &rotation.Service{DB: s.db, Node: s.node, Log: s.log, Logger: s.Logger, Vault: s.vault, CA: s.ca, Tokens: s.tokens, WriteBundle: s.writeBundle}
	management.Keys, management.Backups = s.keys, &backup.Source{Home: s.Home, DB: s.db, Vault: s.vault, Log: s.log}
	if err := s.keys.Open(ctx); err != nil {
		return err
	}
	var tending sync.WaitGroup
	tending.Go(func() { s.keys.Run(s.ctx) })
	s.closers = append(s.closers, func() error { tending.Wait(); return nil })
	return nil
}

// bundle is what the files for agents were last made of.
type bundle struct {
	ca    []byte
	roots []string
}

func (s *Server) writeBundle() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if bytes.Equal(s.bundle.ca, s.ca.PEM()) {
		return nil
	}
	_, err := s.writeBundleLocked(s.bundle.roots)
	return err
}

func (s *Server) writeBundleLocked(roots []string) (agentenv.Files, error) {
	next := bundle{s.ca.PEM(), roots}
	files, err := agentenv.WriteFiles(s.Home.Public(), next.ca, roots)
	if err != nil {
		return files, fmt.Errorf("cannot make the certificate files for agents: %w", err)
	}
	s.bundle = next
	return files, nil
}

// masterKeys says where the master key may be. The configuration is asked for at each use of transit.
func (s *Server) masterKeys(settings func() *config.Config) vault.Keys {
	return vault.Keys{Variable: s.Environment.MasterKey, Keyring: s.Keyring, File: s.Home.MasterKey(), Transit: transit{s, settings}}
}

func (s *Server) configInForce() *config.Config {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.config
}

// transit has a way out of its own, since it is needed before the broker has one.
type transit struct {
	server   *Server
	settings func() *config.Config
}

func (t transit) Encrypt(ctx context.Context, plain secret.Value) (string, error) {
	return useTransit(ctx, t, (*secretstore.Transit).Encrypt, plain)
}

func (t transit) Decrypt(ctx context.Context, ciphertext string) (secret.Value, error) {
	return useTransit(ctx, t, (*secretstore.Transit).Decrypt, ciphertext)
}

func useTransit[In, Out any](ctx context.Context, t transit, use func(*secretstore.Transit, context.Context, oauthflow.Send, In) (Out, error), in In) (out Out, _ error) {
	c := t.settings()
	if c.MasterKey.Transit == nil {
		return out, vault.ErrNoTransit
	}
	client, err := upstream.New(t.server.upstreamOptions(c))
	if err != nil {
		return out, blameNetwork(c, err)
	}
	defer client.Close()
	return use(c.MasterKey.Transit, ctx, oauthflow.Through(client), in)
}
