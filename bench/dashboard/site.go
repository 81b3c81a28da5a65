package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/bench/rig"
)

// site is a broker with a made-up history.
type site struct{ *rig.Broker }

func (s site) configure() error {
	config := []byte("listen: {http: \"127.0.0.1:0\", proxy: \"127.0.0.1:0\"}\nagents:\n")
	for i := range agents {
		config = fmt.Appendf(config, "  %s: {hosts: [\"*.wiki.test\"], permission_policies: {slack: {}, github: {}, anthropic: {}}}\n", agentName(i))
	}
	return s.Configure(config, nil)
}

// visitor is a browser that has signed in.
type visitor struct {
	client http.Client
	base   string
}

// signIn uses the link of `procura ui` for the owner. A member signs in at a provider, so that session is in the database already.
func (s site) signIn(ctx context.Context) (owner, member *visitor, err error) {
	printed, err := s.Procura(ctx, "", "ui", "--print")
	if err != nil {
		return nil, nil, err
	}
	link, err := url.Parse(strings.TrimSpace(string(printed)))
	if err != nil {
		return nil, nil, err
	}
	base := &url.URL{Scheme: link.Scheme, Host: link.Host, Path: "/"}
	newVisitor := func() *visitor {
		jar, _ := cookiejar.New(nil)
		stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		return &visitor{http.Client{Jar: jar, Transport: &http.Transport{}, CheckRedirect: stay}, strings.TrimSuffix(base.String(), "/")}
	}
	owner, member = newVisitor(), newVisitor()
	if err := owner.do(ctx, http.MethodPost, link.Path, link.Fragment); err != nil {
		return nil, nil, err
	}
	for _, cookie := range owner.client.Jar.Cookies(base) {
		member.client.Jar.SetCookies(base, []*http.Cookie{{Name: cookie.Name, Value: memberToken}})
	}
	return owner, member, nil
}

func (v *visitor) get(ctx context.Context, path string) error {
	return v.do(ctx, http.MethodGet, path, "")
}

func (v *visitor) do(ctx context.Context, method, path, form string) error {
	request, err := http.NewRequestWithContext(ctx, method, v.base+path, strings.NewReader(form))
	if err != nil {
		return err
	}
	request.Header.Set("Origin", v.base)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	reply, err := v.client.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err == nil && reply.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s %s: %s\n%.4000s", method, path, reply.Status, body)
	}
	return err
}
