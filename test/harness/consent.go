package harness

import (
	"crypto/tls"
	"crypto/x509"
	"html"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Visitor is a person at the broker's pages, without a browser. It follows redirects only within the broker.
type Visitor struct {
	// URL is the broker's, and the issuer of its tokens.
	URL string
	// Language is sent as Accept-Language.
	Language string

	t      testing.TB
	client *http.Client
	key    string
}

// Page is a reply, and the URL that gave it.
type Page struct {
	Reply
	URL string
}

// Stranger returns a visitor who is not signed in. It starts the broker.
func (w *World) Stranger() *Visitor {
	w.T.Helper()
	w.Procura("runs", "--local")
	authority, err := os.ReadFile(w.CAFile())
	Must(w.T, err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(authority)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}
	w.T.Cleanup(transport.CloseIdleConnections)
	jar, _ := cookiejar.New(nil)
	v := &Visitor{URL: w.Status().URL, t: w.T}
	v.client = &http.Client{Transport: transport, Jar: jar, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if !strings.HasPrefix(next.URL.String(), v.URL+"/") || len(via) > 10 {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	return v
}

// Another returns a visitor of the same broker who is not signed in.
func (v *Visitor) Another() *Visitor {
	client := *v.client
	client.Jar, _ = cookiejar.New(nil)
	return &Visitor{URL: v.URL, t: v.t, client: &client}
}

// Owner returns a visitor who has signed in with the link of `procura ui`.
func (w *World) Owner() *Visitor {
	w.T.Helper()
	v := w.Stranger()
	v.SignIn(w.Procura("ui", "--print", "--local").Stdout)
	return v
}

// SignIn follows a link of `procura ui --print`.
func (v *Visitor) SignIn(link string) {
	v.t.Helper()
	_, code, _ := strings.Cut(strings.TrimSpace(link), "#code=")
	v.Post("/signin/link", url.Values{"code": {code}}).Expect(v.t, http.StatusOK)
}

// Get opens a URL, or a path of the broker. Headers are written "Name: value".
func (v *Visitor) Get(address string, headers ...string) Page {
	v.t.Helper()
	return v.send(http.MethodGet, address, "", headers)
}

// Post sends a form as one of the broker's own pages would, unless headers say otherwise.
func (v *Visitor) Post(address string, form url.Values, headers ...string) Page {
	v.t.Helper()
	own := []string{"Content-Type: application/x-www-form-urlencoded", "Sec-Fetch-Site: same-origin", "Procura-Key: " + v.key}
	return v.send(http.MethodPost, address, form.Encode(), append(own, headers...))
}

func (v *Visitor) send(method, address, body string, headers []string) Page {
	v.t.Helper()
	if strings.HasPrefix(address, "/") {
		address = v.URL + address
	}
	r, err := http.NewRequestWithContext(v.t.Context(), method, address, strings.NewReader(body))
	Must(v.t, err)
	r.Header.Set("Accept-Language", v.Language)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	response, err := v.client.Do(r)
	Must(v.t, err)
	page := Page{Read(response, nil), response.Request.URL.String()}
	if match := regexp.MustCompile(`data-key="(\w+)"`).FindStringSubmatch(page.Body); match != nil {
		v.key = match[1]
	}
	return page
}

// Expect ends the test unless the page has a status and shows some texts.
func (p Page) Expect(t testing.TB, status int, texts ...string) Page {
	t.Helper()
	shown := p.Text()
	if p.Status != status || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(shown, text) }) {
		t.Fatalf("%s: want status %d and %q; got %d %s\n%s", p.URL, status, texts, p.Status, p.Header.Get("Location"), shown)
	}
	return p
}

// Text is what the page shows.
func (p Page) Text() string {
	return html.UnescapeString(strings.Join(strings.Fields(regexp.MustCompile(`(?s)<.*?>`).ReplaceAllString(p.Body, "")), " "))
}

// Ticked returns the form that Allow sends from a consent page. Each named action has its tick box changed.
func (p Page) Ticked(toggle ...string) url.Values {
	form := url.Values{"answer": {"allow"}}
	for _, box := range regexp.MustCompile(`name="give" value="((\S+) [^"]*)"( checked)?`).FindAllStringSubmatch(p.Body, -1) {
		if (box[3] != "") != slices.Contains(toggle, box[2]) {
			form.Add("give", box[1])
		}
	}
	return form
}

// Authorize opens an authorization URL, allows what is ticked with the named actions toggled, and returns the URL that
// the browser would be sent to. That is not fetched. It holds code or error, with state and iss.
func (v *Visitor) Authorize(address string, toggle ...string) *url.URL {
	v.t.Helper()
	page := v.Get(address)
	if page.Status == http.StatusOK {
		form := page.Ticked(toggle...)
		if !strings.Contains(page.Body, `value="allow"`) {
			form.Set("answer", "deny")
		}
		page = v.Post(page.URL, form)
	}
	if page.Status == http.StatusOK && strings.Contains(page.Body, `value="continue"`) {
		page = v.Post(page.URL, url.Values{"answer": {"continue"}})
	}
	back, err := url.Parse(page.Expect(v.t, http.StatusSeeOther).Header.Get("Location"))
	Must(v.t, err)
	return back
}

// ConfirmDevice types a device's code, and allows what is ticked with the named actions toggled.
func (v *Visitor) ConfirmDevice(userCode string, toggle ...string) {
	v.t.Helper()
	page := v.Post("/device", url.Values{"user_code": {userCode}}).Expect(v.t, http.StatusOK)
	if page = v.Post(page.URL, page.Ticked(toggle...)).Expect(v.t, http.StatusOK); strings.Contains(page.Body, `value="allow"`) {
		v.t.Fatalf("the device was not allowed: %s", page.Text())
	}
}
