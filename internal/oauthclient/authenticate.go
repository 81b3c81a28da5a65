package oauthclient

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/secret"
)

// Authenticate returns the client that a request is from. The caller has parsed the form, and refused repeated
// parameters. An error that is no *Error is the broker's own fault.
func (r *Registry) Authenticate(request *http.Request) (*Client, error) {
	form := request.PostForm
	id, inBody, signed := form.Get("client_id"), form.Get("client_secret"), form.Get("client_assertion")
	user, password, isBasic := request.BasicAuth()
	switch {
	case len(request.Header["Authorization"]) > 1 || signed != "" && (inBody != "" || isBasic) || isBasic && inBody != "" && !sameCredential(password, inBody):
		return nil, invalidRequest("the client authenticates in more than one way; keep one")
	case isBasic && id != "" && !sameCredential(user, id):
		return nil, invalidRequest("client_id differs from the one in the Authorization header")
	case signed != "":
		return r.byAssertion(request, id, signed)
	case isBasic:
		return r.byBasic(request, user, password)
	}
	return r.bySecret(request, id, secret.New(strings.TrimSpace(inBody))) // curl sends a file with its newline
}

func sameCredential(inHeader, inBody string) bool {
	return inHeader == inBody || formDecoded(inHeader) == inBody
}

func formDecoded(text string) string {
	if decoded, err := url.QueryUnescape(text); err == nil {
		return decoded
	}
	return text
}

// byBasic takes credentials that are form-encoded, as RFC 6749 asks, or as they are, as curl sends them.
func (r *Registry) byBasic(request *http.Request, user, password string) (*Client, error) {
	c, err := r.bySecret(request, formDecoded(user), secret.New(formDecoded(password)))
	if err != nil && (formDecoded(user) != user || formDecoded(password) != password) {
		if c, err := r.bySecret(request, user, secret.New(password)); err == nil {
			return c, nil
		}
	}
	return c, err
}

func (r *Registry) bySecret(request *http.Request, id string, given secret.Value) (*Client, error) {
	if given.IsZero() && isDocumentURL(id) && r.ReadsDocuments() {
		if _, known := r.Known(id); !known && checkDocumentURL(id) == nil {
			return provisional(id), nil
		}
	}
	c, err := r.claimed(request.Context(), id)
	if err != nil {
		return nil, err
	}
	if given.IsZero() && c.Public() || !given.IsZero() && r.isSecretOf(c, given) {
		return c, nil
	}
	return nil, ErrNotAuthenticated
}

func (r *Registry) byAssertion(request *http.Request, id, signed string) (*Client, error) {
	kind := request.PostForm.Get("client_assertion_type")
	if kind != assertionJWT && kind != assertionSPIFFE {
		return nil, invalidRequest("client_assertion_type must be " + assertionJWT + " or " + assertionSPIFFE)
	}
	a, err := parseAssertion(signed)
	if err != nil {
		return nil, err
	}
	if id == "" || id == a.Subject {
		id = r.idOfSubject(a.Subject)
	}
	c, err := r.claimed(request.Context(), id)
	if err != nil {
		return nil, err
	}
	if kind == assertionSPIFFE && c.Method != MethodSPIFFE {
		return nil, ErrNotAuthenticated
	}
	if err := r.verify(request.Context(), c, a, request.URL.Path); err != nil {
		return nil, err
	}
	return c, nil
}

// idOfSubject lets a SPIFFE ID stand for the client that has it, if only one does.
func (r *Registry) idOfSubject(subject string) string {
	var ids []string
	for id, c := range r.settings.Load().declared {
		if c.Method == MethodSPIFFE && c.identity.claims["sub"] == subject {
			ids = append(ids, id)
		}
	}
	if len(ids) == 1 {
		return ids[0]
	}
	return subject
}
