"""Talking to the chat under test."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The browser's driver is started before any record is imported.
    from harness.records.conversation import Target, TargetOptions
    from harness.records.target import TargetSpec


def make_target(spec: "TargetSpec", options: "TargetOptions") -> "Target":
    if spec.api:
        from harness.targets.api import ApiTarget

        return ApiTarget(spec, options)
    from harness.targets.browser.target import BrowserTarget

    return BrowserTarget(spec, options)
