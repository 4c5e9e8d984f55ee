"""What a failing case answered the last time that it was green."""

from datetime import datetime
from typing import NamedTuple

from harness.records.results import CaseResult, JudgedTurn
from harness.store import History
from harness.store.attempts import shown_attempt, shown_turn


class LastGreen(NamedTuple):
    run_id: str
    started_at: datetime
    turn: JudgedTurn
    failed_turn: JudgedTurn


def last_green(history: History, run_id: str, result: CaseResult) -> LastGreen | None:
    """The same turn as the one that failed, from the case's last green result before that run."""
    failed = shown_turn(shown_attempt(result))
    green_run = history.queries.last_green_run(result.case.key, before=run_id) if failed else None
    green = history.result(green_run, result.case.key) if green_run else None
    if failed is None or green_run is None or green is None:
        return None
    turns = [turn for each in green.attempts if each.outcome == "pass" for turn in each.turns]
    same_question = (turn for turn in turns if turn.evidence.prompt == failed.evidence.prompt)
    same_place = (turn for turn in turns if turn.case_turn == failed.case_turn)
    turn = next(same_question if failed.case_turn is None else same_place, None)
    if turn is None or not turn.evidence.answer:
        return None
    return LastGreen(green_run, history.run(green_run).started_at, turn, failed)
