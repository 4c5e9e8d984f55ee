"""Written steps to validated calls."""

from pathlib import Path

from harness.records.base import replace_all
from harness.records.expectation import Expectation
from harness.records.steps import STEPS, StepCall
from harness.suite.expectations import finished_expectation
from harness.suite.files import Place
from harness.suite.parsed_file import ParsedFile


def read_steps(written: ParsedFile, place: Place) -> tuple[StepCall, ...]:
    calls = tuple(_read_step(item, place) for item in written.items())
    if sum(call.asks_the_case for call in calls) > 1:
        raise written.error(
            'a plain "ask" may stand once: it and the steps after it run for each turn of a case.'
        )
    return calls


def read_setup(written: ParsedFile, place: Place) -> tuple[StepCall, ...]:
    calls = read_steps(written, place)
    for call, item in zip(calls, written.items(), strict=True):
        if call.asks_the_case or call.name in ("capture", "ocr", "assert"):
            raise item.error(
                f'"{call.name}" belongs in "steps". To confirm a login, use "wait_for".'
            )
    return calls


def _read_step(item: ParsedFile, place: Place) -> StepCall:
    if isinstance(item.data, str):
        name, written = str(item.data), item.holding(None)
    elif len(item.mapping()) == 1:
        name = next(iter(item.data))
        written = item[name]
    else:
        raise item.error(
            'a step is one name and its argument, as in "- fill: {selector: ..., text: ...}".'
        )
    with item.explaining():
        step = STEPS[name]
    with written.explaining(step.argument):
        argument = step.parse(written.data)
        if not isinstance(argument, Expectation):
            return StepCall(name=name, argument=replace_all(argument, Path, place.attachment))
    expectation = finished_expectation(argument, written, place)
    if not (expectation.can_fail or expectation.should):
        raise written.error('this "assert" checks nothing. Give it a "text" or a "must" check.')
    return StepCall(name=name, argument=expectation)
