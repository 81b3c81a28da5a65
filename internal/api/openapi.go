package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
)

const openAPIPath = pathPrefix + "openapi.json"

const overview = "Every operation takes a POST of one JSON object. A reply with status 200 is JSON Lines: a line with `item` for each result, " +
	"and a last line with `done` or `error`. A reply with neither was cut short. `x-roles` lists the roles that may call an operation; " +
	"a member gets only what is their own. `x-for-people` marks what is refused from inside a run, " +
	"and `x-socket-only` what only the management socket serves."

// refusals describes the statuses of errors that come before the first item.
var refusals = map[problem.Kind]string{
	problem.Invalid:      "The input is malformed, or asks for something impossible.",
	problem.Unidentified: "Nobody is signed in. A run's handle never counts as a person.",
	problem.Forbidden:    "The caller's role does not allow it, or the call comes from inside a run.",
	problem.NotFound:     "There is no such thing, or it is another person's.",
	problem.Conflict:     "The thing is no longer in a state that allows it.",
	problem.Failed:       "The broker's database or disk has failed.",
}

// The parts of an OpenAPI 3.1 document that this one uses.
type (
	apiDocument struct {
		OpenAPI    string                             `json:"openapi"`
		Info       map[string]string                  `json:"info"`
		Security   []map[string][]string              `json:"security"`
		Paths      map[string]map[string]apiOperation `json:"paths"`
		Components apiComponents                      `json:"components"`
	}
	apiComponents struct {
		Schemas         map[string]*jsonschema.Schema `json:"schemas"`
		Responses       map[string]apiBody            `json:"responses"`
		SecuritySchemes map[string]map[string]string  `json:"securitySchemes"`
	}
	apiOperation struct {
		ID         string             `json:"operationId"`
		Summary    string             `json:"summary"`
		Tags       []string           `json:"tags"`
		Roles      []people.Role      `json:"x-roles"`
		ForPeople  bool               `json:"x-for-people,omitempty"`
		SocketOnly bool               `json:"x-socket-only,omitempty"`
		Request    apiBody            `json:"requestBody"`
		Responses  map[string]apiBody `json:"responses"`
	}
	apiBody struct {
		Ref         string                                   `json:"$ref,omitempty"`
		Description string                                   `json:"description,omitempty"`
		Content     map[string]map[string]*jsonschema.Schema `json:"content,omitempty"`
	}
)

func bodyOf(description, mediaType string, schema *jsonschema.Schema) apiBody {
	return apiBody{Description: description, Content: map[string]map[string]*jsonschema.Schema{mediaType: {"schema": schema}}}
}

// OpenAPI returns the API's OpenAPI 3.1 document, which it makes from the operations and their types when first asked.
var OpenAPI = sync.OnceValues(func() ([]byte, error) {
	var s Server
	s.register()
	schemas := newSchemas()
	document := apiDocument{
		OpenAPI:  "3.1.1",
		Info:     map[string]string{"title": "Procura management API", "version": build.Version(), "description": overview},
		Security: []map[string][]string{{"login": {}}},
		Paths:    map[string]map[string]apiOperation{},
		Components: apiComponents{Schemas: schemas.named, Responses: map[string]apiBody{}, SecuritySchemes: map[string]map[string]string{
			"login": {"type": "http", "scheme": "bearer", "description": "The token of `procura login`. The management socket needs none."},
		}},
	}
	for kind, description := range refusals {
		document.Components.Responses[responseName(kind)] = bodyOf(description, jsonType, schemas.of(reflect.TypeFor[failure](), false))
	}
	for path, r := range s.routes {
		document.Paths[path] = map[string]apiOperation{"post": r.describe(path, schemas)}
	}
	if schemas.err != nil {
		return nil, problem.Failed.Errorf("cannot describe the API: %w", schemas.err)
	}
	return json.MarshalIndent(document, "", "  ")
})

func responseName(kind problem.Kind) string { return strings.ReplaceAll(kind.Error(), " ", "") }

func (r route) describe(path string, schemas *schemas) apiOperation {
	words := strings.Split(strings.TrimPrefix(path, pathPrefix), "/")
	op := apiOperation{
		ID: strings.Join(words, "_"), Summary: r.summary, Tags: words[:1], Roles: r.who, ForPeople: r.forPeople, SocketOnly: r.local,
		Request: bodyOf("", jsonType, schemas.of(r.in, true)), Responses: map[string]apiBody{},
	}
	for kind := range refusals {
		op.Responses[fmt.Sprint(int(kind))] = apiBody{Ref: "#/components/responses/" + responseName(kind)}
	}
	if path == pathPrefix+attachNetwork.path || r.webSocket {
		op.Responses["101"] = apiBody{Description: "The connection now belongs to the sandbox."}
		return op
	}
	op.Responses["200"] = bodyOf("The schema is that of each line.", linesType, &jsonschema.Schema{
		Type: "object", MinProperties: new(1), MaxProperties: new(1),
		Properties: map[string]*jsonschema.Schema{"item": schemas.of(r.out, false), "error": {Type: "string"}, "done": {Type: "boolean"}},
	})
	return op
}

func serveOpenAPI(w http.ResponseWriter) {
	document, err := OpenAPI()
	if err != nil {
		refuse(w, err)
		return
	}
	w.Header().Set("Content-Type", jsonType)
	_, _ = w.Write(document)
}
