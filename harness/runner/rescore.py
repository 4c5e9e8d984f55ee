"""Judging a stored run again by today's goldens and settings, with no browser."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from itertools import groupby
from pathlib import Path

from harness.judge.judge import Judge
from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.errors import Fault, HarnessError
from harness.records.expectation import Expectation
from harness.records.results import Attempt, CaseResult, JudgedTurn, Run
from harness.records.steps import split_at_ask
from harness.runner.beginning import new_run
from harness.runner.job import files_of_case, golden_files, goldens_for
from harness.runner.listener import Listener
from harness.runner.masking import masked_case
from harness.runner.outcome import worst_verdict
from harness.runner.status import result_of
from harness.store import History
from harness.suite import load_chain

_MASKED = {
    "outcome": "unsure",
    "cause": "doubtful",
    "reason": "a secret was taken out of the stored answer, so it cannot pass anew. Run it again",
}


def rescore(history: History, old: Run, label: str | None, listener: Listener) -> Run:
    books = cache(lambda file: _Book(load_chain(file), history.home))
    files = {result.case.origin.chain_file for result in history.results(old.id)}
    if not files:
        raise HarnessError(f"run {old.id} has no results to judge again.")
    opened = [books(file) for file in files]
    same = old.model_dump(include={"case_count", "fingerprint", "fail_on", "note", "models"})
    run = new_run(**same, label=label or old.label, rescored_from=old.id)
    history.save_run(run)
    listener.run_started(run, 0)
    for result in history.results(old.id):
        rejudged = books(result.case.origin.chain_file).rejudge(history.with_data(result))
        listener.case_ended(history.finish_case(run.id, rejudged))
    ending = {
        "ended_at": datetime.now(UTC),
        "state": "complete" if old.state == "complete" else "partial",
        "models": old.models | {k: v for book in opened for k, v in book.judge.models.items()},
    }
    history.save_run(run := run.model_copy(update=ending))
    return run


class _Book:
    """A chain as it is written now."""

    def __init__(self, chain: Chain, home: Path) -> None:
        self.judge = Judge(chain.settings, home)
        self._chain = chain
        self._cases = {(case.key.case, case.key.variant): case for case in chain.cases}

    def rejudge(self, old: CaseResult) -> CaseResult:
        key = old.case.key
        if (current := self._cases.get((key.case, key.variant))) is None:
            return CaseResult(case=old.case, status="skipped", reason="no longer in its chain")
        case = masked_case(current.model_copy(update={"key": key}), self._chain.secrets)
        if case.skip:
            return CaseResult(case=case, status="skipped", reason=case.skip)
        if not old.attempts:
            return old.model_copy(update={"case": case, "quarantined": False})
        if changed := self._change(case, old):
            reason = f"its {changed} have changed since it was asked. Run it again"
            return CaseResult(case=case, status="error", cause="setup", reason=reason)
        by_repetition = groupby(sorted(old.attempts, key=_place), lambda a: a.repetition)
        attempts = [new for _, run in by_repetition for new in self._until_final(list(run), case)]
        return result_of(case, attempts, old.pass_rate.required if old.pass_rate else None)

    def _change(self, case: Case, old: CaseResult) -> str | None:
        """What keeps the stored answers from speaking for the case as it is now."""
        if _asked(case) != _asked(old.case) or not _sends_the_same(case, old):
            return "question or files"
        wanted = len(self._asserted(case))
        for attempt in old.attempts:
            stored = sum(map(_is_asserted, attempt.turns))
            if stored > wanted or (stored < wanted and not _fault_of(attempt, old.case)):
                return '"assert" steps'
        return None

    def _asserted(self, case: Case) -> list[Expectation]:
        """In the order in which an attempt meets them."""
        once, each_turn = split_at_ask(self._chain.steps)
        performed = tuple(once) + tuple(each_turn) * len(case.turns)
        return self._chain.secrets.mask(replace(self._chain, steps=performed).asserted)

    def _until_final(self, attempts: list[Attempt], case: Case) -> Iterator[Attempt]:
        """Retries that the new verdicts would not have called for are left out."""
        for attempt in attempts:
            asserted = iter(self._asserted(case))
            turns = [self._turn(turn, case, asserted) for turn in attempt.turns]
            worst = worst_verdict(turns, _fault_of(attempt, case))
            verdict = {"outcome": worst.outcome, "cause": worst.cause, "reason": worst.reason}
            yield attempt.model_copy(update={"turns": tuple(turns), **verdict})
            if worst.outcome in ("pass", "unsure"):
                return

    def _turn(self, turn: JudgedTurn, case: Case, asserted: Iterator[Expectation]) -> JudgedTurn:
        if turn.verdict is None:
            return turn
        expect = next(asserted) if _is_asserted(turn) else turn.expect
        if turn.case_turn is not None:
            expect = case.turns[turn.case_turn].expect
        goldens = goldens_for(expect, turn.evidence, golden_files(expect))
        verdict = self.judge.judge(turn.evidence, expect, goldens)
        is_news = turn.verdict.outcome != "pass" or expect != turn.expect
        if turn.masked and verdict.outcome == "pass" and is_news:
            verdict = verdict.model_copy(update=_MASKED)
        return turn.model_copy(update={"expect": expect, "verdict": verdict})


def _is_asserted(turn: JudgedTurn) -> bool:
    return bool(turn.verdict) and turn.case_turn is None and turn.expect != Expectation()


def _sends_the_same(case: Case, old: CaseResult) -> bool:
    """A matrix cell's images are made again, so each is compared as it would be sent."""
    try:
        files = files_of_case(case, ())
    except Fault:
        return False
    return all(
        [upload.content.address for upload in turn.evidence.uploads]
        == [files[path].content.address for path in case.turns[turn.case_turn].attach]
        for attempt in old.attempts
        for turn in attempt.turns
        if turn.case_turn is not None and turn.evidence.uploads
    )


def _place(attempt: Attempt) -> tuple[int, int]:
    return attempt.repetition, attempt.number


def _asked(case: Case) -> list[tuple[str, list[str]]]:
    return [(turn.question, [path.name for path in turn.attach]) for turn in case.turns]


def _fault_of(attempt: Attempt, case: Case) -> Fault | None:
    """What cut the attempt short, if anything did."""
    if attempt.cause and attempt.reason != worst_verdict(attempt.turns, None).reason:
        return Fault(attempt.cause, attempt.reason)
    judged = {turn.case_turn for turn in attempt.turns if turn.verdict}
    unjudged = [i for i, turn in enumerate(case.turns) if turn.expect.can_fail and i not in judged]
    if unjudged or any(turn.verdict is None for turn in attempt.turns):
        return Fault("app_error", "the conversation broke off before its last answer")
    return None
