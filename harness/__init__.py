"""End-to-end regression tests for LLM chat front-ends. These names are imported on first use."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.api import RunResult, check, run
    from harness.records.checks import Check, Finding, Subject
    from harness.records.errors import Fault, HarnessError
    from harness.records.steps import Scene, Step

__all__ = [
    "Check",
    "Fault",
    "Finding",
    "HarnessError",
    "RunResult",
    "Scene",
    "Step",
    "Subject",
    "check",
    "run",
]


def __getattr__(name: str) -> object:
    if name in __all__:
        for home in ("records.errors", "records.checks", "records.steps", "api"):
            if found := getattr(import_module(f"harness.{home}"), name, None):
                return found
    raise AttributeError(f"module 'harness' has no attribute {name!r}")
