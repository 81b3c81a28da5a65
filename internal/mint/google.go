package mint

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/secret"
)

// googleTokenURL is fixed: a key file could name any other.
const googleTokenURL = "https://oauth2.googleapis.com/token"

// ServiceAccount mints Google's access tokens.
type ServiceAccount struct {
	// Subject is the person whom the account acts as, by domain-wide delegation.
	Subject string `json:"subject,omitempty"`
	// Scopes replace those that each call needs.
	Scopes []string `json:"scopes,omitempty"`
	// Project is taken from the key.
	Project string `json:"project,omitempty"`
}

type googleKey struct {
	Type     string           `json:"type"`
	Project  string           `json:"project_id"`
	KeyID    string           `json:"private_key_id"`
	Key      oauthflow.Secret `json:"private_key"`
	Email    string           `json:"client_email"`
	ClientID string           `json:"client_id"`
	TokenURL string           `json:"token_uri"`
}

const googleKeyType = "service_account"

func parseGoogleKey(text secret.Value) (key googleKey, _ error) {
	if json.Unmarshal([]byte(charset.Decode(text.Reveal())), &key) != nil || key.Type != googleKeyType || key.Email == "" {
		return key, errors.New("the key is not the JSON key file of a Google service account")
	}
	return key, nil
}

func (*ServiceAccount) kind() string { return KindServiceAccount }

func (s *ServiceAccount) check(service *connector.Connector, text secret.Value) error {
	if service.Builtin() && (service.OAuth == nil || service.OAuth.Provider != "google") {
		return errors.New("a service account serves the connectors named google-*, or your own")
	}
	key, err := parseGoogleKey(text)
	if s.Project = key.Project; err == nil {
		_, err = parseRSA(key.Key.Value)
	}
	return err
}

func (s *ServiceAccount) narrow(use Use) string {
	if len(s.Scopes) > 0 {
		return strings.Join(s.Scopes, " ")
	}
	return strings.Join(use.Service.FewestScopes(use.Permissions), " ")
}

func (s *ServiceAccount) mint(ctx context.Context, send oauthflow.Send, text secret.Value, use Use) (Token, error) {
	scopes := s.narrow(use)
	if scopes == "" {
		return Token{}, Unfit("no scope is known for this call; the service account can be connected with --scope")
	}
	key, err := parseGoogleKey(text)
	if err != nil {
		return Token{}, err
	}
	assertion, err := claims{Issuer: key.Email, Subject: s.Subject, Audience: googleTokenURL, Scope: scopes}.sign(key.Key.Value, key.KeyID)
	if err != nil {
		return Token{}, err
	}
	form := url.Values{"grant_type": {"urn:ietf:params:oauth:grant-type:jwt-bearer"}, "assertion": {assertion.Reveal()}}
	return lasting(send.ServiceToken(ctx, googleTokenURL, oauthflow.Client{}, "", form))
}

// PlaceholderKey makes a key file that Google's SDKs accept and that opens nothing.
func (s *ServiceAccount) PlaceholderKey() ([]byte, error) {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		return nil, err
	}
	der, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return nil, err
	}
	text := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})
	return json.Marshal(googleKey{
		Type: googleKeyType, Project: s.Project, KeyID: secret.Marker, Key: oauthflow.Secret{Value: secret.New(string(text))},
		Email: "placeholder@procura.invalid", ClientID: "0", TokenURL: googleTokenURL,
	})
}

// IsGoogleTokenURL reports whether Google's SDKs redeem their assertions at a URL.
func IsGoogleTokenURL(url string) bool {
	return url == googleTokenURL || url == "https://www.googleapis.com/oauth2/v4/token"
}
