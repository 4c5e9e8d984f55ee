"""A chain's `defaults`, and how they are merged into each turn."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from pydantic import JsonValue

from harness.records.case import Turn
from harness.records.checks import CHECKS
from harness.records.expectation import Expectation
from harness.suite.expectations import LEVELS, ExpectationScope, read_expectation
from harness.suite.files import BaseFolder
from harness.suite.forms import DefaultsForm
from harness.suite.parsed_file import ParsedFile
from harness.suite.variables import Values, fill_expectation


@dataclass(frozen=True)
class Defaults:
    expect: Expectation
    tags: tuple[str, ...] = ()
    role: str | None = None

    @cached_property
    def check_names(self) -> Collection[str]:
        return {name for _, name, _ in self.expect.checks()}

    def applied_to(self, turn: Turn, written: ParsedFile, values: Values) -> Turn:
        """`written` is the turn's own expectation. A check that it names replaces the default."""
        if not turn.is_answered or self.expect == NO_DEFAULTS.expect:
            return turn
        with written.explaining():
            default = fill_expectation(self.expect, values)
        own = turn.expect
        golden = own if own.golden_texts else default
        named = {name for level in LEVELS for name in written[level].mapping()}
        left_out = named if golden.golden_texts else named | {"similarity"}
        merged = {
            "text": golden.text,
            "alternatives": golden.alternatives,
            "mask": (*default.mask, *own.mask),
            "must": _without(default.must, left_out) | own.must,
            "should": _without(default.should, left_out) | own.should,
        }
        earlier = Expectation(
            must=_without(default.must, named | {"similarity"}) | self._bans(own.must),
            should=_without(default.should, named | {"similarity"}) | self._bans(own.should),
        )
        changes = {"expect": own.model_copy(update=merged), "expect_earlier": earlier}
        return turn.model_copy(update=changes)

    def _bans(self, own: dict[str, JsonValue]) -> dict[str, JsonValue]:
        """An override such as `no_pii: {allow: ...}` is as true of the bot's questions."""
        overrides = {name: each for name, each in own.items() if name in self.check_names}
        return {n: each for n, each in overrides.items() if CHECKS[n].only_forbids(each)}


NO_DEFAULTS = Defaults(Expectation())


def read_defaults(written: ParsedFile, base: BaseFolder) -> Defaults:
    form = written.validate(DefaultsForm)
    expect = read_expectation(
        form.expect, written["expect"], ExpectationScope(base, is_default=True)
    )
    if expect.golden_images:
        raise written["expect"].error("a golden image belongs to one case. Move it there.")
    expect = expect.model_copy(update={"intact": form.intact and expect.intact})
    return Defaults(expect, form.expect.tags, form.role and form.role.strip())


def _without(checks: dict[str, JsonValue], names: set[str]) -> dict[str, JsonValue]:
    return {name: argument for name, argument in checks.items() if name not in names}
