package signin

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/peer"
	"github.com/procura-broker/procura/internal/people"
)

// visit is a request's session, and its person as they were when the request came.
type visit struct {
	session *session
	person  people.Person
	// standing ends when the person is disabled or given another role.
	standing context.Context
}

func (v visit) sendsKey(r *http.Request) bool {
	return v.session.hasKey(r.Header.Get(KeyHeader)) || v.session.hasKey(r.PostFormValue(KeyField))
}

type visitKey struct{}

func visitOf(r *http.Request) (visit, bool) {
	v, ok := r.Context().Value(visitKey{}).(visit)
	return v, ok
}

// Person returns who is signed in, for a request that has passed Protect.
// The request's context ends with the session, and when the person's role changes.
func Person(r *http.Request) (people.Person, bool) {
	v, ok := visitOf(r)
	return v.person, ok
}

// Since returns when the request's person signed in, or the zero time if that is not known.
func Since(r *http.Request) time.Time {
	if v, ok := visitOf(r); ok && v.session.Started.Unix() > 0 {
		return v.session.Started
	}
	return time.Time{}
}

func (g *Gate) identify(find func(*Gate, *http.Request) (visit, bool), next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if v, ok := find(g, r); ok {
			ctx, cancel := context.WithCancel(context.WithValue(r.Context(), visitKey{}, v))
			defer cancel()
			defer context.AfterFunc(v.session.live, cancel)()
			defer context.AfterFunc(v.standing, cancel)()
			r = r.WithContext(ctx)
		}
		next.ServeHTTP(w, r)
	})
}

func bearerSession(g *Gate, r *http.Request) (visit, bool) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return visit{}, false
	}
	return g.sessions.find(inTerminal, token)
}

// cookieSession looks at every cookie of the name, since a page on another port can plant one beside the real one.
// One that is no session is ignored, and with two sessions nobody is signed in.
func cookieSession(g *Gate, r *http.Request) (found visit, ok bool) {
	for _, cookie := range r.CookiesNamed(g.cookieName(sessionCookie)) {
		if v, live := g.sessions.find(inBrowser, cookie.Value+g.place(r)); live {
			if ok && v.session != found.session {
				return visit{}, false
			}
			found, ok = v, true
		}
	}
	return found, ok
}

// place is what a cookie is tied to where other servers of the host can be sent it, which is without TLS and on
// loopback: the address that it was given to, and on this machine the user. An agent's container has another address.
func (g *Gate) place(r *http.Request) string {
	if g.secure() && !origin.IsLoopback(g.URL.Hostname()) {
		return "\n"
	}
	if host, _, _ := net.SplitHostPort(r.RemoteAddr); !origin.IsLoopback(host) {
		return "\n" + host
	}
	client, _ := netip.ParseAddrPort(r.RemoteAddr)
	server, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	switch user, known := peer.User(client, server.AddrPort()); {
	case !known:
		return "\nsome user"
	case user != os.Geteuid():
		return fmt.Sprint("\nuser ", user)
	}
	return "\n"
}

const (
	sessionCookie = "procura"
	browserCookie = "procura_browser"
)

// cookieName holds the port, so that two brokers on one host do not sign each other out.
// Under https the prefix keeps sibling domains and plain pages from setting it.
func (g *Gate) cookieName(name string) string {
	if g.secure() {
		name = "__Host-" + name
	}
	return name + "_" + portOf(g.URL.Scheme, g.URL)
}

// setCookie is Lax, so that a grant link opens signed in from a chat. A negative life removes the cookie.
func (g *Gate) setCookie(w http.ResponseWriter, name, value string, life time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: g.cookieName(name), Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, Secure: g.secure(), SameSite: http.SameSiteLaxMode,
	})
}

// signIn starts a browser's session in place of any that it has, and answers with the page that stores the key and moves on.
func (g *Gate) signIn(w http.ResponseWriter, r *http.Request, person, way string, life time.Duration, next string) {
	if err := g.record(person, "signin", "", map[string]string{"by": way}); err != nil {
		g.fail(w, r, err)
		return
	}
	token, key, err := g.sessions.start(r.Context(), inBrowser, person, g.place(r), life)
	if err == nil {
		err = g.endOwnSession(r)
	}
	if err != nil {
		g.fail(w, r, err)
		return
	}
	g.setCookie(w, sessionCookie, token.Reveal(), life)
	g.show(w, r, signedIn, content{Key: key.Reveal(), Next: next})
}

func (g *Gate) endOwnSession(r *http.Request) error {
	v, _ := visitOf(r)
	return g.sessions.end(r.Context(), func(s *session) bool { return s == v.session })
}

// leave ends the request's session first, so that a log that cannot be written keeps nobody signed in.
// Without a session it may repeat an attempt that has ended one in memory alone, and succeeds once that is stored.
func (g *Gate) leave(r *http.Request) error {
	v, signedIn := visitOf(r)
	if !signedIn {
		return g.DB.Settle()
	}
	return errors.Join(g.endOwnSession(r), g.record(v.person.ID, "signout", "", map[string]string{"of": v.session.Kind}))
}

// signOut leaves the cookie after a failure, since a restart could bring its session back and nobody could then end it.
func (g *Gate) signOut(w http.ResponseWriter, r *http.Request) {
	v, signedIn := visitOf(r)
	if signedIn && !v.sendsKey(r) {
		g.explain(w, r, keyMissing)
		return
	}
	switch err := g.leave(r); {
	case err != nil:
		g.Logger.Error("cannot sign out", "error", err)
		g.show(w, r, signOutFailed, content{SignOutAgain: true})
	case signedIn:
		g.setCookie(w, sessionCookie, "", -time.Second)
		g.explain(w, r, signedOut)
	default:
		g.explain(w, r, notSignedIn)
	}
}
