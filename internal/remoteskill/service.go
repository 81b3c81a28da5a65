// Package remoteskill lets runs use other people's skills. Each approved descriptor is a permission of its
// provider's connector, and each request to the provider goes through the broker, which adds the credential.
package remoteskill

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/suggest"
	"github.com/procura-broker/procura/skills"
)

// Service is safe for concurrent use.
type Service struct {
	Broker *broker.Broker
	Runs   *run.Registry
	Pins   *pin.Book
	DB     *store.Store
	// Announce tells people that a provider's descriptors wait for a review. It must not wait.
	Announce func(provider string)

	load   load
	latest atomic.Pointer[shelf]
}

// Skill is an approved descriptor.
type Skill struct {
	*skills.Descriptor
	DescriptorURL string
	Source        *connector.Connector
	Permission    *connector.Permission

	pinned    string
	confirmed sync.Map // by account, to when the provider last showed it this descriptor
}

// FullName is SOURCE/ID.
func (k *Skill) FullName() string { return k.Source.Name + "/" + k.ID }

// Need is what the policy judges.
func (k *Skill) Need() policy.Need { return policy.NeedPermission(k.Source, k.Permission) }

// shelf has the skills of one catalogue.
type shelf struct {
	catalogue *connector.Catalogue
	byName    map[string]*Skill
	sorted    []*Skill
	byOrigin  map[origin.Origin][]*Skill
}

func (s *Service) shelf() *shelf {
	catalogue := s.Runs.Policy().Catalogue
	if latest := s.latest.Load(); latest != nil && latest.catalogue == catalogue {
		return latest
	}
	next := &shelf{catalogue: catalogue, byName: map[string]*Skill{}, byOrigin: map[origin.Origin][]*Skill{}}
	for _, source := range catalogue.All() {
		if source.Skills == nil {
			continue
		}
		for _, p := range s.Pins.Of(PinSource(source.Name)).Sorted() {
			k, err := readPinned(p.Approved)
			permission, approved := source.Permission(permissionName(p.Name))
			if err == nil && approved {
				k.Source, k.Permission = source, permission
				next.add(k)
			}
		}
	}
	s.latest.Store(next)
	return next
}

func (s *shelf) add(k *Skill) {
	s.byName[k.FullName()], s.sorted = k, append(s.sorted, k)
	for _, address := range []string{k.Source.Skills.URL, k.DescriptorURL, k.Endpoint.URL, k.Endpoint.StatusURL, k.Endpoint.ResultURL} {
		if to, bound := k.Source.Skills.Bound(address); bound && !slices.Contains(s.byOrigin[to], k) {
			s.byOrigin[to] = append(s.byOrigin[to], k)
		}
	}
}

// All returns the approved skills by name. The caller must not change the slice.
func (s *Service) All() []*Skill { return s.shelf().sorted }

// At returns the approved skills that have a URL on an origin.
func (s *Service) At(to origin.Origin) []*Skill { return s.shelf().byOrigin[to] }

// IsWithheld reports whether a skill's descriptor has changed since it was approved.
func (s *Service) IsWithheld(k *Skill) bool { return s.pinOf(k).Offered != "" }

func (s *Service) pinOf(k *Skill) store.Pin { return s.Pins.Of(PinSource(k.Source.Name))[pinKey(k.ID)] }

// Offered keeps the skills that a run may use or ask to use.
func (s *Service) Offered(caller *run.Run, among []*Skill) []*Skill {
	authority, err := caller.Authority(time.Now())
	return slices.DeleteFunc(slices.Clone(among), func(k *Skill) bool { return err != nil || !authority.Offers(k.Need()) || s.IsWithheld(k) })
}

// Find takes SOURCE/ID, or an ID that one source alone has. Its error is a *skills.Error, which suggests only skills that are known to the asker.
func (s *Service) Find(name string, known []*Skill) (*Skill, error) {
	if k := s.shelf().byName[name]; k != nil {
		return k, nil
	}
	names, matching := []string{}, map[string]*Skill{}
	for _, k := range known {
		if names = append(names, k.FullName()); k.ID == name {
			matching[k.FullName()] = k
		}
	}
	choices := slices.Sorted(maps.Keys(matching))
	switch len(choices) {
	case 1:
		return matching[choices[0]], nil
	case 0:
		return nil, NotFound("There is no such approved skill" + cmp.Or(suggest.Nearest(name, names), "; `procura skill list` shows those that there are"))
	}
	return nil, NotFound("Several providers have this skill; name one of " + strings.Join(choices, ", "))
}

// NotFound is the protocol's error for a skill or an execution.
func NotFound(message string) *skills.Error {
	return &skills.Error{Code: skills.CodeNotFound, Message: message}
}

// Spelling gives one form to URLs that name the same thing.
func Spelling(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	to, _ := origin.Parse(u.Host, u.Scheme == "https") // a faulty one matches no call
	return to.String() + u.RequestURI()
}
