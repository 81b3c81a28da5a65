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
	return []story{tell("pruning", s.prune), tell("signing key withdrawn", s.withdrawKey), tell("CA", s.rotateCA), tell("master key", s.rotateMaster)}
}

// prune empties the log, once the arrivals so far have been compared with it.
func (s *stage) prune() error {
	if err := s.readAndWrite(); err != nil {
		return err
	}
	s.closeBooks()
	time.Sleep(10 * time.Millisecond)
	_, err := manage(s.rig, api.PruneAudit, api.Prune{Before: time.Now(), AbandonExport: true})
	if err == nil {
		s.noteVerified("pruning")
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

// rotateCA has the agents trust both roots before the next one signs.
func (s *stage) rotateCA() error {
	if err := settle(s.rig, api.RotateCA, api.CARotation{}); err != nil && !errors.Is(err, api.ErrConflict) { // an earlier play may have begun
		return err
	}
	if err := s.trust(); err != nil {
		return err
	}
	return cmp.Or(settle(s.rig, api.RotateCA, api.CARotation{Finish: true, Force: true}), s.readAndWrite())
}

// rotateMaster leaves one replica running, and gives all the new key alone for their next start.
func (s *stage) rotateMaster() error {
	s.alone()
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
