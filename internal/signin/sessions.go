package signin

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// The kinds of session. The secret of one is no use as the other.
const (
	inBrowser  = "browser"
	inTerminal = "terminal"
)

// How long each way in lasts. A role is as old as the last sign-in at the provider, so that one is short.
const (
	afterProvider = 12 * time.Hour
	afterLink     = 7 * 24 * time.Hour
	afterLogin    = 7 * 24 * time.Hour
)

// tokenPrefix lets secret scanners know a person's token.
const tokenPrefix = "procura_person_"

type session struct {
	store.Session
	// live ends with the session.
	live context.Context
	end  context.CancelFunc
}

func (s *session) hasKey(key string) bool {
	return subtle.ConstantTimeCompare(secret.Hash(key), s.KeyHash) == 1
}

// sessions holds every live session in memory, so that no request waits for the database.
type sessions struct {
	db     *store.Store
	people *people.Directory

	mu     sync.Mutex
	byHash map[string]*session
}

func openSessions(ctx context.Context, db *store.Store, directory *people.Directory) (*sessions, error) {
	s := &sessions{db: db, people: directory, byHash: map[string]*session{}}
	return s, s.reload(ctx)
}

func (s *sessions) add(row store.Session) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byHash[string(row.Hash)] != nil {
		return
	}
	added := &session{Session: row}
	added.live, added.end = context.WithDeadline(context.Background(), row.Expires)
	s.byHash[string(row.Hash)] = added
	context.AfterFunc(added.live, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.byHash, string(row.Hash))
	})
}

// start returns the two secrets of a new session, which is found by its token followed by its place.
func (s *sessions) start(ctx context.Context, kind, person, place string, life time.Duration) (token, key secret.Value, err error) {
	token, key = secret.New(tokenPrefix+rand.Text()+rand.Text()), secret.New(rand.Text())
	row := store.Session{Hash: secret.Hash(token.Reveal() + place), KeyHash: key.Hash(), Kind: kind, Person: person, Started: time.Now(), Expires: time.Now().Add(life)}
	// A sign-in that changes a role ends its own request's context.
	if err := s.db.CreateSession(context.WithoutCancel(ctx), row); err != nil {
		return token, key, err
	}
	s.add(row)
	// If they were disabled just now, this session came too late to be ended with the others.
	if _, _, active := s.people.Active(person); !active {
		err = errors.Join(people.ErrDisabled, s.end(ctx, func(other *session) bool { return other.Person == person }))
	}
	return token, key, err
}

// find returns the session of a token, while it lasts and its person may be here.
func (s *sessions) find(kind, token string) (visit, bool) {
	return s.withHash(kind, secret.Hash(token))
}

func (s *sessions) withHash(kind string, hash []byte) (visit, bool) {
	s.mu.Lock()
	found := s.byHash[string(hash)]
	s.mu.Unlock()
	// A timer stands still while a laptop sleeps, so the clock is asked as well.
	if found == nil || found.Kind != kind || found.live.Err() != nil || !time.Now().Round(0).Before(found.Expires) {
		return visit{}, false
	}
	person, standing, active := s.people.Active(found.Person)
	return visit{found, person, standing}, active
}

// end ends the sessions that match, and the requests that they have open.
func (s *sessions) end(ctx context.Context, match func(*session) bool) error {
	var ended []*session
	s.mu.Lock()
	for _, candidate := range s.byHash {
		if match(candidate) {
			candidate.end()
			ended = append(ended, candidate)
		}
	}
	s.mu.Unlock()
	var errs []error
	for _, gone := range ended {
		errs = append(errs, s.db.Insist(func() error { return s.db.DeleteSession(context.WithoutCancel(ctx), gone.Hash) }))
	}
	return errors.Join(errs...)
}

// endSessions signs a person out of every browser and terminal, and ends their open streams.
func (g *Gate) endSessions(ctx context.Context, person string) error {
	return g.sessions.end(ctx, func(s *session) bool { return s.Person == person })
}
