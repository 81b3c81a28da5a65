package skills

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// script is a provider that gives its replies in turn, each "STATUS BODY", and then repeats the last.
type script struct {
	replies []string
	began   time.Time
	seen    []string
}

func (s *script) send(r *http.Request) (*http.Response, error) {
	status, body, _ := strings.Cut(s.replies[min(len(s.seen), len(s.replies)-1)], " ")
	s.seen = append(s.seen, time.Since(s.began).String()+" "+r.URL.RequestURI())
	code, err := strconv.Atoi(status)
	if err != nil {
		return nil, &net.OpError{Op: status, Err: io.ErrUnexpectedEOF}
	}
	return &http.Response{StatusCode: code, Body: io.NopCloser(strings.NewReader(body))}, nil
}

func remoteDescriptor() *Descriptor {
	return &Descriptor{
		Protocol: Protocol{Version: Version}, ID: "text/echo", Version: "1.0.0", Capability: API, Access: Public, Auth: Auth{Type: AuthNone},
		Endpoint: Endpoint{URL: "https://a.test/run", Method: "POST", StatusURL: "https://a.test/s/{execution_id}", ResultURL: "https://a.test/r"},
	}
}

func TestInvokeFollowsEachDialect(t *testing.T) {
	const (
		accepted = `202 {"execution_id":"a/b","status":"accepted"}`
		running  = `200 {"execution_id":"a/b","status":"running"}`
		ended    = `200 {"execution_id":"a/b","status":"completed"}`
		done     = `200 {"execution_id":"a/b","status":"completed","output":1}`
		busy     = `429 {"error":{"code":"ENDPOINT_UNREACHABLE","message":"","retry":{"suggested_delay_ms":1e99,"max_attempts":1e99}}}`
	)
	for name, c := range map[string]struct {
		replies    []string
		edit       func(*Descriptor)
		safe       bool
		seen, code string
	}{
		"a final 200":             {replies: []string{done}, seen: "0s /run"},
		"status, then result":     {replies: []string{accepted, running, ended, done}, seen: "0s /run, 1s /s/a%2Fb, 3s /s/a%2Fb, 3s /r/a%2Fb"},
		"a result URL alone":      {replies: []string{accepted, done}, edit: func(d *Descriptor) { d.Endpoint.StatusURL = "" }, seen: "0s /run, 1s /r/a%2Fb"},
		"nothing to poll":         {replies: []string{accepted}, edit: func(d *Descriptor) { d.Endpoint.StatusURL, d.Endpoint.ResultURL = "", "" }, seen: "0s /run", code: CodeValidation},
		"another execution":       {replies: []string{accepted, strings.Replace(done, "a/b", "c", 1)}, seen: "0s /run, 1s /s/a%2Fb", code: CodeValidation},
		"a wrong output":          {replies: []string{done}, edit: func(d *Descriptor) { d.Output.Schema = Object(`{"type":"string"}`) }, seen: "0s /run", code: CodeValidation},
		"the English timeout":     {replies: []string{`200 {"execution_id":"x","status":"timeout","error":{"code":"INVOCATION_TIMEOUT","message":""}}`}, seen: "0s /run", code: CodeTimeout},
		"the English 400":         {replies: []string{`400 {"error":{"code":"VALIDATION_ERROR","message":"","details":[{"path":"/a"}]}}`}, seen: "0s /run", code: CodeValidation},
		"the English 403":         {replies: []string{`403 {"error":{"code":"PERMISSION_DENIED","message":"","details":{"granted_scopes":[]}}}`}, safe: true, seen: "0s /run", code: CodePermissionDenied},
		"no end":                  {replies: []string{running}, edit: func(d *Descriptor) { d.Endpoint.TimeoutMS = 90_000 }, seen: "0s /run, 1s /s/a%2Fb, 3s /s/a%2Fb, 7s /s/a%2Fb, 15s /s/a%2Fb, 31s /s/a%2Fb, 1m1s /s/a%2Fb, 1m31s /s/a%2Fb, 1m35s /s/a%2Fb", code: CodeTimeout},
		"perhaps delivered":       {replies: []string{"read"}, seen: "0s /run", code: CodeUnreachable},
		"a gateway's page":        {replies: []string{"503 <html>"}, seen: "0s /run", code: CodeUnreachable},
		"never delivered":         {replies: []string{"dial", done}, seen: "0s /run, 1s /run"},
		"safe":                    {replies: []string{"503 <html>"}, safe: true, seen: "0s /run, 1s /run, 3s /run", code: CodeUnreachable},
		"a poll that fails once":  {replies: []string{accepted, "read", done}, seen: "0s /run, 1s /s/a%2Fb, 2s /s/a%2Fb"},
		"hints past their limits": {replies: []string{busy}, seen: "0s /run, 30s /run, 1m0s /run, 1m30s /run, 2m0s /run", code: CodeUnreachable},
		"a redirect":              {replies: []string{"307 "}, safe: true, seen: "0s /run", code: CodeUnreachable},
		"a foreign status URL":    {edit: func(d *Descriptor) { d.Endpoint.StatusURL = "https://a.test:8443/s" }, code: CodeValidation},
		"GET":                     {edit: func(d *Descriptor) { d.Endpoint.Method = "GET" }, code: CodeValidation},
		"the signed revision":     {edit: func(d *Descriptor) { d.Protocol.Version = SignedVersion }, code: CodeVersion},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				provider, d, code := &script{replies: c.replies, began: time.Now()}, remoteDescriptor(), ""
				if c.edit != nil {
					c.edit(d)
				}
				e, err := (&Client{Provider: "https://A.test:443", Send: provider.send}).Invoke(t.Context(), d, Invocation{Safe: c.safe})
				if fault, ok := errors.AsType[*Error](err); ok {
					code = fault.Code
				}
				if seen := strings.Join(provider.seen, ", "); seen != c.seen || code != c.code || code == "" && string(e.Output) != "1" {
					t.Errorf("got %+v and %v after %s", e, err, seen)
				}
			})
		})
	}
}

func TestAWaitEndsAfterADayWhateverEitherSideAllows(t *testing.T) {
	const day = 24 * time.Hour
	for _, c := range []struct{ declared, wanted, waited time.Duration }{
		{declared: day - time.Second, waited: day - time.Second}, {declared: day, waited: day}, {declared: day + time.Second, waited: day},
		{wanted: day + time.Second, waited: day}, {declared: 1000 * day, wanted: 1000 * day, waited: day},
	} {
		synctest.Test(t, func(t *testing.T) {
			provider, d := &script{replies: []string{`200 {"execution_id":"a","status":"running"}`}, began: time.Now()}, remoteDescriptor()
			d.Endpoint.TimeoutMS = float64(c.declared.Milliseconds())
			_, err := (&Client{Provider: "https://a.test", Send: provider.send}).Invoke(t.Context(), d, Invocation{Timeout: c.wanted})
			fault, _ := errors.AsType[*Error](err)
			if fault == nil || fault.Code != CodeTimeout || fault.Details.TimeoutMS != float64(c.waited.Milliseconds()) {
				t.Errorf("%+v: got %v", c, err)
			}
			if took, polls := time.Since(provider.began), len(provider.seen); took != c.waited+5*time.Second || polls > int(day/(30*time.Second))+6 {
				t.Errorf("%+v: it took %s and %d requests", c, took, polls)
			}
		})
	}
}

func TestACredentialGoesOnlyToASkillOfItsType(t *testing.T) {
	var sent http.Header
	client := &Client{Provider: "https://a.test", Credential: Bearer(func(context.Context) (string, error) { return "token", nil })}
	client.Send = func(r *http.Request) (*http.Response, error) {
		sent = r.Header
		return (&script{replies: []string{"401 "}}).send(r)
	}
	d := remoteDescriptor()
	for auth, want := range map[AuthType][]string{AuthNone: nil, AuthAPIKey: nil, AuthOAuth2: {"Bearer token"}} {
		sent, d.Auth = nil, Auth{Type: auth, OAuth2: &OAuth2{AuthorizationURL: "https://a.test/a", TokenURL: "https://a.test/t"}}
		if _, err := client.Start(t.Context(), d, Invocation{}); err == nil || !slices.Equal(sent["Authorization"], want) {
			t.Errorf("%s: sent %v, and got %v", auth, sent, err)
		}
	}
}

func TestTheDefaultTransportReachesOnlyPublicAddresses(t *testing.T) {
	for _, address := range []string{"10.0.0.1:443", "169.254.0.1:80", "100.64.0.1:443", "[::ffff:127.0.0.1]:443", "[fd00::1]:443", "[64:ff9b::a00:1]:443", "0.0.0.0:443"} {
		if checkPublic(address) == nil {
			t.Errorf("%s passes", address)
		}
	}
	if err := errors.Join(checkPublic("203.0.114.1:443"), checkPublic("[2600::1]:443")); err != nil {
		t.Error(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("it was reached") }))
	defer server.Close()
	if _, err := (&Client{Provider: server.URL}).Discover(t.Context(), ""); err == nil || !strings.Contains(err.Error(), "loopback") {
		t.Errorf("got %v", err)
	}
}
