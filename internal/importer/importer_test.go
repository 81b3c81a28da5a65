package importer

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/testenv"
)

const shop = `openapi: 3.1.0
info: {title: Shop}
servers: [{url: "http://localhost/v1"}, {url: "https://api.shop.test/{v}/", variables: {v: {default: v1}}}, {url: "https://staging.test"}]
security: [{key: []}]
components:
  securitySchemes: {key: {type: apiKey, in: header, name: X-Key}, oauth: {type: oauth2}}
  pathItems: {order: {get: {security: [{oauth: [orders.read]}, {oauth: [all]}]}, delete: {}}}
paths:
  x-note: anything
  /orders/{order.id}: {$ref: "#/components/pathItems/order"}
  /orders/search: {parameters: [], post: {operationId: searchOrders}}
  /elsewhere: {$ref: other.yaml}
  /a b: {get: {}}
`

func imported(description, previous string, o Options) (*Result, error) {
	d, err := Parse([]byte(description))
	if err != nil {
		return nil, err
	}
	var old connector.Definition
	if err := yaml.Unmarshal([]byte(previous), &old); err != nil {
		return nil, err
	}
	o.Name, o.Variable = "shop", "SHOP_TOKEN"
	return d.Import(o, []byte(previous), old)
}

func mustImport(t *testing.T, description, previous string, o Options) *Result {
	t.Helper()
	r, err := imported(description, previous, o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func changes(r *Result) string {
	var lines []string
	for _, c := range r.Changes {
		lines = append(lines, fmt.Sprintf("%s %s %s=%s", c.Mark, c.Route, c.Permission, c.Effect))
	}
	return strings.Join(lines, "\n")
}

func TestFirstImport(t *testing.T) {
	r := mustImport(t, shop, "", Options{})
	const want = preface + `title: Shop
bases:
  - https://api.shop.test/v1
auth:
  type: header
  name: X-Key
  env: SHOP_TOKEN
permissions:
  orders:delete:
    effect: destructive
    title: Delete or undo orders
    title_es: Eliminar o deshacer orders
    routes:
      - DELETE /orders/{order_id}
  orders:read:
    effect: read
    title: Read orders
    title_es: Leer orders
    by_scope:
      - scopes: all | orders.read
        routes:
          - GET /orders/{order_id}
  orders:write:
    effect: write
    title: Create and change orders
    title_es: Crear y modificar orders
    routes:
      - POST /orders/search
`
	if string(r.Text) != want || len(r.Skipped) != 2 {
		t.Errorf("skipped %q, and wrote:\n%s", r.Skipped, r.Text)
	}
}

func TestImportingAgainKeepsWhatAPersonMended(t *testing.T) {
	const mended = `# Ours.
bases: [https://gateway.corp.test]
auth: {type: bearer, env: SHOP_TOKEN}
permissions:
  orders:write:
    effect: read # it only searches
    title: Find orders
    routes:
      - POST /v1/orders/search # checked
      - GET /v1/orders/{id}
      - GET /v1/old
  danger: {effect: admin, title: Danger, routes: ["DELETE /v1/orders/{id}"]}
`
	next := shop + "  /orders: {post: {}}\n"
	r := mustImport(t, next, mended, Options{})
	if want := "~ GET /v1/orders/{id} orders:write=read\n? GET /v1/old orders:write=read\n+ POST /v1/orders orders:write-2=write"; changes(r) != want {
		t.Errorf("changes:\n%s", changes(r))
	}
	for _, kept := range []string{"# Ours.", "read # it only searches", "title: Find orders", "search # checked", "GET /v1/old", "gateway.corp.test", "danger: {effect: admin"} {
		if !strings.Contains(string(r.Text), kept) {
			t.Errorf("%q is lost from:\n%s", kept, r.Text)
		}
	}
	if again := mustImport(t, next, string(r.Text), Options{}); string(again.Text) != string(r.Text) {
		t.Errorf("a third import changed the file to:\n%s", again.Text)
	}
	if pruned := mustImport(t, next, string(r.Text), Options{Prune: true}); changes(pruned) != "- GET /v1/old orders:write=read" || strings.Contains(string(pruned.Text), "/old") {
		t.Errorf("pruning gave %s and:\n%s", changes(pruned), pruned.Text)
	}
}

func TestGuessesAreCautious(t *testing.T) {
	for want, calls := range map[connector.Effect][]string{
		connector.Read:        {"GET /runs/{id} getRun", "GET /posts listPosts", "GET /users/{id}/orders"},
		connector.Write:       {"POST /search", "GET /jobs/{id}/start", "GET /mail sendMail", "POST /accounts/{id}/notes"},
		connector.Destructive: {"DELETE /keys/{id}", "POST /items:batchDelete", "GET /items/{id}/delete", "GET /logout"},
		connector.Admin:       {"POST /hooks", "GET /webhooks", "GET /log-drains", "GET /apps/{id}/callbacks", "PUT /files/{id}/permissions/{p}", "POST /batch", "POST /graphql"},
		connector.Mint:        {"GET /clusters/{id}/kubeconfig", "GET /apiKeys", "POST /oauth/token", "GET /x getAPIToken"},
	} {
		for _, call := range calls {
			parts := append(strings.Fields(call), "")
			if got := guessEffect(operation{method: parts[0], path: parts[1], id: parts[2]}); got != want {
				t.Errorf("%s: got %s, want %s", call, got, want)
			}
		}
	}
}

func TestWhatCannotBeImported(t *testing.T) {
	const paths = "\npaths: {/a: {get: {}}}"
	for description, want := range map[string]string{
		"":                                   "it is empty",
		"<html>":                             "is not OpenAPI",
		`{"openapi": "3.0.0",`:               "neither JSON nor YAML",
		"openapi: 3.0.0":                     "no operation",
		"openapi: 3.0.0" + paths:             "--base",
		"swagger: 2.0\nhost: a.test" + paths: "--auth",
		"swagger: 2.0\nhost: a.test\nschemes: [http]" + paths: "--base",
		// The default tenant is somebody else's.
		`openapi: 3.0.0` + "\n" + `servers: [{url: "https://{t}.a.test", variables: {t: {default: demo}}}]` + paths: "--base",
	} {
		if _, err := imported(description, "", Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %q, got %v", description, want, err)
		}
	}
}

func TestPublishedDescriptions(t *testing.T) {
	for file, want := range map[string]string{
		"xero-files-openapi3.yaml": "+ DELETE /Files/{FileId} files:delete=destructive",
		"netlify-swagger2.yml":     "+ POST /sites/{site_id}/deploys deploy:write=write",
		"gmail-discovery.json":     "+ POST /upload/gmail/v1/users/{userId}/messages/send messages:write=write",
	} {
		text, err := os.ReadFile(testenv.Shared(t, "connectors/samples/"+file))
		if err != nil {
			t.Fatal(err)
		}
		r := mustImport(t, string(text), "", Options{})
		if !strings.Contains(changes(r), want) || len(r.Skipped) > 0 {
			t.Errorf("%s: skipped %q, and lacks %s", file, r.Skipped, want)
		}
		if again := mustImport(t, string(text), string(r.Text), Options{Prune: true}); len(again.Changes) > 0 {
			t.Errorf("%s again:\n%s", file, changes(again))
		}
	}
}
