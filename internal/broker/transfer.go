package broker

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
)

const maxTransferReply = 1 << 20

// openTransfers opens to the run the signed URLs that a reply hands out, and returns the body to relay.
// Only a redirect and the route's declared field count: elsewhere a URL may be the agent's own text.
func (c *call) openTransfers(reply *http.Response, body io.Reader) io.Reader {
	if c.connector() == nil {
		if reply.StatusCode/100 == 3 && (!c.transfer || c.opened.Service != nil) {
			c.openTransfer(reply.Header.Get("Location"), false)
		}
		return body
	}
	if reply.StatusCode/100 == 3 {
		c.openTransfer(reply.Header.Get("Location"), false)
	}
	if c.class.Transfer == "" || c.class.Transfer == classify.TransferLFS || reply.StatusCode/100 != 2 {
		return body
	}
	if name, ok := strings.CutPrefix(c.class.Transfer, "header:"); ok {
		c.openTransfer(reply.Header.Get(name), !c.isRead())
		return body
	}
	if body == nil {
		return nil
	}
	var start bytes.Buffer
	var fields map[string]json.RawMessage
	var link string
	if json.NewDecoder(io.TeeReader(io.LimitReader(body, maxTransferReply), &start)).Decode(&fields) == nil && json.Unmarshal(fields[c.class.Transfer], &link) == nil {
		c.openTransfer(link, !c.isRead())
	}
	return io.MultiReader(&start, body)
}

func (c *call) openTransfer(link string, upload bool) {
	u, err := url.Parse(link)
	if err != nil || u.Scheme != "https" && u.Scheme != "wss" || u.User != nil {
		return
	}
	if o, err := origin.Parse(u.Host, true); err == nil && c.mayHandOut(o) {
		c.run.OpenTransfers(run.Transfer{Origin: o, Target: u.RequestURI(), Connector: c.event.Connector, Needs: c.needs, Upload: upload})
	}
}

// plainPath matches a path in which no host can hide behind an escape.
var plainPath = lazy.Regexp(`^[\w/@.+!~-]*$`)

// mayHandOut reports whether a URL on o can be the upstream's own choice. A package source declares no hosts,
// so its redirect counts only where the call has given it no address to repeat.
func (c *call) mayHandOut(o origin.Origin) bool {
	if service := cmp.Or(c.connector(), c.opened.Service); service != nil {
		return service.IsTransferHost(o)
	}
	authority, refusal := c.authority()
	if refusal != nil || o == c.to || authority.Policy.Catalogue.FillsHost(o.Host) || !authority.Policy.IsSource(c.run.Principal(), c.needs[0]) {
		return false
	}
	names := func(text string) bool {
		decoded, err := url.PathUnescape(text)
		return err != nil || strings.Contains(decoded, "%") || strings.Contains(strings.ToLower(decoded), o.Host)
	}
	for _, values := range c.r.Header {
		if slices.ContainsFunc(values, names) {
			return false
		}
	}
	return c.r.URL.RawQuery == "" && plainPath().MatchString(c.r.URL.Path) && !names(c.r.URL.Path)
}

// classifyTransfer reports whether the call is to a signed URL that is open to the run. Such a call carries no credential.
func (c *call) classifyTransfer() bool {
	if !c.run.Transfers.Any() {
		return false
	}
	transfer, ok := c.run.Transfers.Find(c.to, c.r.URL.RequestURI(), c.event.Time)
	fetches := (c.r.Method == http.MethodGet || c.r.Method == http.MethodHead) && c.r.ContentLength == 0 && (transfer.Upload || !c.webSocket)
	sends := transfer.Upload && (c.r.Method == http.MethodPost || c.r.Method == http.MethodPut)
	if !ok || !fetches && !sends {
		return false
	}
	keepTransferHeaders(c.r)
	c.needs, c.transfer, c.opened = transfer.Needs, true, transfer
	// The signature can be anywhere in the URL, so none of it is logged.
	c.event.Connector, c.event.Permissions, c.event.Path, c.event.Operation = transfer.Connector, permissionNames(c.needs), "[signed URL]", "transfer"
	return true
}

// transferHeaders begin the names of the headers that only describe a file or a WebSocket.
var transferHeaders = []string{
	"Accept", "Cache-Control", "Connection", "Content-", "If-", "Range", "Sec-Websocket-", "Upgrade", "User-Agent",
	"X-Amz-Checksum-", "X-Goog-Upload-", "X-Ms-Blob-Content-", "X-Ms-Blob-Type", "X-Ms-Range", "X-Ms-Version",
}

// keepTransferHeaders leaves those headers and the ones that the URL's signature covers. Any other could be
// a credential, or make the host act on another method, path or source than the URL says.
func keepTransferHeaders(r *http.Request) {
	query := r.URL.Query()
	signed := strings.Split(query.Get("X-Amz-SignedHeaders")+";"+query.Get("X-Goog-SignedHeaders"), ";")
	maps.DeleteFunc(r.Header, func(name string, _ []string) bool {
		return !slices.Contains(signed, strings.ToLower(name)) &&
			!slices.ContainsFunc(transferHeaders, func(start string) bool { return strings.HasPrefix(name, start) })
	})
}

// authorizeTransfer passes a signed URL unless the permission that brought it has been taken away.
func (c *call) authorizeTransfer() *Refusal {
	if need := c.needs[0]; need.Connector == "" {
		c.use.source = need.Origin.Host // the claims name a package source, and not the host of its files
	}
	j, refusal := c.decide()
	if refusal == nil && j.Verdict < policy.Ask {
		return c.denial(j)
	}
	return refusal
}
