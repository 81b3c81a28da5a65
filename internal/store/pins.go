package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/procura-broker/procura/internal/connector"
)

// PinKey names one definition of a source, such as a tool of an MCP server.
type PinKey struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// Pin is a definition that a person has approved, one that waits for that, or both.
type Pin struct {
	Source string `json:"source"`
	PinKey
	// Approved and Offered are canonical JSON, or empty.
	Approved   string           `json:"approved,omitempty"`
	Effect     connector.Effect `json:"effect,omitempty"`
	ApprovedBy string           `json:"approved_by,omitempty"`
	ApprovedAt time.Time        `json:"approved_at,omitzero"`
	Offered    string           `json:"offered,omitempty"`
	// Suggested is the effect that the offered definition claims.
	Suggested connector.Effect `json:"suggested,omitempty"`
	OfferedTo string           `json:"offered_to,omitempty"`
	// Declined is true when a person has seen the offer and left it withheld.
	Declined bool `json:"declined,omitempty"`
}

// Pins returns the pins of all sources.
func (s *Store) Pins(ctx context.Context) ([]Pin, error) {
	return collect(ctx, s.db, scanJSON[Pin], `SELECT pin FROM pins ORDER BY source, kind, name`)
}

// PinsOf returns the pins of one source.
func (s *Store) PinsOf(ctx context.Context, source string) ([]Pin, error) {
	return pinsOf(ctx, s.db, source)
}

func pinsOf(ctx context.Context, q querier, source string) ([]Pin, error) {
	return collect(ctx, q, scanJSON[Pin], `SELECT pin FROM pins WHERE source = $1`, source)
}

// ChangePins lets change see a source's pins and stores those that it returns, in one step that no other
// change of the source overlaps. A pin with no definition left is deleted.
func (s *Store) ChangePins(ctx context.Context, source string, change func(current []Pin) ([]Pin, error)) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `INSERT INTO pin_sources (source) VALUES ($1) ON CONFLICT (source) DO UPDATE SET source = $1`, source); err != nil {
			return err
		}
		current, err := pinsOf(ctx, tx, source)
		if err != nil {
			return err
		}
		changed, err := change(current)
		if err != nil {
			return err
		}
		kept, emptied := map[PinKey]Pin{}, map[PinKey]Pin{}
		for _, p := range changed {
			if p.Approved == "" && p.Offered == "" {
				emptied[p.PinKey] = p
			} else {
				kept[p.PinKey] = p
			}
		}
		if err := execEach(ctx, tx, `DELETE FROM pins WHERE source = $1 AND kind = $2 AND name = $3`, emptied,
			func(key PinKey, _ Pin) []any { return []any{source, key.Kind, key.Name} }); err != nil {
			return err
		}
		return execEach(ctx, tx, `INSERT INTO pins (source, kind, name, pin) VALUES ($1, $2, $3, $4) ON CONFLICT (source, kind, name) DO UPDATE SET pin = $4`, kept,
			func(key PinKey, p Pin) []any { return []any{source, key.Kind, key.Name, asJSON(&p)} })
	})
}
