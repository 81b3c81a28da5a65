-- +goose Up
-- A broker on SQLite is alone, and leaves this table empty.
CREATE TABLE replicas (
    id      TEXT PRIMARY KEY,
    details TEXT NOT NULL
);
