"""Written steps to validated calls."""

from pathlib import Path

from harness.records.base import replace_all
from harness.records.expectation import Expectation
from harness.records.steps import STEPS, StepCall
from harness.suite.expectations import ExpectationScope, read_expectation
from harness.suite.files import BaseFolder
from harness.suite.forms import RoleForm
from harness.suite.parsed_file import ParsedFile
from harness.suite.problems import Problems


def read_steps(written: ParsedFile, base: BaseFolder) -> tuple[StepCall, ...]:
    with Problems() as problems:
        calls = tuple(problems.read_each(written.items(), lambda item: _read_step(item, base)))
    if sum(call.asks_the_case for call in calls) > 1:
        raise written.error(
            'a plain "ask" may stand once: it and the steps after it run for each turn of a case.'
        )
    return calls


def read_setup(written: ParsedFile, base: BaseFolder) -> tuple[StepCall, ...]:
    calls = read_steps(written, base)
    for call, item in zip(calls, written.items(), strict=True):
        if call.asks_the_case or call.name in ("capture", "ocr", "assert"):
            raise item.error(
                f'"{call.name}" belongs in "steps". To confirm a login, use "wait_for".'
            )
    return calls


def read_roles(written: ParsedFile, base: BaseFolder) -> dict[str, tuple[StepCall, ...]]:
    def read(name: str) -> tuple[str, tuple[StepCall, ...]]:
        written[name].validate(RoleForm)
        return name.strip(), read_setup(written[name]["setup"], base)

    with Problems() as problems:
        return dict(problems.read_each(written.mapping(), read))


def _read_step(item: ParsedFile, base: BaseFolder) -> StepCall:
    if isinstance(item.data, str):
        name, written = str(item.data), item.with_data(None)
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
            return StepCall(name=name, argument=replace_all(argument, Path, base.attachment))
    expectation = read_expectation(argument, written, ExpectationScope(base))
    if not (expectation.can_fail or expectation.should):
        raise written.error('this "assert" checks nothing. Give it a "text" or a "must" check.')
    return StepCall(name=name, argument=expectation)
