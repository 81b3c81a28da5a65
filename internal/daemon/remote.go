package daemon

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"

	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/signin"
)

// Connect returns a link to the team's broker.
func (l Login) Connect(ctx context.Context) (Link, error) {
	if l.Token.IsZero() {
		return Link{}, fmt.Errorf("the token for %s is in a keyring that is locked or out of reach; unlock it, or run `procura login`", l.URL)
	}
	link := Link{Client: l.Client(), Remote: true}
	var err error
	switch link.Status, err = Status(ctx, link.Client); {
	case errors.Is(err, api.ErrUnidentified):
		err = fmt.Errorf("your login at %s has ended; run `procura login`, or `procura logout` to use this machine's broker", l.URL)
	case err != nil:
		err = fmt.Errorf("%w; add --local for this machine's broker", l.explain(err))
	}
	return link, err
}

// HTTPClient follows no redirect.
func (l Login) HTTPClient() *http.Client {
	// A redirect would take the code or the token elsewhere.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &http.Client{Transport: l.Transport(), Timeout: patience, CheckRedirect: stay}
}

// Begin has show tell the person where to type which code, and waits until they have.
func (l *Login) Begin(ctx context.Context, show func(page, code string)) error {
	ctx = context.WithValue(ctx, oauth2.HTTPClient, l.HTTPClient())
	client := oauth2.Config{ClientID: "procura", Endpoint: oauth2.Endpoint{
		DeviceAuthURL: l.URL + signin.DeviceCodePath, TokenURL: l.URL + signin.TokenPath, AuthStyle: oauth2.AuthStyleInParams,
	}}
	waiting, err := client.DeviceAuth(ctx)
	if err != nil {
		return l.explain(err)
	}
	show(l.URL+signin.DevicePath, waiting.UserCode)
	token, err := client.DeviceAccessToken(ctx, waiting)
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("nobody confirmed the code in time; run `procura login` again")
	}
	if err != nil {
		return l.explain(err)
	}
	l.Token.Value = secret.New(token.AccessToken)
	l.Person, _ = token.Extra("person").(string)
	return nil
}

// End has the broker forget the token.
func (l Login) End(ctx context.Context) error {
	if l.Token.IsZero() {
		return errors.New("its token is in a keyring that is locked or out of reach")
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, l.URL+signin.LogoutPath, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+l.Token.Reveal())
	reply, err := l.HTTPClient().Do(request)
	if err != nil {
		return l.explain(err)
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK && reply.StatusCode != http.StatusUnauthorized {
		return fmt.Errorf("%s answered %s", l.URL, reply.Status)
	}
	return nil
}

func (l Login) explain(err error) error {
	if isUntrusted(err) {
		return fmt.Errorf("%w; for a private CA, run `procura login --ca FILE %s`", err, l.URL)
	}
	switch refusal, refused := errors.AsType[*oauth2.RetrieveError](err); {
	case !refused:
		return fmt.Errorf("cannot use the broker at %s: %w", l.URL, err)
	case refusal.ErrorDescription != "":
		return errors.New(refusal.ErrorDescription)
	default:
		return fmt.Errorf("%s answered %s: %.300s", l.URL, refusal.Response.Status, refusal.Body)
	}
}

func isUntrusted(err error) bool { return errors.As(err, new(*tls.CertificateVerificationError)) }
