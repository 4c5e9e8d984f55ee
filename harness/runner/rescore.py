"""Judging a stored run again by today's goldens and settings, with no browser."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import groupby
from pathlib import Path

from harness.judge.judge import Judge
from harness.records.case import Case, Turn
from harness.records.chain import Chain
from harness.records.errors import Fault, HarnessError
from harness.records.expectation import Expectation
from harness.records.results import Attempt, CaseResult, JudgedTurn, Run, StoredFault
from harness.records.steps import split_at_ask
from harness.runner.assertions import combined, merged
from harness.runner.files import files_of_case, golden_files, goldens_for
from harness.runner.listener import Listener
from harness.runner.masking import mask_log, masked_case, masked_turns, with_personal_data
from harness.runner.session import new_run_id
from harness.runner.status import result_of
from harness.runner.transcript import Transcript, turn_index, worst_verdict
from harness.runner.user import saved_value
from harness.store import History
from harness.suite import load_chain
from harness.suite.variables import fill_turn

_MASKED = {
    "outcome": "unsure",
    "cause": "doubtful",
    "reason": "a secret was taken out of the stored answer, so it cannot pass anew. Run it again",
}
_ENDED_EARLY = StoredFault(
    cause="setup", detail="the stored conversation ended before its last turn. Run it again"
)


def rescore(history: History, old: Run, label: str | None, listener: Listener) -> Run:
    rescorer_of = cache(lambda file: _Rescorer(load_chain(file), history.home))
    files = {result.case.origin.chain_file for result in history.results(old.id)}
    if not files:
        raise HarnessError(f"run {old.id} has no results to judge again.")
    rescorers = [rescorer_of(file) for file in files]
    run = Run(
        id=new_run_id(),
        started_at=datetime.now(UTC),
        label=label or old.label,
        rescored_from=old.id,
        **old.model_dump(
            include={"case_count", "fingerprint", "fail_on", "fail_on_new", "note", "models"}
        ),
    )
    history.save_run(run)
    listener.run_started(run, 0)
    for result in history.results(old.id):
        rescored = rescorer_of(result.case.origin.chain_file).result(history.with_data(result))
        listener.case_ended(history.finish_case(run.id, rescored))
    ending = {
        "ended_at": datetime.now(UTC),
        "state": "complete" if old.state == "complete" else "partial",
        "models": old.models | {k: v for each in rescorers for k, v in each.judge.models.items()},
    }
    history.save_run(run := run.model_copy(update=ending))
    return run


class _Rescorer:
    """Judges stored results by one chain as it is written now."""

    def __init__(self, chain: Chain, home: Path) -> None:
        mask_log([chain])
        self.judge = Judge(chain.settings, home)
        self._chain = chain
        self._cases = {(case.key.case, case.key.variant): case for case in chain.cases}

    def result(self, old: CaseResult) -> CaseResult:
        key = old.case.key
        if (current := self._cases.get((key.case, key.variant))) is None:
            return CaseResult(case=old.case, status="skipped", reason="no longer in its chain")
        case = masked_case(current.model_copy(update={"key": key}), self._chain.secrets)
        if case.skip or old.status == "skipped":
            return CaseResult(case=case, status="skipped", reason=case.skip or old.reason)
        if not old.attempts:
            return old.model_copy(update={"case": case, "quarantined": False})
        if changed := self._change(case, old):
            reason = f"its {changed} have changed since it was asked. Run it again"
            return CaseResult(case=case, status="error", cause="setup", reason=reason)
        required = old.pass_rate.required if old.pass_rate else None
        in_order = sorted(old.attempts, key=lambda attempt: (attempt.repetition, attempt.number))
        attempts = []
        try:
            for _, repetition in groupby(in_order, lambda attempt: attempt.repetition):
                for stored in repetition:
                    attempts.append(new := self._attempt(stored, case))
                    # The retries that today's verdict would not have asked for are left out.
                    if new.outcome in ("pass", "unsure") or (required and new.bad_answer):
                        break
        except (Fault, HarnessError) as error:
            reason = self._chain.secrets.mask(str(error))
            return CaseResult(case=case, status="error", cause="setup", reason=reason)
        return result_of(case, attempts, required)

    def _change(self, case: Case, old: CaseResult) -> str | None:
        """What makes the stored answers useless for the case as it is now."""
        if _asked(case) != _asked(old.case) or not _sends_the_same_files(case, old):
            return "question or files"
        wanted = len(self._assertions(case))
        for attempt in old.attempts:
            stored = sum(len(_assertions_of(turn)) for turn in attempt.turns)
            if stored > wanted or (stored < wanted and not _ended_early(attempt, old.case)):
                return '"assert" steps'
        return None

    def _assertions(self, case: Case) -> list[Expectation]:
        """What the chain's `assert` steps expect, in the order in which an attempt meets them."""
        once, each_turn = split_at_ask(self._chain.steps)
        steps = tuple(once) + tuple(each_turn) * sum(turn.is_answered for turn in case.turns)
        return self._chain.secrets.mask(replace(self._chain, steps=steps).asserted)

    def _attempt(self, old: Attempt, case: Case) -> Attempt:
        assertions = iter(self._assertions(case))
        written = _with_saved_values(case, old)
        turns = tuple(self._turn(turn, written, assertions) for turn in old.turns)
        secrets = with_personal_data(self._chain.secrets, turns)
        if secrets is not self._chain.secrets:
            turns = asyncio.run(masked_turns(turns, secrets, read=None))
        fault = _fault_of(old)
        if not fault and _lacks_turns(old, case) and worst_verdict(turns, None).outcome != "fail":
            fault = _ENDED_EARLY
        transcript = Transcript(
            turns,
            secrets.mask(fault),
            old.interrupted,
            old.retry_after,
            old.trace,
            started_at=old.started_at,
            ended_at=old.started_at + timedelta(seconds=old.seconds),
        )
        return transcript.attempt(old.number, old.repetition, used_fallback=old.used_fallback)

    def _turn(
        self, old: JudgedTurn, written: list[Turn], assertions: Iterator[Expectation]
    ) -> JudgedTurn:
        if old.verdict is None:
            return old
        asserted = [next(assertions) for _ in _assertions_of(old)]
        if old.case_turn is not None:
            expect = written[old.case_turn].expect
        elif old.earlier_in_turn is not None:
            expect = written[old.earlier_in_turn].expect_earlier
        else:
            expect, *asserted = asserted or [old.expect]
        verdict = merged(
            [
                self.judge.judge(
                    old.evidence, each, goldens_for(each, old.evidence, golden_files(each))
                )
                for each in combined(expect, asserted)
            ],
            old.failed_steps,
        )
        is_same = (expect, *asserted) == (old.expect, *old.asserted)
        passed_before = is_same and old.verdict.outcome == "pass"
        if old.masked and verdict.outcome == "pass" and not passed_before:
            verdict = verdict.model_copy(update=_MASKED)
        return old.model_copy(
            update={"expect": expect, "asserted": tuple(asserted), "verdict": verdict}
        )


def _assertions_of(turn: JudgedTurn) -> tuple[Expectation, ...]:
    """Output that belongs to none of the case's turns has its first assertion in `expect`."""
    has_one_more = turn.verdict and turn_index(turn) is None and turn.expect != Expectation()
    return (turn.expect, *turn.asserted) if has_one_more else turn.asserted


def _with_saved_values(case: Case, attempt: Attempt) -> list[Turn]:
    answers = {turn.case_turn: turn.evidence for turn in attempt.turns}
    saved: dict[str, str] = {}
    turns = []
    for index, written in enumerate(case.turns):
        turns.append(turn := fill_turn(written, saved))
        for name, pattern in turn.save.items():
            if index in answers and (value := saved_value(pattern, answers[index])):
                saved[name] = value
    return turns


def _asked(case: Case) -> object:
    """All that decides what is sent to the chat."""
    judging = {"expect", "expect_earlier", "attach"}
    turns = [(t.model_dump(exclude=judging), [path.name for path in t.attach]) for t in case.turns]
    return turns, case.role, case.device


def _sends_the_same_files(case: Case, old: CaseResult) -> bool:
    """A matrix cell's images are made again, so each is compared as it would be sent."""
    try:
        files = files_of_case(case, ())
    except Fault:
        return False
    return all(
        [upload.content.address for upload in turn.evidence.uploads]
        == [files[path].content.address for path in case.turns[index].attach]
        for attempt in old.attempts
        for turn in attempt.turns
        if (index := turn_index(turn)) is not None and turn.evidence.uploads
    )


def _fault_of(attempt: Attempt) -> StoredFault | None:
    """An attempt of format 1 has no stored fault. It has a reason that none of its verdicts has."""
    if attempt.fault:
        return attempt.fault
    reasons = tuple(turn.verdict.reason for turn in attempt.turns if turn.verdict)
    if attempt.cause and (attempt.interrupted or not attempt.reason.endswith(reasons)):
        return StoredFault(cause=attempt.cause, detail=attempt.reason)
    if any(turn.verdict is None for turn in attempt.turns):
        return StoredFault(cause="app_error", detail="the conversation broke off")
    return None


def _lacks_turns(attempt: Attempt, case: Case) -> bool:
    judged = {turn.case_turn for turn in attempt.turns if turn.verdict}
    return any(turn.can_fail and index not in judged for index, turn in enumerate(case.turns))


def _ended_early(attempt: Attempt, case: Case) -> bool:
    last = attempt.turns[-1] if attempt.turns else None
    action = last.evidence.action if last else None
    stopped = (last and last.failed_steps) or (action and action.outcome == "fail")
    return bool(stopped or _fault_of(attempt) or _lacks_turns(attempt, case))
