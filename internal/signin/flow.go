package signin

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/internal/people"
)

const flowLife = 15 * time.Minute

// flow is one trip to the provider. The broker keeps nothing while it lasts: all of it is derived
// from its ticket, the browser's cookie and the gate's key.
type flow struct{ state, nonce, verifier string }

func encode(data []byte) string { return base64.RawURLEncoding.EncodeToString(data) }

func (g *Gate) flowOf(ticket, browser string) flow {
	derive := func(purpose string) string {
		mac := hmac.New(sha256.New, g.stateKey)
		mac.Write([]byte(purpose + "\n" + browser + "\n" + ticket))
		return encode(mac.Sum(nil))
	}
	return flow{state: derive("state") + "." + ticket, nonce: derive("nonce"), verifier: derive("verifier")}
}

// newTicket holds when a flow ends, and the page to show after it.
func newTicket(next string, now time.Time) string {
	return rand.Text() + "." + strconv.FormatInt(now.Add(flowLife).Unix(), 10) + "." + encode([]byte(localPath(next)))
}

// resume returns the flow that a state belongs to, if this browser started it and it has not run out.
func (g *Gate) resume(r *http.Request, state string, now time.Time) (_ flow, next string, ok bool) {
	_, ticket, _ := strings.Cut(state, ".")
	for _, cookie := range r.CookiesNamed(g.cookieName(browserCookie)) {
		if f := g.flowOf(ticket, cookie.Value); hmac.Equal([]byte(f.state), []byte(state)) {
			parts := strings.Split(ticket, ".") // the gate made it, so it is well formed
			end, _ := strconv.ParseInt(parts[1], 10, 64)
			path, _ := base64.RawURLEncoding.DecodeString(parts[2])
			return f, string(path), now.Unix() < end
		}
	}
	return flow{}, "", false
}

func (g *Gate) callbackURL() string { return g.URL.String() + callbackPath }

func (g *Gate) sendToProvider(w http.ResponseWriter, r *http.Request) {
	p := g.provider.Load()
	if p == nil {
		g.explain(w, r, notSignedIn)
		return
	}
	endpoints, err := p.discover(r.Context())
	if err != nil {
		g.blameProvider(w, r, p, err)
		return
	}
	// A browser keeps its cookie, so that sign-ins in several tabs all finish.
	browser := rand.Text()
	if cookie, err := r.Cookie(g.cookieName(browserCookie)); err == nil && len(cookie.Value) == len(browser) {
		browser = cookie.Value
	}
	g.setCookie(w, browserCookie, browser, flowLife)
	f := g.flowOf(newTicket(r.FormValue("next"), time.Now()), browser)
	options := []oauth2.AuthCodeOption{oidc.Nonce(f.nonce), oauth2.S256ChallengeOption(f.verifier)}
	if r.FormValue("prompt") == "login" {
		options = append(options, oauth2.SetAuthURLParam("prompt", "login"))
	}
	if hint := r.FormValue("login_hint"); hint != "" {
		options = append(options, oauth2.SetAuthURLParam("login_hint", hint))
	}
	http.Redirect(w, r, p.oauth(endpoints, g.callbackURL()).AuthCodeURL(f.state, options...), http.StatusSeeOther)
}

func (g *Gate) blameProvider(w http.ResponseWriter, r *http.Request, p *provider, err error) {
	g.Logger.Error("cannot use the sign-in provider", "issuer", p.Issuer, "error", fmt.Sprintf("%.500s", err)) // it may quote a whole page
	g.explain(w, r, providerDown)
}

func (g *Gate) showCallback(w http.ResponseWriter, r *http.Request) {
	g.show(w, r, signingIn, content{RelayTo: callbackPath})
}

func (g *Gate) finishAtProvider(w http.ResponseWriter, r *http.Request) {
	p := g.provider.Load()
	f, next, ok := g.resume(r, r.PostFormValue("state"), time.Now())
	if _, spent, err := g.spentStates.get(r.Context(), f.nonce); err != nil {
		g.fail(w, r, err)
		return
	} else if p == nil || !ok || spent {
		g.explain(w, r, staleSignIn)
		return
	}
	if r.PostFormValue("error") != "" {
		g.explain(w, r, providerRefused)
		return
	}
	account, err := p.redeem(r.Context(), g.callbackURL(), r.PostFormValue("code"), f)
	if err != nil {
		g.blameProvider(w, r, p, err)
		return
	}
	// Only now, so that a stranger cannot fill the table.
	if first, err := g.spentStates.add(r.Context(), f.nonce, ""); err != nil {
		g.fail(w, r, err)
		return
	} else if !first {
		g.explain(w, r, staleSignIn)
		return
	}
	switch person, err := g.admit(r.Context(), p.Provider, account); {
	case errors.Is(err, errNoRole):
		g.explain(w, r, noRole)
	case errors.Is(err, people.ErrDisabled):
		g.explain(w, r, disabled)
	case err != nil:
		g.fail(w, r, err)
	default:
		g.signIn(w, r, person.ID, "provider", afterProvider, next)
	}
}
