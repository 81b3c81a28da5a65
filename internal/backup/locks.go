package backup

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"filippo.io/age"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/vault"
)

const (
	masterStanza     = "procura-master-key"
	passphraseStanza = "scrypt"
	// workFactor has scrypt use 128 MiB.
	workFactor = 17
)

// locks wraps the file's key for the master key, and for a passphrase if there is one.
type locks struct {
	vault      *vault.Vault
	passphrase secret.Value
}

// Wrap implements age.Recipient.
func (l locks) Wrap(fileKey []byte) ([]*age.Stanza, error) {
	envelope, err := l.vault.Envelope(secret.New(string(fileKey)))
	stanzas := []*age.Stanza{{Type: masterStanza, Body: envelope}}
	if err != nil || l.passphrase.IsZero() {
		return stanzas, err
	}
	recipient, err := age.NewScryptRecipient(l.passphrase.Reveal())
	if err != nil {
		return nil, err
	}
	recipient.SetWorkFactor(workFactor)
	more, err := recipient.Wrap(fileKey)
	return append(stanzas, more...), err
}

// opener tries the master key, and then a passphrase.
type opener struct {
	ctx  context.Context
	keys vault.Keys
	// passphrase returns zero if nobody can give one.
	passphrase func() (secret.Value, error)
	// refusal is why neither did, in a file that may well be whole.
	refusal error
}

// Unwrap implements age.Identity.
func (o *opener) Unwrap(stanzas []*age.Stanza) ([]byte, error) {
	if len(stanzas) == 0 || stanzas[0].Type != masterStanza {
		return nil, errDamaged
	}
	key, err := o.keys.OpenEnvelope(o.ctx, stanzas[0].Body)
	if err == nil || errors.Is(err, vault.ErrBadEnvelope) {
		return []byte(key.Reveal()), err
	}
	i := slices.IndexFunc(stanzas, func(s *age.Stanza) bool { return s.Type == passphraseStanza })
	if i < 0 {
		o.refusal = fmt.Errorf("this backup has no passphrase, and only the master key of its day opens it: %w", err)
		return nil, o.refusal
	}
	var fileKey []byte
	fileKey, o.refusal = o.withPassphrase(stanzas[i], err)
	return fileKey, o.refusal
}

func (o *opener) withPassphrase(stanza *age.Stanza, withMaster error) ([]byte, error) {
	passphrase, err := o.passphrase()
	if err != nil {
		return nil, err
	}
	identity, err := age.NewScryptIdentity(passphrase.Reveal())
	if err != nil {
		return nil, fmt.Errorf("give this backup's passphrase with --passphrase-file, or its master key: %w", withMaster)
	}
	identity.SetMaxWorkFactor(workFactor + 3)
	key, err := identity.Unwrap([]*age.Stanza{stanza})
	if err != nil {
		return nil, errors.New("the passphrase is wrong, or the backup has been changed. Nothing was changed")
	}
	return key, nil
}
