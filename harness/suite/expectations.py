"""Written expectations to validated ones."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import JsonValue, ValidationError

from harness.records.checks import CHECKS, Check
from harness.records.expectation import ANSWER_IMAGE, Expectation, Level, Region
from harness.suite.files import BaseFolder
from harness.suite.parsed_file import ParsedFile
from harness.suite.parsing import SplitNumber
from harness.suite.problems import Problems
from harness.suite.variables import fill_argument

LEVELS: tuple[Level, ...] = ("must", "should")


@dataclass(frozen=True)
class ExpectationScope:
    """What an expectation can refer to."""

    base: BaseFolder
    default_checks: Collection[str] = ()
    """The names of the checks in the chain's defaults, which it may turn off."""
    saved: Collection[str] = ()
    """The names of the values that earlier turns save."""
    is_default: bool = False


def read_expectation(
    form: Expectation, written: ParsedFile, scope: ExpectationScope
) -> Expectation:
    """Validate the checks of a form, and locate its golden images."""
    if ANSWER_IMAGE in form.regions:
        raise written["regions"].error(f'"{ANSWER_IMAGE}" is taken. Give the region another name.')
    must, should = read_checks(written, scope)
    _refuse_split_number(written["alternatives"])
    expectation = Expectation(
        text=form.text and form.text.strip(),
        alternatives=form.alternatives,
        image=form.image and _golden_image(form.image, written["image"], scope.base),
        regions={
            name: Region(
                selector=region.selector,
                image=_golden_image(region.image, written["regions"][name], scope.base),
            )
            for name, region in form.regions.items()
        },
        mask=form.mask,
        must=must,
        should=should,
        intact=form.intact,
    )
    if "similarity" in must | should and not (expectation.golden_texts or scope.is_default):
        raise written.error('"similarity" compares with the golden answer. Add "text".')
    return expectation


def read_checks(written: ParsedFile, scope: ExpectationScope) -> list[dict[str, JsonValue]]:
    """The `must` checks and the `should` checks."""
    groups: list[dict[str, JsonValue]] = [{}, {}]
    with Problems() as problems:
        for checks, level in zip(groups, LEVELS, strict=True):
            group = written[level]
            for name in group.mapping():
                with problems.collect():
                    with group[name].explaining():
                        check = CHECKS[name]
                    if not _is_turned_off(check, group.data[name], name in scope.default_checks):
                        checks[name] = _argument(name, group[name], scope)
    return groups


def _golden_image(declared: Path, written: ParsedFile, base: BaseFolder) -> Path:
    with written.explaining():
        return base.golden_image(declared)


def _refuse_split_number(written: ParsedFile) -> None:
    if isinstance(written.data, SplitNumber):
        raise written.error(
            f"YAML splits [{','.join(map(str, written.data))}] at each comma. Put a number such as "
            '"4,217" in quotes, or a space after the comma between two items.'
        )


def _accepts(check: Check, argument: Any) -> bool:
    try:
        check.parse(argument)
    except ValidationError:
        return False
    return True


def _is_turned_off(check: Check, argument: Any, is_default: bool) -> bool:
    """`false` is an argument like any other where the check takes it, as `refuses` does."""
    if argument is None or argument == []:
        return is_default and not _accepts(check, argument)
    says_no = isinstance(argument, str | bool) and str(argument).lower() in (
        "false",
        "no",
        "off",
        "否",
    )
    return says_no and not _accepts(check, argument) and (is_default or _accepts(check, True))


def _argument(name: str, written: ParsedFile, scope: ExpectationScope) -> JsonValue:
    _refuse_split_number(written)
    check = CHECKS[name]
    argument: JsonValue = (
        _located_functions(written, scope.base) if name == "python" else written.data
    )
    if scope.saved and not _accepts(check, argument):
        # An argument such as `number: "{{total}}"` is validated again once its value is known.
        trial = fill_argument(name, argument, dict.fromkeys(scope.saved, "1"))
        if _accepts(check, trial):
            return argument
    with written.explaining(check.argument):
        return check.to_json(argument)


def _located_functions(written: ParsedFile, base: BaseFolder) -> JsonValue:
    if base.root:
        raise written.error(
            'a dataset cannot run code, so it cannot have a "python" check. Put the check in the '
            'chain, under "defaults" or in one of its "cases".'
        )
    located: list[JsonValue] = []
    for item in written.items():
        file, _, function = str(item.data).rpartition(":")
        if not (isinstance(item.data, str) and file.strip() and function.strip().isidentifier()):
            raise item.error('"python" names a file and a function, as in checks.py:no_promises.')
        with item.explaining():
            located.append(f"{base.locate(Path(file.strip()))}:{function.strip()}")
    return located if isinstance(written.data, list) or not located else located[0]
