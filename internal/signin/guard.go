package signin

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/origin"
)

const maxForm = 1 << 20

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
		"form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	"X-Frame-Options":              "DENY",
	"X-Content-Type-Options":       "nosniff",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Cache-Control":                "no-store",
	// With no-referrer, a browser would send "Origin: null" with the dashboard's own forms.
	"Referrer-Policy": "same-origin",
}

// LetFormsLeave lets the page's forms lead to another site. A browser holds every redirect that follows a post to
// form-action, and those that an OAuth client adds cannot be listed.
func LetFormsLeave(w http.ResponseWriter) {
	const name = "Content-Security-Policy"
	w.Header().Set(name, strings.Replace(securityHeaders[name], "form-action 'self'; ", "", 1))
}

// guard refuses what no request may do, whoever sends it.
func (g *Gate) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range securityHeaders {
			w.Header().Set(name, value)
		}
		switch {
		case !g.isOwnHost(r.Host):
			http.Error(w, "This broker does not answer to that host name. Use the address that `procura status` shows, or set public_url in procura.yaml.",
				http.StatusMisdirectedRequest)
		case isEmbedded(r):
			http.Error(w, "Other pages may link to Procura, but not frame it or call it.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOwnHost keeps out a site whose name has been pointed at this machine. A broker on loopback takes
// any spelling of it and any port, since an SSH tunnel or a container's published port may change both.
func (g *Gate) isOwnHost(header string) bool {
	asked := url.URL{Host: header}
	if origin.IsLoopback(g.URL.Hostname()) {
		return origin.IsLoopback(asked.Hostname())
	}
	return strings.EqualFold(asked.Hostname(), g.URL.Hostname()) && portOf(g.URL.Scheme, &asked) == portOf(g.URL.Scheme, g.URL)
}

func portOf(scheme string, u *url.URL) string {
	switch {
	case u.Port() != "":
		return u.Port()
	case scheme == "https":
		return "443"
	}
	return "80"
}

// isEmbedded reports whether the browser says that the request is for a frame, or for a part of another origin's page.
func isEmbedded(r *http.Request) bool {
	site, destination := r.Header.Get("Sec-Fetch-Site"), r.Header.Get("Sec-Fetch-Dest")
	switch destination {
	case "iframe", "frame", "fencedframe", "embed", "object":
		return true
	}
	return (site == "cross-site" || site == "same-site") && destination != "document"
}

func isChange(r *http.Request) bool { return r.Method != http.MethodGet && r.Method != http.MethodHead }

// sameOriginChanges lets a change through only if the browser says that one of this origin's pages made it.
func (g *Gate) sameOriginChanges(next http.Handler) http.Handler {
	var protection http.CrossOriginProtection
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The standard library passes a request that does not say, and every OPTIONS.
		says := r.Header.Get("Sec-Fetch-Site") != "" || r.Header.Get("Origin") != ""
		if isChange(r) && (!says || r.Method == http.MethodOptions || protection.Check(r) != nil) {
			g.explain(w, r, crossOrigin)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, maxForm)
		next.ServeHTTP(w, r)
	})
}

// withKey lets a change through only with a session and its key.
func (g *Gate) withKey(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch v, signedIn := visitOf(r); {
		case !isChange(r):
			next.ServeHTTP(w, r)
		case !signedIn:
			g.explain(w, r, notSignedIn)
		case !v.sendsKey(r):
			g.explain(w, r, keyMissing)
		default:
			r.Form.Del(KeyField)
			r.PostForm.Del(KeyField)
			next.ServeHTTP(w, r)
		}
	})
}
