"""A login that a person makes in a browser window."""

import asyncio
import os
import re
import threading
from contextlib import suppress
from pathlib import Path

from playwright.async_api import Error

from harness.records.conversation import Visitor
from harness.records.errors import Fault, HarnessError
from harness.records.target import TargetSpec
from harness.targets.browser.addresses import bare, origin_of, without_login
from harness.targets.browser.browser_process import BrowserProcess
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.login import Login, save_login
from harness.targets.browser.probe import trusted_keys
from harness.targets.browser.tab import Tab


async def log_in_by_hand(spec: TargetSpec, home: Path) -> Path:
    """Waits for the chat to follow a login page, for Enter, or for the window to close."""
    process = BrowserProcess(spec, headed=True)
    try:
        process.trusted_keys = await trusted_keys(spec)
        tab = await Tab.open(process, spec, Login(), Visitor())
        tab.dialogs.leave_to_the_person()
        await tab.go_to(without_login(spec.url), set())
        await _until_done(ChatLocator(tab, spec.ui), spec.url)
        login = await Login.left_in(tab.page.context)
    except Fault as fault:
        raise HarnessError(fault.detail) from fault
    except Error as error:
        raise HarnessError("the browser quit before the login was saved. Try again.") from error
    finally:
        await process.close()
    if not login.entries:
        raise HarnessError("the browser holds no login, so nothing was saved. Try again.")
    return save_login(login, home, spec.url)


async def _until_done(chat: ChatLocator, url: str) -> None:
    entered = threading.Event()
    threading.Thread(target=_await_enter, args=[entered], daemon=True).start()
    page = chat.tab.page
    was_outside = bool(re.search("log-?in|sign-?in|auth", bare(page.url)))
    while not entered.is_set() and not page.is_closed():
        with suppress(Error, Fault):  # A login goes through pages that are not the chat.
            at_home = origin_of(page.url) == origin_of(url)
            state = (await chat.glance()).state if at_home else "login"
            if state == "ready" and was_outside:
                return
            was_outside |= state == "login"
        await asyncio.sleep(0.3)


def _await_enter(entered: threading.Event) -> None:
    """Unbuffered, since a thread that holds the lock of `sys.stdin` would abort Python's exit."""
    with suppress(OSError):
        if os.read(0, 1024):
            entered.set()
