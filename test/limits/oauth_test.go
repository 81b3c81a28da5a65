//go:build linux

package limits_test

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/procura-broker/procura/internal/authserver"
	"github.com/procura-broker/procura/internal/token"
	"github.com/procura-broker/procura/test/harness"
)

// oauthLimits are those of the authorization server, of consent and of the broker as a provider's client. All are heavy.
func oauthLimits() []limit {
	return []limit{
		{name: "refused OAuth requests", most: 600, served: http.StatusBadRequest, named: "limit is 600", prepare: withClient, add: func(w *world, _ int) reply {
			return w.client.Ask("none").Reply
		}},
		{name: "exchanges of a client", most: 600, slack: 1, times: 3, named: "limit is 600", prepare: withClient, add: func(w *world, _ int) reply {
			return w.client.Ask("urn:ietf:params:oauth:grant-type:token-exchange", harness.Subject(w.token)...).Reply
		}},
		{name: "redirect URI", most: 512, served: http.StatusCreated, named: "512 characters", send: func(w *world, n int) reply {
			const start = "http://127.0.0.1/"
			return w.visit("POST /oauth/register", text(`{"redirect_uris":["`+start+strings.Repeat("a", n-len(start))+`"]}`), isJSON)
		}},
		{name: "state of a consent", most: 4 * kib, served: http.StatusSeeOther, named: "4096 bytes", prepare: withClient, send: func(w *world, n int) reply {
			return w.authorize("state=" + strings.Repeat("a", n))
		}},
		{name: "scopes of a consent", most: 4000, times: 2, served: http.StatusSeeOther, named: "limit is 4000", prepare: withClient, send: func(w *world, n int) reply {
			return w.authorize("scope=" + strings.Repeat("openid+", n))
		}},
		{name: "waiting consents", most: 100, served: http.StatusSeeOther, named: "limit is 100 from one address", prepare: withClient, add: func(w *world, _ int) reply {
			return w.authorize("state=a")
		}},
		{name: "waiting consents in all", most: 2000, times: 2, served: http.StatusSeeOther, named: "2000 in all", prepare: func(w *world) {
			w.configure("approvals:", "oauth:\n  clients:\n"+numbered("    app%d: "+publicClient, 80, "")+"approvals:")
		}, add: func(w *world, n int) reply { return w.authorizeAs(fmt.Sprint("app", n/50), "state=a") }},
		{name: "waiting consent", most: 128 * kib, slack: 4 * kib, times: 2, named: "KiB", prepare: withClient, send: func(w *world, n int) reply {
			domains := numbered(`"h%055d.test"`, n/64, ",")
			details := `[{"type":"aap","capabilities":[{"action":"acme.read","constraints":{"domains_allowed":[` + domains + "]}}]}]"
			return w.OAuthClient("app", "").Post(authserver.DevicePath, "authorization_details", details).Reply
		}},
		{name: "authorizations of a client by a person", most: 100, times: 2, named: "invalid_grant", prepare: withClient, send: func(w *world, n int) reply {
			owner, app := w.Owner(), w.OAuthClient("app", "")
			var first string
			for range n {
				code := owner.Authorize("/oauth/authorize?" + authorization("app") + "&scope=acme:read").Query().Get("code")
				if tokens := app.Grant("authorization_code", "code", code, "code_verifier", verifier); first == "" {
					first = tokens.Refresh
				}
			}
			return app.Ask("refresh_token", "refresh_token", first).Reply
		}},
		{name: "DPoP proofs of public clients", most: 600, slack: 5, times: 3, named: "600 DPoP proofs", prepare: func(w *world) {
			withClient(w)
			w.client = w.OAuthClient("app", "").WithDPoP()
			code := w.Owner().Authorize("/oauth/authorize?" + authorization("app") + "&scope=acme:read").Query().Get("code")
			w.token = w.client.Grant("authorization_code", "code", code, "code_verifier", verifier).Refresh
		}, add: func(w *world, _ int) reply {
			tokens := w.client.Ask("refresh_token", "refresh_token", w.token)
			if tokens.Refresh != "" {
				w.token = tokens.Refresh
			}
			return tokens.Reply
		}},
		{name: "live handles", most: 1000, slack: 1, times: 2, named: "limit of 1000 live handles", prepare: func(w *world) {
			w.withClient("acme: {},", "acme: {}, cloudflare: {}, datadog: {}, stripe: {},")
		}, add: func(w *world, _ int) reply {
			return unlessIt(token.HandlePrefix, w.client.Ask("client_credentials").Reply)
		}},
		{name: "metadata document", most: 5 * kib, fromUpstream: true, named: "limit of 5 KiB", prepare: withSizes, send: func(w *world, n int) reply {
			page := w.Owner().Get("/oauth/authorize?" + authorization(fmt.Sprint("https://", sizes, "/client/", n)))
			return reply{Status: page.Status, Body: page.Text()}
		}},
		{name: "key set", most: 128 * kib, named: "128 KiB", send: func(w *world, n int) reply { return w.declareKeys(1, n) }},
		{name: "keys of a set", most: 32, named: "1 to 32 keys", send: func(w *world, n int) reply { return w.declareKeys(n, 64*kib) }},
		{name: "reply of a provider", most: 256 * kib, fromUpstream: true, named: "limit of 256 KiB", prepare: withSizes, send: func(w *world, n int) reply {
			return w.mint(fmt.Sprint("https://", sizes, "/reply/", n))
		}},
		{name: "token of a provider", most: 16 * kib, fromUpstream: true, named: "limit of 16 KiB", prepare: withSizes, send: func(w *world, n int) reply {
			return w.mint(fmt.Sprint("https://", sizes, "/token/", n))
		}},
	}
}

const (
	publicClient = "{agent: bot, public: true, grants: [authorization_code, refresh_token, device_code], redirect_uris: [\"http://127.0.0.1/back\"]}\n"
	verifier     = "a-verifier-of-at-least-forty-three-characters"
	sizes        = "sizes.acme.test"
)

func withClient(w *world) { w.withClient() }

func (w *world) withClient(edits ...string) {
	w.configure(append(edits, "approvals:",
		"oauth:\n  clients:\n    worker: {agent: bot, "+w.ClientSecret()+", grants: [client_credentials, token_exchange]}\n    app: "+publicClient+"approvals:")...)
	w.client = w.OAuthClient("worker", harness.ClientSecret)
	w.token = w.client.Credentials()
}

func authorization(client string) string {
	challenge := sha256.Sum256([]byte(verifier))
	return "response_type=code&client_id=" + url.QueryEscape(client) + "&code_challenge_method=S256&code_challenge=" + base64.RawURLEncoding.EncodeToString(challenge[:])
}

func (w *world) authorize(parameter string) reply { return w.authorizeAs("app", parameter) }

// authorizeAs counts a redirect with an error as a refusal.
func (w *world) authorizeAs(client, parameter string) reply {
	got := w.visit("GET /oauth/authorize?"+authorization(client)+"&"+parameter, text(""))
	if next, _ := url.QueryUnescape(got.Header.Get("Location")); strings.Contains(next, "error=") {
		return reply{Body: next}
	}
	return got
}

// withSizes adds a host that serves a client's document, a token's reply or a token of the size that ends the path.
func withSizes(w *world) {
	w.configure("connectors:\n", "connectors:\n  minted: {bases: [https://"+sizes+"], auth: {type: bearer, env: MINTED_TOKEN}}\n", "acme: {},", "acme: {}, minted: {write: allow},")
	w.Upstream(w.counting(func(rw http.ResponseWriter, r *http.Request) {
		kind, size := path.Split(r.URL.Path)
		n, _ := strconv.Atoi(size)
		rw.Header().Set("Content-Type", "application/json")
		_, _ = io.Copy(rw, map[string]body{
			"/client/": padded(`{"client_id":"https://`+sizes+r.URL.Path+`","client_name":"App","redirect_uris":["http://127.0.0.1/back"]`, n, "}"),
			"/reply/":  padded(`{"token_type":"Bearer","access_token":"a-token-of-a-usual-size"`, n, "}"),
			"/token/":  text(`{"token_type":"Bearer","access_token":"` + strings.Repeat("a", n) + `"}`),
		}[kind].Reader)
	}), sizes)
}

// mint makes a call whose token must come from a URL.
func (w *world) mint(address string) reply {
	if got := ended(w.Pipe(harness.ClientSecret, "connect", "minted", "--client-credentials", "procura", "--token-url", address)); got.Status != http.StatusOK {
		return got
	}
	return w.Agent("bot").Call("GET", "https://"+sizes+"/reply/64", "")
}

// declareKeys declares a client with some keys in a file of a size.
func (w *world) declareKeys(keys, size int) reply {
	public := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)).Public().(ed25519.PublicKey)
	key := `{"kty":"OKP","crv":"Ed25519","kid":"k%d","x":"` + base64.RawURLEncoding.EncodeToString(public) + `"}`
	set := w.file(fmt.Sprint(keys, "-", size, ".json"), padded(`{"keys":[`+numbered(key, keys, ",")+"]", size, "}"))
	return w.reload(func(file string) string {
		return file + fmt.Sprintf("oauth: {clients: {signer: {agent: bot, grants: [client_credentials], jwks_file: %q}}}\n", set)
	})
}
