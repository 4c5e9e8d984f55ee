"""Closing the review items of cases that their chain no longer runs."""

import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from harness.records.chain import Chain
from harness.store.filing import note_gone
from harness.store.history import History

_UNDER_REVIEW = """
    SELECT cases.id, chain, name, variant, (
        SELECT json_extract(record, '$.case.origin.chain_file') FROM results
        WHERE results.case_id = cases.id ORDER BY started DESC LIMIT 1
    ) FROM cases WHERE cases.id IN (
        SELECT item_cases.case_id FROM item_cases JOIN items ON items.id = item WHERE state = 'open'
    )
"""


def close_items_of_gone_cases(history: History, chains: Sequence[Chain]) -> None:
    """`chains` must be whole, as they were loaded, before any cases were selected.

    A case is gone if its chain's file no longer has it, skips it, or has itself been deleted.
    """
    loaded = {chain.file.resolve() for chain in chains}
    present = {
        (chain.name, case.key.case, case.key.variant)
        for chain in chains
        for case in chain.cases
        if not case.skip
    }

    @cache
    def is_accounted_for(chain_file: str) -> bool:
        path = Path(chain_file)
        # A missing folder means a history from another machine, or a project that has moved.
        return path.resolve() in loaded or (path.parent.is_dir() and not path.exists())

    with history.db.writing():
        for case_id, *names, chain_file in history.db.rows(_UNDER_REVIEW):
            if chain_file and tuple(names) not in present and is_accounted_for(chain_file):
                logging.getLogger(__name__).debug("%s is gone from %s", names, chain_file)
                note_gone(history.db, case_id)
