package importer

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestADescriptionIsReadHoweverItWasSaved(t *testing.T) {
	const asJSON = `{
	"openapi": "3.0.3", "info": {"title": "Shop"}, "servers": [{"url": "https://api.shop.test"}],
	"components": {"securitySchemes": {"key": {"type": "apiKey", "in": "header", "name": "X-Key"}}},
	"paths": {"/orders": {"get": {}, "post": {}}}
}`
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(asJSON)
	inYAML := strings.ReplaceAll(asJSON, "\t", " ")
	plain := mustImport(t, asJSON, "", Options{})
	if want := "+ GET /orders orders:read=read\n+ POST /orders orders:write=write"; changes(plain) != want {
		t.Fatalf("got %s", changes(plain))
	}
	for name, text := range map[string]string{
		"UTF-16":              wide,
		"comments and commas": "// The shop.\n" + strings.Replace(asJSON, `"post": {}`, `"post": {}, /* more to come */`, 1),
		"letter case":         strings.NewReplacer(`"post"`, `"POST"`, `"header"`, `"Header"`).Replace(asJSON),
		"Latin-1 in prose":    strings.Replace(asJSON, `"post": {}`, "\"post\": {\"summary\": \"caf\xe9\"}", 1),
		"document markers":    "---\n# The shop.\n---\n" + inYAML + "\n---\n",
		"anchors":             strings.Replace(inYAML, `"paths": {"/orders": {"get": {}, "post": {}}}`, `x-a: &a {o: {get: &o {}, post: *o}}, x-b: *a, paths: {/orders: {$ref: "#/x-b/o"}}`, 1),
	} {
		if got, err := imported(text, "", Options{}); err != nil || string(got.Text) != string(plain.Text) {
			t.Errorf("%s: %v, %+v", name, err, got)
		}
	}
	if _, err := Parse([]byte(inYAML + "\n---\n" + inYAML)); err == nil || !strings.Contains(err.Error(), "a second YAML document starts on line 6") {
		t.Errorf("two descriptions give %v", err)
	}
}
