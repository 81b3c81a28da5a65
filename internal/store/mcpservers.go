package store

import "context"

// MCPServers returns, sealed, the servers that were added by command rather than in the file.
func (s *Store) MCPServers(ctx context.Context) (map[string][]byte, error) {
	return collectByName[[]byte](ctx, s.db, `SELECT name, definition FROM mcp_servers`)
}

// AddMCPServer fails if the name is taken.
func (s *Store) AddMCPServer(ctx context.Context, name string, sealed []byte) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO mcp_servers (name, definition) VALUES ($1, $2)`, name, asJSON(&sealed))
	return err
}

// DeleteMCPServer removes a server, if it is there.
func (s *Store) DeleteMCPServer(ctx context.Context, name string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM mcp_servers WHERE name = $1`, name)
	return err
}
