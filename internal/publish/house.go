package publish

import (
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/store"
)

// keepHouse takes over from the last broker, and then removes what expires.
// A replica takes over each minute, since others store results and may die.
func (s *Service) keepHouse(opened time.Time) {
	err := s.takeOver(firstID(opened))
	for {
		if err = errors.Join(err, s.sweep(time.Now())); err != nil && s.life.Err() == nil {
			s.Logger.Error("cannot clear up after skills", "error", err)
		}
		if !sleep.For(s.life, time.Minute) {
			return
		}
		if err = nil; s.Node != nil {
			err = errors.Join(s.releaseLeftovers(), s.takeOver(firstID(time.Now())))
		}
	}
}

func (s *Service) takeOver(before string) error {
	unfinished, err := s.DB.UnfinishedExecutions(s.life, before)
	for _, row := range unfinished {
		_, settleErr := s.settle(row)
		err = errors.Join(err, settleErr)
	}
	sums, sumErr := s.DB.ExecutionBytes(s.life, before)
	if s.Node != nil && sumErr == nil {
		s.ledger.forgetSizes()
	}
	for _, sum := range sums {
		s.ledger.count(sum.Skill, Load{StoredBytes: sum.Bytes})
	}
	return errors.Join(err, sumErr)
}

func (s *Service) sweep(now time.Time) error {
	if !s.Node.Leads() {
		return nil
	}
	now, err := s.DB.Clock(s.life, now)
	if err != nil {
		return err
	}
	_, keysErr := s.Keys.remove(s.life, "", "skill.key.expire", func(k store.SkillKey) bool { return now.Sub(k.Expires) > Retention })
	for {
		removed, err := s.DB.DeleteExecutions(s.life, firstID(now.Add(-Retention)))
		if len(removed) == 0 {
			return errors.Join(keysErr, err)
		}
		for _, row := range removed {
			s.ledger.count(row.Skill, Load{StoredBytes: -row.Bytes})
		}
	}
}
