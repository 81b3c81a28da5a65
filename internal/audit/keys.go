package audit

import (
	"bytes"
	"crypto/hkdf"
	"crypto/sha256"
	"fmt"

	"golang.org/x/mod/sumdb/note"

	"github.com/procura-broker/procura/internal/secret"
)

const keyBytes = 32

type keys struct {
	seal, bareMAC secret.Value
	journal       secret.Value
	signer        note.Signer
	verifier      note.Verifier
	public        string
}

func deriveKeys(key secret.Value) (*keys, error) {
	raw := []byte(key.Reveal())
	if len(raw) != keyBytes {
		return nil, fmt.Errorf("its key has %d bytes and needs %d", len(raw), keyBytes)
	}
	derived, err := hkdf.Key(sha256.New, raw, nil, "procura audit v1: row MAC, checkpoint signature", 4*keyBytes)
	if err != nil {
		return nil, err
	}
	// GenerateKey takes its Ed25519 seed from the reader.
	private, public, err := note.GenerateKey(bytes.NewReader(derived[keyBytes:2*keyBytes]), origin)
	if err != nil {
		return nil, err
	}
	part := func(n int) secret.Value { return secret.New(string(derived[n*keyBytes:][:keyBytes])) }
	k := &keys{bareMAC: part(0), seal: part(2), journal: part(3), public: public}
	if k.signer, err = note.NewSigner(private); err != nil {
		return nil, err
	}
	k.verifier, err = note.NewVerifier(public)
	return k, err
}

// PublicKey returns the key that checks the log's checkpoints and exports.
func (l *Log) PublicKey() string { return l.keys.public }
