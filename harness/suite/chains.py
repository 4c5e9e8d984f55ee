"""Chain files to chains that are ready to run."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from pathlib import Path
from typing import Any

from harness.records.case import Case, CaseKey, Origin, Turn, Variant
from harness.records.chain import Chain
from harness.records.secrets import Secrets
from harness.records.steps import DEFAULT_STEPS, StepCall
from harness.records.target import TargetSpec
from harness.suite.cases import WrittenCase, read_case, refuse_too_many, within_limit
from harness.suite.datasets import read_dataset
from harness.suite.defaults import NO_DEFAULTS, Defaults, read_defaults
from harness.suite.environment import Environment
from harness.suite.files import BaseFolder, absolute, is_image
from harness.suite.forms import CaseOptions, ChainForm, ChainSettings, Matrix
from harness.suite.ids import UsedIds
from harness.suite.parsed_file import ParsedFile
from harness.suite.problems import Problems
from harness.suite.rows import TABLE_SUFFIXES
from harness.suite.runnable import Requirements, asserts, browser_feature
from harness.suite.settings import layered_settings, load_policy
from harness.suite.steps import read_roles, read_setup, read_steps
from harness.suite.targets import HIDDEN, read_targets
from harness.system.text_files import shown

CaseReader = Callable[[Defaults, Problems], list[WrittenCase]]


@dataclass(frozen=True)
class Overrides:
    """The command line's options that replace a chain's own."""

    url: str | None = None
    retry_policy: Path | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)


def load_chain(path: Path, overrides: Overrides | None = None) -> Chain:
    """Load a chain file. A dataset stands for a chain that has only that dataset."""
    path = absolute(Path.cwd(), path)
    if path.is_dir() or path.suffix.lower() in TABLE_SUFFIXES:
        return chain_of(ParsedFile.at(path, 1, {"dataset": path.name}), overrides)
    return chain_of(ParsedFile.read(path), overrides)


def chain_of(
    document: ParsedFile, overrides: Overrides | None, read_cases: CaseReader | None = None
) -> Chain:
    """`read_cases` gives cases to take in place of the document's own."""
    overrides = overrides or Overrides()
    base, environment = BaseFolder(document.path.parent), Environment()
    document.mapping()  # Anything but a mapping is refused once, and not by each part.
    steps: tuple[StepCall, ...] | None = None
    defaults: Defaults | None = None
    targets: dict[str, TargetSpec] = {}
    # Each part is read even if another has a problem, so that the user sees all in one round.
    with Problems() as problems:
        with problems.collect():
            form = document.validate(ChainForm)
        with problems.collect():
            own = document.only(set(ChainSettings.model_fields))
            settings = layered_settings(base.folder, environment, own, overrides.settings)
            if settings.llm_judge and settings.llm_judge.key:
                environment.secrets.setdefault(settings.llm_judge.key, HIDDEN)
        with problems.collect():
            policy = load_policy(base.folder, overrides.retry_policy)
        with problems.collect():
            setup = read_setup(environment.expand(document["setup"]), base)
        with problems.collect():
            roles = read_roles(environment.expand(document["roles"]), base)
        with problems.collect():
            steps = read_steps(environment.expand(document["steps"]), base) or DEFAULT_STEPS
        with problems.collect():
            url = overrides.url or os.environ.get("HARNESS_URL")
            targets = read_targets(document, environment, url)
        with problems.collect():
            defaults = read_defaults(document["defaults"], base)
        if read_cases:
            written = read_cases(defaults or NO_DEFAULTS, problems)
        else:
            written = _written_cases(document, base, defaults or NO_DEFAULTS, problems)
        _refuse_doubled_ids(written, problems)
        if steps and defaults:
            has_browser = not targets or any(spec.api is None for spec in targets.values())
            role_names = [name.strip() for name in document["roles"].mapping()]
            if document.path.is_dir():  # `approve` reads a dataset without the chain that runs it.
                role_names = sorted({case.role for case in written if case.role})
                environment.lacking += (
                    f'{shown(document.path)}: has cases for the role "{name}". Run it from a '
                    'chain that has "roles".'
                    for name in role_names
                )
            list(problems.read_each(written, Requirements(steps, role_names, has_browser).check))
    assert steps
    assert defaults
    name = (form.name or document.path.stem).strip()
    written = _tagged(written or [_case_of_steps(name, document, steps, defaults)], form, document)
    lacking = [*environment.lacking, *([] if settings.llm_judge else islice(_goals(written), 1))]
    return Chain(
        name=name,
        file=document.path,
        targets=targets,
        timeout=form.timeout,
        setup=setup,
        roles=roles,
        steps=steps,
        cases=_all_cells(written, form.matrix, name, targets, document),
        policy=policy,
        settings=settings,
        secrets=Secrets(environment.secrets),
        lacking=tuple(dict.fromkeys(lacking)),
    )


def _written_cases(
    document: ParsedFile, base: BaseFolder, defaults: Defaults, problems: Problems
) -> list[WrittenCase]:
    inline = problems.read_each(
        document["cases"].items(), lambda item: read_case(item, base, defaults)
    )
    datasets = problems.read_each(
        document["dataset"].items(), lambda item: read_dataset(item, base, defaults, problems)
    )
    return within_limit((group for each in (inline, datasets) for group in each), document.path)


def _case_of_steps(
    name: str, document: ParsedFile, steps: Sequence[StepCall], defaults: Defaults
) -> WrittenCase:
    """Steps that ask and assert by themselves are a case."""
    if not asserts(steps):
        raise document.error('this chain has no cases. Add "cases" or a "dataset".')
    turns = (Turn(expect=defaults.expect),)
    case = WrittenCase(name, "inline", document, CaseOptions(), turns, role=defaults.role)
    Requirements(steps, document["roles"].mapping(), has_browser=True).check(case)
    return case


def _refuse_doubled_ids(cases: Sequence[WrittenCase], problems: Problems) -> None:
    ids, firsts = UsedIds(), (case for case in cases if case.is_first_variant)
    list(problems.read_each(firsts, lambda case: ids.add(case.id, case.document)))


def _goals(cases: Sequence[WrittenCase]) -> Iterator[str]:
    playing = (c for c in cases if not c.options.skip and any(turn.goal for turn in c.turns))
    return (
        f'{case.document.where()}: a "goal" needs a model to play the user. Set "llm_judge" in '
        "harness.yaml."
        for case in playing
    )


def _tagged(cases: list[WrittenCase], form: ChainForm, document: ParsedFile) -> list[WrittenCase]:
    wanted = {tag.casefold() for tag in form.tags}
    if missing := wanted - {tag.casefold() for case in cases for tag in case.tags}:
        raise document["tags"].error(f'no case has the tag "{min(missing)}". Fix or remove it.')
    return [c for c in cases if not wanted or wanted & {tag.casefold() for tag in c.tags}]


def _all_cells(
    written: Sequence[WrittenCase],
    matrix: Matrix,
    chain: str,
    targets: Mapping[str, TargetSpec],
    document: ParsedFile,
) -> tuple[Case, ...]:
    cells = dict(_image_cells(matrix))
    refuse_too_many(len(written) * len(targets) * len(cells), document.path)
    unchanged = {"": Variant()}

    def key(case: WrittenCase, target: str, cell: str) -> CaseKey:
        variant = ", ".join(filter(None, (case.variant, cell)))
        return CaseKey(chain=chain, target=target, case=case.id, variant=variant)

    return tuple(
        _case(case, key(case, target, name), cell, targets[target], document)
        for target, case in product(targets, written)
        for name, cell in (cells if _has_images(case) else unchanged).items()
    )


def _has_images(case: WrittenCase) -> bool:
    return any(is_image(path) for turn in case.turns for path in turn.attach)


def _image_cells(matrix: Matrix) -> Iterator[tuple[str, Variant]]:
    for size, quality in product(matrix.image_size or [None], matrix.jpeg_quality or [None]):
        name = " ".join(filter(None, [size, f"q{quality}" if quality else None]))
        yield name, Variant(size=size, jpeg_quality=quality)


def _case(
    written: WrittenCase, key: CaseKey, variant: Variant, target: TargetSpec, chain: ParsedFile
) -> Case:
    options, document = written.options, written.document
    skip = "marked as skipped" if options.skip is True else options.skip or None
    if target.api and not skip and (feature := browser_feature(written)):
        skip = f'"{feature}" needs a browser, and this target is an API'
    return Case(
        key=key,
        origin=Origin(
            kind=written.kind,
            file=document.path,
            chain_file=chain.path,
            columns=dict(written.columns),
            sheet=document.sheet,
        ),
        turns=written.turns,
        tags=written.tags,
        variant=variant,
        scripted_tools=options.scripted_tools,
        fallback_prompt=options.fallback_prompt,
        retry=options.retry,
        skip=skip,
        draft=options.draft,
        description=options.description.strip(),
        role=written.role,
        device=options.device,
        vars=written.vars,
    )
