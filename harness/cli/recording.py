"""`harness record`: ask questions, and keep the answers as draft cases."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer

from harness.cli.progress import one_line
from harness.records.results import CaseResult
from harness.runner.head_start import RunLoop
from harness.runner.listener import Listener
from harness.runner.options import read_options
from harness.runner.plan import plan_run
from harness.runner.session import execute
from harness.store import History
from harness.suite.drafts import chain_of_questions, draft_folder, write_draft
from harness.system.text_files import shown


def record_drafts(
    questions: Path, chain: Path | None, dataset: Path, given: Mapping[str, Any]
) -> int:
    options = read_options(given)
    asking = chain_of_questions(questions, chain, options.overrides)
    new = tuple(case for case in asking.cases if not draft_folder(dataset, case).exists())
    if kept := len(asking.cases) - len(new):
        typer.echo(f"{kept} of these are already in {shown(dataset)}, and stay as they are.")
    if not new:
        return 0
    writer = _DraftWriter(dataset)
    with History.open() as history, _scratch_history(history) as scratch:
        plan = plan_run([replace(asking, cases=new)], options, scratch)
        with RunLoop() as loop:
            run, _ = execute(plan, scratch, writer, loop, home=history.home)
    if run.state != "complete":
        typer.echo(f"Stopped early: {one_line(run.note)}", err=True)
    typer.echo(f"Wrote {writer.written} of {len(new)} drafts to {shown(dataset)}.")
    if writer.written:
        typer.echo("Read them, run them, then: harness approve --all")
    return 0 if writer.written == len(new) else 1 if writer.written else 2


@contextmanager
def _scratch_history(real: History) -> Iterator[History]:
    """Recording is no test, so it files nothing for review."""
    with TemporaryDirectory(dir=real.home) as folder, History.open(Path(folder)) as scratch:
        yield scratch


class _DraftWriter(Listener):
    def __init__(self, dataset: Path) -> None:
        self.written = 0
        self._dataset = dataset

    def case_ended(self, result: CaseResult) -> None:
        last = result.attempts[-1] if result.attempts else None
        if last and last.cause in (None, "no_baseline", "doubtful", "wrong_answer"):
            answers = [turn.evidence.answer for turn in last.turns if turn.case_turn is not None]
            if len(answers) == len(result.case.turns):
                write_draft(self._dataset, result.case, answers)
                self.written += 1
                typer.echo(one_line(f"{result.case.key}: {answers[-1]}"))
                return
        if last:
            typer.echo(one_line(f"{result.case.key}: not recorded: {last.reason}"), err=True)
