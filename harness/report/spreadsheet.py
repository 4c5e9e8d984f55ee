"""`results.csv`, one row a case."""

import csv
from typing import TextIO

from harness.records.results import CaseResult
from harness.records.verdict import Scores
from harness.report.overview import Overview
from harness.report.wording import clipped
from harness.store import StatusRow
from harness.store.attempts import is_cached, shown_attempt, shown_turn
from harness.text.printable import printable

_COLUMNS = (
    *("id", "chain", "target", "variant", "tags", "status", "cause", "standing", "quarantined"),
    *("reason", "attempts", "seconds", "question", "expected", "answer"),
    *(f"{name}_score" for name in Scores.model_fields),
    *("run_id", "run_state", "cached", "description", "role"),
)
_LONGEST_CELL = 32_000
"""Excel's limit is 32,767 characters."""
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


class Spreadsheet:
    def __init__(self, file: TextIO, overview: Overview) -> None:
        self._overview = overview
        self._run = {
            "run_id": overview.run.id,
            "run_state": "partial" if overview.partial else "complete",
        }
        # Without a byte order mark, Excel does not read the file as UTF-8.
        file.write("\ufeff")
        self._rows = csv.DictWriter(file, _COLUMNS)
        self._rows.writeheader()

    def add(self, row: StatusRow, result: CaseResult) -> None:
        cells: dict[str, object] = {
            "id": row.key.case,
            "chain": row.key.chain,
            "target": row.key.target,
            "variant": row.key.variant,
            "tags": ", ".join(result.case.tags),
            "status": row.status,
            "cause": row.cause,
            "standing": self._overview.standing(row),
            "quarantined": row.quarantined,
            "reason": row.reason,
            "attempts": len(result.attempts),
            "cached": is_cached(result),
            "description": result.case.description,
            "role": result.case.role,
        }
        if turn := shown_turn(shown_attempt(result)):
            cells |= {
                "seconds": turn.evidence.seconds,
                "question": turn.evidence.prompt,
                "expected": turn.expect.text,
                "answer": turn.evidence.answer,
            }
            if turn.verdict:
                cells |= {f"{name}_score": score for name, score in turn.verdict.scores}
        self._write(cells)

    def finish(self) -> None:
        if not self._overview.rows:
            self._write({"reason": self._overview.shortfall})

    def _write(self, cells: dict[str, object]) -> None:
        self._rows.writerow({name: _safe_cell(cell) for name, cell in (cells | self._run).items()})


def _safe_cell(cell: object) -> object:
    if not isinstance(cell, str):
        return round(cell, 4) if isinstance(cell, float) else cell
    text = clipped(printable(cell), _LONGEST_CELL)
    return f"'{text}" if text.startswith("\t") or text.lstrip().startswith(_FORMULA_SIGNS) else text
