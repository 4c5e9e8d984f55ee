"""Playwright's driver and the browser: launched once, and again if either dies.

Playwright's driver ends when our end of its pipe closes, and the browser when the driver's does,
so neither outlives this process, however it ends.
"""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.async_api import Browser, Error, Playwright, async_playwright

from harness.records.errors import HarnessError, did_you_mean
from harness.records.target import TargetSpec, Viewport
from harness.targets.browser.addresses import credentials_of, origin_of, proxy_for
from harness.targets.browser.executable import find_browser

# With a debugger attached, V8 would parse a whole bundle again for its first stack trace.
_FLAGS = ("--js-flags=--no-enable-lazy-source-positions",)
_HEADLESS_FLAGS = ("--disable-gpu", "--disable-smooth-scrolling", "--disable-lcd-text")


class BrowserProcess:
    def __init__(self, spec: TargetSpec, *, headed: bool, traced: bool = False) -> None:
        self.can_pause_painting = spec.browser == "chromium" and not (headed or traced)
        self._spec = spec
        self._headed = headed
        self._launching = asyncio.Lock()
        self._driver: Playwright | None = None
        self._browser: Browser | None = None
        self.trusted_keys: Sequence[str] = ()
        self.clipboard_lock = asyncio.Lock()
        """All contexts share one clipboard."""

    async def browser(self) -> Browser:
        async with self._launching:
            if self._browser is None or not await is_alive(self._browser):
                await self.close()
                self._browser = await self._launch()
            return self._browser

    async def close(self) -> None:
        browser, driver = self._browser, self._driver
        self._browser = self._driver = None
        with suppress(Exception):  # A dead driver raises plain exceptions.
            if browser:
                await browser.close()
        with suppress(Exception):
            if driver:
                await driver.stop()

    def context_options(self, device: str | None = None) -> dict[str, Any]:
        """A case's own `device` takes the place of the target's device, viewport and scale."""
        assert self._driver
        own = {"device": device, "viewport": None, "scale": None} if device else {}
        return _context_options(self._spec.model_copy(update=own), self._driver.devices)

    def rendering(self, device: str | None = None) -> str:
        """The name under which golden images are kept."""
        options = self.context_options(device)
        size = "{width}x{height}".format(**options["viewport"])
        scale = options.get("device_scale_factor", 1)
        platform = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
        name = f"{self._spec.browser}-{platform}-{size}" + (f"@{scale:g}x" if scale != 1 else "")
        return name + ("-dark" if self._spec.color_scheme == "dark" else "")

    async def _launch(self) -> Browser:
        kind = self._spec.browser
        options: dict[str, Any] = {"headless": not self._headed, "handle_sigint": False}
        if kind == "chromium":
            options |= {"executable_path": find_browser(headed=self._headed), "args": self._flags}
        self._driver = await _start_driver()
        self.context_options()  # An unknown device shows here, before any case has begun.
        try:
            return await self._driver[kind].launch(**options)
        except Error as error:
            raise HarnessError(self._why_not(error)) from error

    @property
    def _flags(self) -> list[str]:
        trust = f"--ignore-certificate-errors-spki-list={','.join(self.trusted_keys)}"
        headless = () if self._headed else _HEADLESS_FLAGS
        return [*_FLAGS, *headless, *([trust] if self.trusted_keys else [])]

    def _why_not(self, error: Error) -> str:
        kind = self._spec.browser
        if self._headed and ("XServer" in error.message or "$DISPLAY" in error.message):
            return "a browser window needs a display, and there is none. Run this on a desktop."
        why = error.message.partition(": ")[2].splitlines()[0]
        install = f"{sys.executable} -m playwright install --with-deps {kind}"
        return f"{kind} did not start: {why}. Run: {install}"


async def _start_driver() -> Playwright:
    try:
        return await async_playwright().start()
    except Exception as error:  # An OSError, or a plain exception if the driver ends at once.
        asyncio.get_running_loop().set_exception_handler(partial(_log_unless, error))
        raise HarnessError(
            f"Playwright's driver did not start: {error}. Check PLAYWRIGHT_NODEJS_PATH if it is "
            f"set, or run: {sys.executable} -m pip install --force-reinstall playwright"
        ) from error


def _log_unless(told: Exception, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Playwright also leaves its error in a future, whose traceback asyncio would print."""
    if context.get("exception") is not told:
        loop.default_exception_handler(context)


async def try_browser() -> str:
    """Start the browser once, and give its version and path. Raises `HarnessError`."""
    process = BrowserProcess(TargetSpec(url="http://localhost"), headed=False)
    try:
        return f"Chromium {(await process.browser()).version} at {find_browser()}"
    finally:
        await process.close()


async def is_alive(browser: Browser) -> bool:
    """A round trip, since news of a death may still be on its way."""
    try:
        if browser.is_connected() and browser.browser_type.name == "chromium":
            await (await browser.new_browser_cdp_session()).detach()
    except Exception:
        return False
    return browser.is_connected()


def _context_options(spec: TargetSpec, devices: dict[str, dict[str, Any]]) -> dict[str, Any]:
    options: dict[str, Any] = {"viewport": Viewport().model_dump(), **_device(spec, devices)}
    login = credentials_of(spec)
    chosen = {
        "viewport": spec.viewport and spec.viewport.model_dump(),
        "device_scale_factor": spec.scale,
        "locale": spec.locale or "en-US",
        "color_scheme": spec.color_scheme,
        "http_credentials": login and {**login.model_dump(), "origin": origin_of(spec.url)},
        "proxy": (proxy := proxy_for(spec)) and _proxy_settings(proxy),
        # Requests that a service worker makes would go without our headers.
        "service_workers": "block" if spec.headers else None,
    }
    return options | {name: value for name, value in chosen.items() if value}


def _device(spec: TargetSpec, devices: dict[str, dict[str, Any]]) -> dict[str, Any]:
    if not spec.device:
        return {}
    known = {name.lower(): traits for name, traits in devices.items()}
    if not (traits := known.get(spec.device.lower())):
        raise HarnessError(f'unknown device "{spec.device}". {did_you_mean(spec.device, known)}')
    unusable = {"default_browser_type", *(["is_mobile"] if spec.browser == "firefox" else [])}
    return {name: value for name, value in traits.items() if name not in unusable}


def _proxy_settings(proxy: str) -> dict[str, str]:
    url = urlsplit(proxy)
    login = {"username": unquote(url.username or ""), "password": unquote(url.password or "")}
    return {"server": origin_of(proxy), **(login if url.username else {})}
