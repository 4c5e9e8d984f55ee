"""Talking to the chat under test."""

from harness.records.conversation import Target, TargetOptions
from harness.records.target import TargetSpec


def make_target(spec: TargetSpec, options: TargetOptions) -> Target:
    if spec.api:
        from harness.targets.api import ApiTarget

        return ApiTarget(spec, options)
    from harness.targets.browser.target import BrowserTarget

    return BrowserTarget(spec, options)
