"""Written cases, inline or in a dataset, to turns and options."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from harness.records.case import Turn
from harness.records.errors import HarnessError
from harness.records.limits import MAX_CASES
from harness.suite.defaults import Defaults
from harness.suite.expectations import ExpectationScope, read_checks
from harness.suite.files import BaseFolder
from harness.suite.forms import CaseForm, CaseOptions, TurnForm
from harness.suite.parsed_file import ParsedFile
from harness.suite.problems import Problems
from harness.suite.turns import read_turns
from harness.suite.variants import CaseVariant, variants_of
from harness.system.text_files import shown

Kind = Literal["folder", "inline", "table"]


@dataclass(frozen=True)
class WrittenCase:
    """One variant of a case, before it meets a target or a matrix."""

    id: str
    kind: Kind
    document: ParsedFile
    options: CaseOptions
    turns: tuple[Turn, ...]
    tags: tuple[str, ...] = ()
    role: str | None = None
    variant: str = ""
    is_first_variant: bool = True
    vars: dict[str, str] = field(default_factory=dict)
    columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a row of a table: the `columns` that it was read with."""

    def as_draft(self) -> "WrittenCase":
        return replace(self, options=self.options.model_copy(update={"draft": True}))


def read_case(
    document: ParsedFile, base: BaseFolder, defaults: Defaults, kind: Kind = "inline"
) -> list[WrittenCase]:
    """The case's variants. A case with no phrasings and no `vars` has one."""
    scope = ExpectationScope(base, defaults.check_names)

    def read(variant: CaseVariant) -> WrittenCase:
        written = variant.document
        form = _validated(written, scope)
        if form.id is None:
            raise written.error('this case has no "id". Give it a short, lasting name.')
        if form.turns and (beside := [key for key in TurnForm.model_fields if written[key].data]):
            raise written.error(
                f'with "turns", each turn has its own "{beside[0]}". Move it there.'
            )
        parts = written["turns"] if form.turns else written
        turns = read_turns(form.turns or [form], parts, scope)
        case = WrittenCase(form.id.strip(), kind, written, form, turns, form.expect.tags)
        expectations = [turn["expect"] for turn in parts.items()]
        return completed(case, expectations, variant, defaults)

    return read_variants(variants_of(document, base), read)


def read_variants(
    variants: Iterable[CaseVariant], read: Callable[[CaseVariant], WrittenCase]
) -> list[WrittenCase]:
    cases: list[WrittenCase] = []
    for variant in variants:
        try:
            case = read(variant)
        except HarnessError as error:
            row = f" (With {variant.name}.)" if variant.values else ""
            raise HarnessError(f"{error}{row}") from None
        cases.append(replace(case, is_first_variant=False) if cases else case)
    return cases


def within_limit(groups: Iterable[list[WrittenCase]], path: Path) -> list[WrittenCase]:
    """All the cases of the groups. No more are read once they are too many."""
    cases: list[WrittenCase] = []
    for group in groups:
        cases += group
        refuse_too_many(len(cases), path)
    return cases


def refuse_too_many(count: int, path: Path) -> None:
    if count > MAX_CASES:
        raise HarnessError(
            f"{shown(path)}: with its variants, is past the limit of {MAX_CASES:,} cases. "
            "Split it between chains."
        )


def completed(
    case: WrittenCase, expectations: list[ParsedFile], variant: CaseVariant, defaults: Defaults
) -> WrittenCase:
    """The case with the chain's defaults, and with what its own keys say of all its turns."""
    options, turns = case.options, []
    for turn, written in zip(case.turns, expectations, strict=True):
        if twice := turn.save.keys() & variant.values.keys():
            raise written.error(f'"{min(twice)}" is in both "vars" and "save". Rename one.')
        intact = defaults.expect.intact
        if written["intact"].data is not None:
            intact = turn.expect.intact
        elif "intact" in options.model_fields_set:
            intact = options.intact
        intact = intact and not (turn.stop or turn.fault)
        turns.append(_with_intact(defaults.applied_to(turn, written, variant.values), intact))
    of_turns = (tag for turn in options.turns for tag in turn.expect.tags)
    tags = (*options.tags, *case.tags, *of_turns, *defaults.tags)
    return replace(
        case,
        turns=tuple(turns),
        tags=tuple(dict.fromkeys(tag.strip() for tag in tags)),
        role=options.role.strip() if options.role else defaults.role,
        variant=variant.name,
        vars=variant.values,
    )


def _with_intact(turn: Turn, intact: bool) -> Turn:
    if intact:
        return turn
    keys = ("expect", "expect_earlier")
    changed = {key: getattr(turn, key).model_copy(update={"intact": False}) for key in keys}
    return turn.model_copy(update=changed)


def _validated(case: ParsedFile, scope: ExpectationScope) -> CaseForm:
    """If a key is wrong, the checks are still read, so that their problems come in one round."""
    try:
        return case.validate(CaseForm)
    except HarnessError as error:
        with Problems() as problems:
            problems.add(error)
            turns = case["turns"].items()
            saved = [
                name for t in turns if isinstance(t["save"].data, dict) for name in t["save"].data
            ]
            for turn in (case, *turns):
                with problems.collect():
                    read_checks(turn["expect"], replace(scope, saved=saved))
        raise
