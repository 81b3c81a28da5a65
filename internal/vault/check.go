package vault

import (
	"context"

	"github.com/procura-broker/procura/internal/secret"
)

// Check returns an error unless the database has its record of the keys, and those in memory open what they seal.
func (v *Vault) Check(ctx context.Context) error {
	if _, err := v.read(ctx); err != nil {
		return err
	}
	const name = "check"
	_, err := v.Unseal(Installation, name, v.Seal(Installation, name, secret.New(name)))
	return err
}
