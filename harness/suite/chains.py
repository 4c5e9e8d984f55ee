"""Chain files to chains that are ready to run."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from harness.records.case import Case, CaseKey, Origin, Turn, Variant
from harness.records.chain import Chain
from harness.records.errors import HarnessError
from harness.records.expectation import Expectation
from harness.records.limits import MAX_CASES
from harness.records.secrets import Secrets
from harness.records.steps import DEFAULT_STEPS, StepCall
from harness.suite.cases import WrittenCase, read_all, read_case
from harness.suite.environment import Environment
from harness.suite.files import Place, absolute, is_image
from harness.suite.folders import read_folders
from harness.suite.forms import CaseOptions, ChainForm, ChainSettings, Matrix
from harness.suite.parsed_file import ParsedFile
from harness.suite.settings import layered_settings, load_policy
from harness.suite.steps import read_setup, read_steps
from harness.suite.tables import TABLE_SUFFIXES, read_table
from harness.suite.targets import HIDDEN, read_targets
from harness.system.text_files import shown


@dataclass(frozen=True)
class Overrides:
    """What the command line lays over a chain."""

    url: str | None = None
    retry_policy: Path | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)


def load_chain(path: Path, overrides: Overrides | None = None) -> Chain:
    """Load a chain file. A dataset stands for a chain that has only that dataset."""
    path = absolute(Path.cwd(), path)
    if path.is_dir() or path.suffix.lower() in TABLE_SUFFIXES:
        return chain_of(ParsedFile(path, {"dataset": path.name}, lambda _: 1), overrides)
    return chain_of(ParsedFile.read(path), overrides)


def chain_of(
    document: ParsedFile, overrides: Overrides | None, cases: Sequence[WrittenCase] = ()
) -> Chain:
    """Any `cases` are taken in place of the document's own."""
    overrides = overrides or Overrides()
    form = document.validate(ChainForm)
    place = Place(document.path.parent)
    environment = Environment()
    own_settings = document.only(set(ChainSettings.model_fields))
    settings = layered_settings(place.folder, environment, own_settings, overrides.settings)
    if settings.llm_judge and settings.llm_judge.key:
        environment.secrets.setdefault(settings.llm_judge.key, HIDDEN)
    setup = read_setup(environment.expand(document["setup"]), place)
    steps = read_steps(environment.expand(document["steps"]), place) or DEFAULT_STEPS
    targets = read_targets(document, environment, overrides.url or os.environ.get("HARNESS_URL"))
    name = (form.name or document.path.stem).strip()
    written = (
        list(cases)
        or _written_cases(form, document, place)
        or _case_of_steps(name, document, steps)
    )
    _refuse_doubled_ids(written)
    read_all(written, lambda case: _runnable(case, steps))
    return Chain(
        name=name,
        file=document.path,
        targets=targets,
        timeout=form.timeout,
        setup=setup,
        steps=steps,
        cases=_all_cells(_tagged(written, form, document), form.matrix, name, targets, document),
        policy=load_policy(place.folder, overrides.retry_policy),
        settings=settings,
        secrets=Secrets(environment.secrets),
        lacking=tuple(dict.fromkeys(environment.lacking)),
    )


def _written_cases(form: ChainForm, document: ParsedFile, place: Place) -> list[WrittenCase]:
    cases = read_all(document["cases"].items(), lambda item: read_case(item, place))
    for written in form.dataset:
        path = absolute(place.folder, written)
        if path.is_dir():
            found = read_folders(path)
        elif path.is_file() and path.suffix.lower() in TABLE_SUFFIXES:
            found = read_table(path)
        else:
            raise document["dataset"].error(
                f"{shown(path)} is no folder and no {'/'.join(TABLE_SUFFIXES)} table. "
                "Paths start from this file's folder."
            )
        if not found:
            raise document["dataset"].error(
                f"{shown(path)} holds no cases. "
                "A case is a folder with question.txt and expectation.json."
            )
        cases += found
    return cases


def _asserts(steps: Sequence[StepCall]) -> bool:
    return any(isinstance(call.argument, Expectation) and call.argument.can_fail for call in steps)


def _case_of_steps(name: str, document: ParsedFile, steps: Sequence[StepCall]) -> list[WrittenCase]:
    """Steps that ask and assert by themselves are a case."""
    if not _asserts(steps):
        raise document.error('this chain has no cases. Add "cases" or a "dataset".')
    return [WrittenCase(name, "inline", document, CaseOptions(), (Turn(question=""),), ())]


def _refuse_doubled_ids(cases: Sequence[WrittenCase]) -> None:
    seen: dict[str, WrittenCase] = {}
    for case in cases:
        if (first := seen.setdefault(case.id, case)) is not case:
            raise case.document.error(
                f'the case id "{case.id}" is also used at {first.document.where()}. '
                'Give one of them another "id".',
                "id",
            )


def _runnable(case: WrittenCase, steps: Sequence[StepCall]) -> WrittenCase:
    asked = any(call.asks_the_case for call in steps)
    if asked and not all(turn.question or turn.attach for turn in case.turns):
        raise case.document.error(f'the case "{case.id}" lacks a "question". Add it.')
    if not asked and (len(case.turns) > 1 or case.turns[0].question):
        raise case.document.error(
            f'the case "{case.id}" is never asked. Add a plain "ask" to the chain\'s steps.'
        )
    can_fail = any(turn.expect.can_fail for turn in case.turns) or _asserts(steps)
    if not (can_fail or case.options.draft or case.options.skip):
        raise case.document.error(
            f'nothing can fail the case "{case.id}". Give it a golden "text", an "image" or a '
            '"must" check; a "should" only warns.'
        )
    return case


def _tagged(cases: list[WrittenCase], form: ChainForm, document: ParsedFile) -> list[WrittenCase]:
    wanted = {tag.casefold() for tag in form.tags}
    if missing := wanted - {tag.casefold() for case in cases for tag in case.tags}:
        raise document["tags"].error(f'no case has the tag "{min(missing)}". Remove or mend it.')
    return [c for c in cases if not wanted or wanted & {tag.casefold() for tag in c.tags}]


def _all_cells(
    written: Sequence[WrittenCase],
    matrix: Matrix,
    chain: str,
    targets: Mapping[str, object],
    document: ParsedFile,
) -> tuple[Case, ...]:
    variants = dict(_variants(matrix))
    if len(written) * len(targets) * len(variants) > MAX_CASES:
        raise HarnessError(
            f"{shown(document.path)}: with its matrix, is past the limit of {MAX_CASES:,} cases. "
            "Split it into several chains."
        )
    return tuple(
        _case(case, CaseKey(chain=chain, target=target, case=case.id, variant=name), cell, document)
        for target, case in product(targets, written)
        for name, cell in (variants if _has_images(case) else {"": Variant()}).items()
    )


def _has_images(case: WrittenCase) -> bool:
    return any(is_image(path) for turn in case.turns for path in turn.attach)


def _variants(matrix: Matrix) -> Iterator[tuple[str, Variant]]:
    for size, quality in product(matrix.image_size or [None], matrix.jpeg_quality or [None]):
        name = " ".join(filter(None, [size, f"q{quality}" if quality else None]))
        yield name, Variant(size=size, jpeg_quality=quality)


def _case(written: WrittenCase, key: CaseKey, variant: Variant, chain: ParsedFile) -> Case:
    options = written.options
    return Case(
        key=key,
        origin=Origin(kind=written.kind, file=written.document.path, chain_file=chain.path),
        turns=written.turns,
        tags=written.tags,
        variant=variant,
        scripted_tools=options.scripted_tools,
        fallback_prompt=options.fallback_prompt,
        retry=options.retry,
        skip="marked as skipped" if options.skip is True else options.skip or None,
        draft=options.draft,
    )
