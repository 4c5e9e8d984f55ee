-- The queue is searched and grouped without reading any result.
-- `checks` and `tags` are JSON lists: the names of the checks that failed, and the case's tags.
ALTER TABLE items ADD COLUMN question TEXT NOT NULL DEFAULT '';
ALTER TABLE items ADD COLUMN answer TEXT NOT NULL DEFAULT '';
ALTER TABLE items ADD COLUMN checks TEXT NOT NULL DEFAULT '[]';
ALTER TABLE items ADD COLUMN tags TEXT NOT NULL DEFAULT '[]';

UPDATE items SET question = latest.question, tags = latest.tags FROM (
    SELECT runs.name AS run_name, case_id,
           ifnull(json_extract(results.record, '$.case.turns[0].question'), '') AS question,
           json_extract(results.record, '$.case.tags') AS tags
    FROM results JOIN runs ON runs.id = run WHERE item IS NOT NULL
) AS latest WHERE (latest.run_name, latest.case_id) = (items.run_name, items.case_id);

UPDATE items SET
    question = json_extract(failed.turn, '$.evidence.prompt'),
    answer = substr(json_extract(failed.turn, '$.evidence.answer'), 1, 2000),
    checks = (
        SELECT json_group_array(json_extract(value, '$.name'))
        FROM json_each(failed.turn, '$.verdict.checks')
        WHERE json_extract(value, '$.level') = 'must' AND json_extract(value, '$.passed') IS NOT 1
    )
FROM (
    SELECT items.id AS item, turns.value AS turn, min(number * 1000 + turns.key)
    FROM items JOIN runs ON runs.name = run_name
    JOIN attempts ON (attempts.run, attempts.case_id) = (runs.id, items.case_id),
    json_each(attempts.record, '$.turns') AS turns
    WHERE json_extract(attempts.record, '$.cause') IS items.cause
    AND json_extract(turns.value, '$.verdict.outcome') IS NOT 'pass'
    GROUP BY items.id
) AS failed WHERE failed.item = items.id;

-- How long a case's answers took on average, in the first attempt that got any from the chat.
CREATE TABLE latencies (
    run INTEGER NOT NULL,
    case_id INTEGER NOT NULL,
    seconds REAL NOT NULL,
    first_token_seconds REAL,
    PRIMARY KEY (run, case_id),
    FOREIGN KEY (run, case_id) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;

INSERT OR IGNORE INTO latencies
SELECT run, case_id,
       avg(json_extract(value, '$.evidence.seconds')),
       avg(json_extract(value, '$.evidence.first_token_seconds'))
FROM results JOIN attempts USING (run, case_id), json_each(attempts.record, '$.turns')
WHERE json_extract(value, '$.case_turn') IS NOT NULL
GROUP BY run, case_id, number ORDER BY number;

-- One decision can be about many failures. `record` is a `ReviewedFailure`.
CREATE TABLE reviewed_failures (
    id INTEGER PRIMARY KEY,
    decision INTEGER NOT NULL REFERENCES decisions ON DELETE CASCADE,
    cause TEXT,
    record TEXT NOT NULL
);
CREATE INDEX reviewed_failures_by_cause ON reviewed_failures (cause);

INSERT INTO reviewed_failures
SELECT NULL, id, cause, json_object(
    'failure', json_extract(record, '$.failure'), 'labels', json_extract(record, '$.labels')
) FROM decisions WHERE json_type(record, '$.failure') = 'object' ORDER BY id;

ALTER TABLE decisions DROP COLUMN cause;
