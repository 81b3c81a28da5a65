package mint

import (
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/secret"
)

func parseRSA(text secret.Value) (*rsa.PrivateKey, error) {
	if block, _ := pem.Decode([]byte(charset.Decode(text.Reveal()))); block != nil {
		if key, err := x509.ParsePKCS1PrivateKey(block.Bytes); err == nil {
			return key, nil
		}
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if key, ok := parsed.(*rsa.PrivateKey); ok {
			return key, nil
		}
	}
	return nil, errors.New("the key is not an RSA private key in PEM, with no passphrase")
}

// claims are those of an assertion.
type claims struct {
	Issuer   string `json:"iss"`
	Subject  string `json:"sub,omitempty"`
	Audience string `json:"aud,omitempty"`
	Scope    string `json:"scope,omitempty"`
	Issued   int64  `json:"iat"`
	Expires  int64  `json:"exp"`
}

// sign dates the assertion back for a server whose clock is behind, and ends it within the ten minutes that GitHub allows.
func (c claims) sign(pemKey secret.Value, keyID string) (secret.Value, error) {
	key, err := parseRSA(pemKey)
	if err != nil {
		return secret.Value{}, err
	}
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.RS256, Key: jose.JSONWebKey{Key: key, KeyID: keyID}}, new(jose.SignerOptions).WithType("JWT"))
	if err != nil {
		return secret.Value{}, err
	}
	now := time.Now()
	c.Issued, c.Expires = now.Add(-time.Minute).Unix(), now.Add(5*time.Minute).Unix()
	text, err := jwt.Signed(signer).Claims(c).Serialize()
	return secret.New(text), err
}
