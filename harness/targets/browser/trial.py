"""Starting the browser once, to see that it works."""

from harness.records.target import TargetSpec
from harness.targets.browser.browser_process import BrowserProcess
from harness.targets.browser.executable import find_browser


async def try_browser() -> str:
    """Its version and path. Raises `HarnessError`."""
    engine = BrowserProcess(TargetSpec(url="http://localhost"), headed=False)
    try:
        return f"Chromium {(await engine.browser()).version} at {find_browser()}"
    finally:
        await engine.close()
