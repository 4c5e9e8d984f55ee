"""The numbers by which the other tables name cases."""

from collections.abc import Sequence

from harness.records.case import CaseKey
from harness.store.database import Database

KEY_COLUMNS = "cases.chain, cases.target, cases.name, cases.variant"


def key_of(row: Sequence[str]) -> CaseKey:
    """From a row that starts with `KEY_COLUMNS`."""
    return CaseKey(chain=row[0], target=row[1], case=row[2], variant=row[3])


def find_case(db: Database, key: CaseKey) -> int | None:
    found: int | None = db.value(
        f"SELECT id FROM cases WHERE ({KEY_COLUMNS}) = (?, ?, ?, ?)", *_columns(key)
    )
    return found


def find_or_add_case(db: Database, key: CaseKey) -> int:
    number: int = find_case(db, key) or db.value(
        "INSERT INTO cases (chain, target, name, variant) VALUES (?, ?, ?, ?) RETURNING id",
        *_columns(key),
    )
    return number


def _columns(key: CaseKey) -> tuple[str, str, str, str]:
    return key.chain, key.target, key.case, key.variant
