package toolbox

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/run"
)

const usualBytes = 64 << 10

type call struct {
	Connector string            `json:"connector"`
	Method    string            `json:"method"`
	Path      string            `json:"path"`
	Query     map[string]string `json:"query"`
	Headers   map[string]string `json:"headers"`
	JSON      json.RawMessage   `json:"json"`
	Body      string            `json:"body"`
	MaxBytes  int               `json:"max_bytes"`
}

func (u Use) callConnector(ctx context.Context, in call) (mcpwire.Object, error) {
	authority, service, err := u.connector(in.Connector)
	if err != nil {
		return nil, err
	}
	to, target, err := in.target(authority.Policy.Catalogue, service)
	if err != nil {
		return nil, err
	}
	r, err := in.request(ctx, target)
	if err != nil {
		return nil, err
	}
	limit, memory := cmp.Or(in.MaxBytes, usualBytes), u.Caller.Share().Tab()
	defer memory.Close()
	if over := memory.Add(2 * limit); over != nil { // the reply's buffer grows by doubling at worst
		return nil, mcpwire.Errorf(mcpwire.CodeRefused, "Nothing was sent, as there is no room for a reply of max_bytes. %v", over)
	}
	return resultOf(u.Broker.Capture(r, u.Caller, to, limit))
}

func (c call) target(catalogue *connector.Catalogue, service *connector.Connector) (to origin.Origin, target *url.URL, err error) {
	address := c.Path
	if !strings.HasPrefix(address, "https://") {
		base := summarize(service).BaseURL
		if base == "" {
			return to, nil, invalid("Connector %s has no single base URL. Give a whole URL as the path.", service.Name)
		}
		address = base + "/" + strings.TrimPrefix(address, "/")
	}
	if target, err = url.Parse(address); err == nil {
		to, err = origin.Parse(target.Host, target.Scheme == "https")
	}
	switch {
	case err != nil || target.User != nil || strings.ContainsAny(address, "# "):
		return to, nil, invalid("The path is not valid. Percent-encode each space and #, or put parameters in query.")
	case !slices.Contains(catalogue.Host(to.Host).Owners, service):
		return to, nil, invalid("%.100s is not a host of connector %s.", to.Host, service.Name)
	}
	added := url.Values{}
	for name, value := range c.Query {
		added.Set(name, value)
	}
	if len(added) > 0 {
		target.RawQuery = strings.TrimPrefix(target.RawQuery+"&"+added.Encode(), "&")
	}
	target.Host = to.Authority()
	return to, target, nil
}

// ownHeaders belong to the transport, which the tool stands in for.
var ownHeaders = []string{"Accept-Encoding", "Connection", "Content-Length", "Expect", "Host", "Transfer-Encoding", "Upgrade"}

func (c call) request(ctx context.Context, target *url.URL) (*http.Request, error) {
	if c.JSON != nil && c.Body != "" {
		return nil, invalid("Give json or body, not both.")
	}
	if strings.Contains(fmt.Sprint(target, c.Headers), run.HandlePrefix) {
		return nil, invalid("The handle must not be in the URL or a header, from where it would reach the service.")
	}
	body, method := append([]byte(c.Body), c.JSON...), http.MethodGet
	if len(body) > 0 {
		method = http.MethodPost
	}
	r, err := http.NewRequestWithContext(ctx, cmp.Or(c.Method, method), target.String(), bytes.NewReader(body))
	if err != nil {
		return nil, invalid("The path is not valid.")
	}
	// The broker may rewrite the body, and a retry must not bring this one back.
	r.RequestURI, r.GetBody = target.RequestURI(), nil
	for name, value := range c.Headers {
		if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) || r.Header.Values(name) != nil ||
			slices.Contains(ownHeaders, http.CanonicalHeaderKey(name)) {
			return nil, invalid("The header %.100q is not valid, is given twice, or is one that Procura sets.", name)
		}
		r.Header.Set(name, value)
	}
	r.Header.Set("Accept-Encoding", "identity")
	r.Header.Set("User-Agent", cmp.Or(r.UserAgent(), "procura"))
	if c.JSON != nil {
		r.Header.Set("Content-Type", cmp.Or(r.Header.Get("Content-Type"), mcpwire.JSON))
	}
	return r, nil
}
