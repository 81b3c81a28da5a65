package rotation

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/ca"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/text"
)

// bundleDelay covers the way of a new root into every replica's bundle, and the fraction of a second that a certificate drops.
const bundleDelay = 2 * time.Second

// RotateCA adds the next root to the bundle.
func (s *Service) RotateCA(ctx context.Context, by string) error {
	if len(s.CA.Roots()) > 1 {
		return problem.Conflict.Errorf("the next CA is in the bundle already; `procura keys rotate ca --finish` has it sign")
	}
	return s.changeCA(ctx, by, "ca.add", s.CA.Publish)
}

// FinishCA signs with the next root, and drops the old one. Without force it refuses while a run may trust only that.
func (s *Service) FinishCA(ctx context.Context, by string, force bool) error {
	if len(s.CA.Roots()) == 1 {
		return problem.Conflict.Errorf("no rotation of the CA is under way; `procura keys rotate ca` begins one")
	}
	if older, err := s.olderRuns(ctx); err != nil {
		return err
	} else if older > 0 && !force {
		return problem.Conflict.Errorf("%s may have only the old CA; wait, or end them (`procura runs`), or add --force and let their calls fail", text.Count(older, "live run"))
	}
	return s.changeCA(ctx, by, "ca.finish", s.CA.Finish)
}

// WithdrawCA signs with a new root at once, and drops all others.
func (s *Service) WithdrawCA(ctx context.Context, by string) error {
	return s.changeCA(ctx, by, "ca.replace", s.CA.Replace)
}

func (s *Service) changeCA(ctx context.Context, by, operation string, change func(context.Context) error) error {
	if err := s.record(by, operation, map[string]string{"old": s.CA.Roots()[0].Subject.CommonName}); err != nil {
		return err
	}
	return cmp.Or(change(ctx), s.WriteBundle()) // a change that has failed may have been stored all the same
}

// olderRuns counts the live runs that began before the newest root was in their bundle.
func (s *Service) olderRuns(ctx context.Context) (count int, _ error) {
	roots := s.CA.Roots()
	published := ca.Made(roots[len(roots)-1]).Add(bundleDelay)
	runs, err := s.DB.LiveRuns(ctx)
	for _, r := range runs {
		if r.Started.Before(published) && (r.Expires.IsZero() || r.Expires.After(time.Now())) {
			count++
		}
	}
	return count, err
}

// renewCA takes the steps that are due: both at once for a root that is about to expire.
func (s *Service) renewCA(ctx context.Context) (err error) {
	if s.CA.Due() == ca.Publish {
		err = s.RotateCA(ctx, "")
	}
	if due := s.CA.Due(); err == nil && (due == ca.Finish || due == ca.FinishIfUnused) {
		err = s.FinishCA(ctx, "", due == ca.Finish)
	}
	if errors.Is(err, store.ErrKeyChanged) || errors.Is(err, problem.Conflict) {
		return nil // another replica has done it, or runs hold it up
	}
	return err
}
