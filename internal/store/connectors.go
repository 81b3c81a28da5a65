package store

import (
	"context"

	"github.com/procura-broker/procura/internal/connector"
)

// Connectors returns the definitions that were made by command rather than in the file.
func (s *Store) Connectors(ctx context.Context) (map[string]connector.Definition, error) {
	return collectByName[connector.Definition](ctx, s.db, `SELECT name, definition FROM connectors`)
}

// PutConnector adds or replaces a definition.
func (s *Store) PutConnector(ctx context.Context, name string, d connector.Definition) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO connectors (name, definition) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET definition = $2`, name, asJSON(&d))
	return err
}

// DeleteConnector removes a definition, if it is there.
func (s *Store) DeleteConnector(ctx context.Context, name string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM connectors WHERE name = $1`, name)
	return err
}
