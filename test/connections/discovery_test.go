package connections_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const issuer = "https://auth.acme.test/tenant"

// discoverable has the API name its authorization server, whose metadata the changes overlay.
func discoverable(t *testing.T, oauth string, changes object) *world {
	d := plain
	d.issuer = issuer
	w := newWorld(t, d, configuration(oauth, "", ""))
	metadata := object{
		"issuer": issuer, "authorization_endpoint": "https://" + d.authorize, "token_endpoint": "https://" + d.token, "registration_endpoint": issuer + "/register",
		"code_challenge_methods_supported": []string{"S256"}, "authorization_response_iss_parameter_supported": true,
	}
	maps.Copy(metadata, changes)
	w.interceptWith(func(rw http.ResponseWriter, r *http.Request) bool {
		switch r.URL.Path {
		case "/":
			rw.Header().Set("WWW-Authenticate", `Basic realm="a, b", Bearer resource_metadata="https://api.acme.test/about", scope="basic"`)
			rw.WriteHeader(http.StatusUnauthorized)
		case "/about":
			_ = json.NewEncoder(rw).Encode(object{"resource": "https://api.acme.test", "authorization_servers": []string{issuer}, "scopes_supported": []string{"everything"}})
		case "/.well-known/oauth-authorization-server/tenant", "/.well-known/openid-configuration/tenant":
			http.NotFound(rw, r)
		case "/tenant/.well-known/openid-configuration":
			_ = json.NewEncoder(rw).Encode(metadata)
		case "/tenant/register":
			w.with(func() { w.counts["register"]++ })
			fmt.Fprint(rw, `{"client_id":"dynamic"}`)
		case "/items/secret":
			rw.Header().Set("WWW-Authenticate", `Bearer error="insufficient_scope", scope="more"`)
			http.Error(rw, "the service's own words", http.StatusForbidden)
		default:
			return false
		}
		return true
	})
	return w
}

func TestDiscoveryRegistrationAndACappedStepUp(t *testing.T) {
	w := discoverable(t, "{}", nil)
	w.consent(owner, "ada", "acme")
	testenv.Same(t, w.lastAsked("client_id")+" "+w.lastAsked("scope")+" "+w.lastAsked("resource"), "dynamic basic https://api.acme.test")
	agent := w.Agent("reader")
	w.expire()
	agent.Expect(200, "GET", items, "")

	link, _ := url.Parse(agent.Expect(403, "GET", items+"/secret", "").Refusal().ConnectURL)
	w.consent(owner, "ada", "acme", "--scope", link.Query().Get("scope"))
	testenv.Same(t, w.lastAsked("scope"), "basic more")
	contains(t, agent.Expect(403, "GET", items+"/secret", "").Body, "the service's own words")

	// Tokens that were given for one resource do not follow the connector to another.
	w.Configure(configuration(`{resource: "https://api.acme.test/v2"}`, "", ""))
	w.unconnected(w.Agent("reader"), "GET")
}

func TestARegisteredAppComesBeforeADocumentAndThatBeforeRegistration(t *testing.T) {
	const document = "https://broker.acme.test/client.json"
	w := discoverable(t, `{client_metadata_url: "`+document+`"}`, object{"client_id_metadata_document_supported": true, "token_endpoint_auth_methods_supported": []string{"none", "client_secret_post"}})
	w.consent(owner, "ada", "acme")
	testenv.Same(t, w.lastAsked("client_id"), document)
	w.with(func() { w.auth = "body" })
	testenv.Same(t, w.register("acme", clientSecret).Status, 0)
	w.consent(owner, "ada", "acme")
	testenv.Same(t, w.lastAsked("client_id"), "app")
	testenv.Same(t, w.count("register"), 0)
	stranger := w.Stranger()
	contains(t, stranger.Get("/connections/client.json").Body, `"client_id":"`+stranger.URL+`/connections/client.json"`, stranger.URL+"/connections/callback")
}

func TestAnAnswerFromAnotherIssuerIsNotRedeemed(t *testing.T) {
	w := discoverable(t, "{}", nil)
	for iss, cause := range map[string]string{issuer + "/": "not from the issuer", "": "does not name its issuer"} {
		w.with(func() { w.issuer = iss })
		contains(t, w.try(owner, "ada", "acme").String(), "exit status 1", cause)
	}
	result := drive(t, w.Command("connect", "acme", "--port", "0"), func(page string) string {
		back, _, _ := strings.Cut(w.authorize(page, "ada"), "?")
		back = strings.Replace(back, "localhost", "127.0.0.1", 1)
		testenv.Same(t, harness.Read(http.Get(back+"?code=planted&state=guessed")).Status, 400)
		return back + "?" + url.Values{"error": {"access_denied"}, "iss": {issuer}, "state": {w.lastAsked("state")}}.Encode()
	})
	contains(t, result.Stderr, "the provider answered access_denied")
	testenv.Same(t, w.count("authorization_code")+len(w.connections()), 0)
}

func TestDeviceCodeWhereThereIsNoBrowser(t *testing.T) {
	w := plainWorld(t)
	w.Env = slices.DeleteFunc(w.Env, func(entry string) bool { return strings.HasPrefix(entry, "BROWSER=") })
	w.Env = append(w.Env, "SSH_CONNECTION=test")
	w.interceptWith(func(rw http.ResponseWriter, r *http.Request) (answered bool) {
		w.with(func() {
			switch w.counts[r.URL.Path]++; {
			case r.URL.Path == "/device":
				w.codes["device-"+secretMark], answered = &consent{user: "ada", scopes: strings.Fields(r.PostFormValue("scope"))}, true
				fmt.Fprintf(rw, `{"device_code":"device-%s","user_code":"WDJB-MJHT","verification_uri":"https://auth.acme.test/go","interval":1,"expires_in":600}`, secretMark)
			case r.URL.Path == "/token" && w.counts["/token"] == 1:
				http.Error(rw, `{"error":"authorization_pending"}`, http.StatusBadRequest)
				answered = true
			}
		})
		return answered
	})
	said := w.Procura("connect", "acme", "--agent", "reader").Stdout
	contains(t, said, "Read items (acme items:read)", "https://auth.acme.test/go and enter the code WDJB-MJHT", "granted: read\n")
	testenv.Same(t, strings.Contains(said, secretMark) || strings.Contains(said, "Create items"), false)
	testenv.Same(t, w.Agent("reader").Expect(200, "GET", items, "").Body, "ada")
}
