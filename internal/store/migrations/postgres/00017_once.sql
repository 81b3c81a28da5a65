-- +goose Up
-- Short-lived things, such as the steps of a sign-in, which any replica can take up.
CREATE TABLE tickets (
    kind    TEXT NOT NULL,
    name    BYTEA NOT NULL,
    value   TEXT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (kind, name)
);
CREATE INDEX tickets_by_expiry ON tickets (kind, expires);

-- The DPoP proofs that some replica has seen.
CREATE TABLE spent_proofs (
    id      TEXT PRIMARY KEY,
    expires BIGINT NOT NULL
);
CREATE INDEX spent_proofs_by_expiry ON spent_proofs (expires);

-- The replicas on which a call waits for a request's answer.
CREATE TABLE request_holds (
    request TEXT NOT NULL REFERENCES requests (id) ON DELETE CASCADE,
    replica TEXT NOT NULL,
    PRIMARY KEY (request, replica)
);

-- The runs whose question was merged into another run's request.
CREATE TABLE request_askers (
    request TEXT NOT NULL REFERENCES requests (id) ON DELETE CASCADE,
    run     TEXT NOT NULL,
    PRIMARY KEY (request, run)
);

-- Who works on an execution, and when its backend began. Only replicas write these.
CREATE TABLE skill_claims (
    execution TEXT PRIMARY KEY,
    skill     TEXT NOT NULL,
    replica   TEXT NOT NULL,
    began     BIGINT NOT NULL DEFAULT 0
);

CREATE TRIGGER announce AFTER INSERT ON requests FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce_change AFTER UPDATE ON requests FOR EACH ROW WHEN (OLD.state = 'pending') EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT OR DELETE ON request_holds FOR EACH ROW EXECUTE FUNCTION announce('request');

CREATE INDEX skill_executions_unfinished ON skill_executions (id) WHERE status = 'accepted';
