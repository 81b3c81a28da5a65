package classify

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/wording"
)

const maxParts = 100

var (
	errManyParts = tooLarge("The batch is past the limit of %d parts. Split it.", maxParts)
	// partHeaders concern the connection, or could have a reply come in a form that hides the credential.
	partHeaders = []string{
		"Accept-Charset", "Accept-Encoding", "Content-Length", "Expect", "If-Range", "Keep-Alive",
		"Proxy-Authorization", "Range", "Request-Range", "Te", "Trailer",
	}
)

// batch is a call that wraps others. They are sent on as written anew from what was judged, so no parser can find another.
type batch struct {
	kind      connector.Kind
	catalogue *connector.Catalogue
	base      string
	parts     []batchPart
}

// batchPart is one of a batch's calls, as it is forwarded.
type batchPart struct {
	method, target string
	header         http.Header
	body           []byte
	// links are the ID and the dependencies, where they are the agent's own words.
	links string
}

func (c *Call) inspectBatch(r *http.Request) error {
	if c.query != "" {
		return ambiguous("The query of a batch would apply to each of its parts. Put the parameters in the parts.")
	}
	body, media, err := c.readTyped(r, maxBody)
	if err != nil {
		return err
	}
	rewrite, contentType := c.rewriteJSONBatch, jsonType
	if c.batch.kind == connector.MultipartBatch {
		boundary := newBoundary()
		contentType = "multipart/mixed; boundary=" + boundary
		rewrite = func(body []byte) ([]byte, error) { return c.rewriteMultipartBatch(body, media, boundary) }
	}
	if body, err = rewrite(body); err != nil {
		return err
	}
	if len(c.Parts) == 0 {
		return ambiguous("The batch has no parts.")
	}
	r.Header.Set("Content-Type", contentType)
	setBody(r, body)
	c.gatherParts()
	return nil
}

// addPart classifies a part as a lone call, and returns what is left of it to forward.
func (c *Call) addPart(p batchPart) (batchPart, error) {
	if len(c.Parts) == maxParts {
		return p, errManyParts
	}
	call, err := c.classifyPart(&p)
	if refusal, ok := errors.AsType[*Error](err); ok {
		return p, &Error{refusal.Status, refusal.Code, fmt.Sprintf("Part %d of the batch is refused, and so is all of it. %s", len(c.Parts)+1, refusal.Message)}
	}
	c.Parts, c.batch.parts = append(c.Parts, call), append(c.batch.parts, p)
	return p, err
}

func (c *Call) classifyPart(p *batchPart) (*Call, error) {
	r, err := c.partRequest(p)
	if err != nil {
		return nil, err
	}
	if err := UndoOverride(c.origin, r, c.Reserve); err != nil {
		return nil, err
	}
	call, err := Head(c.batch.catalogue, c.origin, r)
	switch {
	case err != nil:
		return nil, err
	case call.batch != nil:
		return nil, unclassifiable("A batch cannot hold another batch.")
	case call.Connector == nil, call.Telemetry, call.WebSocket, call.gitPath, call.graphQL:
		return nil, unclassifiable("It is not a plain call to a connector on this host.")
	}
	call.Reserve = c.Reserve
	if err := call.Inspect(r); err != nil {
		return nil, err
	}
	if p.body, err = io.ReadAll(r.Body); err != nil {
		return nil, errUnreadable(err)
	}
	setBody(r, p.body) // arguments are looked for in it later
	for _, name := range partHeaders {
		delete(r.Header, name)
	}
	p.method, p.target, p.header = r.Method, r.URL.RequestURI(), r.Header
	return call, nil
}

func (c *Call) partRequest(p *batchPart) (*http.Request, error) {
	u, err := url.ParseRequestURI(p.target)
	if err != nil || !httpguts.ValidHeaderFieldName(p.method) {
		return nil, ambiguous("Its method or URL is not valid.")
	}
	for _, host := range append(slices.Clone(p.header["Host"]), u.Host) {
		if o, err := origin.Parse(host, u.Scheme != "http"); host != "" && (err != nil || o != c.origin) {
			return nil, ambiguous("It names another host than the batch does.")
		}
	}
	delete(p.header, "Host")
	for name, values := range p.header {
		if !httpguts.ValidHeaderFieldName(name) || slices.ContainsFunc(values, func(v string) bool { return !httpguts.ValidHeaderFieldValue(v) }) {
			return nil, ambiguous("It has a header that is not valid.")
		}
	}
	r := &http.Request{
		Method: p.method, URL: &url.URL{Path: u.Path, RawPath: u.RawPath, RawQuery: u.RawQuery}, Header: p.header,
		Body: io.NopCloser(bytes.NewReader(p.body)), ContentLength: int64(len(p.body)),
	}
	if isEncoded(r) || r.Header["Transfer-Encoding"] != nil {
		return nil, ambiguous("It cannot have a Content-Encoding or a Transfer-Encoding of its own.")
	}
	return r, nil
}

// gatherParts makes the batch the sum of its parts, and a call to the connector of the first.
func (c *Call) gatherParts() {
	c.Connector = c.Parts[0].Connector
	var operations []string
	for _, call := range c.Parts {
		for _, need := range call.Needs {
			c.add(need)
		}
		for name, value := range call.Arguments {
			c.note(name, value)
		}
		c.untrusted = c.untrusted || call.untrusted
		if operation := call.routeName(); !slices.Contains(operations, operation) {
			operations = append(operations, operation)
		}
	}
	c.Operation = clip(fmt.Sprintf("batch of %d: %s", len(c.Parts), strings.Join(operations, listSeparator)))
}

func (c *Call) routeName() string {
	if c.Operation == "" {
		return c.method + " " + c.Path
	}
	return c.Operation
}

// Method is the call's HTTP method.
func (c *Call) Method() string { return c.method }

// PartFacts gathers the facts of one of a batch's parts. Google gives each part the headers of the batch as well.
func (c *Call) PartFacts(i int) wording.Facts {
	p := c.batch.parts[i]
	header := p.header.Clone()
	for name, values := range c.request.Header {
		if c.Parts[i].isArgumentHeader(name) && !slices.Equal(header[name], values) {
			header[name] = append(header[name], values...)
		}
	}
	return c.Parts[i].Facts(c.batch.catalogue, header, p.body, true)
}

// digestBatch leaves out the framing, and the IDs that Google's clients draw at random.
func (c *Call) digestBatch() ([]string, error) {
	fields := []string{"batch"}
	for i, p := range c.batch.parts {
		digest, err := c.Parts[i].Digest(&http.Request{Header: p.header}, bytes.NewReader(p.body))
		if err != nil {
			return nil, err
		}
		fields = append(fields, digest, p.links)
	}
	return fields, nil
}
