package signin

import (
	"context"
	"encoding/hex"
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/store"
)

// FollowSession reads a session again, or all, which another replica may have started or ended.
func (g *Gate) FollowSession(ctx context.Context, key string) error {
	s := g.sessions
	hash, err := hex.DecodeString(strings.TrimPrefix(key, `\x`))
	if key == cluster.Everything || err != nil {
		return s.reload(ctx)
	}
	row, err := s.db.Session(ctx, hash)
	if err == nil {
		s.add(row)
	}
	if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if ended := s.byHash[string(hash)]; ended != nil {
		ended.end()
	}
	return nil
}

func (s *sessions) reload(ctx context.Context) error {
	s.mu.Lock()
	gone := maps.Clone(s.byHash)
	s.mu.Unlock()
	stored, err := s.db.Sessions(ctx, time.Now())
	if err != nil {
		return err
	}
	for _, row := range stored {
		delete(gone, string(row.Hash))
		s.add(row)
	}
	for _, ended := range gone {
		ended.end()
	}
	return nil
}
