-- +goose Up
-- The brokers that share this database.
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

-- Tells every replica of a changed row as its transaction commits. The argument, if any, names the column that is the row's key.
-- +goose StatementBegin
CREATE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    changed TEXT := to_jsonb(CASE TG_OP WHEN 'DELETE' THEN OLD ELSE NEW END) ->> TG_ARGV[0];
BEGIN
    PERFORM pg_notify('procura', TG_TABLE_NAME || ' ' || CASE WHEN octet_length(changed) <= 4000 THEN changed ELSE '' END);
    RETURN NULL;
END
$$;
-- +goose StatementEnd

CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON replicas FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON keys FOR EACH ROW EXECUTE FUNCTION announce('name');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON people FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON connectors FOR EACH ROW EXECUTE FUNCTION announce('name');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OF version, sealed OR DELETE ON connections FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON runs FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON grants FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT ON untrusted_reads FOR EACH ROW EXECUTE FUNCTION announce('run');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON signing_keys FOR EACH ROW EXECUTE FUNCTION announce('serial');
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON revocations FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON oauth_clients FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON mandates FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON mandate_runs FOR EACH ROW EXECUTE FUNCTION announce('run');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON run_holders FOR EACH ROW EXECUTE FUNCTION announce('run');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON sessions FOR EACH ROW EXECUTE FUNCTION announce('hash');
CREATE TRIGGER announce AFTER INSERT ON token_run_reads FOR EACH ROW EXECUTE FUNCTION announce('run');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON mcp_servers FOR EACH ROW EXECUTE FUNCTION announce('name');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON pins FOR EACH ROW EXECUTE FUNCTION announce('source');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON skill_keys FOR EACH ROW EXECUTE FUNCTION announce('id');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON skill_sources FOR EACH ROW EXECUTE FUNCTION announce('name');
