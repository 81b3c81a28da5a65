package classify

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/mail"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
)

// judged is a call, and the request as its upstream would read it.
type judged struct {
	*Call
	sent *http.Request
	body []byte
}

// judge classifies a request as it comes off the wire. It reports false for one that is refused.
func judge(t *testing.T, cat *connector.Catalogue, head string, body []byte) (judged, bool) {
	t.Helper()
	r, err := http.ReadRequest(bufio.NewReader(strings.NewReader(head + "\r\nContent-Length: " + strconv.Itoa(len(body)) + "\r\n\r\n" + string(body))))
	if err != nil || r.ContentLength != int64(len(body)) {
		return judged{}, false
	}
	o, err := origin.Parse(r.Host, true)
	if err != nil {
		return judged{}, false
	}
	c, err := Head(cat, o, r)
	if err == nil {
		err = c.Inspect(r)
	}
	if err == nil {
		body, err = io.ReadAll(r.Body)
	}
	if _, named := errors.AsType[*Error](err); err != nil && !named && !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Fatalf("%q: the refusal has no status: %v", head, err)
	}
	if err != nil {
		return judged{}, false
	}
	if len(c.Needs) == 0 || r.ContentLength >= 0 && r.ContentLength != int64(len(body)) {
		t.Fatalf("%q needs %v, and sends %d bytes of %d", head, c.Needs, len(body), r.ContentLength)
	}
	return judged{c, r, body}, true
}

func (j judged) needs(permission string) bool {
	return slices.ContainsFunc(j.Needs, func(n Need) bool { return n.Permission != nil && n.Permission.Name == permission })
}

// checkSettled judges what is forwarded once more: it must not mean anything that the first reading missed.
func (j judged) checkSettled(t *testing.T, cat *connector.Catalogue) {
	t.Helper()
	header := j.sent.Header.Clone()
	header.Del("Content-Length")
	var head strings.Builder
	head.WriteString(j.sent.Method + " " + j.sent.URL.RequestURI() + " HTTP/1.1\r\nHost: " + j.sent.Host + "\r\n")
	_ = header.Write(&head)
	again, ok := judge(t, cat, strings.TrimSuffix(head.String(), "\r\n"), j.body)
	if !ok {
		return
	}
	for _, need := range again.Needs {
		if need.Permission != nil && !slices.Contains(j.Needs, need) {
			t.Fatalf("judged as %q, but what is forwarded is %q:\n%s\n%q", verdict(j.Call, nil), verdict(again.Call, nil), &head, j.body)
		}
	}
}

// fields returns the names that the standard library finds in a request's query and form.
func (j judged) fields() (names []string) {
	media, params, _ := mime.ParseMediaType(j.sent.Header.Get("Content-Type"))
	query := j.sent.URL.RawQuery
	switch media {
	case formType:
		query += "&" + string(j.body)
	case "multipart/form-data":
		parts := multipart.NewReader(bytes.NewReader(j.body), params["boundary"])
		for part, err := parts.NextRawPart(); err == nil; part, err = parts.NextRawPart() {
			names = append(names, part.FormName())
		}
	}
	values, _ := url.ParseQuery(query)
	for name := range values {
		if values.Get(name) != "" {
			names = append(names, name)
		}
	}
	return names
}

// Paths, queries, headers, forms, JSON and multipart bodies. The agent's own credential is never forwarded.
func FuzzRequests(f *testing.F) {
	const post = "POST /api/chat.postMessage?token=mine&a=b HTTP/1.1\r\nHost: chat.test\r\nAuthorization: Bearer mine\r\nContent-Type: "
	f.Add(post+formType, []byte("channel=a;token=mine&%74oken[]=mine"))
	f.Add(post+jsonType, []byte(`{"channel":"a","token":"mine"}`))
	f.Add(post+"multipart/form-data; boundary=b", []byte("--b\r\nContent-Disposition: form-data; name=\"token\"\r\n\r\nmine\r\n--b\r\nContent-Disposition: form-data; name=\"channel\"\r\n\r\na\r\n--b--\r\n"))
	f.Add(post+formType+"\r\n"+asGzip, []byte(gzipped("token=mine")))
	f.Add("GET /items/7%2Fkeys;a.json HTTP/1.1\r\nHost: acme.test\r\nRange: bytes=0-1", []byte{})
	f.Add("POST /infer HTTP/1.1\r\nHost: acme.test\r\n"+asJSON, []byte(`{"model":"m","servers":[{}]}`))
	f.Add("GET /bot123:abc/getMe HTTP/1.1\r\nHost: bot.test\r\nConnection: Upgrade\r\nUpgrade: websocket", []byte{})
	f.Fuzz(func(t *testing.T, head string, body []byte) {
		j, ok := judge(t, catalogue(), head, body)
		if !ok {
			return
		}
		j.checkSettled(t, catalogue())
		if j.Connector != nil && j.Connector.Name == "chat" && (slices.Contains(j.fields(), "token") || j.sent.Header.Get("Authorization") != "") {
			t.Fatalf("the agent's credential is forwarded: %s %v %q", j.sent.URL, j.sent.Header, j.body)
		}
		if strings.ContainsAny(j.Summary(), "\r\n\x1b") {
			t.Fatalf("the summary is not one line of text: %q", j.Summary())
		}
	})
}

// rootFields follows the fragments of a selection as the GraphQL specification collects fields.
func rootFields(document *ast.QueryDocument, set ast.SelectionSet, seen map[string]bool) (names []string) {
	for _, selection := range set {
		switch s := selection.(type) {
		case *ast.Field:
			names = append(names, s.Name)
		case *ast.InlineFragment:
			names = append(names, rootFields(document, s.SelectionSet, seen)...)
		case *ast.FragmentSpread:
			if fragment := document.Fragments.ForName(s.Name); fragment != nil && !seen[s.Name] {
				seen[s.Name] = true
				names = append(names, rootFields(document, fragment.SelectionSet, seen)...)
			}
		}
	}
	return names
}

// Each root field of each operation needs its permission, or is an unknown endpoint.
func FuzzGraphQL(f *testing.F) {
	f.Add(`query a($o: ID = "x") {repo(owner: $o) {name}} mutation b {x: deleteRepo @skip(if: true)}`, `{"o":"y"}`)
	f.Add(`mutation {...f} fragment f on M {... on M {merge(repoId: """a""") other}}`, `null`)
	f.Add("# mutation {merge}\r\n{repo(a: [\"} mutation {merge}\", {b: 1.5e3}])}", `{}`)
	known := map[string]string{"query.repo": "read", "query.__schema": "read", "mutation.merge": "write", "mutation.deleteRepo": "delete"}
	f.Fuzz(func(t *testing.T, query, variables string) {
		text, _ := json.Marshal(query)
		j, ok := judge(t, catalogue(), "POST /graphql HTTP/1.1\r\nHost: acme.test\r\n"+asJSON, []byte(`{"query":`+string(text)+`,"variables":`+variables+"}"))
		if !ok {
			return
		}
		var sent struct{ Query string }
		if err := json.Unmarshal(j.body, &sent); err != nil {
			t.Fatalf("%q is forwarded: %v", j.body, err)
		}
		document, err := parser.ParseQuery(&ast.Source{Input: sent.Query})
		if err != nil {
			t.Fatalf("%q is forwarded: %v", sent.Query, err)
		}
		for _, operation := range document.Operations {
			for _, name := range rootFields(document, operation.SelectionSet, map[string]bool{}) {
				field := string(operation.Operation) + "." + name
				unknown := slices.ContainsFunc(j.Needs, func(n Need) bool { return n.Permission == nil })
				if permission, mapped := known[field]; mapped && !j.needs(permission) || !mapped && name != "__typename" && !unknown {
					t.Fatalf("%q selects %s, and needs only %q", sent.Query, field, verdict(j.Call, nil))
				}
			}
		}
	})
}

// A push is forwarded unchanged, or as an empty list if it updates nothing, and each command that receive-pack would read in it has been seen.
func FuzzGitPush(f *testing.F) {
	f.Add([]byte(packet("shallow "+someID+"\n") + packet(update+"\x00 report-status side-band-64k atomic") + packet(deletion+"\n") + flush + "PACK"))
	f.Add([]byte(packet(update+"\x00push-options") + flush + packet("ci.skip") + flush))
	f.Add([]byte(flush))
	f.Add([]byte(packet("shallow "+someID) + flush + packet(deletion) + flush))
	f.Fuzz(func(t *testing.T, body []byte) {
		j, ok := judge(t, catalogue(), pushLine+" HTTP/1.1\r\nHost: acme.test\r\n"+asPush, body)
		if !ok {
			return
		}
		if j.push == nil {
			body = []byte(flush)
		}
		if !bytes.Equal(j.body, body) {
			t.Fatalf("%q is forwarded as %q", body, j.body)
		}
		for rest := string(body); !strings.HasPrefix(rest, flush); {
			length, err := strconv.ParseUint(rest[:4], 16, 16)
			if err != nil {
				t.Fatalf("%q is forwarded: %v", body, err)
			}
			line, _, _ := strings.Cut(strings.TrimSuffix(rest[4:length], "\n"), "\x00")
			if rest = rest[length:]; strings.HasPrefix(line, "shallow ") {
				continue
			}
			words := strings.SplitN(line, " ", 3)
			if !j.needs("write") || !slices.Contains(j.push.refs, words[2]) || strings.Trim(words[1], "0") == "" && !j.needs("delete") {
				t.Fatalf("%q needs only %q", line, verdict(j.Call, nil))
			}
		}
		if _, _, refusal := j.GitRefusal("no"); !bytes.HasSuffix(refusal, []byte(flush)) {
			t.Fatalf("the refusal is %q", refusal)
		}
	})
}

// A batch is forwarded with just the parts that were judged, and none of the agent's credentials.
func FuzzBatches(f *testing.F) {
	const part = "--b\r\nContent-Type: application/http\r\nContent-ID: <1>\r\n\r\n"
	f.Add(true, []byte(part+"GET /gmail/v1/users/me/messages/1?access_token=mine\r\n\r\n"+part+
		"POST /gmail/v1/users/me/messages/1/modify HTTP/1.1\r\nAuthorization: Bearer mine\r\nContent-Type: application/json\r\n\r\n{\"addLabelIds\":[\"TRASH\"]}\r\n--b--\r\n"))
	f.Add(false, []byte(`{"requests":[{"id":"1","method":"get","url":"/me/messages?$top=1"},
		{"id":"2","dependsOn":["1"],"method":"POST","url":"me/sendMail","headers":{"Content-Type":"application/json"},"body":{"message":{}}}]}`))
	f.Fuzz(func(t *testing.T, google bool, body []byte) {
		head := "POST /v1.0/$batch HTTP/1.1\r\nHost: graph.microsoft.com\r\n" + asJSON
		if google {
			head = "POST /batch/gmail/v1 HTTP/1.1\r\nHost: gmail.googleapis.com\r\nContent-Type: multipart/mixed; boundary=b"
		}
		j, ok := judge(t, builtins(), head, body)
		if !ok {
			return
		}
		j.checkSettled(t, builtins())
		methods := j.partMethods(t, google)
		if !slices.EqualFunc(methods, j.Parts, func(method string, c *Call) bool { return method == c.Method() }) {
			t.Fatalf("%d parts were judged, and these are sent: %q", len(j.Parts), j.body)
		}
	})
}

func (j judged) partMethods(t *testing.T, google bool) (methods []string) {
	t.Helper()
	if !google {
		var sent struct{ Requests []struct{ Method string } }
		if err := json.Unmarshal(j.body, &sent); err != nil {
			t.Fatalf("%q is forwarded: %v", j.body, err)
		}
		for _, r := range sent.Requests {
			methods = append(methods, r.Method)
		}
		return methods
	}
	_, params, _ := mime.ParseMediaType(j.sent.Header.Get("Content-Type"))
	parts := multipart.NewReader(bytes.NewReader(j.body), params["boundary"])
	for part, err := parts.NextRawPart(); err == nil; part, err = parts.NextRawPart() {
		r, err := http.ReadRequest(bufio.NewReader(part))
		if err != nil || r.Header.Get("Authorization") != "" || r.URL.Query().Get("access_token") != "" {
			t.Fatalf("%q is forwarded: %v", j.body, err)
		}
		methods = append(methods, r.Method)
	}
	return methods
}

// No recipient that net/mail finds in a message is missed.
func FuzzMail(f *testing.F) {
	f.Add("To: \"Doe, J\" <j@a.test>,\r\n b@b.test\r\nBCC: team: c@c.test (note);\r\nSubject: =?utf-8?q?hi?=\r\n\r\nCc: d@d.test")
	f.Add("cc: a@a.test\ncc: b@b.test\n")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := readMessage(text)
		other, otherErr := mail.ReadMessage(strings.NewReader(text))
		if err != nil || otherErr != nil {
			return
		}
		for _, list := range slices.Concat(other.Header["To"], other.Header["Cc"], other.Header["Bcc"]) {
			found, _ := mail.ParseAddressList(list)
			for _, address := range found {
				if !slices.ContainsFunc(m.recipients, func(r string) bool { return strings.EqualFold(r, address.Address) }) {
					t.Fatalf("%q goes to %q, but only %q were seen", text, address.Address, m.recipients)
				}
			}
		}
	})
}

// Calls to AWS, by query, JSON and S3's paths and headers.
func FuzzAWS(f *testing.F) {
	const signed = "\r\nAuthorization: AWS4-HMAC-SHA256 Credential=AKIA/20250101/eu-west-1/"
	f.Add("PUT /key?tagging&versionId=1 HTTP/1.1\r\nHost: bucket.s3.eu-west-1.amazonaws.com\r\nX-Amz-Copy-Source: /other/key"+signed+"s3/aws4_request", []byte("<a/>"))
	f.Add("POST / HTTP/1.1\r\nHost: sts.eu-west-1.amazonaws.com\r\n"+asForm+signed+"sts/aws4_request", []byte("Action=GetCallerIdentity&Version=2011-06-15"))
	f.Add("POST / HTTP/1.1\r\nHost: dynamodb.eu-west-1.amazonaws.com\r\nX-Amz-Target: DynamoDB_20120810.GetItem\r\nContent-Type: application/x-amz-json-1.0"+signed+"dynamodb/aws4_request", []byte(`{"TableName":"t"}`))
	f.Fuzz(func(t *testing.T, head string, body []byte) {
		j, ok := judge(t, builtins(), head, body)
		if !ok || j.AWS == nil {
			return
		}
		if j.sent.Header.Get("Authorization") != "" || j.sent.URL.Query().Has("X-Amz-Signature") {
			t.Fatalf("the agent's signature is forwarded: %s %v", j.sent.URL, j.sent.Header)
		}
		j.checkSettled(t, builtins())
	})
}
