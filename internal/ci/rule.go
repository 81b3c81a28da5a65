package ci

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/suggest"
)

const (
	defaultTTL = 6 * time.Hour
	maxTTL     = 7 * 24 * time.Hour
)

// Rules are those of procura.yaml, checked, by name.
type Rules map[string]*rule

type rule struct {
	config.CIRule
	name string
	// digest changes with anything in the rule.
	digest   string
	platform platform
	workload *oauthclient.Workload
}

// Compile checks the rules of a configuration, for the broker at a URL. Its errors name file and line.
func Compile(file *config.Config, broker string) (Rules, error) {
	rules := Rules{}
	for _, name := range slices.Sorted(maps.Keys(file.CI)) {
		r := &rule{CIRule: file.CI[name], name: name}
		r.digest = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%#v", r.CIRule)))
		if key, err := r.check(file); err != nil {
			return nil, file.Blame(err, slices.DeleteFunc([]string{"ci", name, key}, func(part string) bool { return part == "" })...)
		}
		var err error
		r.Issuer, r.TTL = cmp.Or(r.Issuer, r.platform.issuer), cmp.Or(r.TTL, config.Duration(defaultTTL))
		r.workload, err = oauthclient.NewWorkload(config.Workload{
			Issuer: r.Issuer, Claims: map[string]string{r.platform.repository: r.Repository}, JWKSFile: r.JWKSFile, JWKSURI: r.JWKSURI,
		}, broker)
		if err != nil {
			return nil, file.Blame(err, "ci", name)
		}
		if len(r.Events) == 0 {
			r.Events = r.platform.events
		}
		rules[name] = r
	}
	return rules, nil
}

// check returns the key at fault, or none if one is missing.
func (r *rule) check(file *config.Config) (key string, _ error) {
	var known bool
	r.platform, known = platformNamed(r.Platform)
	_, declared := file.Agents[r.Agent]
	group, project, _ := strings.Cut(r.Repository, "/")
	switch {
	case policy.CheckAgentName(r.name) != nil:
		return "", errors.New("a rule's name is up to 128 letters, digits and _ . + @ -")
	case !known:
		return "platform", errors.New("platform must be github or gitlab")
	case group == "" || project == "" || strings.ContainsAny(r.Repository, "*: "):
		return "repository", errors.New("name one repository, as in repository: acme/api; the platform signs tokens for everybody's")
	case r.Workflow == "" || strings.Contains(r.Workflow, "*") || r.Platform == "github" && strings.Contains(r.Workflow, "/"):
		return "workflow", errors.New("name one workflow by its file, as in workflow: triage.yml for .github/workflows/triage.yml, or workflow: .gitlab-ci.yml")
	case !strings.HasPrefix(r.Ref, "refs/") || strings.Contains(strings.TrimSuffix(r.Ref, "*"), "*"):
		return "ref", errors.New("name a whole ref, as in ref: refs/heads/main or ref: refs/tags/v*; whoever can push to it can act as the agent")
	case !declared:
		return "agent", fmt.Errorf("no agent %q is declared under agents%s", r.Agent, suggest.Nearest(r.Agent, slices.Sorted(maps.Keys(file.Agents))))
	case r.Owner == "" || policy.IsService(r.Owner):
		return "owner", errors.New("name the person who answers for these jobs as owner, by their ID in `procura user list`")
	case time.Duration(r.TTL) > maxTTL:
		return "ttl", errors.New("a job's runs last 7 days at most")
	case slices.Contains(slices.Collect(maps.Values(r.Claims)), "") || slices.Contains(r.Events, ""):
		return "", errors.New("each of claims and events needs a value")
	}
	return "", nil
}

// concerns reports whether a token says that it is of the rule's repository.
func (r *rule) concerns(claim func(string) string) bool {
	return claim("iss") == r.Issuer && claim(r.platform.repository) == r.Repository
}

// mismatch says why the rule does not take a token that concerns it.
func (r *rule) mismatch(claim func(string) string) error {
	p, ref := r.platform, claim(r.platform.ref)
	if prefix, open := strings.CutSuffix(r.Ref, "*"); ref != prefix && (!open || !strings.HasPrefix(ref, prefix)) {
		return fmt.Errorf("the job's ref is %.200q, not %s", ref, r.Ref)
	}
	if event := claim(p.event); !slices.Contains(r.Events, event) {
		return fmt.Errorf("the job was started by %.200q, which is not among the events %s", event, strings.Join(r.Events, ", "))
	}
	// The whole claim is compared, since both a file's name and a ref may hold an @.
	wanted := [][2]string{{p.workflow, p.workflowPrefix(r.Issuer, r.Repository) + r.Workflow + "@" + ref}, {p.repositoryID, r.RepositoryID}, {"environment", r.Environment}}
	if p.sameRepository != "" && claim(p.sameRepository) != "" {
		wanted = append(wanted, [2]string{p.sameRepository, r.Repository})
	}
	for _, name := range slices.Sorted(maps.Keys(r.Claims)) {
		wanted = append(wanted, [2]string{name, r.Claims[name]})
	}
	for _, pair := range wanted {
		if name, value := pair[0], pair[1]; value != "" && claim(name) != value {
			return fmt.Errorf("the job's %s is %.400q, not %s", name, claim(name), value)
		}
	}
	return nil
}

// describe names a job for the log, from its verified token.
func (r *rule) describe(claim func(string) string) map[string]string {
	p := r.platform
	workflow := strings.TrimSuffix(strings.TrimPrefix(claim(p.workflow), p.workflowPrefix(r.Issuer, r.Repository)), "@"+claim(p.ref))
	details := map[string]string{
		ruleKey: r.name, "repository": r.Repository, "workflow": workflow, "ref": claim(p.ref), "event": claim(p.event),
		"job": claim(p.job), "pipeline": claim(p.pipeline), "commit": claim("sha"), "environment": claim("environment"),
	}
	maps.DeleteFunc(details, func(_, value string) bool { return value == "" })
	return details
}

// user cannot be that of an OAuth client, whose ID has no slash.
func (r *rule) user() string { return policy.Service("ci/" + r.name) }
