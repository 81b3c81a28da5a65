package oauthclient

import (
	"fmt"
	"net/http"

	"github.com/procura-broker/procura/aap"
)

// Error is a refusal in OAuth's own terms, fit to show to the client.
type Error struct {
	Status      int
	Code        string
	Description string
}

func (e *Error) Error() string { return e.Description }

// ErrNotAuthenticated is the same for a client that does not exist and for a wrong proof.
var ErrNotAuthenticated = &Error{http.StatusUnauthorized, "invalid_client", "the client is unknown, or did not authenticate in the way that is set for it"}

func refuse(status int, code, format string, arguments ...any) *Error {
	return &Error{status, code, fmt.Sprintf(format, arguments...)}
}

func invalidClient(format string, arguments ...any) *Error {
	return refuse(http.StatusUnauthorized, "invalid_client", format, arguments...)
}

func invalidRequest(description string) *Error {
	return refuse(http.StatusBadRequest, "invalid_request", "%s", description)
}

func tooMany(what string) *Error {
	return refuse(http.StatusTooManyRequests, aap.CodeUnavailable, "there have been too many %s; try again in a few seconds", what)
}
