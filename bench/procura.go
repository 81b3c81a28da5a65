package main

import (
	"context"
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// procura drives the binary through its commands, with one state folder for all rounds.
type procura struct {
	lab       *lab
	binary    string
	env       []string
	connected bool
	crowd     *procura
}

// newProcura prepares a state folder, and builds the binary unless one is given.
func newProcura(ctx context.Context, l *lab, binary string) (*procura, error) {
	if binary == "" {
		binary = l.path("procura")
		build := exec.CommandContext(ctx, "go", "build", "-o", binary, "github.com/procura-broker/procura/cmd/procura")
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if _, err := output(build); err != nil {
			return nil, err
		}
	}
	binary, err := filepath.Abs(binary)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(os.Mkdir(l.path("home"), 0o700), os.Mkdir(l.path("project"), 0o700)); err != nil {
		return nil, err
	}
	return newState(ctx, l, binary, "state", unchanged)
}

func unchanged(config string) string { return config }

// newState prepares a state folder and a database, with an edit of the lab's configuration.
func newState(ctx context.Context, l *lab, binary, folder string, edit func(string) string) (*procura, error) {
	key := make([]byte, 32)
	_, _ = rand.Read(key)
	// Nothing else is inherited: neither the caller's secrets nor a corporate proxy belong in the measurement.
	p := &procura{lab: l, binary: binary, env: []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + l.path("home"),
		"PROCURA_HOME=" + l.path(folder),
		"PROCURA_MASTER_KEY=" + base64.StdEncoding.EncodeToString(key),
	}}
	config, errConfig := os.ReadFile(l.path("procura.yaml"))
	database, errDatabase := l.postgres.Create(ctx)
	return p, errors.Join(errConfig, errDatabase,
		os.Mkdir(l.path(folder), 0o700),
		os.WriteFile(l.path(folder+"/procura.yaml"), []byte(edit(string(config))+database.Setting()), 0o600),
	)
}

func (p *procura) prepare(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, p.binary, args...)
	cmd.Env, cmd.Dir = p.env, p.lab.path("project")
	return cmd
}

func (p *procura) command(ctx context.Context, stdin string, args ...string) ([]byte, error) {
	cmd := p.prepare(ctx, args...)
	cmd.Stdin = strings.NewReader(stdin)
	return output(cmd)
}

func (p *procura) serve(ctx context.Context) (*process, error) {
	cmd := pinned(p.lab.proxyCPU, p.binary, "serve")
	cmd.Env = p.env
	client := http.Client{Timeout: time.Second}
	return startServer(ctx, cmd, func() bool {
		resp, err := client.Get("http://" + p.lab.Dashboard + "/healthz")
		return err == nil && resp.Body.Close() == nil && resp.StatusCode == http.StatusOK
	})
}

func (p *procura) start(ctx context.Context) (target, error) {
	broker, err := p.serve(ctx)
	if err != nil {
		return target{}, err
	}
	t, err := p.startRun(ctx)
	if err != nil {
		broker.stop()
		return target{}, err
	}
	t.process = broker
	return t, nil
}

func (p *procura) connect(ctx context.Context) (err error) {
	if !p.connected {
		_, err = p.command(ctx, p.lab.Token, "connect", "bench", "--token-stdin")
		p.connected = err == nil
	}
	return err
}

func (p *procura) startRun(ctx context.Context) (target, error) {
	if err := p.connect(ctx); err != nil {
		return target{}, err
	}
	env, err := p.runVariables(ctx)
	if err != nil {
		return target{}, err
	}
	return runTarget(func(name string) string { return env[name] }, p.lab.Authority)
}

// runVariables starts a run.
func (p *procura) runVariables(ctx context.Context) (env map[string]string, _ error) {
	out, err := p.command(ctx, "", "env", "--agent", "bench", "--format", "json")
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(out, &env); err != nil {
		return nil, fmt.Errorf("reading the output of procura env: %w", err)
	}
	return env, nil
}

// runTarget is the way to the upstream that a run's variables describe.
func runTarget(getenv func(string) string, authority string) (target, error) {
	proxy, err := url.Parse(getenv("HTTPS_PROXY"))
	if err != nil {
		return target{}, err
	}
	bundle, err := os.ReadFile(getenv("SSL_CERT_FILE"))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(bundle)
	return target{address: proxy.Host, tunnel: true, login: proxy.User, authority: authority, roots: roots, token: getenv("BENCH_TOKEN")}, err
}

// finish measures the sandbox, if asked to, and verifies the audit log of all rounds.
func (p *procura) finish(ctx context.Context, s settings) (figures *sandboxFigures, _ error) {
	broker, err := p.serve(ctx)
	if err != nil {
		return nil, err
	}
	defer broker.stop()
	if slices.Contains(s.cases, launchCase) {
		if figures, err = p.measureSandbox(ctx, s); err != nil {
			return nil, err
		}
	}
	_, err = p.command(ctx, "", "audit", "verify")
	return figures, err
}
