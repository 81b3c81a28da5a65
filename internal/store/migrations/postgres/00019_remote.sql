-- +goose Up
-- A replica that has a remote run's launcher on the line counts its beats up.
CREATE TABLE run_leases (
    run   TEXT PRIMARY KEY,
    beats BIGINT NOT NULL
);

CREATE TABLE job_sessions (
    hash    BYTEA PRIMARY KEY,
    details TEXT NOT NULL,
    expires BIGINT NOT NULL
);

CREATE INDEX job_sessions_by_expiry ON job_sessions (expires);
