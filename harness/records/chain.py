"""A chain as it is run: its cases, and all that says how to run them."""

from dataclasses import dataclass, field
from pathlib import Path

from harness.records.case import Case
from harness.records.expectation import Expectation
from harness.records.policy import RetryPolicy
from harness.records.secrets import Secrets
from harness.records.settings import Settings
from harness.records.steps import StepCall
from harness.records.target import TargetSpec


@dataclass(frozen=True)
class Chain:
    name: str
    file: Path
    targets: dict[str, TargetSpec] = field(repr=False)
    """By the name that the history knows them by."""
    timeout: float
    setup: tuple[StepCall, ...] = field(repr=False)
    steps: tuple[StepCall, ...] = field(repr=False)
    cases: tuple[Case, ...] = field(repr=False)
    policy: RetryPolicy
    settings: Settings = field(repr=False)
    secrets: Secrets
    lacking: tuple[str, ...]
    """What must still be given before it can run, such as an environment variable."""
    roles: dict[str, tuple[StepCall, ...]] = field(default_factory=dict, repr=False)
    """The `setup` steps of each role. They run in place of the chain's own."""

    @property
    def uses_browser(self) -> bool:
        return any(spec.api is None for spec in self.targets.values())

    @property
    def asserted(self) -> list[Expectation]:
        """What its `assert` steps expect, beside the cases' own expectations."""
        return [call.argument for call in self.steps if isinstance(call.argument, Expectation)]
