"""Finding a browser to run."""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from harness.records.errors import HarnessError

_SHELLS = ("chromium-headless-shell", "chrome-headless-shell", "headless_shell")
_FULL_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
_IN_PLAYWRIGHT = {
    "chromium-headless-shell": ("*/chrome-headless-shell*", "*/headless_shell*"),
    "chromium": ("*/chrome", "*/chrome.exe", "*/*.app/Contents/MacOS/*"),
}


def find_browser(*, headed: bool = False) -> Path:
    """A Chromium: `HARNESS_BROWSER`, else a headless shell if that will do, else a full one."""
    if named := os.environ.get("HARNESS_BROWSER"):
        if found := shutil.which(Path(named).expanduser()):
            return Path(found)
        raise HarnessError(f'HARNESS_BROWSER: "{named}" is not a program. Correct it, or unset it.')
    shells: list[Path | str] = (
        [] if headed else [*_of_playwright("chromium-headless-shell"), *_SHELLS]
    )
    candidates: list[Path | str] = [*shells, *_of_playwright("chromium"), *_FULL_BROWSERS]
    for candidate in candidates:
        if found := shutil.which(candidate):
            return Path(found)
    raise HarnessError(
        f"no browser {'with a window ' if headed else ''}was found. Run: {sys.executable} -m "
        "playwright install chromium. Or install Chrome, or name a browser in HARNESS_BROWSER."
    )


def _of_playwright(name: str) -> Iterator[Path]:
    """Read from its files, since asking Playwright would mean starting its driver."""
    spec = find_spec("playwright")
    assert spec and spec.origin
    package = Path(spec.origin).parent / "driver" / "package"
    builds = json.loads((package / "browsers.json").read_text("utf-8"))["browsers"]
    revision = next(build["revision"] for build in builds if build["name"] == name)
    chosen = os.environ.get("PLAYWRIGHT_BROWSERS_PATH")
    default = user_cache_path("ms-playwright", appauthor=False, opinion=False)
    root = package / ".local-browsers" if chosen == "0" else Path(chosen or default)
    for pattern in _IN_PLAYWRIGHT[name]:
        yield from (root / f"{name.replace('-', '_')}-{revision}").glob(pattern)
