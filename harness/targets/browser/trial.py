"""Moved to `browser_process`."""

from harness.targets.browser.browser_process import try_browser

__all__ = ["try_browser"]
