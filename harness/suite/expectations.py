"""Written expectations to validated ones."""

from pathlib import Path

from pydantic import JsonValue

from harness.records.checks import CHECKS
from harness.records.expectation import ANSWER_IMAGE, Expectation, Region
from harness.suite.files import Place
from harness.suite.parsed_file import ParsedFile
from harness.suite.parsing import SplitNumber


def finished_expectation(form: Expectation, written: ParsedFile, place: Place) -> Expectation:
    """Validate the checks of a form, and locate its golden images."""
    if ANSWER_IMAGE in form.regions:
        raise written["regions"].error(f'"{ANSWER_IMAGE}" is taken. Give the region another name.')
    _refuse_split_number(written["alternatives"])
    expectation = Expectation(
        text=form.text and form.text.strip(),
        alternatives=form.alternatives,
        image=form.image and _golden_image(form.image, written["image"], place),
        regions={
            name: Region(
                selector=region.selector,
                image=_golden_image(region.image, written["regions"][name], place),
            )
            for name, region in form.regions.items()
        },
        mask=form.mask,
        must=_checks(written["must"]),
        should=_checks(written["should"]),
    )
    if "similarity" in expectation.must | expectation.should and not expectation.golden_texts:
        raise written.error('"similarity" compares with the golden answer. Add "text".')
    return expectation


def _golden_image(declared: Path, written: ParsedFile, place: Place) -> Path:
    with written.explaining():
        return place.golden_image(declared)


def _checks(group: ParsedFile) -> dict[str, JsonValue]:
    return {name: _argument(name, group[name]) for name in group.mapping()}


def _refuse_split_number(written: ParsedFile) -> None:
    if isinstance(written.data, SplitNumber):
        raise written.error(
            f"YAML splits [{','.join(map(str, written.data))}] at each comma. Put a number such as "
            '"4,217" in quotes, or a space after the comma between two items.'
        )


def _argument(name: str, written: ParsedFile) -> JsonValue:
    _refuse_split_number(written)
    with written.explaining():
        check = CHECKS[name]
    with written.explaining(check.argument):
        return check.to_json(written.data)
