package aap

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// MaxTokenSize is the length in bytes of the longest token or proof.
const MaxTokenSize = 16 << 10

const (
	typeAccessToken = "at+jwt"
	typeProof       = "dpop+jwt"
)

type header struct {
	Algorithm string          `json:"alg"`
	Type      string          `json:"typ,omitzero"`
	KeyID     string          `json:"kid,omitzero"`
	Key       json.RawMessage `json:"jwk,omitzero"` // read only in proofs
	Critical  json.RawMessage `json:"crit,omitzero"`
	Encoded   json.RawMessage `json:"b64,omitzero"`
}

// is compares media types, which have no case and may leave out "application/".
func (h *header) is(typ string) bool {
	return strings.TrimPrefix(strings.ToLower(h.Type), "application/") == typ
}

// jwt is a token or proof whose signature is not checked yet.
type jwt struct {
	header
	raw     string
	payload []byte
}

// Inspect returns the header and payload of a JWT without verifying anything. It is for display.
func Inspect(token string) (header, payload []byte, err error) {
	parts := strings.SplitN(token, ".", 4)
	if len(parts) != 3 || strings.ContainsAny(token, "\r\n") {
		return nil, nil, errors.New("a JWT is one line of three parts, joined by dots")
	}
	var decoded [3][]byte
	for i, part := range parts {
		if decoded[i], err = base64.RawURLEncoding.Strict().DecodeString(part); err != nil {
			return nil, nil, fmt.Errorf("part %d of the JWT is not base64url", i+1)
		}
	}
	return decoded[0], decoded[1], nil
}

func parseJWT(raw string) (*jwt, error) {
	head, payload, err := Inspect(raw)
	if err != nil {
		return nil, err
	}
	j := &jwt{raw: raw, payload: payload}
	if err := decode(head, &j.header); err != nil {
		return nil, fmt.Errorf("header: %w", err)
	}
	if j.Critical != nil || j.Encoded != nil {
		return nil, errors.New("the headers crit and b64 are not supported")
	}
	if j.Algorithm != ES256 && j.Algorithm != RS256 && j.Algorithm != EdDSA {
		return nil, errors.New("alg must be ES256, RS256 or EdDSA")
	}
	return j, nil
}

// signedBy lets the key choose the algorithm, never the header.
func (j *jwt) signedBy(key crypto.PublicKey) bool {
	if algorithmOf(key) != j.Algorithm {
		return false
	}
	// go-jose would parse the token, and any key in its header, a second time.
	dot := strings.LastIndexByte(j.raw, '.')
	signature, err := base64.RawURLEncoding.DecodeString(j.raw[dot+1:])
	if err != nil {
		return false
	}
	message := []byte(j.raw[:dot])
	digest := sha256.Sum256(message)
	switch key := key.(type) {
	case *ecdsa.PublicKey:
		return len(signature) == 64 && ecdsa.Verify(key, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:]))
	case *rsa.PublicKey:
		return rsa.VerifyPKCS1v15(key, crypto.SHA256, digest[:], signature) == nil
	case ed25519.PublicKey:
		return ed25519.Verify(key, message, signature)
	}
	return false
}

// fingerprint is the form of ath and x5t#S256.
func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return base64.RawURLEncoding.EncodeToString(sum[:])
}
