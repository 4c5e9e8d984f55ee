"""`harness record`: ask each question several times, and keep what stays the same as a draft."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer

from harness.cli.progress import one_line
from harness.judge.text import TextJudge
from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.evidence import Evidence
from harness.records.results import CaseResult
from harness.records.target import TargetSpec
from harness.runner.listener import Listener
from harness.runner.options import read_options
from harness.runner.plan import plan_run
from harness.runner.session import execute
from harness.store import History
from harness.suite.drafts import (
    RecordedGolden,
    chain_of_questions,
    not_yet_recorded,
    note_recording,
    write_draft,
)
from harness.system.text_files import shown
from harness.text.markdown import document_of

_RECORDABLE = (None, "no_baseline", "doubtful", "wrong_answer")
"""With any other cause, the chat gave no answer that a person could have read."""


@dataclass
class _Samples:
    case: Case
    wanted: int
    answers: list[list[Evidence]] = field(default_factory=list)
    """For each sample, the last answer of each turn."""
    failures: list[str] = field(default_factory=list)
    unmet: str = ""
    """Why a sample failed the case's own expectation."""


def record_drafts(
    questions: Path,
    chain_file: Path | None,
    dataset: Path,
    given: Mapping[str, Any],
    samples: int = 3,
    column: str | None = None,
) -> int:
    """Returns the exit code."""
    options = read_options(given)
    chain = chain_of_questions(questions, chain_file, options.overrides, column)
    new = not_yet_recorded(chain.cases, dataset)
    skipped = sum(bool(case.skip) for case in chain.cases)
    if kept := len(chain.cases) - len(new) - skipped:
        typer.echo(f"{kept} of these are already in {shown(dataset)}, and stay as they are.")
    if not new:
        return 0
    collector = _Collector([_Samples(case, _times_to_ask(case, samples)) for case in new])
    with History.open() as history, _scratch_history(history) as scratch:
        plan = plan_run([_sampling(chain, collector.samples)], options, scratch)
        judge = TextJudge(chain.settings, history.home)
        note_recording(history.home, dataset)
        try:
            run, _ = execute(plan, scratch, collector, home=history.home)
        finally:  # The answers so far were paid for, whatever ended the run.
            written = sum(_record(each, dataset, judge, scratch) for each in collector.samples)
    if run.state != "complete":
        typer.echo(f"Stopped early: {one_line(run.note)}", err=True)
    typer.echo(f"Wrote {written} of {len(new)} drafts to {shown(dataset)}.")
    if written:
        typer.echo("Read them, then: harness approve --all")
        typer.echo(f"To run them, name the folder in a chain: dataset: {shown(dataset)}")
    return 0 if written == len(new) else 1 if written else 2


def _times_to_ask(case: Case, samples: int) -> int:
    needs_golden = any(turn.is_answered and not turn.expect.golden_texts for turn in case.turns)
    return samples if case.retry and needs_golden else 1


def _sampling(chain: Chain, samples: Sequence[_Samples]) -> Chain:
    """Each sample is a variant of its case, so the samples are asked at the same time."""
    cases = tuple(
        each.case.model_copy(
            update={"key": each.case.key.model_copy(update={"variant": f"sample {number + 1}"})}
        )
        for each in samples
        for number in range(each.wanted)
    )
    targets = {name: _without_cache(spec) for name, spec in chain.targets.items()}
    return replace(chain, cases=cases, targets=targets)


def _without_cache(spec: TargetSpec) -> TargetSpec:
    """A cache would give the same sample every time."""
    return spec.model_copy(
        update={"api": spec.api and spec.api.model_copy(update={"cache": False})}
    )


@contextmanager
def _scratch_history(real: History) -> Iterator[History]:
    """Recording is no test, so it files nothing for review."""
    with TemporaryDirectory(dir=real.home) as folder, History.open(Path(folder)) as scratch:
        yield scratch


class _Collector(Listener):
    def __init__(self, samples: list[_Samples]) -> None:
        self.samples = samples
        self._by_id = {each.case.key.case: each for each in samples}
        self._ended = 0

    def notice(self, text: str) -> None:
        typer.echo(one_line(text), err=True)

    def case_ended(self, result: CaseResult) -> None:
        samples = self._by_id[result.case.key.case]
        last = result.attempts[-1] if result.attempts else None
        turns = {t.case_turn: t.evidence for t in last.turns} if last else {}
        answers = [turns[index] for index in range(len(result.case.turns)) if index in turns]
        if last and last.cause in _RECORDABLE and len(answers) == len(result.case.turns):
            samples.answers.append(list(map(_essentials, answers)))
            samples.unmet = last.reason if last.cause == "wrong_answer" else samples.unmet
        else:
            samples.failures.append(last.reason if last else result.reason)
        if len(samples.answers) + len(samples.failures) == samples.wanted:
            self._ended += 1
            progress = f"Asked {self._ended} of {len(self.samples)}: {samples.case.key}"
            typer.echo(one_line(progress), err=True)


def _essentials(evidence: Evidence) -> Evidence:
    """Pictures are kept in memory only for an answer that has no words."""
    capture = None if evidence.answer.strip() else evidence.capture
    document = document_of(evidence)
    return Evidence(
        prompt=evidence.prompt, answer=evidence.answer, document=document, capture=capture
    )


def _record(samples: _Samples, dataset: Path, judge: TextJudge, scratch: History) -> bool:
    case = samples.case
    if len(samples.answers) < min(2, samples.wanted):
        if samples.failures:
            typer.echo(one_line(f"{case.key}: not recorded: {samples.failures[-1]}"), err=True)
        return False
    goldens, lines = [], []
    for turn, answers in zip(case.turns, zip(*samples.answers, strict=True), strict=True):
        golden = RecordedGolden()
        if turn.is_answered and not turn.expect.golden_texts:
            golden, varied = _golden_of(answers, judge, scratch)
            lines += [f"kept: {golden.text}"] * bool(golden.text)
            lines += [f"also accepted: {text}" for text in golden.alternatives]
            lines += [f"varied, so left out: {fact}" for fact in varied]
        goldens.append(golden)
    has_golden = any(golden.text or golden.screenshot for golden in goldens)
    is_written = has_golden or any(turn.can_fail for turn in case.turns)
    if is_written:
        write_draft(dataset, case, goldens)
    if len(samples.answers) < samples.wanted:
        why = f": {samples.failures[-1]}" if samples.failures else ""
        lines.append(f"only {len(samples.answers)} of {samples.wanted} samples were answered{why}")
    if samples.unmet:
        lines.append(f"it fails its own expectation: {samples.unmet}")
    no_facts = ": not recorded: no fact is in every answer. Write its checks yourself."
    typer.echo(one_line(f"{case.key}{'' if is_written else no_facts}"), err=not is_written)
    for line in lines:
        typer.echo(f"  {one_line(line)}", err=not is_written)
    return is_written


def _golden_of(
    answers: Sequence[Evidence], judge: TextJudge, scratch: History
) -> tuple[RecordedGolden, Sequence[str]]:
    """The golden, and the facts that only some of the answers have."""
    if not any(answer.answer.strip() for answer in answers) and (capture := answers[0].capture):
        screenshot = scratch.with_data(capture.screenshot).data
        return RecordedGolden(screenshot=screenshot, rendering=capture.rendering), ()
    consensus = judge.consensus(answers[0].prompt, [document_of(answer) for answer in answers])
    return RecordedGolden(consensus.golden, alternatives=consensus.alternatives), consensus.varied
