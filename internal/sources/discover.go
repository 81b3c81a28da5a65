package sources

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

const askTimeout = 15 * time.Second

// kind is a tool that Procura knows how to ask.
type kind struct {
	name     string
	programs []string
	// settings are the files below the person's home that the tool may read.
	settings []string
	ask      func(context.Context, program, *Tool) error
}

var kinds = []kind{
	{"npm", []string{"npm"}, []string{".npmrc"}, askNpm},
	{"go", []string{"go"}, []string{".config/go/env", "Library/Application Support/go/env"}, askGo},
	{"pip", []string{"pip3", "pip"}, []string{".config/pip/pip.conf", ".pip/pip.conf", "Library/Application Support/pip/pip.conf"}, askPip},
	{"cargo", []string{"cargo"}, []string{".cargo/config", ".cargo/config.toml"}, askCargo},
}

// Options describe the person whose tools are asked.
type Options struct {
	Environ []string
	// Untrusted are the folders that an agent can write. They are absolute and free of symlinks.
	Untrusted []string
	// Scratch is a folder for temporary files, out of any agent's reach.
	Scratch string
}

// Discover asks the tools on PATH, all at once. It sends nothing off the machine.
func Discover(ctx context.Context, o Options) Setup {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	neutral := program{Options: o}
	neutral.Environ = o.neutralEnviron()
	setup := Setup{}
	var asking sync.WaitGroup
	for _, k := range kinds {
		p, ok := neutral.find(k.programs)
		if !ok {
			continue
		}
		tool := &Tool{}
		setup[k.name] = tool
		asking.Go(func() {
			if err := k.consult(ctx, p, tool); err != nil {
				*tool = Tool{Notes: []string{"left out, as " + err.Error()}}
			}
			for i := range tool.Sources {
				tool.Sources[i].Tool = k.name
			}
		})
	}
	asking.Wait()
	return setup
}

func (k kind) consult(ctx context.Context, p program, tool *Tool) error {
	for _, file := range k.settings {
		if err := p.checkSettings(filepath.Join(p.getenv("HOME"), file)); err != nil {
			return err
		}
	}
	return k.ask(ctx, p, tool)
}

func (o Options) checkSettings(path string) error {
	if !o.trusts(path) {
		return fmt.Errorf("%s leads into a folder that agents can write", path)
	}
	return nil
}

func (o Options) trusts(path string) bool {
	route := paths.Trace(path)
	return !route.Through(o.Untrusted...) && !paths.Within(route.Real, o.Untrusted...)
}

var absolutePath = lazy.Regexp(`/[^\s:,;"'=]*`)

// trustsValue reports whether a variable's value names nothing in an untrusted folder, as a whole or in a list or an option.
func (o Options) trustsValue(value string) bool {
	named := slices.Concat(absolutePath().FindAllString(value, -1), filepath.SplitList(value))
	return !slices.ContainsFunc(named, func(path string) bool { return filepath.IsAbs(path) && !o.trusts(path) }) &&
		!slices.ContainsFunc(o.Untrusted, func(folder string) bool { return strings.Contains(value, folder+"/") })
}

// neutralEnviron is the person's environment without what an agent could have had a hand in.
func (o Options) neutralEnviron() (environ []string) {
	// `npm run` exports the project's .npmrc.
	inScript := o.getenv("npm_lifecycle_event") != ""
	for _, entry := range o.Environ {
		switch name, value, _ := strings.Cut(entry, "="); {
		case name == "PATH":
			folders := slices.DeleteFunc(filepath.SplitList(value), func(folder string) bool { return !filepath.IsAbs(folder) || !o.trusts(folder) })
			environ = append(environ, "PATH="+strings.Join(folders, ":"))
		case inScript && strings.HasPrefix(name, "npm_"):
		case o.trustsValue(value):
			environ = append(environ, entry)
		}
	}
	return environ
}

func (o Options) getenv(name string) string { return agentenv.Lookup(o.Environ, name) }

// program is one of the person's tools, with a neutral environment.
type program struct {
	Options
	path string
}

func (p program) find(names []string) (program, bool) {
	for _, folder := range filepath.SplitList(p.getenv("PATH")) {
		for _, name := range names {
			if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil && p.trusts(path) {
				p.path = path
				return p, true
			}
		}
	}
	return p, false
}

// with returns p with more variables.
func (p program) with(variables ...string) program {
	p.Environ = slices.Concat(p.Environ, variables)
	return p
}

// output runs the program in the root folder, above which no project's settings can lie.
// Its error leaves out what the program has said, which may quote a credential.
func (p program) output(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, p.path, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = "/", p.Environ, time.Second
	output, err := cmd.Output()
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = errors.New("it did not answer in time")
	}
	if err != nil {
		return "", fmt.Errorf("`%s %s` failed: %w", p.path, strings.Join(args, " "), err)
	}
	return string(output), nil
}
