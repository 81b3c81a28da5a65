-- +goose Up
-- A broker on SQLite is alone, and leaves these tables empty.
CREATE TABLE replicas (
    id      TEXT PRIMARY KEY,
    details TEXT NOT NULL
);

-- Which replicas use each run that is not stored.
CREATE TABLE run_holders (
    run     TEXT NOT NULL,
    replica TEXT NOT NULL,
    details TEXT NOT NULL,
    PRIMARY KEY (run, replica)
);
