"""`harness import`: write a chain from another tool's tests, and say what was left."""

import re
from collections.abc import Iterator
from pathlib import Path

import typer

from harness.suite.files import absolute
from harness.suite.importing.formats import read_source
from harness.suite.importing.imported import PARTLY_IMPORTED, Imported, ImportedCase
from harness.suite.importing.writing import free_chain_file, write_chain, written_target
from harness.suite.problems import Problems
from harness.system.text_files import shown
from harness.text.printable import printable

_MOST_LINES = 60


def import_chain(
    source: Path, folder: Path, url: str | None, question: str | None, expected: str | None
) -> None:
    file, target = free_chain_file(absolute(Path.cwd(), folder)), written_target(url)
    imported = Imported(absolute(Path.cwd(), source), question, expected)
    read_source(imported)
    for line in _left(imported):
        typer.echo(printable(line))
    chain = write_chain(imported, target, file)
    for line in (*imported.remarks, *_advice(imported)):
        typer.echo(printable(line))
    if chain.settings.llm_judge is None and any(map(_needs_model, imported.cases)):
        typer.echo('A "rubric" or a "goal" needs a model: set "llm_judge" in harness.yaml.')
    for variable in sorted(set(re.findall(r"\$\{(\w+)\}", str(target)))):
        typer.echo(f"Set the environment variable {variable} before you run it.")
    count = f"{len(imported.cases):,} case{'s' * (len(imported.cases) != 1)}"
    typer.echo(printable(f"Wrote {count} to {shown(file)}, from {imported.format}."))
    typer.echo(printable(f"Next: harness run {shown(file)}"))


def _left(imported: Imported) -> Iterator[str]:
    notes = Problems()
    for note in (*imported.left, *(note for case in imported.cases for note in case.left)):
        notes.add(note)
    lines = list(notes.messages())
    if lines:
        yield "Not imported:"
    yield from (f"  {line}" for line in lines[:_MOST_LINES])
    if len(lines) > _MOST_LINES:
        yield f"  ... and {len(lines) - _MOST_LINES:,} more. The chain's comments list them all."


def _advice(imported: Imported) -> Iterator[str]:
    if skipped := sum(bool(case.skip) for case in imported.cases):
        yield f'Skipped cases: {skipped:,}. Each says why under "skip".'
    if weaker := sum(PARTLY_IMPORTED in case.tags for case in imported.cases):
        yield f'Cases with fewer checks than before: {weaker:,}. Their tag is "{PARTLY_IMPORTED}".'
    if drafts := sum(case.draft for case in imported.cases):
        yield f"Drafts: {drafts:,}. Read them, run them, then: harness approve --all"


def _needs_model(case: ImportedCase) -> bool:
    return any(turn.goal or "rubric" in turn.expected.data.get("must", {}) for turn in case.turns)
