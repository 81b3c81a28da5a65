package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/procura-broker/procura/internal/api"
)

func operations() ([]byte, error) {
	text, err := api.OpenAPI()
	if err != nil {
		return nil, err
	}
	document, err := openapi3.NewLoader().LoadFromData(text)
	if err != nil {
		return nil, err
	}
	p := newPage("Operations of the management API", "Each is a POST of one JSON object: see [the management API](../api.md). `procura api openapi` prints the types of inputs and replies.\n"+
		"A member gets only what is their own. *People* marks what is refused from inside a run, and *socket* what only the management socket serves.")
	p.table("Path", "Does", "Input", "Roles")
	for _, path := range slices.Sorted(maps.Keys(document.Paths.Map())) {
		op := document.Paths.Value(path).Post
		var input []string
		for _, field := range slices.Sorted(maps.Keys(op.RequestBody.Value.Content.Get("application/json").Schema.Value.Properties)) {
			input = append(input, code(field))
		}
		p.row(code(path), prose(op.Summary), strings.Join(input, ", "), callers(op))
	}
	return p.bytes(), nil
}

func callers(op *openapi3.Operation) string {
	var names []string
	roles, _ := op.Extensions["x-roles"].([]any)
	for _, role := range roles {
		names = append(names, role.(string))
	}
	who := strings.Join(names, ", ")
	if op.Extensions["x-for-people"] != nil {
		who += "; *people*"
	}
	if op.Extensions["x-socket-only"] != nil {
		who += "; *socket*"
	}
	return who
}
