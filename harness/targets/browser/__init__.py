"""Driving a chat's web page. Importing this package does not import Playwright."""

from harness.targets.browser.executable import find_browser

__all__ = ["find_browser"]
