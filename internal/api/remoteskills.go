package api

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/remoteskill"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/skills"
)

// skillClient is the program of the runs in which a person asks a provider.
const skillClient = "skill-client"

// The operations on other people's skills.
var (
	ListSkillSources  = Operation[None, SkillSource]{path: "remote-skills/sources", who: anyone, summary: "List the providers of remote skills, and how many descriptors wait for a review"}
	ListRemoteSkills  = Operation[None, remoteskill.Listing]{path: "remote-skills", who: anyone, forPeople: true, summary: "List the approved remote skills"}
	DiscoverSkills    = Operation[SkillSearch, skills.Entry]{path: "remote-skills/discover", who: actors, forPeople: true, summary: "Ask a provider which skills it has"}
	AddSkillSource    = Operation[NewSkillSource, SkillSource]{path: "remote-skills/add", who: admins, forPeople: true, summary: "Add a provider of skills"}
	RemoveSkillSource = Operation[ByID, None]{path: "remote-skills/remove", who: admins, forPeople: true, summary: "Remove a provider, with its descriptors and everyone's connections to it"}
	FetchSkills       = Operation[ByID, SkillFetch]{path: "remote-skills/fetch", who: actors, forPeople: true, summary: "Fetch a provider's descriptors as it shows them to the caller, for a review"}
	ReviewSkills      = Operation[ByID, pin.Review]{path: "remote-skills/review", who: overseers, forPeople: true, summary: "Show a provider's descriptors, and how those that wait differ"}
	DecideSkills      = Operation[MCPDecision, SkillSource]{path: "remote-skills/decide", who: admins, forPeople: true, summary: "Approve or decline a provider's descriptors, and set their effects"}
	InvokeSkill       = Operation[SkillWish, remoteskill.Step]{path: "remote-skills/invoke", who: actors, forPeople: true, summary: "Invoke a remote skill with the caller's credential, and follow it to its end"}
)

// SkillHost is the part of the process that compiles the policy.
type SkillHost interface {
	// SetSkillSource adds a source or with nil removes it. It checks the change, calls record, and then stores it and puts it in force.
	SetSkillSource(ctx context.Context, name string, source *connector.SkillSource, record func() error) error
}

// SkillSource is a provider as people see it.
type SkillSource struct {
	Name string `json:"name"`
	connector.SkillSource
	Connected bool `json:"connected"`
	Approved  int  `json:"approved"`
	Waiting   int  `json:"waiting"`
}

// NewSkillSource adds a provider. What it leaves open is taken from the provider's host and public descriptors.
type NewSkillSource struct {
	Name string `json:"name,omitempty"`
	connector.SkillSource
	// HasKey says that the caller is about to connect it.
	HasKey bool `json:"has_key,omitempty"`
}

// SkillSearch names a provider: by its URL, to ask as a stranger, or by the name that it was added under.
type SkillSearch struct {
	Provider string            `json:"provider"`
	Type     skills.Capability `json:"type,omitempty"`
}

// SkillFetch says why a provider could not be asked, and which of its skills cannot be reviewed.
type SkillFetch struct {
	Problem string   `json:"problem,omitempty"`
	LeftOut []string `json:"left_out,omitempty"`
}

// SkillWish is an invocation by a person, or with Agent one that is judged as that agent's.
type SkillWish struct {
	remoteskill.Wish
	Agent string `json:"agent,omitempty"`
}

func (s *Server) skillSources() reviewed[SkillSource] {
	return reviewed[SkillSource]{
		Server: s, kind: "skill", find: s.findSource, describe: s.describeSource, review: s.Skills.Review, decide: s.Skills.Decide,
		is: func(c *connector.Connector) bool { return c.Skills != nil },
		remove: func(ctx context.Context, name string, record func() error) error {
			return s.SkillHost.SetSkillSource(ctx, name, nil, record)
		},
	}
}

func (s *Server) registerRemoteSkills() {
	sources := s.skillSources()
	ListSkillSources.serve(s, sources.serveList)
	ListRemoteSkills.serve(s, s.listRemoteSkills)
	DiscoverSkills.serve(s, s.discoverSkills)
	AddSkillSource.serve(s, s.addSkillSource)
	RemoveSkillSource.serve(s, sources.serveRemoval)
	FetchSkills.serve(s, s.fetchSkills)
	ReviewSkills.serve(s, sources.serveReview)
	DecideSkills.serve(s, sources.serveDecision)
	InvokeSkill.serve(s, s.invokeSkill)
}

func (s *Server) describeSource(c *connector.Connector, viewer people.Person) SkillSource {
	return SkillSource{c.Name, *c.Skills, s.isConnected(viewer.ID, c.Name), len(c.Permissions()), s.Skills.Pins.Of(remoteskill.PinSource(c.Name)).Waiting()}
}

func (s *Server) listRemoteSkills(_ context.Context, _ None, x exchange[remoteskill.Listing]) error {
	return x.sendAll(s.Skills.Listings(s.Skills.All()))
}

func (s *Server) findSource(name string) (*connector.Connector, error) {
	if c, ok := s.Runs.Policy().Catalogue.Get(name); ok && c.Skills != nil {
		return c, nil
	}
	return nil, problem.NotFound.Errorf("there is no skill provider %.100q; `procura skill list --providers` shows those that there are", name)
}

func (s *Server) discoverSkills(ctx context.Context, in SkillSearch, x exchange[skills.Entry]) error {
	if in.Type != "" && !slices.Contains(skills.Capabilities(), in.Type) {
		return problem.Invalid.Errorf("a type is plugin, api, knowledge or task")
	}
	var entries []skills.Entry
	source, err := s.findSource(in.Provider)
	if err == nil {
		err = s.inShortRun(ctx, run.Spec{Program: skillClient, Task: "discover " + source.Name, User: x.person.ID}, func(r *run.Run) (err error) {
			entries, err = s.Skills.Discover(ctx, r, source, in.Type)
			return err
		})
	} else if strings.ContainsAny(in.Provider, ".:") {
		stranger := connector.SkillSource{URL: origin.WithScheme(in.Provider)}
		if err = stranger.CheckAddresses(); err == nil {
			err = s.recordConnection(x.person.ID, "skill.discover", "", map[string]string{"url": stranger.URL})
		}
		if err == nil {
			entries, err = s.Skills.Glance(ctx, stranger, in.Type)
		}
	}
	return cmp.Or(err, x.sendAll(entries))
}

func (s *Server) addSkillSource(ctx context.Context, in NewSkillSource, x exchange[SkillSource]) error {
	in.URL, in.Issuer = origin.WithScheme(in.URL), ""
	for i, given := range in.Origins {
		in.Origins[i] = origin.WithScheme(given)
	}
	if err := in.CheckAddresses(); err != nil {
		return err
	}
	source, err := s.Skills.Complete(ctx, in.SkillSource, in.HasKey)
	if err != nil {
		return err
	}
	if in.Name == "" {
		to, _ := source.Bound(source.URL)
		in.Name = s.freeName(to.Host, "skills", "skill")
	}
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if _, taken := s.Runs.Policy().Catalogue.Get(in.Name); taken || len(s.connectionsTo(in.Name)) > 0 {
		return problem.Conflict.Errorf("the name %s is in use; pick another with --name", in.Name)
	}
	err = s.SkillHost.SetSkillSource(context.WithoutCancel(ctx), in.Name, &source, func() error {
		return s.recordConnection(x.person.ID, "skill.add", in.Name, map[string]string{
			"url": source.URL, "origins": strings.Join(source.Origins, " "), "auth": string(source.Auth), "token_url": source.TokenURL,
		})
	})
	if err != nil {
		return err
	}
	return s.skillSources().send(in.Name, x)
}

func (s *Server) fetchSkills(ctx context.Context, in ByID, x exchange[SkillFetch]) error {
	source, err := s.findSource(in.ID)
	if err != nil {
		return err
	}
	return s.inShortRun(ctx, run.Spec{Program: skillClient, Task: "review " + source.Name, User: x.person.ID}, func(r *run.Run) error {
		leftOut, err := s.Skills.Survey(ctx, r, source)
		fetch := SkillFetch{LeftOut: leftOut}
		if refused, ok := errors.AsType[broker.Refused](err); ok && refused.ConnectURL != "" {
			fetch.Problem = source.Name + " needs a credential that it accepts; run `procura connect " + source.Name + "`"
		} else if err != nil {
			fetch.Problem = err.Error()
		}
		return x.send(fetch)
	})
}

func (s *Server) invokeSkill(ctx context.Context, in SkillWish, x exchange[remoteskill.Step]) error {
	k, err := s.Skills.Find(in.Skill, s.Skills.All())
	if err != nil {
		return problem.NotFound.Errorf("%w", err)
	}
	return s.inShortRun(ctx, run.Spec{Program: skillClient, Agent: in.Agent, Task: "invoke " + k.FullName(), User: x.person.ID}, func(r *run.Run) (err error) {
		s.Skills.Fulfil(ctx, r, k, in.Wish, in.Agent == "", func(step remoteskill.Step) { err = x.sendNow(step) })
		return err
	})
}
