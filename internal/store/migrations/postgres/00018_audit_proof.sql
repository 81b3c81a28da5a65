-- +goose Up
-- A copy of the checkpoint that each replica keeps outside the database.
CREATE TABLE audit_checkpoints (
    keeper    TEXT PRIMARY KEY,
    audit_row BIGINT NOT NULL,
    note      TEXT NOT NULL
);

-- Signed statements of how far the log has been pruned, and delivered to a collector.
CREATE TABLE audit_marks (
    name      TEXT PRIMARY KEY,
    audit_row BIGINT NOT NULL,
    note      TEXT NOT NULL
);

-- Adds a batch at the end of the log. Writers queue for the lock in order of arrival, and the procedure
-- commits by itself, so the lock is never held while the server waits for a client.
-- +goose StatementBegin
CREATE PROCEDURE extend_audit(
    INOUT first_id BIGINT, INOUT new_batch BIGINT, reach BIGINT, writer BYTEA, written_at BIGINT,
    seconds BIGINT[], agents TEXT[], runs TEXT[], macs BYTEA[], actors TEXT[], outcome_lines TEXT[], event_lines TEXT[]
) LANGUAGE plpgsql AS $$
DECLARE
    unseen RECORD;
BEGIN
    PERFORM pg_advisory_xact_lock(x'6175646974'::bigint); -- "audit"
    SELECT max(id) AS id, max(batch) FILTER (WHERE batch < new_batch + reach) AS batch,
           bool_or(substring(mac FOR length(writer)) = writer) AS own
        INTO unseen FROM audit WHERE id >= first_id AND id < first_id + reach;
    IF unseen.own OR unseen.id + 1 = first_id + reach THEN
        RAISE EXCEPTION 'the writer must read the audit log from row % before it adds to it', first_id;
    END IF;
    first_id := greatest(first_id, unseen.id + 1);
    new_batch := greatest(new_batch, unseen.batch + 1);
    INSERT INTO audit (id, batch, written, second, agent, run, mac, actor, outcomes, events)
        SELECT first_id + r.n - 1, new_batch, written_at, r.second, r.agent, r.run, r.mac, r.actor, r.outcomes, r.events
        FROM unnest(seconds, agents, runs, macs, actors, outcome_lines, event_lines)
            WITH ORDINALITY AS r (second, agent, run, mac, actor, outcomes, events, n);
    COMMIT;
END $$;
-- +goose StatementEnd
