package authserver

import (
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/meter"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
)

const (
	// maxAuthorization leaves room for other headers in a request's head.
	maxAuthorization = 56 << 10
	maxState         = 4096
	maxHint          = 512
)

// Authorize takes a GET of the authorization endpoint, and returns where the browser goes next: to the request's page,
// or to the client with an error. Its own error is for the person, since the client's address cannot be trusted with it.
func (s *Server) Authorize(r *http.Request, signedIn bool) (next string, err error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	switch {
	case err != nil:
		return "", problem.Invalid.Errorf("the query is not form-encoded")
	case len(query["client_id"]) != 1 || len(query["redirect_uri"]) > 1:
		return "", problem.Invalid.Errorf("send one client_id, and at most one redirect_uri")
	case len(query.Get("state")) > maxState || !utf8.ValidString(query.Get("state")):
		return "", problem.Invalid.Errorf("state must be text of up to %d bytes", maxState)
	}
	request := consent.Request{
		Client: query.Get("client_id"),
		Return: &consent.Return{Asked: query.Get("redirect_uri"), State: query.Get("state"), Challenge: query.Get("code_challenge")},
	}
	errors.As(s.readAuthorization(query, &request), &request.Fault)

	// A stranger must not make the broker fetch a document, so such a request waits for a sign-in unchecked.
	client, known := s.Clients.Known(request.Client)
	if signedIn || !known && !strings.HasPrefix(request.Client, "https://") {
		if client, err = s.Clients.Find(r.Context(), request.Client); err != nil {
			return "", err
		}
	}
	if client != nil {
		if _, err := request.Check(client, s.Resources); err != nil {
			return "", err
		}
	}
	// Anyone can register a site, so before a sign-in only a declared one is redirected to (RFC 9700, 4.11.2).
	trusted := client != nil && (signedIn || client.Kind == oauthclient.Declared || client.LocalOnly())
	if request.Fault != nil && trusted {
		return request.Return.Refusal(s.Issuer, request.Fault), nil
	}
	id, err := s.Consents.Begin(r.Context(), request, sourceOf(r, client))
	if refusal, ok := errors.AsType[*consent.Error](err); ok && trusted {
		return request.Return.Refusal(s.Issuer, refusal), nil
	}
	return s.Issuer + consent.PagePath + id, err
}

// sourceOf is what the waiting requests are counted for. Anyone can make up clients, so only a declared one has a count of its own.
func sourceOf(r *http.Request, client *oauthclient.Client) string {
	if client == nil || client.Kind != oauthclient.Declared {
		return meter.Peer(r)
	}
	return meter.Peer(r) + " " + client.ID
}

func (s *Server) readAuthorization(query url.Values, request *consent.Request) (err error) {
	if err := checkSingle(query); err != nil {
		repeated := refusalOf(err)
		return consent.Refuse(repeated.Code, "%s", repeated.Description)
	}
	request.KeyThumbprint = query.Get("dpop_jkt")
	switch {
	case query.Get("request") != "":
		return consent.Refuse("request_not_supported", "send the parameters in the query")
	case query.Get("request_uri") != "":
		return consent.Refuse("request_uri_not_supported", "send the parameters in the query")
	case query.Get("response_type") == "":
		return consent.Refuse("invalid_request", "send response_type=code")
	case query.Get("response_type") != "code":
		return consent.Refuse("unsupported_response_type", "the only response_type is code")
	case cmp.Or(query.Get("response_mode"), "query") != "query":
		return consent.Refuse("invalid_request", "the only response_mode is query")
	case query.Get("code_challenge_method") != "S256" || !isDigest(request.Return.Challenge):
		return consent.Refuse("invalid_request", "PKCE is required: send code_challenge_method=S256, and a code_challenge of 43 base64url characters")
	case request.KeyThumbprint != "" && !isDigest(request.KeyThumbprint):
		return consent.Refuse("invalid_request", "dpop_jkt must be a key's SHA-256 thumbprint, in base64url")
	}
	if request.Wish, err = consent.ParseWish(query); err != nil {
		return err
	}
	return s.readOpenID(query, request)
}

func isDigest(text string) bool {
	digest, err := base64.RawURLEncoding.Strict().DecodeString(text)
	return err == nil && len(digest) == 32 && len(text) == 43
}

func (s *Server) readOpenID(query url.Values, request *consent.Request) error {
	if len(query.Get("nonce")) > maxHint || len(query.Get("login_hint")) > maxHint {
		return consent.Refuse("invalid_request", "nonce and login_hint take up to %d bytes each", maxHint)
	}
	request.Nonce, request.LoginHint = query.Get("nonce"), query.Get("login_hint")
	if text := query.Get("max_age"); text != "" {
		seconds, err := strconv.ParseUint(text, 10, 32)
		if err != nil {
			return consent.Refuse("invalid_request", "max_age must be a number of seconds")
		}
		request.SignedInAfter = s.Now().Add(-time.Duration(seconds) * time.Second)
	}
	prompts := strings.Fields(query.Get("prompt"))
	for _, prompt := range prompts {
		switch {
		case prompt == "none" && len(prompts) == 1:
			request.Silent = true
		case prompt == "login":
			request.SignedInAfter = s.Now()
		case slices.Contains([]string{"consent", "select_account"}, prompt):
			request.Confirm = true
		default:
			return consent.Refuse("invalid_request", "prompt is none alone, or any of login, consent and select_account")
		}
	}
	if hint := query.Get("id_token_hint"); hint != "" {
		person, err := s.Tokens.IDTokenSubject(secret.New(hint), request.Client)
		if err != nil {
			return consent.Refuse("invalid_request", "id_token_hint is not an ID token that this broker gave to this client")
		}
		request.Subject = person
	}
	return nil
}

// authorizeByPost turns a POST into a GET, with which a browser sends the session's cookie from any site.
func (s *Server) authorizeByPost(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxAuthorization))
	form, malformed := url.ParseQuery(string(body))
	if err != nil || malformed != nil || r.URL.RawQuery != "" {
		http.Error(w, "Post a form of up to 56 KiB, with nothing in the query.", http.StatusBadRequest)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, s.Issuer+AuthorizePath+"?"+form.Encode(), http.StatusSeeOther)
}
