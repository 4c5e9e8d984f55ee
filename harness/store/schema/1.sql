-- Times are seconds since 1970. A `record` is the JSON of the record of that name.

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    started REAL NOT NULL,
    -- When a process last wrote to it, for as long as it has not ended.
    at_work REAL,
    record TEXT NOT NULL
);
CREATE INDEX runs_by_start ON runs (started);

-- The columns after the key sum up a case's results, so that listing cases reads none of those.
CREATE TABLE cases (
    id INTEGER PRIMARY KEY,
    chain TEXT NOT NULL,
    target TEXT NOT NULL,
    name TEXT NOT NULL,
    variant TEXT NOT NULL,
    last_run REAL,
    recent TEXT NOT NULL DEFAULT '',
    flakiness REAL NOT NULL DEFAULT 0,
    file TEXT,
    goldens_digest TEXT,
    goldens_since REAL,
    UNIQUE (chain, name, target, variant)
);

CREATE TABLE attempts (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    case_id INTEGER NOT NULL REFERENCES cases,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (run, case_id, number)
);

CREATE TABLE attempt_blobs (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    case_id INTEGER NOT NULL,
    address TEXT NOT NULL,
    PRIMARY KEY (run, case_id, address)
) WITHOUT ROWID;
CREATE INDEX attempt_blobs_by_address ON attempt_blobs (address);

-- `started` repeats the run's, so that a case's history is read from one index.
CREATE TABLE results (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    case_id INTEGER NOT NULL REFERENCES cases,
    started REAL NOT NULL,
    status TEXT NOT NULL,
    cause TEXT,
    quarantined INTEGER NOT NULL,
    item INTEGER REFERENCES items,
    reason TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (run, case_id)
);
CREATE INDEX results_by_case ON results (case_id, started, run, status);
CREATE INDEX results_by_status ON results (run, status, case_id);
CREATE INDEX results_by_item ON results (item, run) WHERE item IS NOT NULL;

-- `subject` says which failures belong together. The columns after it are of the latest one.
CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    state TEXT NOT NULL,
    closed_by INTEGER REFERENCES decisions,
    first_seen REAL NOT NULL,
    times_seen INTEGER NOT NULL,
    subject TEXT NOT NULL,
    case_id INTEGER NOT NULL REFERENCES cases,
    run_name TEXT NOT NULL,
    last_seen REAL NOT NULL,
    status TEXT NOT NULL,
    cause TEXT,
    reason TEXT NOT NULL
);
CREATE UNIQUE INDEX one_open_item ON items (subject) WHERE state = 'open';
CREATE INDEX items_by_decision ON items (closed_by) WHERE closed_by IS NOT NULL;
CREATE INDEX items_by_state ON items (state);

-- `since` is what the case has done since it last failed in this way: nothing, ran or passed.
CREATE TABLE item_cases (
    item INTEGER NOT NULL REFERENCES items,
    case_id INTEGER NOT NULL REFERENCES cases,
    seen REAL NOT NULL,
    since TEXT NOT NULL,
    PRIMARY KEY (item, case_id)
) WITHOUT ROWID;
CREATE INDEX item_cases_by_case ON item_cases (case_id);
CREATE INDEX item_cases_by_progress ON item_cases (item, since);

CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    cause TEXT,
    made REAL NOT NULL,
    until TEXT,
    undone INTEGER NOT NULL DEFAULT 0,
    record TEXT NOT NULL
);

CREATE TABLE decision_cases (
    case_id INTEGER NOT NULL REFERENCES cases,
    decision INTEGER NOT NULL REFERENCES decisions ON DELETE CASCADE,
    PRIMARY KEY (case_id, decision)
) WITHOUT ROWID;

CREATE TABLE decision_blobs (
    address TEXT PRIMARY KEY
) WITHOUT ROWID;
