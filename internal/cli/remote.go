package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/network/tunnel"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// remoteFlags name a broker on another machine, and how a CI job signs in there.
type remoteFlags struct{ url, caFile, tokenFile string }

func (f *remoteFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.url, "server", "", "use the broker at this `URL`, with your procura login or as a CI job")
	cmd.Flags().StringVar(&f.caFile, "ca", "", "with --server, the PEM `FILE` of a private CA that signed the broker's certificate")
	cmd.Flags().StringVar(&f.tokenFile, "id-token-file", "", "with --server, the `FILE` that holds a CI job's ID token, in place of "+daemon.IDTokenVariable)
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		local, _ := cmd.Flags().GetBool(localFlag)
		switch named := cmd.Flags().Changed("server"); {
		case named && f.url == "": // as from a variable that is not set
			return misuse("--server is empty; give the broker's URL")
		case !named && f.caFile+f.tokenFile != "":
			return misuse("--ca and --id-token-file go with --server URL")
		case named && local:
			return misuse("--server cannot go with --local; give one of them")
		case named && daemon.InsideRun():
			return misuse("this is inside a run, whose broker a run below it has too; leave out --server")
		}
		return nil
	}
}

// connect signs in as the person, or else as a CI job, whose rule then names the agent.
func (f remoteFlags) connect(ctx context.Context, spec *api.RunSpec) (daemon.Link, error) {
	dir, err := home.Find()
	if err != nil {
		return daemon.Link{}, err
	}
	stored, err := daemon.ReadLogin(dir)
	if err != nil && !errors.Is(err, daemon.ErrNoLogin) {
		return daemon.Link{}, err
	}
	login, err := nextLogin(stored, []string{f.url}, f.caFile)
	if err != nil {
		return daemon.Link{}, misuse("--server: %w", err)
	}
	switch {
	case f.tokenFile == "" && login.URL == stored.URL:
		stored.CA = login.CA
		return stored.Connect(ctx)
	case f.tokenFile == "" && !daemon.InJob():
		return daemon.Link{}, fmt.Errorf("you are not logged in to %s; run `procura login %[1]s`. A CI job needs `permissions: {id-token: write}` on GitHub, or its ID token in %s",
			login.URL, daemon.IDTokenVariable)
	}
	link, err := login.SignInJob(ctx, f.tokenFile, spec.Agent)
	if err == nil {
		spec.Agent = link.Job.Agent
		say("signed in to %s as a CI job, for agent %s; %s answers for it", login.URL, spec.Agent, link.Job.Owner)
	}
	return link, err
}

// connectForRun also makes the state folder, which keeps the agent's home. The link's status is as this machine has it.
func (f remoteFlags) connectForRun(ctx context.Context, spec *api.RunSpec) (daemon.Link, error) {
	for _, name := range spec.Passed {
		if daemon.IsJobVariable(name) {
			return daemon.Link{}, misuse("--pass %s would let the agent sign in as this job; leave it out", name)
		}
	}
	dir, err := home.Find()
	if err == nil {
		err = dir.Create()
	}
	if err != nil {
		return daemon.Link{}, err
	}
	link, err := f.connect(ctx, spec)
	if err != nil {
		return link, err
	}
	if theirs := link.Status.Protocol; theirs != tunnel.Protocol {
		older := "the broker"
		if theirs > tunnel.Protocol {
			older = "this program"
		}
		return link, fmt.Errorf("the broker at %s is version %s, and this program is %s; they cannot share a run, so update %s",
			link.URL(), text.Line(link.Status.Version), build.Version(), older)
	}
	spec.Remote, link.Status.Home, link.Status.Listeners = true, paths.Trace(string(dir)).Real, launch.RemoteListeners
	if u, err := url.Parse(link.URL()); err == nil && origin.IsLoopback(u.Hostname()) {
		link.Status.Listeners.Sandbox = net.JoinHostPort("127.0.0.1", cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme]))
	}
	return link, nil
}

// hidden lists the files that no agent of a job may read.
func (f remoteFlags) hidden() []string {
	if f.tokenFile == "" {
		return nil
	}
	path, _ := filepath.Abs(f.tokenFile) // it has just been read
	return []string{paths.Trace(path).Real}
}

// consentedTo returns what a remote broker's `sandbox:` asks for if the person agrees, since whoever writes that
// file does not own this machine. A yes holds for this broker, this folder and these settings.
func consentedTo(ctx context.Context, link daemon.Link, asked, given policy.Sandbox) policy.Sandbox {
	flags := strings.Join(slices.Concat(
		missing("--read %q", asked.Read, slices.Concat(given.Read, given.Write)), missing("--write %q", asked.Write, given.Write),
		missing("--host-port %d", asked.HostPorts, given.HostPorts), missing("--publish %d", asked.Publish, given.Publish),
	), " ")
	if flags == "" {
		return policy.Sandbox{}
	}
	folder, _ := os.Getwd() // without one, no sandbox starts
	question := fmt.Sprintf("the broker at %s asks to open your machine to the agent with %s. Allow that for runs from this folder?", link.URL(), flags)
	if !askOnce(ctx, link, false)(fmt.Sprintf("sandbox:%q %q %s", link.URL(), folder, flags), question) {
		say("the broker asks for %s, which stays closed; give the flags that you want yourself", flags)
		return policy.Sandbox{}
	}
	say("as the broker asks and you have allowed: %s", flags)
	return asked
}

func missing[T comparable](flag string, asked, given []T) (flags []string) {
	for _, value := range asked {
		if !slices.Contains(given, value) {
			flags = append(flags, fmt.Sprintf(flag, value))
		}
	}
	return flags
}
