package store

import (
	"context"
	"database/sql"
	"time"
)

// EachUnannounced visits the pending requests that a channel has not dealt with, oldest first.
// It holds a page of them at a time.
func (s *Store) EachUnannounced(ctx context.Context, channel string, now time.Time, visit func(Request)) error {
	const pageSize = 256
	var created int64
	for id := ""; ; {
		page, err := queryRequests(ctx, s.db, `SELECT `+requestColumns+` FROM requests
			WHERE state = 'pending' AND expires > $1 AND (created > $2 OR created = $2 AND id > $3)
			AND NOT EXISTS (SELECT 1 FROM announcements WHERE request = requests.id AND channel = $4)
			ORDER BY created, id LIMIT $5`, now.UnixMilli(), created, id, channel, pageSize)
		for _, r := range page {
			visit(r)
			created, id = r.Created.UnixMilli(), r.ID
		}
		if len(page) < pageSize {
			return err
		}
	}
}

// MarkAnnounced notes that a channel has delivered, or refused for good, a message about requests.
func (s *Store) MarkAnnounced(ctx context.Context, channel string, ids []string, refused bool) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		for _, id := range ids {
			if _, err := tx.ExecContext(ctx, `INSERT INTO announcements (request, channel, refused)
				SELECT id, $2, $3 FROM requests WHERE id = $1 ON CONFLICT DO NOTHING`, id, channel, refused); err != nil {
				return err
			}
		}
		return nil
	})
}

// ForgetRefusals makes the requests that a channel has refused unannounced again.
func (s *Store) ForgetRefusals(ctx context.Context, channel string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM announcements WHERE channel = $1 AND refused`, channel)
	return err
}
