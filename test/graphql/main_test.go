// Package graphql_test checks GraphQL against the real schemas of GitHub and Linear, and with their real clients.
package graphql_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/connectors"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	github = "https://api.github.com/graphql"
	linear = "https://api.linear.app/graphql"
	token  = "RealTokenOfThePerson0123456789"
	asJSON = "Content-Type: application/json"
)

var catalogue = sync.OnceValue(func() *connector.Catalogue {
	cat, err := connector.NewCatalogue(connectors.Files, nil)
	if err != nil {
		panic(err)
	}
	return cat
})

func body(document string) string {
	text, _ := json.Marshal(map[string]string{"query": document})
	return string(text)
}

func post(endpoint, text string) *http.Request {
	r := httptest.NewRequest(http.MethodPost, endpoint, strings.NewReader(text))
	r.Header.Set("Content-Type", "application/json")
	return r
}

func classified(r *http.Request) (*classify.Call, error) {
	call, err := classify.Head(catalogue(), origin.Origin{Host: r.URL.Host, Port: 443, TLS: true}, r)
	if err != nil {
		return nil, err
	}
	return call, call.Inspect(r)
}

// names lists a call's permissions and unknown fields, sorted.
func names(call *classify.Call) (list []string) {
	for _, need := range call.Needs {
		if need.Permission == nil {
			list = append(list, "?"+need.Target)
		} else {
			list = append(list, need.Permission.Name)
		}
	}
	slices.Sort(list)
	return list
}

var contains = harness.Contains
