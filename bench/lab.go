package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/x509"
	"embed"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"text/template"

	"github.com/procura-broker/procura/bench/rig"
)

const upstreamHost = "api.bench.test"

//go:embed config
var configs embed.FS

// lab is the folder and the addresses of one run. The templates in config/ read its exported fields.
type lab struct {
	Dir        string
	Host       string
	Authority  string // Host with the upstream's port
	Token      string // the credential that the upstream demands
	SmallReply string
	// ClientSecret is that of the OAuth client.
	ClientSecret string

	Upstream, Proxy, Dashboard string // loopback addresses

	roots    *x509.CertPool
	proxyCPU int
	postgres *rig.Postgres
}

func newLab(proxyCPU int) (*lab, error) {
	l := &lab{Host: upstreamHost, Token: "bench_" + rand.Text(), ClientSecret: rand.Text() + rand.Text(), SmallReply: string(jsonText(smallReply)), proxyCPU: proxyCPU}
	err := freeAddresses(&l.Upstream, &l.Proxy, &l.Dashboard)
	if err != nil {
		return nil, err
	}
	_, port, _ := net.SplitHostPort(l.Upstream)
	l.Authority = net.JoinHostPort(l.Host, port)
	if l.Dir, err = os.MkdirTemp("", "procura-bench-"); err != nil {
		return nil, err
	}
	if err := l.writeFiles(); err != nil {
		return nil, errors.Join(err, os.RemoveAll(l.Dir))
	}
	return l, nil
}

func (l *lab) path(name string) string { return filepath.Join(l.Dir, name) }

func (l *lab) writeFiles() error {
	files, err := newCertificates(l.Host)
	if err != nil {
		return err
	}
	l.roots = x509.NewCertPool()
	l.roots.AppendCertsFromPEM(files["ca.pem"])
	files["export"] = jsonText(largeReply)
	templates, err := template.ParseFS(configs, "config/*")
	if err != nil {
		return err
	}
	for _, t := range templates.Templates() {
		var text bytes.Buffer
		if err := t.Execute(&text, l); err != nil {
			return err
		}
		files[t.Name()] = text.Bytes()
	}
	// Squid, started by root, reads these as another user. The keys are worthless after the run.
	for name, data := range files {
		if err := os.WriteFile(l.path(name), data, 0o644); err != nil {
			return err
		}
	}
	return os.Chmod(l.Dir, 0o711)
}

func (l *lab) runNginx(ctx context.Context, cpu int, config, address string) (*process, error) {
	nginx, err := daemon("nginx", "nginx-light")
	if err != nil {
		return nil, err
	}
	return startServer(ctx, pinned(cpu, nginx, "-e", "stderr", "-p", l.Dir, "-c", l.path(config)), listening(address))
}

func (l *lab) startUpstream(ctx context.Context, cpu int) (*process, error) {
	return l.runNginx(ctx, cpu, "upstream.conf", l.Upstream)
}

func (l *lab) direct(context.Context) (target, error) {
	return target{address: l.Upstream, authority: l.Authority, roots: l.roots, token: l.Token}, nil
}

func (l *lab) startNginx(ctx context.Context) (target, error) {
	p, err := l.runNginx(ctx, l.proxyCPU, "nginx.conf", l.Proxy)
	return target{process: p, address: l.Proxy, authority: l.Authority, roots: l.roots, token: "placeholder"}, err
}

func (l *lab) startSquid(ctx context.Context) (target, error) {
	squid, err := daemon("squid", "squid-openssl")
	if err != nil {
		return target{}, err
	}
	// The service name keeps its shared memory apart from any other Squid's.
	cmd := pinned(l.proxyCPU, squid, "-N", "-d", "1", "-n", "bench"+strconv.Itoa(os.Getpid()), "-f", l.path("squid.conf"))
	p, err := startServer(ctx, cmd, listening(l.Proxy))
	return target{process: p, address: l.Proxy, tunnel: true, authority: l.Authority, roots: l.roots, token: "placeholder"}, err
}
