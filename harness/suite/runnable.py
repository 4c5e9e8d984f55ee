"""Refuses the cases that a chain could not run, or that could never fail."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from harness.records.errors import did_you_mean
from harness.records.expectation import Expectation
from harness.records.steps import StepCall, split_at_ask
from harness.suite.cases import WrittenCase

_NEED_AN_ANSWER = ("regenerate", "reload", "new_chat", "copy", "thumbs_up", "thumbs_down")


@dataclass(frozen=True)
class Requirements:
    """What the rest of a chain demands of its cases."""

    steps: Sequence[StepCall]
    roles: Collection[str]
    has_browser: bool

    def check(self, case: WrittenCase) -> None:
        self._check_turns(case)
        if case.role and case.role not in self.roles:
            hint = did_you_mean(case.role, self.roles) if self.roles else 'Add it under "roles".'
            raise case.document.error(f'there is no role "{case.role}". {hint}', "as")
        is_run = not case.options.skip
        if is_run and not self.has_browser and (feature := browser_feature(case)):
            raise case.document.error(
                f'"{feature}" needs a browser, and an API target has none. Move the case to a '
                'chain for the chat\'s page, or give it "skip".'
            )
        can_fail = any(turn.can_fail for turn in case.turns) or asserts(self.steps)
        if is_run and not (can_fail or case.options.draft):
            raise case.document.error(
                f'nothing can fail {_called(case)}. Give it a golden "text", an "image" or a '
                '"must" check; a "should" only warns.'
            )

    def _check_turns(self, case: WrittenCase) -> None:
        before, each_turn = split_at_ask(self.steps)
        first = case.turns[0]
        if each_turn and not all(turn.label or turn.attach for turn in case.turns):
            raise case.document.error(f'{_called(case)} lacks a "question". Add it.')
        if not each_turn and (len(case.turns) > 1 or first.label):
            raise case.document.error(
                f'{_called(case)} is never asked. Add a plain "ask" to the chain\'s steps.'
            )
        if (first.edit or first.do in _NEED_AN_ANSWER) and all(c.name != "ask" for c in before):
            raise case.document.error(
                f'"{first.label}" needs an answer before it. Use "turns", and start with a '
                '"question".'
            )


def asserts(steps: Sequence[StepCall]) -> bool:
    return any(isinstance(call.argument, Expectation) and call.argument.can_fail for call in steps)


def browser_feature(case: WrittenCase) -> str | None:
    """The first key of a case that an API target cannot carry out."""
    if case.role or case.options.device:
        return "as" if case.role else "device"
    keys = ("click", "edit", "do", "stop", "fault", "input_method", "shown_as_typed")
    turns = (turn for turn in case.turns if turn.needs_browser)
    return next((key for turn in turns for key in keys if getattr(turn, key)), None)


def _called(case: WrittenCase) -> str:
    """A row is known by its line, so the same problem in many rows is reported once."""
    return "this row" if case.kind == "table" else f'the case "{case.id}"'
