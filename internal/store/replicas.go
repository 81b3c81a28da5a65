package store

import (
	"context"
	"time"
)

// Replica is one broker process of those that share a database.
type Replica struct {
	ID      string    `json:"id"`
	Host    string    `json:"host"`
	Version string    `json:"version"`
	Started time.Time `json:"started"`
	// Config is a digest of the configuration that it has in force.
	Config string `json:"config"`
	// MasterKey is the ID of the master key that it has.
	MasterKey string `json:"master_key"`
	// Address is where other replicas reach it, and Key is how they know it.
	Address string `json:"address"`
	Key     []byte `json:"key"`
	// Seal shows that a holder of the master key has listed ID and Key.
	Seal string `json:"seal"`
}

// Replicas lists the replicas by ID.
func (s *Store) Replicas(ctx context.Context) ([]Replica, error) {
	return collect(ctx, s.db, scanJSON[Replica], `SELECT details FROM replicas ORDER BY id`)
}

// PutReplica adds or changes a replica.
func (s *Store) PutReplica(ctx context.Context, r Replica) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO replicas (id, details) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET details = $2`, r.ID, asJSON(&r))
	return err
}

// DeleteReplica takes a replica off the list, if it is there.
func (s *Store) DeleteReplica(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM replicas WHERE id = $1`, id)
	return err
}
