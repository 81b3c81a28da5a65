package authserver

import (
	"net/http"

	"github.com/procura-broker/procura/internal/meter"
	"github.com/procura-broker/procura/internal/oauthclient"
)

// registered is the reply to a registration: what was accepted, which may be less than was sent.
type registered struct {
	oauthclient.Description
	ID            string `json:"client_id"`
	IssuedAt      int64  `json:"client_id_issued_at"`
	Secret        string `json:"client_secret,omitempty"`
	SecretExpires *int64 `json:"client_secret_expires_at,omitempty"`
}

// register is the registration endpoint (RFC 7591).
func (s *Server) register(w http.ResponseWriter, r *http.Request) {
	made, err := s.readRegistration(w, r)
	if err != nil {
		s.fail(&call{w: w, r: r}, "client.register", err)
		return
	}
	answer := registered{Description: made.Description, ID: made.Client.ID, IssuedAt: s.Now().Unix(), Secret: made.Secret.Reveal()}
	if !made.Secret.IsZero() {
		answer.SecretExpires = new(int64) // never
	}
	writeJSON(w, http.StatusCreated, answer)
}

func (s *Server) readRegistration(w http.ResponseWriter, r *http.Request) (oauthclient.Registration, error) {
	if err := expectPost(w, r); err != nil {
		return oauthclient.Registration{}, err
	}
	if !hasType(r, "application/json") {
		return oauthclient.Registration{}, refuse("invalid_client_metadata", "the body must be application/json")
	}
	return s.Clients.Register(r.Context(), meter.Peer(r), r.Body)
}
