package main

import (
	"context"
	"net/http"
	"strings"

	"github.com/procura-broker/procura/aap"
)

// prover returns a fresh DPoP proof for a request.
type prover func(method, path string) (string, error)

// startBoundDoor starts the broker for calls of /proxy with a token that is bound to a key.
func (p *procura) startBoundDoor(ctx context.Context) (target, error) {
	key, err := aap.GenerateKey(aap.ES256)
	if err != nil {
		return target{}, err
	}
	thumbprint, err := aap.Thumbprint(key.Public())
	if err != nil {
		return target{}, err
	}
	t, err := p.startDoor(func(ctx context.Context) (string, error) {
		return p.issue(ctx, "--scope", scope, "--dpop-jkt", thumbprint)
	})(ctx)
	if err != nil {
		return target{}, err
	}
	token := func(context.Context) (string, error) { return t.token, nil }
	return t.proving(ctx, &aap.Transport{Key: key, Token: token}, workloadNamed(targetCase))
}

func (p *procura) startBoundIssuer(ctx context.Context) (target, error) {
	key, err := aap.GenerateKey(aap.ES256)
	if err != nil {
		return target{}, err
	}
	t, err := p.startIssuer(ctx)
	if err != nil {
		return target{}, err
	}
	return t.proving(ctx, &aap.Transport{Key: key}, issuing)
}

// proving has the client learn the broker's nonce from one real request. From then on it only signs.
func (t target) proving(ctx context.Context, client *aap.Transport, first workload) (target, error) {
	send := func(method, path, body string) (string, error) {
		r, err := http.NewRequestWithContext(ctx, method, "http://"+t.authority+path, strings.NewReader(body))
		if err != nil {
			return "", err
		}
		r.Header = http.Header{"Authorization": {t.authorization()}, "Content-Type": {first.bodyType}}
		reply, err := client.RoundTrip(r)
		if err != nil {
			return "", err
		}
		return reply.Request.Header.Get("DPoP"), reply.Body.Close()
	}
	client.Base = &http.Transport{DisableKeepAlives: true}
	if _, err := send(first.method, t.prefix+first.path, first.body); err != nil {
		t.process.stop()
		return target{}, err
	}
	client.Base = unsent{}
	t.prove = func(method, path string) (string, error) { return send(method, path, "") }
	return t, nil
}

type unsent struct{}

func (unsent) RoundTrip(r *http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Request: r, Body: http.NoBody}, nil
}
