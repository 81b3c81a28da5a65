package importer

import (
	"testing"

	"github.com/procura-broker/procura/internal/connector"
)

// What is imported is a valid connector, and importing it again changes nothing.
func FuzzImport(f *testing.F) {
	f.Add(shop)
	f.Add(`{"swagger":"2.0","host":"a.test","basePath":"/v1","securityDefinitions":{"k":{"type":"basic"}},"paths":{"/a/{id}":{"get":{"tags":["t"]}}}}`)
	f.Add(`{"kind":"discovery#restDescription","rootUrl":"https://a.test/","resources":{"r":{"methods":{"get":{"id":"a.r.get","httpMethod":"GET","path":"v1/{+name}"}}}}}`)
	f.Add("type Query {a(id: ID): A} type Mutation {deleteA: Boolean} type A {b: [A!]}")
	f.Fuzz(func(t *testing.T, description string) {
		o := Options{Base: "https://api.shop.test", Auth: connector.Auth{Type: connector.BearerAuth}}
		first, err := imported(description, "", o)
		if err != nil {
			return
		}
		if _, err := connector.NewCatalogue(nil, map[string]connector.Definition{"shop": first.Definition}); err != nil {
			t.Fatalf("%q gives a connector that is refused: %v", description, err)
		}
		if again, err := imported(description, string(first.Text), o); err != nil || string(again.Text) != string(first.Text) {
			t.Fatalf("%q gives\n%s\nand then %+v, %v", description, first.Text, again, err)
		}
	})
}
