"""Written turns to validated ones."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from harness.records.case import Turn
from harness.records.checks import CHECKS
from harness.records.expectation import Expectation
from harness.suite.expectations import ExpectationScope, read_expectation
from harness.suite.files import BaseFolder
from harness.suite.forms import TurnForm, TurnOptions
from harness.suite.parsed_file import ParsedFile
from harness.suite.problems import Problems
from harness.suite.variables import NAME, PLACEHOLDER, fill_argument

ACTIONS = ("question", "goal", "click", "edit", "do")
"""A turn has one of these."""
_OPTIONS = set(TurnOptions.model_fields)
_QUESTION_OPTIONS = ("stop", "fault", "input_method", "shown_as_typed")


def read_turns(
    forms: Sequence[TurnForm], written: ParsedFile, scope: ExpectationScope
) -> tuple[Turn, ...]:
    turns, saved = [], list[str]()
    with Problems() as problems:
        for form, part in zip(forms, written.items(), strict=True):
            with problems.collect():
                inner = ExpectationScope(scope.base, scope.default_checks, tuple(saved))
                turns.append(_read_turn(form, part, inner))
                _refuse_early_use(turns[-1], part, saved, forms)
            saved += form.save
    return tuple(turns)


def _read_turn(form: TurnForm, written: ParsedFile, scope: ExpectationScope) -> Turn:
    actions = {key: text.strip() for key in ACTIONS if (text := getattr(form, key))}
    if len(actions) > 1:
        first, second, *_ = actions
        raise written.error(
            f'a turn does one thing, and this has both "{first}" and "{second}". '
            'Give each its own entry under "turns".',
            second,
        )
    with Problems() as problems:
        with problems.collect():
            attach = attachments(form.attach, written, scope.base)
        expect = read_expectation(form.expect, written["expect"], scope)
    return make_turn(form, written, expect, attach=attach, **actions)


def make_turn(form: TurnOptions, written: ParsedFile, expect: Expectation, **own: object) -> Turn:
    options = {key: getattr(form, key) for key in _OPTIONS & form.model_fields_set}
    turn = Turn.model_validate({**options, **own, "expect": expect})
    if options or turn.attach:
        _refuse_misplaced_options(turn, written)
        _refuse_bad_patterns(turn, written)
    return turn


def attachments(paths: Iterable[Path], written: ParsedFile, base: BaseFolder) -> tuple[Path, ...]:
    with written["attach"].explaining():
        return tuple(base.attachment(path) for path in paths)


def _refuse_misplaced_options(turn: Turn, written: ParsedFile) -> None:
    action = next((key for key in ACTIONS[1:] if getattr(turn, key)), None)
    for key in (*_QUESTION_OPTIONS, "attach"):
        if action and getattr(turn, key):
            raise written.error(f'"{key}" goes with a "question", not with "{action}".', key)
    if turn.stop and turn.fault:
        raise written.error('give "stop" and "fault" a turn each.', "fault")
    for key in ("replies", "save"):
        if getattr(turn, key) and not turn.is_answered:
            raise written.error(f'"{key}" needs a whole answer, and this turn brings none.', key)
    if turn.goal and turn.replies:
        raise written.error(
            'with a "goal", the model writes the replies. Put what it needs to know in the goal.',
            "replies",
        )
    if "max_turns" in turn.model_fields_set and not (turn.goal or turn.replies):
        raise written.error('"max_turns" limits a "goal" or "replies". Add one.', "max_turns")


def _refuse_bad_patterns(turn: Turn, written: ParsedFile) -> None:
    for name in turn.save:
        if not NAME.fullmatch(name):
            raise written["save"].error(f'"{name}" cannot name a value. Use letters, digits and _.')
    patterns = [("replies", pattern, pattern) for pattern in turn.replies]
    patterns += [("save", name, pattern) for name, pattern in turn.save.items()]
    for key, name, pattern in patterns:
        stand_ins = dict.fromkeys(PLACEHOLDER.findall(pattern), "1")
        part = written[key][name].with_data(fill_argument("regex", pattern, stand_ins))
        with part.explaining():
            CHECKS["regex"].parse(part.data)


def _refuse_early_use(
    turn: Turn, written: ParsedFile, saved: Sequence[str], forms: Sequence[TurnForm]
) -> None:
    if not (later := {name for form in forms for name in form.save}.difference(saved)):
        return
    if early := later.intersection(PLACEHOLDER.findall(turn.model_dump_json())):
        raise written.error(
            f'{{{{{min(early)}}}}} is used before it is saved. Move its "save" to an earlier turn.'
        )
