package faults_test

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/rotation"
	"github.com/procura-broker/procura/internal/vault"
)

func (s *stage) upkeepStories() []story {
	return []story{tell("pruning", s.prune), tell("signing key withdrawn", s.withdrawKey), tell("master key", s.rotateMaster)}
}

// prune empties the log, once the arrivals so far have been compared with it.
func (s *stage) prune() error {
	if err := s.readAndWrite(); err != nil {
		return err
	}
	s.checkArrivals()
	s.mu.Lock()
	clear(s.arrived)
	s.mu.Unlock()
	time.Sleep(10 * time.Millisecond)
	_, err := manage(s.rig, api.PruneAudit, api.Prune{Before: time.Now()})
	if err == nil {
		s.acknowledge(fact{promise: verifies, subject: s.name("pruning"), fails: func(n replica) (bool, error) {
			found, err := api.VerifyAudit.One(s.t.Context(), n.API(), api.None{})
			return len(found.Problems) > 0, err
		}})
	}
	return err
}

func (s *stage) withdrawKey() error {
	c, err := s.issue(api.TokenSpec{TaskID: s.name("withdrawn"), Scope: "acme.items.read"})
	if err != nil {
		return err
	}
	return revoke(s.rig, c, http.MethodGet, s.name("withdrawn"), api.RotateKey, api.KeyRotation{Withdraw: true})
}

// rotateMaster leaves one replica running, and gives all the new key alone for their next start.
func (s *stage) rotateMaster() error {
	for _, n := range s.Replicas[1:] {
		n.Stop()
	}
	key := vault.NewKey()
	if err := settle(s.rig, api.RotateMaster, api.MasterRotation{Key: api.Secret{Value: key}}); err != nil {
		return err
	}
	variable := vault.KeyVariable + "=" + key.Reveal()
	s.Env = append(s.Env, variable)
	for _, n := range s.Replicas {
		n.Env = append(n.Env, variable)
	}
	return s.insist(func() error {
		_, refused := api.RotateMaster.One(s.t.Context(), s.pick().API(), api.MasterRotation{Finish: true})
		keys, err := api.ListAllKeys.All(s.t.Context(), s.pick().API(), api.None{})
		masters := 0
		for _, k := range keys {
			if k.Kind == rotation.Master {
				masters++
			}
		}
		if masters == 1 || s.Database != "" && errors.Is(refused, api.ErrConflict) { // a killed replica counts as lacking the key for a while
			return nil
		}
		return cmp.Or(refused, err, errors.New("an old master key is left"))
	})
}
