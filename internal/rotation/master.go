package rotation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/vault"
)

// transitPatience is how long the other replicas get to fetch a key from transit.
const transitPatience = 5 * tendInterval

// RotateMaster adds a master key, which is made if it is zero. The source defaults to the present one.
// It also finishes, unless a person has yet to hand the key to this broker's next start or to another replica.
func (s *Service) RotateMaster(ctx context.Context, by string, to vault.Source, key secret.Value) error {
	s.rotating.Lock()
	defer s.rotating.Unlock()
	to = cmp.Or(to, s.Vault.Source())
	made, err := s.Vault.PrepareMaster(ctx, to, key)
	if err != nil {
		return err
	}
	if keys := s.Vault.Describe(); made.ID() == keys.Newest() && made.ID() == keys.Held && to == s.Vault.Source() {
		return problem.Conflict.Errorf("this is the newest master key already; make another with `openssl rand -base64 32`")
	}
	if err := s.record(by, "master_key.add", map[string]string{"key": made.ID(), "source": string(to)}); err != nil {
		return err
	}
	if err := errors.Join(s.Vault.AddMaster(ctx, made), s.announce(ctx)); err != nil || to == vault.FromVariable {
		return err
	}
	for began := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		lacking, err := s.lacking(ctx, made.ID())
		switch {
		case err == nil && len(lacking) == 0:
			return s.dropOldMasters(ctx, by, made.ID())
		case err != nil || to != vault.FromTransit || time.Since(began) > transitPatience:
			return err
		}
	}
}

// FinishMaster leaves only the newest master key able to open the database.
func (s *Service) FinishMaster(ctx context.Context, by string) error {
	s.rotating.Lock()
	defer s.rotating.Unlock()
	_ = s.followMaster(ctx) // what it lacks is named below
	keys := s.Vault.Describe()
	if len(keys.Masters) == 1 {
		return problem.Conflict.Errorf("no rotation of the master key is under way")
	}
	if err := s.allHave(ctx, keys.Newest()); err != nil {
		return err
	}
	return s.dropOldMasters(ctx, by, keys.Newest())
}

func (s *Service) dropOldMasters(ctx context.Context, by, keep string) error {
	if err := s.record(by, "master_key.finish", map[string]string{"key": keep}); err != nil {
		return err
	}
	return s.Vault.DropOldMasters(ctx, keep)
}

// RotateData makes a new data key, and puts every stored secret under it.
func (s *Service) RotateData(ctx context.Context, by string) error {
	s.rotating.Lock()
	defer s.rotating.Unlock()
	keys := s.Vault.Describe()
	if len(keys.Masters) > 1 {
		return vault.ErrUnfinished
	}
	if err := s.allHave(ctx, keys.Newest()); err != nil {
		return err
	}
	if err := s.record(by, "data_key.add", nil); err != nil {
		return err
	}
	if err := s.Vault.AddDataKey(ctx); err != nil {
		return err
	}
	_, err := s.Vault.Reseal(ctx)
	return err
}

func (s *Service) followMaster(ctx context.Context) error {
	if keys := s.Vault.Describe(); keys.Held != keys.Newest() {
		if err := s.Vault.SeekMaster(ctx); err != nil {
			return fmt.Errorf("this broker does not have the newest master key, %s: %w", keys.Newest(), err)
		}
	}
	return s.announce(ctx)
}

func (s *Service) announce(ctx context.Context) error {
	return s.Node.SetMasterKey(ctx, s.Vault.Describe().Held)
}

// lacking names the brokers that do not have a master key.
func (s *Service) lacking(ctx context.Context, key string) (names []string, _ error) {
	if s.Vault.Describe().Held != key {
		names = append(names, "this broker")
	}
	replicas, err := s.DB.Replicas(ctx)
	for _, r := range replicas {
		if r.MasterKey != key && r.ID != s.Node.ID() {
			names = append(names, r.ID+" on "+r.Host)
		}
	}
	return names, err
}

func (s *Service) allHave(ctx context.Context, key string) error {
	lacking, err := s.lacking(ctx, key)
	if err == nil && len(lacking) > 0 {
		return problem.Conflict.Errorf("the master key %s has yet to reach %s; give it to each and restart it, or if that key is lost, rotate again", key, strings.Join(lacking, ", "))
	}
	return err
}
