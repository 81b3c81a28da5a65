package oauthflow

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/sleep"
)

const (
	pollStep    = 5 * time.Second
	longestWait = 30 * time.Minute
)

// DeviceCode is what a person types, and where.
type DeviceCode struct {
	Page string `json:"page"`
	Code string `json:"code"`
}

// ByDevice gets the grant by RFC 8628: it has the code shown, and waits for the person's answer.
func (g Grant) ByDevice(ctx context.Context, send Send, show func(DeviceCode) error) (Grant, error) {
	if g.Server.DeviceURL == "" {
		return g, errors.New("the provider has no device codes; leave out --device")
	}
	device, err := g.post(ctx, send, g.Server.DeviceURL, g.withScopes(url.Values{}))
	if err != nil {
		return g, err
	}
	if _, err := connector.ParseEndpoint(device.Page, strings.HasPrefix(g.Server.DeviceURL, "http:")); err != nil || device.DeviceCode == "" || device.UserCode == "" {
		return g, errors.New("the provider's reply holds no device code with an https page")
	}
	if err := show(DeviceCode{device.Page, device.UserCode}); err != nil {
		return g, err
	}
	expired := errors.New("the code has expired; start again")
	ctx, cancel := context.WithTimeoutCause(ctx, min(cmp.Or(device.ExpiresIn.duration(), longestWait), longestWait), expired)
	defer cancel()
	var unreached bool
	poll := func(r *http.Request) (*http.Response, error) {
		response, err := send(r)
		unreached = err != nil
		return response, err
	}
	for interval := max(cmp.Or(device.Interval.duration(), pollStep), time.Second); ; {
		if !sleep.For(ctx, interval) {
			return g, context.Cause(ctx)
		}
		granted, err := g.redeem(ctx, poll, url.Values{"grant_type": {deviceGrant}, "device_code": {device.DeviceCode}})
		switch failure, refused := errors.AsType[*Error](err); {
		case unreached:
			interval *= 2
		case !refused:
			return granted, err
		case failure.Code == "slow_down" || !failure.isFinal():
			interval += pollStep
		case failure.Code != "authorization_pending":
			return g, err
		}
	}
}
