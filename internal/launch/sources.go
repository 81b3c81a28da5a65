package launch

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/renameio/v2"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/sources"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

const visitTimeout = 10 * time.Second

// Packages opens and closes the person's package sources.
type Packages struct {
	Client *api.Client
	State  home.Dir
	// Say tells the person one thing.
	Say func(note string)
}

func (p Packages) file() string { return filepath.Join(string(p.State), "packages.json") }

// Discover asks the person's tools. It trusts nothing in the project, the agents' homes or the writable folders.
func (p Packages) Discover(ctx context.Context, writable ...string) sources.Setup {
	personHome, _ := findHome()
	// No agent gets the whole home, though this may be run from there.
	untrusted := slices.DeleteFunc(append([]string{Project()}, writable...), func(folder string) bool { return paths.Within(personHome, folder) })
	untrusted = append(untrusted, paths.Trace(p.State.AgentHome("")).Real)
	setup := sources.Discover(ctx, sources.Options{Environ: os.Environ(), Untrusted: untrusted, Scratch: string(p.State)})
	// A file that cannot be read has nothing to recall, and Open replaces it.
	earlier, _ := sources.Load(p.file())
	setup.Recall(earlier)
	for _, note := range setup.Notes() {
		p.Say(note)
	}
	return setup
}

// Open lets agents download from the setup's sources and from where these keep their files, and from no earlier ones.
func (p Packages) Open(ctx context.Context, setup sources.Setup) error {
	grants, err := p.grant(ctx, setup)
	if err != nil {
		return err
	}
	var open []*sources.Source
	for _, s := range setup.Sources() {
		switch {
		case s.OnLoopback():
			p.Say(fmt.Sprintf("%s: %s is on this machine; an agent reaches it with `procura run --host-port %d`", s.Tool, s.URL, s.Origin.Port))
		case slices.ContainsFunc(grants, func(g policy.Grant) bool { return g.Target == s.Origin.Authority() }):
			open = append(open, s)
		default:
			p.Say(fmt.Sprintf("%s: %s belongs to a connector, whose permissions decide", s.Tool, s.Origin.Host))
		}
	}
	if len(open) == 0 {
		return nil
	}
	if err := p.visit(ctx, open); err != nil {
		return err
	}
	if grants, err = p.grant(ctx, setup); err != nil {
		return err
	}
	var hosts []string
	for _, g := range grants {
		hosts = append(hosts, g.Target)
	}
	p.Say("open for download: " + strings.Join(hosts, ", ") + " (undo: procura packages --close)")
	return nil
}

func (p Packages) grant(ctx context.Context, setup sources.Setup) ([]policy.Grant, error) {
	grants, err := api.OpenSources.All(ctx, p.Client, api.Sources{Origins: setup.Origins()})
	if err != nil {
		return nil, err
	}
	return grants, p.State.Explain(setup.Save(p.file()))
}

// Close takes back all that Open has granted.
func (p Packages) Close(ctx context.Context) error {
	if _, err := api.OpenSources.All(ctx, p.Client, api.Sources{}); err != nil {
		return err
	}
	if err := os.Remove(p.file()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// visit calls the sources in a run of its own, so that it is on record and meets what an agent would.
func (p Packages) visit(ctx context.Context, open []*sources.Source) error {
	lease, err := Acquire(ctx, p.Client, api.RunSpec{Program: "procura-packages", Task: "find where the package sources keep their files"}, p.Say)
	if err != nil {
		return err
	}
	defer lease.Release(ctx)
	client, err := clientOf(lease.RunStarted)
	if err != nil {
		return err
	}
	defer client.CloseIdleConnections()
	failures := make([]error, len(open))
	var visits sync.WaitGroup
	for i, s := range open {
		visits.Go(func() { failures[i] = s.Visit(ctx, client) })
	}
	visits.Wait()
	for i, err := range failures {
		if err != nil {
			p.Say(fmt.Sprintf("%s: %s: %v; then run `procura packages --open` again", open[i].Tool, open[i].URL, err))
		}
	}
	return nil
}

func clientOf(run *api.RunStarted) (*http.Client, error) {
	transport, err := Transport(run)
	if err != nil {
		return nil, err
	}
	transport.Proxy = http.ProxyURL(wayOf(run).ProxyURL())
	return &http.Client{
		Transport: transport,
		Timeout:   visitTimeout,
		// Another host may be a login page, and a call to it would leave a request in the queue.
		CheckRedirect: func(next *http.Request, before []*http.Request) error {
			if next.URL.Host != before[0].URL.Host || len(before) > 3 {
				return http.ErrUseLastResponse
			}
			return nil
		},
	}, nil
}

func (c *Confinement) packages() Packages {
	return Packages{Client: c.Client, State: c.State, Say: c.Say}
}

// offerSources puts the question about package sources, if it is still open. The tools are asked only then.
func (c *Confinement) offerSources(ctx context.Context) error {
	if !c.Attended {
		return nil
	}
	if answers, err := api.RecallAnswer.All(ctx, c.Client, api.ByID{ID: api.SourcesKey}); err != nil || len(answers) > 0 {
		return err
	}
	packages := c.packages()
	setup := packages.Discover(ctx, c.workspace.Rules.Writable...)
	switch {
	case len(setup) == 0: // no program was started, so the next run can look again
		return nil
	case len(setup.Sources()) == 0:
		return packages.Close(ctx)
	case c.Ask(api.SourcesKey, sourcesQuestion(setup)):
		return packages.Open(ctx, setup)
	}
	c.Say("not opened; `procura packages --open` does it later")
	return nil
}

func sourcesQuestion(setup sources.Setup) string {
	var question strings.Builder
	question.WriteString("your tools get their packages from:\n")
	var listed []string
	for _, s := range setup.Sources() {
		if line := fmt.Sprintf("  %-6s %s\n", s.Tool, s.Origin.Authority()); !slices.Contains(listed, line) {
			listed = append(listed, line)
			question.WriteString(line)
		}
	}
	question.WriteString("Agents can download from these, and from the hosts where these say that their files are.\nThey cannot publish, and get none of your logins.\nOpen them to your agents?")
	return question.String()
}

// Point returns the variables that give an agent's tools the person's sources without their credentials.
// An agent that has spoilt its own home can still run, so a failure is only told.
func (p Packages) Point(agentHome string, environ, passed []string) map[string]string {
	setup, unread := sources.Load(p.file())
	variables, err := setup.Point(sources.Agent{Home: agentHome, Environ: environ, Passed: passed, Publish: p.publish})
	if err := errors.Join(unread, err); err != nil {
		p.Say(err.Error())
	}
	return variables
}

// publish puts content among the files that agents can read, under a name that only it can have.
func (p Packages) publish(content []byte, suffix string) (string, error) {
	path := filepath.Join(p.State.Public(), fmt.Sprintf("%.8x%s", sha256.Sum256(content), suffix))
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	return path, p.State.Explain(renameio.WriteFile(path, content, 0o644))
}
