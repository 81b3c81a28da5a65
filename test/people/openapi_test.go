package people_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

var schemas struct {
	sync.Mutex
	*jsonschema.Compiler
}

// validate holds a JSON text against the schema at a place in the document.
func validate(t testing.TB, pointer, text string) error {
	t.Helper()
	schemas.Lock()
	defer schemas.Unlock()
	if schemas.Compiler == nil {
		text, err := api.OpenAPI()
		harness.Must(t, err)
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		harness.Must(t, err)
		schemas.Compiler = jsonschema.NewCompiler()
		schemas.AssertFormat()
		harness.Must(t, schemas.AddResource("urn:openapi", document))
	}
	schema, err := schemas.Compile("urn:openapi#" + pointer)
	harness.Must(t, err)
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

func escape(name string) string { return strings.ReplaceAll(name, "/", "~1") }

func pointerTo(operation string) string { return "/paths/" + escape("/v1/"+operation) + "/post" }

func checkAgainstDocument(t testing.TB, operation string, reply harness.Reply) {
	t.Helper()
	place := pointerTo(operation) + "/responses/200"
	if reply.Status == 0 {
		t.Fatalf("%s: %s", operation, reply.Body)
	} else if reply.Status != http.StatusOK {
		place = "/components/responses/" + strings.ReplaceAll(http.StatusText(reply.Status), " ", "")
	}
	for line := range strings.Lines(reply.Body) {
		if err := validate(t, place+"/content/"+escape(reply.Header.Get("Content-Type"))+"/schema", line); err != nil {
			t.Errorf("%s: %s is not as the document says: %v", operation, line, err)
		}
	}
}

// described is what the document says of an operation.
type described struct {
	Summary    string
	Roles      []string `json:"x-roles"`
	ForPeople  bool     `json:"x-for-people"`
	SocketOnly bool     `json:"x-socket-only"`
}

// operations lists all that the running broker serves.
func (w *team) operations() map[string]described {
	var document struct {
		Paths map[string]struct{ Post described }
	}
	harness.Must(w.T, json.Unmarshal([]byte(harness.Read(w.bearing("").open("GET", "openapi.json", "")).Body), &document))
	all := map[string]described{}
	for path, item := range document.Paths {
		all[strings.TrimPrefix(path, "/v1/")] = item.Post
	}
	return all
}

func TestTheDocumentIsValidOpenAPI(t *testing.T) {
	w := newTeam(t)
	served := harness.Read(w.bearing("").open("GET", "openapi.json", ""))
	if printed := w.Procura("api", "openapi").Stdout; printed != served.Body+"\n" || served.Header.Get("Content-Type") != "application/json" {
		t.Errorf("the command and the broker differ: %d and %d bytes, %v", len(printed), len(served.Body), served.Header)
	}
	document, err := openapi3.NewLoader().LoadFromData([]byte(served.Body))
	harness.Must(t, err)
	harness.Must(t, document.Validate(t.Context()))
	if !document.IsOpenAPI31OrLater() {
		t.Errorf("the version is %s", document.OpenAPI)
	}
	for name, op := range w.operations() {
		if op.Summary == "" || len(op.Roles) == 0 {
			t.Errorf("%s lacks a summary or roles: %+v", name, op)
		}
	}
}

func TestTheSchemasRefuseWhatIsWrong(t *testing.T) {
	t.Parallel()
	const line, input = "/responses/200/content/application~1jsonl/schema", "/requestBody/content/application~1json/schema"
	for _, c := range []struct{ pointer, text string }{
		{pointerTo("people") + line, `{"item":{"id":"a","role":"root"}}`},
		{pointerTo("people") + line, `{"item":{"role":"owner"}}`},
		{pointerTo("people") + line, `{"done":true,"error":"both"}`},
		{pointerTo("requests/approve") + input, `{"id":"a","alwayz":true}`},
		{pointerTo("requests/approve") + input, `{"id":"a","for":"1h"}`},
	} {
		if validate(t, c.pointer, c.text) == nil {
			t.Errorf("%s takes %s", c.pointer, c.text)
		}
	}
}

func TestErrorsHaveTrueStatuses(t *testing.T) {
	w := newTeam(t)
	c := w.as(member)
	for _, body := range []string{`{"id":`, `{"id":1}`, `{"id":"a","id":"b"}`, `{"id":"a"} {}`, `{"id":"a","alwayz":true}`, `[]`} {
		contains(t, c.expect(400, "requests/approve", "%s", body).Body, "the request cannot be read")
	}
	c.expect(200, "requests", "")
	c.expect(404, "no/such/operation", "{}")
	if header := w.bearing("").expect(401, "requests", "{}").Header; !strings.HasPrefix(header.Get("WWW-Authenticate"), "Bearer") {
		t.Errorf("a 401 has the headers %v", header)
	}
	id := w.ask(w.agent(member), action, "POST", items, "1")
	c.expect(400, "requests/approve", `{"id":%q,"scope":"galaxy"}`, id)
	c.expect(200, "requests/reject", byID, id)
	contains(t, c.expect(409, "requests/approve", byID, id).Body, "already rejected by "+member)
}

func TestAGetChangesNothing(t *testing.T) {
	w := newTeam(t)
	id := w.ask(w.agent(owner), action, "POST", items, "1")
	before := len(w.Audit())
	for name := range w.operations() {
		for _, c := range []caller{w.as(owner), w.as(local)} {
			reply := harness.Read(c.open("GET", name+"?id="+id, fmt.Sprintf(byID, id)))
			refused := reply.Status == 405 && reply.Header.Get("Allow") == "POST"
			if name == "runs/tunnel" { // a WebSocket, for a run that this is not
				refused = reply.Status == 404
			}
			if !refused {
				t.Errorf("GET %s: %+v", name, reply)
			}
		}
	}
	if after := len(w.Audit()); after != before || len(w.Requests()) != 1 {
		t.Errorf("the log went from %d to %d events, and the queue is %v", before, after, w.Requests())
	}
}
