"""Attaching files, and making sure that the chat took them."""

from collections.abc import Sequence

from playwright.async_api import ElementHandle, FilePayload, TimeoutError

from harness.records.blob import Upload
from harness.records.errors import Fault
from harness.system.media_types import media_type_of
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.page_messages import UploadOutcome
from harness.targets.browser.page_scripts import call, call_for_element
from harness.targets.browser.reporting import fault_of

_CHOOSER_MS = 5000


async def attach(chat: ChatLocator, uploads: Sequence[Upload], seconds: float) -> None:
    """Attach through the chat's own control, all at once if it takes several."""
    field = await _chat_field(chat)
    if len(uploads) == 1 or await field.get_attribute("multiple") is not None:
        await attach_to(field, chat, uploads, seconds)
        return
    await attach_to(field, chat, uploads[:1], seconds)
    if await field.evaluate("field => field.isConnected && field.files.length"):
        raise Fault("app_error", f"The chat takes one file, and the case has {len(uploads)}.")
    await attach(chat, uploads[1:], seconds)


async def attach_to(
    control: ElementHandle, chat: ChatLocator, uploads: Sequence[Upload], seconds: float
) -> None:
    field = await _field_behind(control, chat)
    frame = await field.owner_frame() or chat.frame
    payloads = [_payload(upload) for upload in uploads]
    files = [{"name": payload["name"], "type": payload["mimeType"]} for payload in payloads]
    request = {"selectors": chat.selectors, "field": field, "files": files}
    if unwanted := await call(frame, "beginUpload", request):
        raise Fault("app_error", f"The chat does not accept files such as {unwanted[0]}.")
    await field.set_input_files(payloads)
    outcome = await call(frame, "finishUpload", seconds * 1000)
    page_log = chat.tab.page_log
    if outcome is None:
        raise Fault("timeout", f"The upload did not finish in {seconds:g} s.")
    if problem := UploadOutcome.model_validate(outcome).problem:
        raise fault_of(problem, page_log)
    if page_log.alerts:
        raise Fault("app_error", f"The chat refused the file: {page_log.alerts[0]}")


async def _chat_field(chat: ChatLocator) -> ElementHandle:
    named = await chat.control("upload", shown=False)
    if control := named or await call_for_element(chat.frame, "upload"):
        return await _field_behind(control, chat)
    raise Fault("setup", f"No way to attach a file was found. {await chat.advice('upload')}")


async def _field_behind(control: ElementHandle, chat: ChatLocator) -> ElementHandle:
    if await control.evaluate("control => control.type === 'file'"):
        return control
    try:
        async with chat.tab.page.expect_file_chooser(timeout=_CHOOSER_MS) as opening:
            await control.click()
        return (await opening.value).element
    except TimeoutError:
        detail = "The upload control opens no file chooser. Point ui.upload at the file input."
        raise Fault("setup", detail) from None


def _payload(upload: Upload) -> FilePayload:
    kind = media_type_of(upload.name)
    return FilePayload(name=upload.name, mimeType=kind, buffer=upload.content.data)
