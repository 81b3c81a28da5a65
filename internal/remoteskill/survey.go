package remoteskill

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/skills"
)

// MaxSkills is how many descriptors of one source are fetched.
const MaxSkills = 200

func clientOf(source connector.SkillSource, send func(*http.Request) (*http.Response, error)) *skills.Client {
	return &skills.Client{Provider: source.URL, Origins: source.Origins, Send: send}
}

// IsDescriptorURL reports whether a URL names one skill, and not a provider.
func IsDescriptorURL(address string) bool {
	u, err := url.Parse(address)
	return err == nil && strings.Trim(u.Path, "/") != "" && u.Path != skills.IndexPath
}

// list returns all that a source shows.
func list(ctx context.Context, c *skills.Client, only skills.Capability) ([]skills.Entry, error) {
	if IsDescriptorURL(c.Provider) {
		d, err := c.Describe(ctx, c.Provider)
		if err != nil || only != "" && d.Capability != only {
			return nil, err
		}
		return []skills.Entry{d.Entry(c.Provider)}, nil
	}
	index, err := c.Discover(ctx, only)
	if err != nil {
		return nil, err
	}
	return index.Skills, nil
}

func wanted(source connector.SkillSource, entries []skills.Entry) []skills.Entry {
	return slices.DeleteFunc(entries, func(e skills.Entry) bool { return len(source.Only) > 0 && !slices.Contains(source.Only, e.ID) })
}

// Glance lists what a provider that has not been added shows to a stranger.
func (s *Service) Glance(ctx context.Context, source connector.SkillSource, only skills.Capability) ([]skills.Entry, error) {
	return list(ctx, clientOf(source, s.Broker.Send), only)
}

// Complete fills in what an admin has left open about a source's auth, from what a stranger is shown.
// It takes no URL on an origin that the admin has not named. With hasKey, a provider that shows no auth is taken to want an API key.
func (s *Service) Complete(ctx context.Context, source connector.SkillSource, hasKey bool) (connector.SkillSource, error) {
	shown, err := s.shownAuth(ctx, source, hasKey)
	if err != nil {
		return source, err
	}
	source.Auth = cmp.Or(source.Auth, shown.Type, map[bool]skills.AuthType{true: skills.AuthAPIKey, false: skills.AuthNone}[hasKey])
	if source.Auth == skills.AuthAPIKey {
		source.Header = cmp.Or(source.Header, shown.Header)
	}
	if source.Auth != skills.AuthOAuth2 {
		return source, nil
	}
	isBound := func(address string) bool {
		_, bound := source.Bound(address)
		return bound
	}
	if o := shown.OAuth2; o != nil && (source.TokenURL == "" && isBound(o.TokenURL) || source.TokenURL == o.TokenURL) {
		source.TokenURL, source.AuthorizeURL = o.TokenURL, o.AuthorizationURL
	}
	issuer, _ := skills.Origin(cmp.Or(source.TokenURL, source.URL))
	if server, err := oauthflow.Locate(ctx, s.Broker.Send, &connector.OAuth{Issuer: issuer}); err == nil && (source.TokenURL == "" && isBound(server.TokenURL) || source.TokenURL == server.TokenURL) {
		source.Issuer, source.TokenURL = issuer, server.TokenURL
	}
	if source.TokenURL == "" {
		return source, errors.New("the provider names no token endpoint on its own origin; if you trust one elsewhere, give it with --token-url")
	}
	return source, nil
}

// shownAuth is the first auth that a source's skills need, of the chosen type if there is one.
func (s *Service) shownAuth(ctx context.Context, source connector.SkillSource, hasKey bool) (skills.Auth, error) {
	const mostTried = 20
	c := clientOf(source, s.Broker.Send)
	entries, err := list(ctx, c, "")
	if fault, ok := errors.AsType[*skills.Error](err); ok && fault.Code == skills.CodeAuthRequired {
		details := cmp.Or(fault.Details, &skills.Details{})
		return skills.Auth{Type: details.RequiredAuthType, Header: details.Header}, nil
	}
	entries = wanted(source, entries)
	if err == nil && len(entries) == 0 && source.Auth == "" && !hasKey {
		return skills.Auth{}, errors.New("the provider shows a stranger no such skill; for private ones, give your key with --token-stdin, or their type of auth with --auth")
	}
	for _, e := range entries[:min(len(entries), mostTried)] {
		if d, err := c.Describe(ctx, e.DescriptorURL); err == nil && d.Auth.Type != skills.AuthNone && cmp.Or(source.Auth, d.Auth.Type) == d.Auth.Type {
			return d.Auth, nil
		}
	}
	return skills.Auth{}, err
}

// asking admits a look at what a source offers, with the run's credential if it has one.
func asking(caller *run.Run, source *connector.Connector) broker.Operation {
	held, err := caller.Wallet.Resolve(source, nil, "")
	to, _ := source.Skills.Bound(source.Skills.URL)
	return broker.Operation{Kind: audit.Skill, Service: source, To: to, Upkeep: true, Anonymous: held == nil && err == nil, Method: "discover"}
}

// look is a visit whose replies are kept no longer than it lasts.
func (s *Service) look(ctx context.Context, caller *run.Run, source *connector.Connector, do func(visit) error) error {
	memory := caller.Share().Tab()
	defer memory.Close()
	return s.visit(ctx, caller, asking(caller, source), room{memory: memory}, do)
}

// Discover lists what a source shows to a run's person.
func (s *Service) Discover(ctx context.Context, caller *run.Run, source *connector.Connector, only skills.Capability) (entries []skills.Entry, _ error) {
	err := s.look(ctx, caller, source, func(v visit) (err error) {
		entries, err = list(v.ctx, v.client, only)
		return err
	})
	return entries, err
}

// Survey offers for review all the wanted descriptors that a source shows to a run's person. It says why any was left out.
func (s *Service) Survey(ctx context.Context, caller *run.Run, source *connector.Connector) (leftOut []string, _ error) {
	err := s.look(ctx, caller, source, func(v visit) error {
		entries, err := list(v.ctx, v.client, "")
		if entries = wanted(*source.Skills, entries); err != nil {
			return err
		} else if len(entries) > MaxSkills {
			return fmt.Errorf("it has %d skills, and the limit is %d; add it again with the IDs of those that you want", len(entries), MaxSkills)
		}
		var shown []pin.Definition
		for _, e := range entries {
			switch definition, err := v.describe(e.ID, e.DescriptorURL); {
			case v.ctx.Err() != nil:
				return context.Cause(v.ctx)
			case err != nil:
				leftOut = append(leftOut, fmt.Sprintf("%s is left out: %.1000v", e.ID, err))
			default:
				shown = append(shown, definition)
			}
		}
		for _, id := range source.Skills.Only {
			if !slices.ContainsFunc(entries, func(e skills.Entry) bool { return e.ID == id }) {
				leftOut = append(leftOut, id+" is not listed; a private skill is listed only for a credential that may see it")
			}
		}
		return s.Pins.Offer(ctx, PinSource(source.Name), caller.User, gateway.Skill, shown)
	})
	return leftOut, err
}

func (v visit) describe(id, address string) (pin.Definition, error) {
	d, err := v.client.Describe(v.ctx, address)
	if err != nil {
		return pin.Definition{}, err
	}
	if d.ID != id {
		return pin.Definition{}, skills.Invalid("descriptor", skills.Violation{Field: "/id", Expected: id, Actual: d.ID, Message: "must be " + id})
	}
	return definitionOf(*d, address)
}
