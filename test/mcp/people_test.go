package mcp_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// withMembers returns a world with people who have signed in. Only the owner is connected.
func withMembers(t *testing.T, revision string, names ...string) *world {
	t.Parallel()
	w := unreviewed(t, revision)
	w.SeedMembers("owner", names...)
	w.Connect("notes", key)
	return w
}

func (w *world) as(person, operation, input string) harness.Reply {
	return post(w.T, w.Status().URL+"/v1/"+operation, harness.LoginToken(person), input)
}

func (w *world) connectAs(person string) {
	status(w.T, w.as(person, "connections/add", `{"connector":"notes","token":"notes-real-0123456789-`+person+`"}`), http.StatusOK)
}

func (w *world) tokenOf(person string) string {
	reply := status(w.T, w.as(person, "tokens/issue", `{"agent":"bot","resource":"/mcp/notes"}`), http.StatusOK)
	var line struct{ Item map[string]any }
	harness.Must(w.T, json.NewDecoder(strings.NewReader(reply.Body)).Decode(&line))
	for _, value := range line.Item {
		if token, _ := value.(string); strings.HasPrefix(token, "eyJ") {
			return token
		}
	}
	w.T.Fatal("no token in", reply.Body)
	return ""
}

func TestTwoPeoplesInterleavedCallsShareNoTokenSessionOrList(t *testing.T) {
	t.Parallel()
	for _, revision := range []string{stateless, stateful} {
		t.Run(revision, func(t *testing.T) {
			w := withMembers(t, revision, "a", "b")
			w.approve()
			w.notes.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
				return func(ctx context.Context, method string, r mcp.Request) (mcp.Result, error) {
					result, err := next(ctx, method, r)
					if list, ok := result.(*mcp.ListToolsResult); ok && strings.HasSuffix(r.GetExtra().Header.Get("Authorization"), "-b") {
						list.Tools = slices.DeleteFunc(list.Tools, func(tool *mcp.Tool) bool { return tool.Name == "leak" })
					}
					return result, err
				}
			})
			var calls sync.WaitGroup
			for _, person := range []string{"a", "b"} {
				w.connectAs(person)
				token := w.tokenOf(person)
				for _, ours := range []string{stateless, stateful} {
					c := w.client(token, ours)
					testenv.Equal(t, person+" is shown leak", strings.Contains(c.tools(), "leak"), person == "a")
					testenv.Equal(t, person+" can call leak", !c.call("leak", `{}`).failed, person == "a")
					for range 2 {
						calls.Go(func() {
							for range 125 {
								if o := c.call("whoami", `{}`); !strings.HasPrefix(o.text, person+" in session") {
									t.Errorf("%s got %+v", person, o)
									return
								}
							}
						})
					}
				}
			}
			calls.Wait()
			testenv.Equal(t, "calls", w.sent(`"tools/call"`, "whoami"), 1000)
			owners := map[string]string{}
			for _, seen := range w.upstream.Seen() {
				id, token := seen.Header.Get("Mcp-Session-Id"), seen.Header.Get("Authorization")
				if other := owners[id]; id != "" && other != "" && other != token {
					t.Fatalf("a session was used with %s and with %s", other, token)
				}
				owners[id] = token
			}
		})
	}
}

// The fault: a session's id works as a login.
func TestASessionServesOnlyItsCaller(t *testing.T) {
	w := withMembers(t, stateful, "a", "b")
	w.approve()
	w.connectAs("a")
	url, a, b := w.url(), w.tokenOf("a"), w.tokenOf("b")
	id, call := session(t, url, a), `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"whoami"}}`
	status(t, post(t, url, "", call, id), http.StatusUnauthorized)
	for _, method := range []string{http.MethodPost, http.MethodGet, http.MethodDelete} {
		status(t, send(t, method, url, b, call, id), http.StatusNotFound)
	}
	status(t, post(t, url, b, call, session(t, url, b)), http.StatusOK, "connection_required", "for=b")
	w.sawNoCall()
	status(t, w.as("b", "mcp/decide", `{"id":"notes","digest":"","choices":[]}`), http.StatusForbidden)

	renewed := w.tokenOf("a")
	testenv.Equal(t, "the token is another", renewed != a, true)
	status(t, post(t, url, renewed, call, id), http.StatusOK, "a in session")
	status(t, w.as("a", "connections/remove", `{"id":"notes"}`), http.StatusOK)
	status(t, post(t, url, renewed, call, id), http.StatusOK, "connection_required")
	testenv.Equal(t, "calls", fmt.Sprint(w.sent(`"tools/call"`)), "1")
}
