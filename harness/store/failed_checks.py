"""Which `must` checks a stored result failed, in any turn of any attempt.

Many checks share the cause `wrong_answer`, so only their names tell a leak from an old mistake.
"""

import json

from harness.store.database import Database

FAILED_CHECKS = """(
    SELECT json_group_array(DISTINCT json_extract(checks.value, '$.name'))
    FROM attempts, json_each(attempts.record, '$.turns') AS turns,
         json_each(turns.value, '$.verdict.checks') AS checks
    WHERE (attempts.run, attempts.case_id) = (results.run, results.case_id)
    AND json_extract(checks.value, '$.level') = 'must'
    AND json_extract(checks.value, '$.passed') = 0
)"""
"""An expression for a row of `results`. It gives a JSON list."""


def quarantined_checks(db: Database, item: int, case_id: int) -> set[str]:
    """Those of the result that was decided on. If it is pruned, the later ones stand for it."""
    rows = db.rows(
        f"""SELECT {FAILED_CHECKS} FROM results WHERE item = ?1 AND case_id = ?2 AND started >= (
                SELECT ifnull(max(started), 0) FROM results
                WHERE item = ?1 AND case_id = ?2 AND NOT quarantined
            ) UNION SELECT checks FROM items WHERE id = ?1""",
        item,
        case_id,
    )
    return {name for (names,) in rows for name in json.loads(names)}
