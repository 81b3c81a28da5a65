-- +goose Up
-- A copy of the checkpoint that each replica keeps outside the database. One broker on SQLite stores none.
CREATE TABLE audit_checkpoints (
    keeper    TEXT PRIMARY KEY,
    audit_row INTEGER NOT NULL,
    note      TEXT NOT NULL
) STRICT;

-- Signed statements of how far the log has been pruned, and delivered to a collector.
CREATE TABLE audit_marks (
    name      TEXT PRIMARY KEY,
    audit_row INTEGER NOT NULL,
    note      TEXT NOT NULL
) STRICT;
