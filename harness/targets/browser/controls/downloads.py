"""Downloading the files that an answer offers."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath
from urllib.parse import unquote

from playwright.async_api import Download, Error, Page

from harness.records.blob import Blob, Upload
from harness.records.evidence import LinkResult
from harness.records.limits import MAX_ATTACHMENT_BYTES
from harness.targets.browser.controls.user import ChatUser, ControlFailed
from harness.targets.links import LinkFetcher
from harness.text.wildcards import name_matches

_MOST_FILES = 10
_START_SECONDS = 10
_FINISH_SECONDS = 120


async def download_files(
    user: ChatUser, fetcher: LinkFetcher, patterns: Sequence[str]
) -> list[Upload | LinkResult]:
    """Each file whose name matches, or is unknown until it has come, or else why it did not.

    A plain link is fetched as any other, since a click could take the page away from the chat.
    """
    offered = await user.call("offeredFiles", user.last_texts) or []
    wanted = [
        (index, name, file["url"])
        for index, file in enumerate(offered)
        if not (name := unquote(file["name"])) or any(name_matches(name, p) for p in patterns)
    ]
    return [
        await (fetcher.download(url, name) if url else _by_clicking(user, index, name))
        for index, name, url in wanted[:_MOST_FILES]
    ]


async def _by_clicking(user: ChatUser, index: int, name: str) -> Upload | LinkResult:
    page, called = user.tab.page, name or "the download button"
    started: asyncio.Queue[Download] = asyncio.Queue()

    def note(download: Download) -> None:
        started.put_nowait(download)

    def watch(opened: Page) -> None:
        opened.on("download", note)

    watch(page)
    page.on("popup", watch)
    try:
        control = await user.element("fileControl", {"texts": user.last_texts, "index": index})
        if not control:
            return LinkResult(url=called, problem="it has left the page")
        await user.press(control, "its button")
        download = await asyncio.wait_for(started.get(), _START_SECONDS)
    except ControlFailed as failure:
        return LinkResult(url=called, problem=str(failure))
    except TimeoutError:
        failed = "".join(f" ({request})" for request in user.tab.page_log.failed_requests[:1])
        return LinkResult(url=called, problem=f"a click started no download{failed}")
    finally:
        page.remove_listener("download", note)
        page.remove_listener("popup", watch)
    return await _file_of(download)


async def _file_of(download: Download) -> Upload | LinkResult:
    name = download.suggested_filename
    try:
        if failure := await asyncio.wait_for(download.failure(), _FINISH_SECONDS):
            return LinkResult(url=name, problem=f"its download failed ({failure})")
        path = await download.path()
        if path.stat().st_size > MAX_ATTACHMENT_BYTES:
            limit = MAX_ATTACHMENT_BYTES // 2**20
            return LinkResult(url=name, problem=f"not fetched: the file is larger than {limit} MB")
        return Upload(name=name, content=Blob.of(path.read_bytes(), PurePath(name).suffix))
    except TimeoutError:
        return LinkResult(url=name, problem=f"its download did not end in {_FINISH_SECONDS} s")
    finally:
        with suppress(Error):
            await download.cancel()
