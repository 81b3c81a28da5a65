package faults_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/test/harness"
)

// caller is a run's handle, which goes through the HTTPS proxy, or a token, which goes to /proxy.
type caller struct{ run, credential, account string }

type proxyKey struct{}

func (c caller) request(ctx context.Context, n replica, method, host, path string) (*http.Request, error) {
	listeners := n.Listeners()
	if listeners == nil {
		return nil, api.ErrNoBroker
	}
	target, header := "https://"+host+path, http.Header{}
	if strings.HasPrefix(c.credential, run.HandlePrefix) {
		ctx = context.WithValue(ctx, proxyKey{}, &url.URL{Scheme: "http", User: url.UserPassword("procura", c.credential), Host: listeners.Proxy})
	} else {
		target = "http://" + listeners.HTTP + "/proxy/acme" + path
		header.Set("Authorization", "Bearer "+c.credential)
	}
	if c.account != "" {
		header.Set("Procura-Account", c.account)
	}
	request, err := http.NewRequestWithContext(ctx, method, target, http.NoBody)
	if err == nil {
		request.Header = header
	}
	return request, err
}

// try makes a call once. It fails unless the service has answered or the broker has refused for good.
func (r *rig) try(n replica, c caller, method, subject string) (harness.Reply, error) {
	call := r.name("")
	if method == http.MethodPost {
		call = "same" // as the one that was approved
	}
	request, err := c.request(r.t.Context(), n, method, host, "/items/"+subject+"/"+call)
	if err != nil {
		return harness.Reply{}, err
	}
	reply := harness.Read(r.client.Do(request))
	if reply.Status == 0 && strings.HasSuffix(reply.Body, http.StatusText(http.StatusProxyAuthRequired)) {
		reply.Status = http.StatusProxyAuthRequired
	}
	if reply.Status == 0 || reply.Status >= http.StatusInternalServerError {
		return reply, fmt.Errorf("%s %s: status %d: %s", method, subject, reply.Status, reply.Body)
	}
	return reply, nil
}

// call has a replica catch up, which it does before it answers a person, and then judge a call.
func (r *rig) call(at func() replica, c caller, method, subject string) (reply harness.Reply, err error) {
	err = r.insist(func() error {
		n := at()
		if _, err = api.GetRoots.One(r.t.Context(), n.API(), api.None{}); err == nil {
			reply, err = r.try(n, c, method, subject)
		}
		return err
	})
	return reply, err
}

func (r *rig) expect(status int, c caller, method, subject string) (harness.Reply, error) {
	reply, err := r.call(r.pick, c, method, subject)
	if err == nil && reply.Status != status {
		err = fmt.Errorf("%s %s: status %d, want %d: %s", method, subject, reply.Status, status, reply.Body)
	}
	return reply, err
}

// post sends JSON through a caller's proxy, or with no host to the broker itself.
func (r *rig) post(c caller, host, path, body string) harness.Reply {
	request, err := c.request(r.t.Context(), r.pick(), http.MethodPost, host, path)
	if host == "" {
		if request, err = http.NewRequestWithContext(r.t.Context(), http.MethodPost, r.URL+path, nil); err == nil {
			request.Header.Set("Authorization", "Bearer "+c.credential)
		}
	}
	if err != nil {
		return harness.Reply{Body: err.Error()}
	}
	request.Body, request.ContentLength = io.NopCloser(strings.NewReader(body)), int64(len(body))
	request.Header.Set("Content-Type", "application/json")
	return harness.Read(r.client.Do(request))
}

// dismiss rejects the request that a refused call has filed, or the queue would fill up.
func (r *rig) dismiss(reply harness.Reply) {
	if id := reply.Refusal().RequestID; id != "" && !strings.Contains(reply.Body, "rejected") {
		_ = settle(r, api.RejectRequest, api.Reject{ID: id})
	}
}

// passes makes a call that may be refused for want of an approval.
func (r *rig) passes(n replica, c caller, method, subject string) (bool, error) {
	reply, err := r.call(func() replica { return n }, c, method, subject)
	r.dismiss(reply)
	return reply.Status == http.StatusOK, err
}
