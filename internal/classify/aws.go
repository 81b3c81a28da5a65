package classify

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/aws"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/wording"
)

// AWSCall is a call that the broker signs anew.
type AWSCall struct {
	aws.Signing
	endpoint aws.Endpoint
	query    url.Values
	// places are the arguments that say for certain what the call acts on.
	places []wording.Field
	// accounts are those that it names and the user has not listed.
	accounts []string
}

const (
	targetHeader  = "X-Amz-Target"
	payloadHeader = "X-Amz-Content-Sha256"
	unsigned      = "UNSIGNED-PAYLOAD"
)

// claimAWS classifies a request that is signed for an endpoint of AWS. Any other is left to the rules for its host,
// and gets no signature: public objects and other people's presigned URLs are part of the web.
func (c *Call) claimAWS(cat *connector.Catalogue, r *http.Request) (claimed bool, _ error) {
	endpoint, isAWS := aws.ParseEndpoint(c.origin.Host)
	if !isAWS {
		return false, nil
	}
	service, known := cat.Get(connector.AWS)
	if !known || !service.Signs() || len(c.owners) > 0 && !slices.Contains(c.owners, service) {
		return false, nil
	}
	if strings.Contains(r.URL.RawQuery, service.Auth[0].Prefix+secret.Marker) {
		return true, unclassifiable("This URL was presigned with a placeholder, so it opens nothing, and Procura does not sign URLs. Make the call with the SDK or the CLI instead.")
	}
	authorization := r.Header.Get("Authorization")
	if !strings.HasPrefix(authorization, "AWS4-") || c.origin.String() != "https://"+c.origin.Host {
		return false, nil
	}
	region, signingName, ok := aws.Scope(authorization)
	if !ok {
		return true, unclassifiable("Procura signs only with Signature Version 4, for one region. Sign with AWS4-HMAC-SHA256 and any key.")
	}
	c.Connector, c.BaseURL, c.owners = service, c.origin.String(), []*connector.Connector{service}
	c.AWS = &AWSCall{Signing: aws.Signing{Service: signingName, Region: cmp.Or(endpoint.Region, region)}, endpoint: endpoint}
	return true, c.headAWS(r)
}

func (c *Call) headAWS(r *http.Request) error {
	if err := cmp.Or(c.cleanHeaders(r), cleanAWSHeaders(r.Header)); err != nil {
		return err
	}
	if c.WebSocket {
		return unclassifiable("A WebSocket to AWS is not signed.")
	}
	// An object's key may hold what the path of an API may not.
	path, err := c.cleanPath(&connector.Host{}, r.URL)
	if err != nil {
		return err
	}
	if c.AWS.query, err = c.AWS.parseForm(r.URL.RawQuery); err != nil {
		return err
	}
	c.query, r.Host = r.URL.RawQuery, c.origin.Host
	if r.ContentLength == 0 {
		r.Body = http.NoBody
	}
	service := c.AWS.endpoint.Service
	if service == aws.S3 {
		return c.headS3(r)
	}
	if operation, arguments := c.Connector.OperationAt(service, c.method, path); operation != "" && !namesOperation(r, c.AWS.query) {
		c.needOperation(operation)
		for _, name := range slices.Sorted(maps.Keys(arguments)) {
			c.notePlace(name, arguments[name])
		}
		return cmp.Or(c.needAccounts(c.Path), c.needAccountsOfForm(c.AWS.query))
	}
	return nil
}

func cleanAWSHeaders(h http.Header) error {
	// Go's SDK sends these lists as a line for each item.
	for _, name := range []string{"X-Amz-Object-Attributes", "X-Amz-Optional-Object-Attributes"} {
		if items := h[name]; len(items) > 1 {
			h.Set(name, strings.Join(items, ","))
		}
	}
	for name, values := range h {
		if len(name) > 5 && sameName(name[:5], "X-Amz") && (len(values) > 1 || strings.Contains(name, "_") && !strings.HasPrefix(name, "X-Amz-Meta-")) {
			return ambiguous("The header %.100s is repeated or misspelt.", name)
		}
	}
	for _, name := range []string{"X-Amz-Security-Token", "X-Amz-S3session-Token", "X-Amz-Date", "X-Amz-Region-Set", "X-Amzn-Authorization"} {
		delete(h, name)
	}
	return nil
}

// parseForm reads a query or a form that has each name in one spelling, and no signature of its own.
// Only the REST APIs other than S3 repeat a name, to give a list.
func (a *AWSCall) parseForm(text string) (url.Values, error) {
	form, err := url.ParseQuery(text)
	if err != nil {
		return nil, ambiguous("The query or form has a semicolon, a bad escape or too many fields.")
	}
	seen, hasLists := map[string]bool{}, a.endpoint.Service != aws.S3 && !form.Has("Action")
	for name, values := range form {
		lower := strings.TrimSpace(fold(name))
		switch {
		case seen[lower] || len(values) > 1 && !hasLists:
			return nil, ambiguous("The field %.100q is repeated.", name)
		case strings.HasPrefix(lower, "x-amz-"), lower == "awsaccesskeyid", lower == "signature", lower == "operation", lower == "action" && name != "Action":
			return nil, unclassifiable("The field %.100q is refused, as AWS could take it for a signature, a header or another operation.", name)
		}
		seen[lower] = true
	}
	return form, nil
}

func namesOperation(r *http.Request, query url.Values) bool {
	return r.Header[targetHeader] != nil || query.Has("Action")
}

func (c *Call) headS3(r *http.Request) error {
	request, err := aws.ReadS3(c.AWS.endpoint, r, c.AWS.query)
	if err != nil {
		return ambiguous("S3 could read this call in more than one way: %v.", err)
	}
	// S3 itself checks a hash, or a trailer's checksum, against the body, which so streams past unread.
	payload := cmp.Or(r.Header.Get(payloadHeader), unsigned)
	if payload != unsigned && payload != "STREAMING-UNSIGNED-PAYLOAD-TRAILER" && (len(payload) != 64 || strings.Trim(payload, "0123456789abcdef") != "") {
		return unclassifiable("A body whose chunks are each signed cannot be signed anew. Switch off payload signing or chunked encoding in the SDK.")
	}
	r.Header.Set(payloadHeader, payload)
	c.AWS.Service, c.AWS.Payload = aws.S3, payload
	if len(request.Operations) == 0 || namesOperation(r, c.AWS.query) {
		c.needUnknown(strings.TrimSuffix(c.endpoint()+"?"+strings.Join(slices.Sorted(maps.Keys(c.AWS.query)), "&"), "?"))
	}
	for _, operation := range request.Operations {
		c.needOperation("s3." + operation)
	}
	c.Download = c.Operation == "s3.GetObject" || c.Operation == "s3.HeadObject"
	c.notePlace("bucket", request.Bucket)
	c.notePlace("key", request.Key)
	c.notePlace("source_bucket", request.Source.Bucket)
	c.notePlace("source_key", request.Source.Key)
	// Anyone can own a bucket, and read in its log the keys that were asked for.
	for _, bucket := range []string{request.Bucket, request.Source.Bucket} {
		if bucket != "" && !c.Connector.Lists("buckets", bucket) {
			c.needUnknown("s3://" + bucket)
		}
	}
	return c.needAccounts(r.Header.Get("X-Amz-Server-Side-Encryption-Aws-Kms-Key-Id"))
}

func (c *Call) needOperation(name string) {
	c.Operation = cmp.Or(c.Operation, clip(name))
	if permissions := c.Connector.OperationPermissions(name); permissions != nil {
		c.need(permissions...)
	} else {
		c.needUnknown(c.endpoint() + " " + clip(name))
	}
}

// inspectAWS reads the whole body of any service but S3, as the signature covers its hash.
func (c *Call) inspectAWS(r *http.Request) error {
	if c.Operation == "s3.RestoreObject" {
		return c.inspectRestore(r)
	}
	if c.AWS.endpoint.Service == aws.S3 {
		return nil
	}
	body, media, err := c.readTyped(r, maxInspectedBody)
	if err != nil {
		return err
	}
	setBody(r, body)
	c.AWS.Payload = aws.Hash(body)
	if r.Header[payloadHeader] != nil { // some services, such as Glacier, want it there too
		r.Header.Set(payloadHeader, c.AWS.Payload)
	}
	switch target := r.Header[targetHeader]; {
	case target != nil && (c.AWS.query.Has("Action") || media.name == formType):
		return ambiguous("The call has X-Amz-Target, and also a form or an Action. Name its operation once.")
	case target != nil:
		return c.inspectTarget(target[0], media, body)
	case media.name == formType && len(c.Needs) == 0:
		return c.inspectAction(string(body))
	case c.AWS.query.Has("Action") && len(body) > 0:
		return ambiguous("The call has an Action in its query, and a body that is no form.")
	case len(c.Needs) == 0:
		return c.inspectAction("")
	}
	return nil
}

func (c *Call) inspectTarget(target string, media mediaType, body []byte) error {
	service := c.AWS.endpoint.Service
	prefix := aws.TargetPrefix(service)
	operation, ok := strings.CutPrefix(target, prefix)
	if !ok || prefix == "" || c.method != http.MethodPost || c.Path != "/" || c.query != "" || !strings.HasPrefix(media.name, "application/x-amz-json-") {
		c.needUnknown(c.endpoint() + " " + clip(target))
		return nil
	}
	var fields map[string]json.RawMessage
	if jsonscan.Check(body) != nil || json.Unmarshal(body, &fields) != nil {
		return ambiguous("The body is not one JSON object with each name once.")
	}
	c.needOperation(service + "." + operation)
	if (c.Operation == "dynamodb.BatchWriteItem" || c.Operation == "dynamodb.TransactWriteItems") && holdsDelete(body) {
		c.needOperation("dynamodb.DeleteItem")
	}
	for name, raw := range fields {
		var value string
		switch declared, ok := c.argument(readName(name)); {
		case !ok || json.Unmarshal(raw, &value) != nil:
		case name == "TableName" && slices.Contains(onOneTable, operation):
			c.AWS.places = append(c.AWS.places, wording.Field{Place: wording.InBody, Name: name, Value: value})
			fallthrough
		default:
			c.note(declared, value)
		}
	}
	return c.needAccountsOfJSON(body)
}

// holdsDelete errs towards yes: any string with the name of a part that deletes counts.
func holdsDelete(body []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	for {
		token, err := decoder.Token()
		if text, _ := token.(string); err != nil || strings.EqualFold(text, "Delete") || strings.EqualFold(text, "DeleteRequest") {
			return err == nil
		}
	}
}

func (c *Call) inspectAction(body string) error {
	fields := strings.Trim(c.query+"&"+body, "&")
	form, err := c.AWS.parseForm(fields)
	if err != nil {
		return err
	}
	service, action := c.AWS.endpoint.Service, form.Get("Action")
	if action == "" || !aws.TakesAction(service) || c.Path != "/" {
		c.needUnknown(strings.TrimSpace(c.endpoint() + " " + clip(action)))
		return nil
	}
	c.needOperation(service + "." + action)
	c.noteForm(fields)
	if service == "ec2" || service == "iam" { // these act in the caller's account, and name others as the owners of images
		return nil
	}
	return c.needAccountsOfForm(form)
}
