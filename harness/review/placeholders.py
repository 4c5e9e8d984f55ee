"""Editing an expectation that is a template, as it is with `vars` or after a `save`.

One written expectation serves every row of `vars` and every saved value. If one row's answer were
stored in it, that answer would pass for all the other rows.
"""

import re
from collections.abc import Sequence
from typing import Any

from harness.records.base import replace_all
from harness.records.case import Case
from harness.records.errors import HarnessError
from harness.report.translation import _
from harness.suite.variables import PLACEHOLDER, fill_argument, fill_text
from harness.system.text_files import shown


class Placeholders:
    """The `{{name}}`s that one turn of a case can use."""

    def __init__(self, case: Case, index: int) -> None:
        self._case = case
        self._turn = case.turns[index]
        self._saved = {name for turn in case.turns[:index] for name in turn.save}

    def names_in(self, value: Any) -> set[str]:
        found: set[str] = set()
        replace_all(value, str, lambda text: found.update(PLACEHOLDER.findall(text)))
        return found & {*self._case.vars, *self._saved}

    def filled(self, check: str, argument: Any) -> Any:
        return fill_argument(check, argument, self._case.vars)

    def stands_for(self, written: str, fact: str) -> bool:
        """Whether a fact as it is written is this one, once its placeholders are filled."""
        parts = PLACEHOLDER.split(fill_text(written, self._case.vars))
        if not self._saved.intersection(parts[1::2]):
            return fill_text(written, self._case.vars) == fact
        return bool(re.fullmatch(".+?".join(map(re.escape, parts[::2])), fact))

    def require_kept(self, old: Any, new: Any) -> None:
        if (names := self.names_in(old)) and not self.names_in(new):
            raise self._refusal(names)

    def require_general(self, old: Sequence[str], new: str) -> None:
        """A new golden text must not be true of this row or this saved value alone."""
        if self.names_in(new):
            return
        spelled = {name for name, value in self._case.vars.items() if _has_word(new, value)}
        if names := self.names_in([*old, self._turn.label]) | spelled:
            raise self._refusal(names)

    def require_none(self) -> None:
        if names := {*self._case.vars, *self.names_in(self._turn.label)}:
            raise self._refusal(names)

    def _refusal(self, names: set[str]) -> HarnessError:
        return HarnessError(
            _(
                '"{case}" has one expectation for all values of {names}, so it cannot take what is '
                "right for only one of them. Write the text or check with {names}, or edit {file}.",
                case=self._case.key.case,
                names=", ".join(f"{{{{{name}}}}}" for name in sorted(names)),
                file=shown(self._case.origin.file),
            )
        )


def _has_word(text: str, value: str) -> bool:
    pattern = rf"(?<!\w){re.escape(value.strip())}(?!\w)"
    return bool(value.strip() and re.search(pattern, text, re.IGNORECASE | re.ASCII))
