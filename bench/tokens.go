package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	issueCase  = "issue"  // client credentials, beside oidc-provider
	bearerCase = "bearer" // a call with a token seen before, beside one with a handle

	minTimesPeer   = 2.0
	maxCostOfToken = 1.05

	peerWarmUp = 3 * time.Second
	scope      = "bench.items.read"
)

var issuing = workload{
	name: issueCase, title: "client credentials, ES256, 32 connections", method: "POST", path: "/oauth/token", connections: 32, unit: rate,
	body: "grant_type=client_credentials&scope=" + scope, bodyType: "application/x-www-form-urlencoded", replySize: anySize,
}

// issuer is a token endpoint at the dashboard's address.
func (l *lab) issuer(server *process) target {
	return target{process: server, address: l.Dashboard, authority: l.Dashboard, plain: true, basic: "bench:" + l.ClientSecret}
}

func (p *procura) startIssuer(ctx context.Context) (target, error) {
	broker, err := p.serve(ctx)
	return p.lab.issuer(broker), err
}

func (l *lab) startPeer(ctx context.Context, node string) (target, error) {
	folder, err := output(exec.CommandContext(ctx, "go", "list", "-f", "{{.Dir}}", "github.com/procura-broker/procura/bench"))
	if err != nil {
		return target{}, err
	}
	peer := filepath.Join(strings.TrimSpace(string(folder)), "peer")
	if _, err := os.Stat(filepath.Join(peer, "node_modules", "oidc-provider")); err != nil {
		return target{}, errors.New("oidc-provider is missing; run `npm ci` in bench/peer")
	}
	cmd := pinned(l.proxyCPU, node, filepath.Join(peer, "server.js"), l.Dashboard, l.path("client.secret"))
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "NODE_ENV=production"}
	server, err := startServer(ctx, cmd, listening(l.Dashboard))
	if err != nil {
		return target{}, err
	}
	// Node compiles what it has run often, which takes longer than the usual warming up.
	warm := newLoad(l.issuer(server), issuing)
	defer warm.close()
	if _, err := warm.drive(ctx, peerWarmUp); err != nil {
		server.stop()
		return target{}, err
	}
	return l.issuer(server), nil
}

// startDoor starts the broker for calls of /proxy with a credential.
func (p *procura) startDoor(credential func(context.Context) (string, error)) starter {
	return func(ctx context.Context) (target, error) {
		broker, err := p.serve(ctx)
		if err != nil {
			return target{}, err
		}
		t := target{process: broker, address: p.lab.Dashboard, authority: p.lab.Dashboard, plain: true, prefix: "/proxy/bench"}
		if err = p.connect(ctx); err == nil {
			t.token, err = credential(ctx)
		}
		if err != nil {
			broker.stop()
		}
		return t, err
	}
}

func (p *procura) handle(ctx context.Context) (string, error) {
	env, err := p.runVariables(ctx)
	return env["PROCURA_TOKEN"], err
}

func (p *procura) token(ctx context.Context) (string, error) {
	return p.issue(ctx, "--scope", scope)
}

func (p *procura) issue(ctx context.Context, flags ...string) (string, error) {
	out, err := p.command(ctx, "", append([]string{"token", "issue", "--agent", "bench"}, flags...)...)
	return strings.TrimSpace(string(out)), err
}
